import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { strToU8, zipSync } from 'fflate';
import { GAMES } from '../../scripts/lib/catalog.js';
import { toFaces, toItems } from '../../src/content/rules/items.ts';
import {
  clearBoard,
  pairsOf,
  resultOf,
  resumed,
  turnCards,
  useOutputs,
} from '../support/outputs.js';
import { htmlPage, useSite } from '../support/page.js';
import { AWKWARD, LESSON, pairsOfWords, setupOf, TRICKY, WHEEL } from '../support/setups.js';

const site = useSite({ folders: { '/some/path/': 'dist/cdn' } });
const author = useOutputs(site);

const [{ text: OUTPUTS }] = buildSync({
  entryPoints: ['src/publish/outputs/index.ts'],
  bundle: true,
  write: false,
  globalName: 'outputs',
  ignoreAnnotations: true,
}).outputFiles;

/** A page with the builder's functions. Files go to and from it as base64. */
async function openMaker(address = `${site.origin}/some/path/embed.html`) {
  const page = await site.newPage();
  await page.goto(address);
  await page.addScriptTag({ url: 'fliperama.js' });
  await page.addScriptTag({ content: OUTPUTS });
  const call = (name, ...values) =>
    page.evaluate(([name, values]) => window.outputs[name](...values), [name, values]);
  async function download(name, setup, passMark) {
    const { url, ...rest } = await page.evaluate(
      async ([name, setup, passMark]) => {
        const files = await window.outputs.loadFiles(location.href);
        const { file, notices } = window.outputs[name](setup, files, passMark);
        const reader = new FileReader();
        reader.readAsDataURL(file);
        await new Promise((done) => (reader.onload = done));
        return { url: reader.result, name: file.name, notices };
      },
      [name, setup, passMark],
    );
    return { ...rest, bytes: Buffer.from(url.split(',')[1], 'base64') };
  }
  return {
    page,
    html: (setup) => call('makeHtml', setup, { folder: address }),
    carried: (setup) =>
      page.evaluate(async (setup) => {
        const files = await window.outputs.loadFiles(location.href);
        return window.outputs.makeHtml(setup, { files }).html;
      }, setup),
    link: (setup) => call('makeLink', setup, address),
    offline: (setup) => download('makeOfflineFile', setup),
    scorm: (setup, passMark) => download('makeScormPackage', setup, passMark),
    /** Gives what was reopened, or the code of the refusal. */
    reopen: (made) =>
      page.evaluate(
        ([text, isFile]) => {
          const bytes = () => Uint8Array.from(atob(text), (each) => each.charCodeAt(0));
          return window.outputs
            .reopen(isFile ? new Blob([bytes()]) : text)
            .catch(({ code }) => code);
        },
        typeof made === 'string' ? [made] : [Buffer.from(made).toString('base64'), true],
      ),
  };
}

const withoutIds = (faces) => faces.map((face) => ({ ...face, id: undefined, pair: undefined }));

/** The lesson has its content, its language and its look, and can be played to its end. */
async function assertLessonPlays({ game }) {
  await game.locator('[part=base][lang=fr]').waitFor();
  const seen = await game.evaluate((element) => ({
    heading: element.shadowRoot.querySelector('#title').textContent,
    faces: element.faces,
    teams: element.state.players.map(({ name }) => name),
    logo: element.querySelector('[slot=logo]').alt,
    surface: getComputedStyle(element.shadowRoot.querySelector('[part=base]')).backgroundColor,
    accent: getComputedStyle(element).getPropertyValue('--fl-accent'),
  }));
  assert.deepEqual(
    { ...seen, faces: withoutIds(seen.faces) },
    {
      heading: LESSON.attributes.heading,
      faces: withoutIds(toFaces(LESSON.items)),
      teams: ['Red', 'Blue'],
      logo: TRICKY[0],
      surface: 'rgb(39, 33, 27)',
      accent: '#ffcc00',
    },
  );
  assert.equal((await clearBoard(game)).final, true);
  assert.equal(await game.evaluate(() => window.hasRun), undefined);
}

describe('HTML to paste', () => {
  it('plays in a blank page, with its content as children, and reopens', async () => {
    const maker = await openMaker();
    const { html, notices } = await maker.html(LESSON);
    assert.doesNotMatch(html, /\.faces|\n\s*\n/);
    assert.deepEqual(
      notices.map(({ code }) => code),
      ['local-files'],
    );
    const pasted = await author.paste(html);
    await assertLessonPlays(pasted);
    const pageSurface = () => getComputedStyle(document.body).getPropertyValue('--fl-surface');
    assert.equal(await pasted.page.evaluate(pageSurface), '');
    assert.deepEqual(await maker.reopen(html), { setup: LESSON });
  });

  it('sets by a script the content that children would change', async () => {
    const maker = await openMaker();
    const texts = ['two  spaces', 'a\nbreak', ...TRICKY];
    const setup = setupOf(
      'parrot-memory',
      {},
      texts.map((text) => ({ text })),
    );
    const { html, notices } = await maker.html(setup);
    assert.equal(notices.at(-1).code, 'scripted-content');
    const { game } = await author.paste(html);
    assert.deepEqual(await game.evaluate(({ faces }) => faces.map(({ text }) => text)), texts);
    assert.deepEqual(await maker.reopen(html), { setup });
  });
});

describe('HTML that carries its script', () => {
  it('has its language and theme, asks for nothing, and reopens', async () => {
    const maker = await openMaker();
    const html = await maker.carried(LESSON);
    const opened = await author.openFile(htmlPage(html, '').replace('/icon.svg', 'data:,'));
    await assertLessonPlays(opened);
    assert.deepEqual(opened.requests, []);
    const defined = (tags) => tags.filter((tag) => customElements.get(tag));
    assert.deepEqual(await opened.page.evaluate(defined, GAMES), ['parrot-memory']);
    assert.deepEqual(await maker.reopen(html), { setup: LESSON });
  });

  it('plays beside others of its kind, a study set that shares its game, and the autoloader', async () => {
    const maker = await openMaker();
    const spaced = pairsOfWords(2).map((face) => ({ ...face, text: `${face.text}  [x]` }));
    const memory = await maker.carried(setupOf('parrot-memory', { cards: '4' }, spaced));
    const set = await maker.carried({ ...setupOf('study-set', {}, pairsOfWords(4)), id: 'set' });
    const page = await site.open(`${memory}${set}${memory}<color-guess></color-guess>`, {
      head: '<script type="module" src="/dist/cdn/autoload.js"></script>',
      reducedMotion: 'reduce',
    });
    for (const game of await page.locator('div > parrot-memory').all()) {
      await game.locator('[part~=card]').first().waitFor();
      assert.equal(await game.evaluate(({ faces }) => faces[0].text), 'word 0  [x]');
      await clearBoard(game);
    }
    await page.locator('study-set').getByRole('button', { name: 'Memory' }).click();
    await page.locator('study-set [part~=card]').first().click();
    await page.locator('color-guess .ball').first().click();
    const movers = ['study-set', 'color-guess'].map((tag) =>
      page.locator(tag).evaluate((game) => game.save().moves.length > 0),
    );
    assert.deepEqual(await Promise.all(movers), [true, true]);
  });

  it('keeps as children the words that WordPress would rewrite', async () => {
    const maker = await openMaker();
    const faces = AWKWARD.map((text, index) => ({ text, pair: `${index >> 1}` }));
    const setup = setupOf('parrot-memory', { heading: '[gallery] on Wordpress' }, faces);
    const html = await maker.carried(setup);
    assert.match(html, /<td><code>don't<\/code><\/td>/);
    assert.doesNotMatch(html, /\[\w|Wordpress/);
    assert.deepEqual(await maker.reopen(html), { setup });
  });
});

it('an iframe plays on another origin, and it and its link reopen', async () => {
  const maker = await openMaker();
  const { link, iframe } = await maker.link(LESSON);
  await assertLessonPlays(await author.paste(iframe));
  for (const made of [iframe, ` ${link}\n`]) {
    assert.deepEqual(await maker.reopen(made), { setup: LESSON });
  }
});

it('an offline file is made from disk, plays from disk with no network, and reopens', async () => {
  const maker = await openMaker(pathToFileURL(resolve('dist/cdn/embed.html')).href);
  const { bytes, notices } = await maker.offline(LESSON);
  const opened = await author.openFile(bytes);
  await assertLessonPlays(opened);
  assert.equal(await opened.page.title(), LESSON.attributes.heading);
  assert.deepEqual([notices, opened.requests], [[], []]);
  assert.deepEqual(await maker.reopen(bytes), { setup: LESSON });

  const faces = [{ image: 'https://example.com/a.png' }, { image: 'b.png' }];
  const linked = await maker.offline({ ...WHEEL, items: toItems(faces) });
  assert.equal(linked.name, 'café-aurora.html');
  assert.deepEqual(linked.notices, [
    { code: 'needs-network', params: { count: 1 } },
    { code: 'needs-files', params: { count: 1 } },
  ]);
});

it('an offline file and a SCORM package hold no game but their own', async () => {
  const maker = await openMaker();
  for (const { page } of [
    await author.openFile((await maker.offline(WHEEL)).bytes),
    await author.launchScorm((await maker.scorm(WHEEL)).bytes, null),
  ]) {
    const scripts = await page.locator('script').allTextContents();
    // Every game's styles take a colour of its own.
    const games = new Set(scripts.join().match(/--fl-\w+-surface/g));
    assert.deepEqual([...games], ['--fl-wheel-surface']);
  }
});

describe('what an earlier release gave', () => {
  const OLD = JSON.parse(readFileSync('test/fixtures/outputs-1.json', 'utf8'));

  /** Opens an output in a browser that has the storage that its first form left. */
  async function assertResumes(kind, output, storage) {
    const page = await site.newPage();
    await page.goto(site.publish('/blank.html', htmlPage('', '')));
    await page.evaluate((entries) => Object.assign(localStorage, entries), storage);
    const { game } = await author.openLink(
      kind === 'link' ? output : site.publish(...output),
      page,
    );
    const [record] = Object.values(storage).filter((value) => value.startsWith('{'));
    const { seed, moves } = await game.evaluate((element) => element.save());
    const saved = JSON.parse(record);
    assert.deepEqual([seed, moves[0]], [saved.seed, saved.moves[0]], kind);
  }

  for (const [name, old] of Object.entries(OLD)) {
    it(`${name}: each output reopens whole, and its players go on after an edit`, async () => {
      const maker = await openMaker();
      const link = `${site.origin}/dist/cdn/embed.html${old.link}`;
      const files = Object.entries(old.package).map(([path, text]) => [path, strToU8(text)]);
      const { faces, ...rest } = old.setup;
      const setup = { id: /id="game-(\w+)"/.exec(old.html)[1], ...rest, items: toItems(faces) };
      for (const made of [link, old.html, old.file, zipSync(Object.fromEntries(files))]) {
        assert.deepEqual((await maker.reopen(made)).setup, setup);
      }
      await assertResumes('link', link, old.saved.link);
      await assertResumes('html', ['/page.html', htmlPage(old.html, '')], old.saved.html);

      const attributes = { ...setup.attributes, heading: 'Another title' };
      const edited = { ...setup, attributes, look: { accent: '#123456' } };
      await assertResumes('link', (await maker.link(edited)).link, old.saved.link);
      const { html } = await maker.html(edited);
      await assertResumes('html', ['/page.html', htmlPage(html, '')], old.saved.html);
      const { bytes } = await maker.offline(edited);
      await assertResumes('file', ['/file.html', bytes], old.saved.file);
    });
  }
});

it('an offline file that comes again under another name goes on with its game', async () => {
  const maker = await openMaker();
  const publish = async (path, setup) => site.publish(path, (await maker.offline(setup)).bytes);
  const { page, game } = await author.openLink(await publish('/first.html', WHEEL));
  await game.locator('[part~=spin]').click();
  await game.locator('[part~=code]').waitFor();
  for (const id of [WHEEL.id, 'other']) {
    await author.openLink(await publish(`/${id}.html`, { ...WHEEL, id, look: {} }), page);
    assert.equal(await game.evaluate(({ state }) => state.finished), id === WHEEL.id);
  }
});

it('each output carries all that a row has', async () => {
  const maker = await openMaker();
  const items = [
    { id: 'a', prompt: { text: 'dog' }, answer: { text: 'cão' }, accept: ['cachorro', 'cadela'] },
    { id: 'b', prompt: { text: 'cat' }, answer: { text: 'gato' }, wrong: [{ text: 'pato' }] },
    { id: 'c', prompt: { text: 'cow' }, answer: { text: 'vaca' }, note: 'It moos.' },
  ];
  const setup = { ...setupOf('parrot-memory'), items };
  for (const made of [(await maker.offline(setup)).bytes, (await maker.scorm(setup)).bytes]) {
    assert.deepEqual(await maker.reopen(made), { setup });
  }
});

describe('a SCORM package', () => {
  const QUIZ = setupOf(
    'parrot-memory',
    { cards: '6', rounds: '1', persist: '', 'flip-delay': '0' },
    pairsOfWords(1000),
  );

  const bannerOf = ({ page }) => page.frameLocator('iframe').locator('body > [role=alert]');

  it('has a sound manifest, plays where no LMS answers, and reopens', async () => {
    const maker = await openMaker();
    const { bytes } = await maker.scorm(LESSON, 70);
    const opened = await author.launchScorm(bytes, null);
    await assertLessonPlays(opened);
    await opened.page.getByRole('alert').getByText('n’est pas enregistré').waitFor();
    const titles = await opened.page.evaluate(async () => {
      const xml = await (await fetch('imsmanifest.xml')).text();
      const manifest = new DOMParser().parseFromString(xml, 'text/xml');
      return [...manifest.querySelectorAll('title, parsererror')].map((each) => each.textContent);
    });
    assert.deepEqual(titles, Array(2).fill(LESSON.attributes.heading));
    assert.deepEqual(await maker.reopen(bytes), { setup: LESSON, passMark: 70 });
  });

  it('resumes in another browser, and reports the score, the time and each pair', async () => {
    const { bytes } = await (await openMaker()).scorm(QUIZ);
    const first = await author.launchScorm(bytes);
    const [[a, a2], [b], [c, c2]] = await pairsOf(first.game);
    await turnCards(first.game, [a, b, a2, b, c, c2, b]);
    const board = ({ state }) => [state.cards, state.moves];
    const before = await first.game.evaluate(board);
    assert.equal(await first.game.evaluate(() => localStorage.length), 0);
    const left = await first.leave();
    assert.deepEqual(
      [left.core.lesson_status, left.core.exit, left.core.score.raw],
      ['incomplete', 'suspend', ''],
    );

    const second = await author.launchScorm(bytes, resumed(left));
    assert.deepEqual(await second.game.evaluate(board), before);
    await turnCards(second.game, [(await pairsOf(second.game))[1][1]]);
    const { hard } = await clearBoard(second.game);
    const ended = await second.leave();
    assert.deepEqual(ended.core.score, { raw: '67', min: '0', max: '100' });
    assert.deepEqual([ended.core.lesson_status, ended.core.exit], ['completed', '']);
    assert.match(ended.core.session_time, /^0+:0\d:(?!00$)\d\d$|^0+:0[1-9]:00$/);
    const interactions = Object.values(ended.interactions);
    assert.deepEqual(interactions.map(({ result }) => result).sort(), [
      'correct',
      'correct',
      'wrong',
    ]);
    assert.equal(interactions.find(({ result }) => result === 'wrong').id, encodeURI(hard[0]));

    const review = resumed(ended);
    review.core.lesson_mode = 'review';
    const third = await author.launchScorm(bytes, review);
    await third.game.locator('[part~=summary]').waitFor();
    await bannerOf(third).getByText('This attempt is over').waitFor();
    const { core } = await third.leave();
    assert.deepEqual([core.lesson_status, core.score.raw], ['completed', '']);
  });

  it('plays an author’s colours, and shares no address of the course', async () => {
    const setup = setupOf('color-guess', { rounds: '1', colors: 'Sea: teal, #b5432e' });
    const { game } = await author.launchScorm((await (await openMaker()).scorm(setup)).bytes);
    await game.getByRole('button', { name: '(Sea)' }).waitFor();
    await game.getByRole('button', { name: 'Skip' }).click();
    assert.doesNotMatch(await game.locator('.ending-text').textContent(), /http/);
  });

  it('says that a commit has failed, until one works', async () => {
    const { bytes } = await (await openMaker()).scorm(setupOf('color-guess', { tries: '1' }));
    const lesson = await author.launchScorm(bytes);
    for (const [answer, state] of [
      ['false', 'visible'],
      ['true', 'hidden'],
    ]) {
      await lesson.page.evaluate((given) => (window.API.LMSCommit = () => given), answer);
      await lesson.game.evaluate((game) => game.next());
      await lesson.game.locator('.ball').first().click();
      await bannerOf(lesson).getByText('isn’t being saved').waitFor({ state });
    }
  });

  it('resumes the progress of format 1 in a package that is made today', async () => {
    const saved = JSON.parse(readFileSync('test/fixtures/scorm-progress-1.json', 'utf8'));
    const maker = await openMaker();
    for (const name of ['vocabulary', 'twins', 'drill', 'wheel']) {
      const { game, attributes, faces, pairs, progress, seed } = saved[name];
      const { bytes } = await maker.scorm(setupOf(game, attributes, faces ?? pairsOfWords(pairs)));
      const lesson = await author.launchScorm(bytes, { suspend_data: progress });
      assert.equal(await lesson.game.evaluate((element) => element.save().seed), seed);
    }
  });

  it('resumes a blackjack drill, and scores it by the coach', async () => {
    const drill = setupOf('blackjack-table', { rules: 'casino', drill: '10 10 v 6', rounds: '2' });
    const { bytes } = await (await openMaker()).scorm(drill);
    let cmi;
    for (const [round, action, expected] of [
      [1, 'Stand', ['incomplete', '']],
      [2, 'Double', ['completed', '50']],
    ]) {
      const { game, leave } = await author.launchScorm(bytes, cmi && resumed(cmi));
      await game.getByRole('button', { name: round === 1 ? 'Start' : 'Next' }).press('Enter');
      await game.getByRole('button', { name: action }).click();
      await resultOf(game, round);
      cmi = await leave();
      assert.deepEqual([cmi.core.lesson_status, cmi.core.score.raw], expected);
    }
  });

  it('passes or fails by the pass mark, and gives no score for luck', async () => {
    const maker = await openMaker();
    const { bytes } = await maker.scorm(setupOf('color-guess', { rounds: '1' }), 60);
    for (const [misses, expected] of [
      [0, ['passed', '100']],
      [1, ['failed', '50']],
    ]) {
      const { game, leave } = await author.launchScorm(bytes, {
        suspend_data: 'left by another course',
        student_data: { mastery_score: '60' },
      });
      const { colors, target } = await game.evaluate(({ state }) => state);
      const right = colors.findIndex((color) => `${color}` === `${target}`);
      if (misses)
        await game
          .locator('.ball')
          .nth(right ? 0 : 1)
          .click();
      await game.locator('.ball').nth(right).click();
      await game.locator('[part~=summary]').waitFor();
      const { core } = await leave();
      assert.deepEqual([core.lesson_status, core.score.raw], expected);
    }

    const { game, leave } = await author.launchScorm((await maker.scorm(WHEEL)).bytes);
    await game.locator('[part~=spin]').click();
    await game.locator('[part~=code]').waitFor();
    const { core } = await leave();
    assert.deepEqual([core.lesson_status, core.score.raw], ['completed', '']);
  });
});

it('reopening names what is wrong, and takes nothing but a game from a page', async () => {
  const maker = await openMaker();
  const data = (json) => `<script type="application/json" id="fliperama-setup">${json}</script>`;
  for (const [made, code] of [
    ['dog\tcão\ncat\tgato', 'no-game'],
    [zipSync({ 'h5p.json': new Uint8Array(2) }), 'no-game'],
    [zipSync({ 'index.html': new Uint8Array(21_000_000) }, { level: 1 }), 'too-big'],
    [(await maker.scorm(WHEEL)).bytes.subarray(0, 5000), 'invalid'],
    ['/*! Fliperama: color-guess */ "<color-guess>"', 'only-script'],
    [data('{"format":3}'), 'newer-format'],
    [data('{"format":1,"game":"color-'), 'invalid'],
    [(await maker.link(WHEEL)).link.slice(0, -9), 'link-cut-off'],
    [
      '<parrot-memory><table><tr><td>a<td>b<tr><td>c<td>d<tr><td>alone</table></parrot-memory>',
      'content',
    ],
  ]) {
    assert.equal(await maker.reopen(made), code);
  }
  const edited = `<color-guess choices="3" onclick="window.hasRun=1" class="wide"></color-guess>
    <img src="x" onerror="window.hasRun=1"><script>window.hasRun = 1</script>`;
  assert.deepEqual((await maker.reopen(edited)).setup.attributes, { choices: '3' });
  assert.equal(await maker.page.evaluate(() => window.hasRun), undefined);
});
