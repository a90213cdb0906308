// The built plugin in Debian's WordPress. One site serves all these tests, as it is slow to start.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { before, describe, it } from 'node:test';
import { GAMES } from '../../scripts/lib/catalog.js';
import { detailedPhoto, file, openBuilder } from '../support/builder.js';
import { forgeFragment } from '../support/forge-link.js';
import { AWKWARD, TRICKY } from '../support/setups.js';
import { editorAt, gameIn, useWordPress } from './lib/people.js';

const wordpress = useWordPress();

/** WordPress rewrites each of these in a post's text. */
const PAIRS = [
  ["don't", 'do not'],
  ['3x4', 'twelve'],
  ['well -- yes', 'a dash'],
  ['wait...', 'three dots'],
  ['hi :)', 'a smile 😀'],
  ['[gallery]', '"Wordpress" & <b>'],
];
const LIST = PAIRS.map((pair) => pair.join('\t')).join('\n');
const TITLE = `Don't [gallery] "me" -- 3x4 🦜`;
const DAMAGED = 'This game is damaged or cut off';
const FOLDER = 'https://games.example/fliperama/';
const ELSEWHERE = `${FOLDER}embed.html`;

const pairsIn = async (game) => {
  await game.locator('[part=heading]').waitFor();
  const { items } = await game.evaluate((element) => element.save().options);
  return items.map(({ prompt, answer }) => [prompt.text, answer.text]);
};
const headings = (page, count) =>
  Promise.all(
    Array.from({ length: count }, async (_, nth) => {
      await page.locator('iframe.fliperama-game').nth(nth).scrollIntoViewIfNeeded();
      return gameIn(page, nth).locator('[part=heading]').innerText();
    }),
  );

const block = (data) => `<!-- wp:fliperama/game ${JSON.stringify({ data })} /-->`;
const paragraph = (text) => `<!-- wp:paragraph -->\n<p>${text}</p>\n<!-- /wp:paragraph -->`;
const quizData = async (heading, more) =>
  (
    await forgeFragment({
      game: 'quick-quiz',
      attributes: { heading },
      items: PAIRS.map(([prompt, answer]) => ({
        prompt: { text: prompt },
        answer: { text: answer },
      })),
      ...more,
    })
  ).slice(1);

describe('the WordPress plugin', () => {
  let author;
  before(async () => {
    await wordpress.ready();
    author = editorAt(await wordpress.signIn('author'), wordpress.origin);
    author.page.on('dialog', (dialog) => dialog.accept());
  });

  it('lets an Author publish a pasted list, which a visitor plays, and then edit it and a copy', async () => {
    const { page, builder } = author;
    const title = builder.getByLabel('Title', { exact: true });
    await author.open();
    await page.keyboard.type('Week 3');
    await author.makeGame('Quiz');
    await author.paste(LIST);
    await builder.getByText('Read 6 pairs').first().waitFor();
    await title.fill(TITLE);
    await author.goTo('Settings');
    await builder.getByLabel(/^Remember/).check();
    await author.useGame();
    assert.deepEqual(await pairsIn(gameIn(page)), PAIRS);
    await author.blocks.and(page.locator(':focus')).waitFor();
    const id = await author.save();

    const visitor = await wordpress.visit(id);
    const game = gameIn(visitor);
    assert.deepEqual(await pairsIn(game), PAIRS);
    assert.equal(await visitor.locator('iframe').getAttribute('title'), TITLE);
    const asked = await game.locator('[part=question]').innerText();
    const [, answer] = PAIRS.find(([prompt]) => asked.includes(prompt));
    await game.getByRole('button', { name: answer }).click();
    const scoreOf = async (played) => {
      await played.locator('[part=heading]').waitFor();
      return played.evaluate(({ state }) => state.score);
    };
    const score = await scoreOf(game);
    assert.ok(score > 0);

    await author.open(id);
    await author.editGame(0);
    assert.equal(await title.inputValue(), TITLE);
    await title.fill('Monday');
    await author.useGame();
    await author.blocks.first().press('ControlOrMeta+Shift+D');
    await author.editGame(1);
    await title.fill('Tuesday');
    await author.useGame();
    await author.save();
    await author.editGame(0);
    assert.equal(await title.inputValue(), 'Monday');
    assert.deepEqual(await author.myGames(), ['Monday', 'Tuesday']);

    await visitor.reload();
    assert.deepEqual(await headings(visitor, 2), ['Monday', 'Tuesday']);
    assert.deepEqual([await scoreOf(game), await scoreOf(gameIn(visitor, 1))], [score, 0]);

    // A post that still has the first form, as a copied one would, leaves the library's alone.
    await author.blocks.first().focus();
    const first = await page.getByLabel('Shortcode').inputValue();
    await author.editGame(0);
    await title.fill('Friday');
    await author.useGame();
    await author.newLine();
    await author.paste(first);
    await author.editGame(0);
    assert.equal(await title.inputValue(), 'Monday');
    assert.deepEqual(await author.myGames(), ['Friday', 'Tuesday']);
  });

  it('says what a post can’t keep before it takes the game', async () => {
    const { page, builder } = author;
    const use = author.builderButton('Use this game');
    const add = async (names) => {
      await author.openFiles(names.map((name) => detailedPhoto(`${name}.png`)));
      await builder.getByText(/rows were added/).waitFor();
      await author.goTo('Finish');
    };
    await author.open();
    await author.makeGame('Memory');
    await add(['ant', 'bee']);
    await builder.getByText('your page gets smaller copies of your pictures').waitFor();
    await add([...'cdefghijkl']);
    await builder.locator('.step').getByText('too big to be kept in your page').waitFor();
    assert.equal(await use.count(), 0);

    await author.goTo('Choose');
    await builder.locator('.starter').getByText('Promotion', { exact: true }).click();
    await author.openFiles(file('prizes.csv', 'Prize,Code\nA mug,MUG\nA hat,HAT\n'));
    await builder.getByText('Read 2 prizes').first().waitFor();
    await author.goTo('Settings');
    await builder.getByLabel('E-mail', { exact: true }).check();
    await author.goTo('Finish');
    await builder.getByText('this game can’t send anything').waitFor();
    assert.ok(await use.isDisabled());
    await builder.getByLabel('Give me the game anyway').check();
    await author.useGame();
    await gameIn(page).locator('[part=heading]').waitFor();
  });

  it('turns a pasted link into its game, whatever Markdown would make of its data', async () => {
    const { page } = author;
    await author.open();
    await author.newLine();
    await author.paste(`${ELSEWHERE}#${await quizData('Pasted')}`);
    assert.deepEqual(await pairsIn(gameIn(page)), PAIRS);

    const awkward = ['v2.9.a-_b_-c', 'v2.9._a-__b__-c_', 'v2.9.a-___b___-c--d', 'v2.9.-_a__b_-_c_'];
    const pasted = awkward.flatMap((data) => [
      `${ELSEWHERE}#${data}`,
      `file:///C:/games/embed.html#${data}`,
      `[fliperama link="${data}"]`,
    ]);
    const kept = await page.evaluate(
      (texts) =>
        texts.map(
          (plainText) =>
            window.wp.blocks.pasteHandler({ plainText, mode: 'BLOCKS' })[0].attributes.data,
        ),
      pasted,
    );
    assert.deepEqual(
      kept,
      awkward.flatMap((data) => [data, data, data]),
    );
  });

  it('draws a shortcode and a link on its own line from its own files, as tall as the game asks', async () => {
    const data = await Promise.all(['One', 'Two', 'Three'].map((each) => quizData(each)));
    // As long as a link may be.
    data[0] = await quizData('One', {
      padding: createHash('shake256', { outputLength: 22_000 }).digest('base64'),
    });
    const classic = `Before\n\n[fliperama link="${ELSEWHERE}#${data[0]}"]\n\n${ELSEWHERE}#${data[1]}\n\n`;
    const id = wordpress.publish('author', classic + paragraph(`${ELSEWHERE}#${data[2]}`));
    const visitor = await wordpress.visit(id, { viewport: { width: 360, height: 2400 } });
    await visitor.addInitScript(() =>
      addEventListener('message', ({ data: { height } }) => (window.wanted ??= height)),
    );
    await visitor.reload();
    assert.deepEqual(await headings(visitor, 3), ['One', 'Two', 'Three']);
    const wanted = await (await visitor.waitForFunction(() => window.wanted)).jsonValue();
    for (const frame of await visitor.locator('iframe').all()) {
      assert.equal((await frame.boundingBox()).height, wanted);
    }
  });

  it('has the files of every game, of its language and of its theme', async () => {
    const setup = { lang: 'de', items: [], look: { theme: 'paper' } };
    const data = await Promise.all(GAMES.map((game) => quizData(game, { game, ...setup })));
    const visitor = await wordpress.visit(wordpress.publish('author', data.map(block).join('')));
    assert.deepEqual(await headings(visitor, GAMES.length), GAMES);
  });

  it('tells an Author of damaged data, and shows a visitor the rest of the post', async () => {
    const whole = await quizData('Whole');
    const huge = (await forgeFragment(' '.repeat(5_000_000))).slice(1);
    const damaged = [whole.slice(0, -9), whole.replace(/.{9}$/, 'AAAAAAAAA'), huge, TRICKY[2]];
    const content = [...damaged.map(block), block(['a list']), block(whole)].join('\n\n');
    const id = wordpress.publish('author', `${content}\n\n${paragraph('[fliperama] The end')}`);
    const visitor = await wordpress.visit(id);
    await visitor.getByText('The end', { exact: true }).waitFor();
    assert.equal(await visitor.locator('iframe, .fliperama-notice').count(), 1);
    assert.deepEqual(await headings(visitor, 1), ['Whole']);

    await author.open(id);
    for (const nth of damaged.keys()) await author.blocks.nth(nth).getByText(DAMAGED).waitFor();
    await author.editGame(0);
    await author.builder.getByText('The end of this link is missing').waitFor();
  });

  it('keeps an Author’s data as data, in a page that runs only its own files', async () => {
    const script = 'javascript:window.hasRun=1';
    const picture =
      'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" onload="top.hasRun=1"/>';
    const prizes = [
      { prompt: { text: TRICKY[4], image: picture } },
      { prompt: { text: TRICKY[0] } },
    ];
    const wheel = (attributes) => ({ game: 'fortune-wheel', attributes, items: prizes });
    const heading = `"><img src=x onerror=window.hasRun=1>`;
    const face = (prompt) => ({ items: [{ prompt, answer: { text: 'a' } }] });
    const shown = wheel({ heading, ask: 'name', 'privacy-url': script, 'send-to': '/wp-admin/' });
    const refused = [
      wheel({ onclick: 'window.hasRun=1' }),
      wheel({ style: 'position:fixed' }),
      { game: 'script' },
      { look: { accent: 'red;background:url(//games.example)' } },
      face({ image: script }),
      face({ markup: [{ tag: 'script', children: ['window.hasRun=1'] }] }),
    ];
    const data = await Promise.all([shown, ...refused].map((each) => quizData('', each)));
    const id = wordpress.publish('author', data.map(block).join('\n\n'));
    const visitor = await wordpress.visit(id, { viewport: { width: 800, height: 6000 } });
    const frames = await visitor.locator('iframe').all();
    assert.equal(frames.length, data.length);
    for (const frame of frames.slice(1)) {
      await frame.contentFrame().getByText('This game can’t be opened').waitFor();
    }
    const game = gameIn(visitor);
    assert.deepEqual(await headings(visitor, 1), [heading]);
    assert.equal(await frames[0].getAttribute('title'), heading);
    assert.equal(await game.getAttribute('send-to'), null);
    assert.equal(await game.locator('a[href]').count(), 0);
    await game.evaluate(() =>
      document.body.append(Object.assign(document.createElement('script'), { text: 'hasRun=1' })),
    );
    for (const frame of visitor.frames()) assert.ok(!(await frame.evaluate(() => window.hasRun)));
  });

  it('leaves the words of an administrator’s HTML as they were, with its script inside or hosted', async () => {
    const pairs = AWKWARD.map((text, index) => [text, `word ${index}`]);
    const { site, origin } = wordpress;
    const builder = await openBuilder(site);
    await builder.choose('Quiz');
    await builder.paste(
      pairs.map(([text, word]) => `"${text.replaceAll('"', '""')}"\t${word}`).join('\n'),
    );
    await builder.sees(`Read ${pairs.length} pairs`);
    await builder.field('Title').fill(TITLE);
    await builder.goTo('Take away');
    const inside = await builder.copy('Copy the HTML');
    assert.ok(!inside.includes(site.origin));
    await builder.unfold('link');
    await builder.field('Address of Fliperama’s files').fill(ELSEWHERE);
    await builder.field('From the web').check();
    await builder.page.locator('#html-code', { hasText: FOLDER }).waitFor();
    const hosted = (await builder.copy('Copy the HTML')).replaceAll(
      FOLDER,
      `${site.origin}/dist/cdn/`,
    );

    const custom = (html) => `<!-- wp:html -->\n${html}\n<!-- /wp:html -->`;
    const posts = [custom(inside), inside, custom(hosted), hosted].map((content) =>
      wordpress.publish('administrator', content),
    );
    // The editor rewrites a block again when its post is next saved.
    const administrator = editorAt(await wordpress.signIn('administrator'), origin);
    await administrator.open(posts[0]);
    await administrator.newLine();
    await administrator.page.keyboard.type('Play');
    await administrator.save();

    for (const id of posts) {
      const game = (await wordpress.visit(id)).locator('quick-quiz');
      assert.deepEqual(await pairsIn(game), pairs);
      assert.equal(await game.locator('[part=heading]').innerText(), TITLE);
    }
  });
});
