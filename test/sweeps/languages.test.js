// The built language files: they load in any order, and their texts fit a small phone.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { LANGUAGES } from '../../scripts/lib/catalog.js';
import {
  finishAnimations,
  HEIGHT,
  measure,
  scenesOf,
  showScene,
  stopTimers,
} from '../support/in-page.js';
import { SCRIPT, useSite } from '../support/page.js';
import { TAGS } from '../support/players.js';

const site = useSite();

const TRANSLATED = LANGUAGES.filter((language) => language !== 'en');
const LANGUAGE_SCRIPTS = TRANSLATED.map(
  (language) => `<script src="/dist/cdn/locales/${language}.js"></script>`,
).join('');

/** The texts that reach past their button, their dialog or the game. */
function findSpills(game) {
  const spills = [];
  const range = document.createRange();
  const texts = document.createTreeWalker(game.shadowRoot, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement: parent } = texts.currentNode;
    const isShown = parent?.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    if (!isShown || !/\p{L}/u.test(data) || parent.closest('.unseen')) continue;
    range.selectNode(texts.currentNode);
    const text = range.getBoundingClientRect();
    const box = (parent.closest('button, dialog') ?? game).getBoundingClientRect();
    if (text.left < box.left - 1 || text.right > box.right + 1) spills.push(data.trim());
  }
  return spills;
}

async function findFaults(game, language, grows) {
  await game.evaluate(async (element, lang) => {
    element.lang = lang;
    element.requestUpdate();
    await element.updateComplete;
  }, language);
  await finishAnimations(game);
  const { height, scrolls, outside } = await game.evaluate(measure);
  const spills = new Set([...outside, ...(await game.evaluate(findSpills))]);
  return [
    ...[...spills].map((text) => `"${text}" sticks out`),
    ...(scrolls ? ['the page scrolls sideways'] : []),
    ...(grows || height === HEIGHT ? [] : [`${height} px tall`]),
  ];
}

describe('every language file', () => {
  const games = TRANSLATED.map((lang) => `<color-guess lang="${lang}"></color-guess>`).join('');
  const titleIn = async (language) =>
    (await import(`../../src/locales/${language}.ts`)).default['color-guess'].title;

  for (const [order, head, body] of [
    ['before', LANGUAGE_SCRIPTS + SCRIPT, games],
    ['after', SCRIPT, games + LANGUAGE_SCRIPTS],
  ]) {
    it(`works as a classic script ${order} the games`, async () => {
      const page = await site.open(body, { head });
      assert.deepEqual(
        await page.locator('#title').allTextContents(),
        await Promise.all(TRANSLATED.map(titleIn)),
      );
    });
  }
});

// Reaching a scene is the slow part, so each is shown once and then changes language.
describe('at 320 px', () => {
  for (const tag of TAGS) {
    it(`every scene of ${tag} fits in every language`, async () => {
      const page = await site.open('<main></main>', {
        head: `${SCRIPT}${LANGUAGE_SCRIPTS}<style>body { margin: 0 }</style>`,
        viewport: { width: 320, height: 800 },
      });
      const faults = [];
      for (const [name, { grows }] of await scenesOf(tag)) {
        await showScene(page, tag, name);
        await stopTimers(page);
        const game = await page.locator(tag).elementHandle();
        for (const language of TRANSLATED) {
          const found = await findFaults(game, language, grows);
          faults.push(...found.map((fault) => `${name} in ${language}: ${fault}`));
        }
      }
      assert.deepEqual(faults, []);
    });
  }
});
