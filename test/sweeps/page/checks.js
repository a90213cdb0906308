// Runs in the frame that holds a scene. Each check gives a list of faults.
import { BOXES, findOutOfView } from '/support/in-view.js';
import { findStrays, STRICT_BRAND } from './brand.js';
import { findSpills, measure } from './measure.js';

/** The height of every game, in pixels. */
const HEIGHT = 600;
const WIDTHS = [280, 320, 360, 480, 768, 1400];

const nextFrame = () => new Promise(requestAnimationFrame);
const root = document.documentElement;

/** Jumps every animation to its end, so that what is measured is what stays. */
function finishAnimations(game) {
  for (const animation of game.shadowRoot.getAnimations()) {
    if (animation.effect.getTiming().iterations === Infinity) animation.pause();
    else animation.finish();
  }
}

/** Waits until whatever observes sizes has had its turn, and the frame in which it lays out. */
async function resize(width, height = 800) {
  Object.assign(frameElement, { width, height });
  for (let frame = 0; frame < 3; frame++) await nextFrame();
}

function wear(theme, scheme) {
  root.dataset.flTheme = theme;
  root.style.colorScheme = scheme;
}

/** Leaves the frame as a new visitor would find it. */
export async function clearStage() {
  document.querySelector('main').replaceChildren();
  for (const { name } of [...root.attributes]) if (name !== 'lang') root.removeAttribute(name);
  localStorage.clear();
  window.focus();
  // A board in play keeps the columns that it was dealt with, so a scene begins at its narrowest.
  await resize(WIDTHS[0]);
}

function findMisfits(game, { grows }, spills = []) {
  const { height, scrolls, outside } = measure(game);
  return [
    ...[...new Set([...outside, ...spills])].map((text) => `"${text}" sticks out`),
    ...(scrolls ? ['the page scrolls sideways'] : []),
    ...(grows || height === HEIGHT ? [] : [`${height} px tall`]),
  ];
}

export async function atEveryWidth(game, scene) {
  const faults = [];
  for (const width of WIDTHS) {
    await resize(width);
    finishAnimations(game);
    const small = width >= 360 ? measure(game).small : [];
    const found = [...findMisfits(game, scene), ...small.map((name) => `"${name}" is small`)];
    faults.push(...found.map((fault) => `at ${width} px: ${fault}`));
  }
  return faults;
}

async function findViolations(runOnly) {
  const { violations } = await window.axe.run('main', {
    rules: { 'target-size': { enabled: true } },
    runOnly,
    resultTypes: ['violations'],
    elementRef: true,
  });
  // axe reads ¾ as "34", and would have a card's name say so.
  const isMisread = (id, element) =>
    id === 'label-content-name-mismatch' && element.querySelector('math, ruby');
  return violations.flatMap(({ id, nodes }) =>
    nodes
      .filter(({ element }) => !isMisread(id, element))
      .map(({ target }) => `${id} at ${target}`),
  );
}

export async function inEveryTheme(game, { themes }) {
  await resize(360);
  const faults = [];
  let rules;
  for (const theme of ['none', ...themes]) {
    for (const scheme of ['light', 'dark']) {
      wear(theme, scheme);
      finishAnimations(game);
      faults.push(...(await findViolations(rules)).map((each) => `${theme} ${scheme}: ${each}`));
      // Themes and schemes change colours and nothing else that axe looks at.
      rules = ['color-contrast'];
    }
  }
  wear('none', 'light');
  return faults;
}

export async function underStrictBrand(game) {
  const main = game.closest('main');
  root.className = '';
  main.style.cssText = STRICT_BRAND;
  // Wide enough for all of the scenery.
  await resize(768);
  finishAnimations(game);
  const faults = [...findStrays(game), ...(await findViolations(['color-contrast']))];
  main.style.cssText = '';
  return faults.map((fault) => `under the brand: ${fault}`);
}

export async function inEveryLanguage(game, scene) {
  await resize(320);
  const own = game.getAttribute('lang');
  const faults = [];
  for (const language of scene.languages) {
    game.lang = language;
    game.requestUpdate();
    await game.updateComplete;
    await nextFrame();
    finishAnimations(game);
    const found = findMisfits(game, scene, findSpills(game));
    faults.push(...found.map((fault) => `in ${language}: ${fault}`));
  }
  if (own === null) game.removeAttribute('lang');
  else game.lang = own;
  return faults;
}

export async function inEveryBox(game) {
  root.className = 'filled';
  const faults = [];
  for (const { width, height } of BOXES) {
    await resize(width, height);
    finishAnimations(game);
    const base = game.shadowRoot.querySelector('[part=base]').getBoundingClientRect();
    const fills = base.width === width && base.height === height;
    const found = [
      ...(fills ? [] : [`it is ${base.width}×${base.height}`]),
      ...findOutOfView(game),
    ];
    faults.push(...found.map((fault) => `in ${width}×${height}: ${fault}`));
  }
  return faults;
}
