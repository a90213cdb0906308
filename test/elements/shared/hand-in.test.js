import { expect } from '@open-wc/testing';
import { listNameIn } from '../../../src/builder/library/markbook.ts';
import { METAS } from '../../../src/entries/catalog/metas.ts';
import { listIdOf } from '../../../src/engine/results/code.ts';
import '../../../src/index.ts';
import { createGame } from '../../../src/publish/create-game.ts';
import { readResults } from '../../../src/rules.ts';
import { buttonNamed, find, mount, part, press, rendered, textOf } from '../../support/element.js';
import { markup, playRound, TAGS, until } from '../../support/players.js';
import { useFastTimers } from '../../support/timers.js';

const TABLE = '<table><tr><td>cat<td>gato<tr><td>dog<td>perro</table>';
const read = (code) => readResults(code).results[0];

/** Gets `cat` wrong. */
function finish(game) {
  while (!game.state.finished) {
    game.next();
    game.answer(game.state.choices.findIndex(({ text }) => text === 'perro'));
  }
}

async function finishedQuiz(attributes = '') {
  const { game } = await mount(`<quick-quiz hand-in seed="a" ${attributes}>${TABLE}</quick-quiz>`);
  finish(game);
  await rendered(game);
  return game;
}

async function pressButton(game, label) {
  buttonNamed(game, label).click();
  await rendered(game);
}

async function handIn(game, name) {
  const field = find(game, '.hand-in input');
  field.value = name;
  field.dispatchEvent(new Event('input'));
  field.focus();
  await press('Enter');
  await rendered(game);
}

describe('handing in', () => {
  useFastTimers();
  const realFetch = window.fetch;
  afterEach(() => {
    window.fetch = realFetch;
    localStorage.clear();
  });

  for (const tag of TAGS.filter((each) =>
    customElements.get(each).observedAttributes.includes('hand-in'),
  )) {
    it(`gives <${tag}>’s grade once it has ended`, async () => {
      const { game } = await mount(markup(tag, 'hand-in rounds="1"'));
      expect(game.resultCode('Ana')).to.equal(null);
      const { grade } = await playRound(game);
      const result = read(game.resultCode('Ana'));
      expect([result.name, result.game, result.grade?.toFixed(3)]).to.eql([
        'Ana',
        tag,
        grade?.toFixed(3),
      ]);
    });

    if (METAS[tag].content?.kind !== 'pairs') continue;
    it(`names <${tag}>’s list as the builder does`, () => {
      const items = ['cat gato', 'dog perro', 'horse caballo', 'C++ C--'].map((pair, id) => {
        const [prompt, answer] = pair.split(' ').map((text) => ({ text }));
        return { id: `row${id}`, prompt, answer };
      });
      const setup = { game: tag, lang: 'en', attributes: {}, items, look: {} };
      expect(`${listIdOf(createGame(setup).report.items)}`).to.equal(listNameIn(setup));
    });
  }

  it('is refused, with its reason, by a game that would never end', async () => {
    const { game, events } = await mount('<color-guess hand-in></color-guess>');
    expect(game.handIn).to.equal(false);
    expect(JSON.stringify(events)).to.contain('it needs rounds');
  });

  it('needs a name, shows the code, and lets a typo be corrected in the same play', async () => {
    const game = await finishedQuiz();
    await handIn(game, '  ');
    expect([textOf(find(game, '.hand-in label')), part(game, 'receipt')]).to.eql([
      'Write your name first',
      null,
    ]);
    await handIn(game, 'Anna');
    const first = read(textOf(part(game, 'result-code')));
    expect(first.outcomes).to.eql(['wrong', 'right']);
    await pressButton(game, 'Change the name');
    await handIn(game, 'Ana');
    expect(textOf(part(game, 'result-code'))).to.equal(game.resultCode('Ana'));
    expect(read(game.resultCode('Ana'))).to.include({ play: first.play, date: first.date });
  });

  it('asks before a new game loses the result, and leaves the next pupil nothing', async () => {
    const game = await finishedQuiz('persist="class"');
    await handIn(game, 'Ana');
    const first = game.resultCode('Ana');
    expect(JSON.stringify({ ...localStorage })).not.to.contain('Ana');
    await pressButton(game, 'New game');
    await pressButton(game, 'Yes');
    finish(game);
    await rendered(game);
    expect([find(game, '.hand-in input').value, part(game, 'receipt')]).to.eql(['', null]);
    expect(game.resultCode('Ana')).not.to.equal(first);
  });

  it('posts to send-to once, through a refusal and a reload', async () => {
    const posts = [];
    window.fetch = async (_, { body }) => {
      posts.push(Object.fromEntries(new URLSearchParams(body)));
      return new Response('', { status: posts.length === 1 ? 500 : 200 });
    };
    const attributes = `persist="class" send-to="${location.origin}/marks"`;
    const hasSent = (game) => textOf(part(game, 'receipt')).includes('has been sent');
    const game = await finishedQuiz(attributes);
    await handIn(game, 'Ana');
    await until(() => buttonNamed(game, 'Hand in again'));
    await pressButton(game, 'Hand in again');
    await until(() => hasSent(game));
    game.remove();

    const reloaded = await finishedQuiz(attributes);
    await handIn(reloaded, 'Ana');
    await until(() => hasSent(reloaded));
    const fields = { name: 'Ana', grade: '0.5', missed: 'cat', code: reloaded.resultCode('Ana') };
    expect(posts).to.eql([fields, fields]);
  });
});
