import { LANGUAGES } from '../../../scripts/lib/catalog.js';
import { finishAnimations, HEIGHT, measure } from '../../support/in-page.js';

export const TRANSLATED = LANGUAGES.filter((language) => language !== 'en');
export const LANGUAGE_SCRIPTS = TRANSLATED.map(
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

const setLanguage = (game, language) =>
  game.evaluate(async (element, lang) => {
    if (lang === null) element.removeAttribute('lang');
    else element.lang = lang;
    element.requestUpdate();
    await element.updateComplete;
  }, language);

/** What doesn't fit the present viewport, in each language but English. */
export async function findMisfitTexts(game, grows) {
  const own = await game.getAttribute('lang');
  const faults = [];
  for (const language of TRANSLATED) {
    await setLanguage(game, language);
    await finishAnimations(game);
    const { height, scrolls, outside } = await game.evaluate(measure);
    const spills = new Set([...outside, ...(await game.evaluate(findSpills))]);
    const found = [
      ...[...spills].map((text) => `"${text}" sticks out`),
      ...(scrolls ? ['the page scrolls sideways'] : []),
      ...(grows || height === HEIGHT ? [] : [`${height} px tall`]),
    ];
    faults.push(...found.map((fault) => `in ${language}: ${fault}`));
  }
  await setLanguage(game, own);
  return faults;
}
