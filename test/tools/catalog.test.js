// Adds two toy games to a copy of the project, each as a folder, its texts and its tests.
import assert from 'node:assert/strict';
import { cpSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { before, describe, it } from 'node:test';
import { CATALOG, LANGUAGES } from '../../scripts/lib/catalog.js';
import { openBuilder } from '../support/builder.js';
import { useOutputs } from '../support/outputs.js';
import { useSite } from '../support/page.js';
import { useScratchCopy } from '../support/scratch-copy.js';

const copy = useScratchCopy();
const site = useSite({ folders: { '/toys/': join(copy.root, 'dist/cdn') } });
const elsewhere = useOutputs(site, ['own-up']);

const retire = (tag) => rmSync(join(copy.root, `src/games/${tag}/meta.ts`));
const check = () => copy.run('node scripts/generate.js --check');

function succeed(command) {
  const { status, output } = copy.run(command);
  assert.equal(status, 0, output);
  return output;
}

/** The value of an expression, in a program that stands in the copy. */
function evaluate(expression) {
  copy.write('probe.js', `console.log(JSON.stringify(${expression}));`);
  return JSON.parse(succeed('node probe.js'));
}

describe('a game added to the catalogue', () => {
  let beforeBuilding;

  before(() => {
    cpSync('test/tools/toy', copy.root, { recursive: true });
    for (const code of LANGUAGES) {
      const write = (file, texts) =>
        copy.write(`src/locales/${code}/${file}.ts`, `export const texts = ${texts};`);
      write('coin-toss', `{ title: 'Coin in ${code}' }`);
      write('coin-toss.sides', `{ heads: 'Heads in ${code}' }`);
      write('own-up', `{ title: 'Own up', yes: 'I know it', no: 'No idea' }`);
      write('shared.later', "{ addedLater: 'Later' }");
    }
    // The build is far quicker without the real games, and nothing may depend on them.
    for (const { tag, offersGames } of CATALOG) if (!offersGames) retire(tag);
    beforeBuilding = check();
    succeed('node scripts/build.js');
  });

  it('fails the check for stale files until the build has run', () => {
    assert.equal(beforeBuilding.status, 1);
    assert.match(beforeBuilding.output, /package\.json is stale/);
    assert.equal(check().status, 0);
  });

  for (const entry of ['fliperama', 'fliperama/coin-toss', 'fliperama/react']) {
    it(`is exported and registered by ${entry}`, () => {
      const found = `['CoinToss' in (await import('${entry}')), customElements.get('coin-toss').name]`;
      assert.deepEqual(evaluate(found), [true, 'CoinToss']);
    });
  }

  it('has its rules exported, and its records replayed', () => {
    const round = `await import('fliperama/rules').then(({ coinRules, replay }) =>
      replay({ format: 1, game: coinRules.name, seed: 'a', options: {}, moves: [{ type: 'toss' }] }).round)`;
    assert.equal(evaluate(round), 1);
  });

  it('has all its texts in each language’s entry and file', () => {
    assert.deepEqual(evaluate("(await import('fliperama/locales/ja')).default['coin-toss']"), {
      title: 'Coin in ja',
      heads: 'Heads in ja',
    });
    assert.match(copy.read('dist/cdn/locales/de.js'), /Heads in de/);
  });

  it('is in every file that a page or an editor loads', () => {
    const files =
      `cdn/fliperama.js cdn/classes.js cdn/autoload.js cdn/coin-toss.js cdn/together/coin-toss.js
      cdn/embed.js cdn/reserve.css cdn/integrity.json custom-elements.json web-types.json`.split(
        /\s+/,
      );
    assert.deepEqual(
      files.filter((file) => !copy.read(`dist/${file}`).includes('coin-toss')),
      [],
    );
    assert.match(copy.read('dist/cdn/embed.js'), /coin-land/);
  });

  it('adds nothing to another game’s download', () => {
    assert.doesNotMatch(copy.read('dist/cdn/own-up.js'), /coin-toss|Coin in/);
  });

  it('has a size budget, and its scenes as stories', () => {
    const budgets = "(await import('./scripts/lib/budgets.js')).DOWNLOADS";
    assert.equal(evaluate(budgets).find(({ name }) => name === '<coin-toss>').budget, 12_345);
    succeed('node --import tsx scripts/stories.js');
    assert.match(copy.read('stories/generated/coin-toss.stories.ts'), /export const Ready/);
  });

  it('is played and listened to by the shared tests', () => {
    assert.match(
      evaluate("(await import('./test/support/players.js')).markup('coin-toss')"),
      /rounds="3"/,
    );
    assert.match(copy.read('test/support/game-events.js'), /coin-land/);
  });

  it('is offered by the builder and the study set, and plays its list in a link and a course', async () => {
    const builder = await openBuilder(site, { address: `${site.origin}/toys/builder.html` });
    await builder.choose('Vocabulary');
    await builder.paste('un\tone\ndeux\ttwo\n');
    await builder.sees('Read 2 pairs');
    const preview = builder.page.frameLocator('builder-preview iframe');
    await preview.getByRole('button', { name: 'Start: Own up' }).waitFor();
    await builder.goTo('Choose');
    await builder.choose('Own up');
    await builder.goTo('Take away');

    const link = await elsewhere.openLink(await builder.copy('Copy the link'));
    await link.game.getByText(/^(un|deux)$/).waitFor();

    const zip = await builder.download('Download the package');
    const { game, leave } = await elsewhere.launchScorm(zip);
    await game.getByRole('button', { name: 'I know it' }).click();
    await game.evaluate(({ game }) => game.play({ type: 'say', knows: false }));
    const { core, interactions } = await leave();
    assert.equal(core.score.raw, '50');
    assert.equal(Object.keys(interactions).length, 2);
  });

  it('leaves nothing behind when it goes', () => {
    retire('coin-toss');
    succeed('node scripts/generate.js');
    assert.equal(existsSync(join(copy.root, 'src/entries/define/coin-toss.ts')), false);
    assert.doesNotMatch(copy.read('package.json'), /coin-toss/);
  });
});
