// In Firefox 115, each game plays to its result, and each scene is laid out as in Chromium.
// The pictures that it leaves in test-results are for a person to look at.
import assert from 'node:assert/strict';
import { json } from 'node:stream/consumers';
import { it } from 'node:test';
import { GAMES_TO_TEST } from '../support/games-to-test.js';
import { SUPPORT } from '../support/in-page.js';
import { htmlPage, SCRIPT, useSite } from '../support/page.js';
import { visitInOldFirefox } from './lib/firefox.js';

const WIDTH = 2240;
const SIZE_TOLERANCE = 0.15;
const CHANNEL_TOLERANCE = 24;
const STYLE = `<style>
  body { margin: 0; font-family: sans-serif }
  form, iframe { float: left; width: 360px; height: 620px; margin: 4px; border: 0 }
</style>`;
/** What is animated is shown as it ends. */
const FINISH = `for (const frame of [window, ...Array.from(frames)]) {
  for (const { shadowRoot } of frame.document.querySelectorAll('*')) {
    for (const animation of shadowRoot?.getAnimations() ?? []) {
      if (animation.effect.getTiming().iterations !== Infinity) animation.finish();
    }
  }
}`;

let report;
/** Firefox takes its picture and quits on `load`, which an unanswered image holds back. */
let heldImage;

const site = useSite({
  folders: { ...SUPPORT.folders, '/page/': 'test/old-browsers/page' },
  async handle(request, response) {
    if (request.url === '/held.png') return (heldImage = response);
    if (request.url !== '/report') return false;
    report = await json(request);
    heldImage?.end();
    return response.end();
  },
});

async function surveyInFirefox(tag) {
  const script = `<script type="module">
    import { survey } from '/page/survey.js';
    const report = await survey('${tag}').catch((error) => ({ errors: [error + error.stack] }));
    ${FINISH}
    fetch('/report', { method: 'POST', body: JSON.stringify(report) });
  </script>`;
  const body = `<form></form><img src="/held.png" alt="">${script}`;
  report = undefined;
  await visitInOldFirefox(
    site.publish('/firefox.html', htmlPage(body, SCRIPT + STYLE)),
    `test-results/firefox-115-${tag}.png`,
    WIDTH,
  );
  return report;
}

async function surveyInChromium(tag) {
  // The frames below the first row are laid out all the same, and needn't be painted.
  const viewport = { width: WIDTH, height: 700 };
  const page = await site.open('<form></form>', { head: SCRIPT + STYLE, viewport });
  return page.evaluate(async (tag) => (await import('/page/survey.js')).survey(tag), tag);
}

function differences(name, look, wanted) {
  const isNear = (found, numbers, slack) =>
    numbers.every((number, index) => Math.abs(found?.[index] - number) <= slack(number));
  const colours = ['text', 'surface']
    .filter((key) => !isNear(look[key], wanted[key], () => CHANNEL_TOLERANCE))
    .map((key) => `${name}: the ${key} is ${look[key]}, not ${wanted[key]}`);
  const sizes = Object.entries(wanted.sizes)
    .filter(([part, size]) => !isNear(look.sizes[part], size, (side) => side * SIZE_TOLERANCE))
    .map(([part, size]) => `${name}: the ${part} is ${look.sizes[part]}, not ${size}`);
  return [...colours, ...sizes];
}

/** A clock's reading is all that may differ between two plays of a seed. */
const untimed = (result) => JSON.stringify(result, (key, value) => (key === 'seconds' ? 0 : value));

for (const tag of GAMES_TO_TEST) {
  it(`${tag} plays to its result in Firefox 115, and looks as it does in Chromium`, async () => {
    site.publish('/frame.html', htmlPage('', SCRIPT + STYLE));
    const { browser, errors, round, scenes } = await surveyInFirefox(tag);
    assert.deepEqual(errors, []);
    assert.match(browser, /Firefox\/115\./);
    assert.deepEqual([round.wasValid, round.isValid], [false, true]);
    assert.deepEqual(round.value, round.ended);

    const wanted = await surveyInChromium(tag);
    assert.deepEqual(untimed(round.value), untimed(wanted.round.value));
    const faults = Object.keys(wanted.scenes).flatMap((name) =>
      differences(name, scenes[name], wanted.scenes[name]),
    );
    assert.deepEqual(faults, []);
  });
}

it('words read on a brand’s colours in Firefox 115, which can’t work that out in CSS', async () => {
  const body = `<div style="--fl-palette-1: #fe9; --fl-palette-2: navy; --cake: #fe9">
    <fortune-wheel><b>A</b><b>B</b><b data-color="var(--cake)">C</b><b>D</b></fortune-wheel></div>
    <img src="/held.png" alt=""><script type="module">
      const game = document.querySelector('fortune-wheel');
      await game.updateComplete;
      const inks = [...game.shadowRoot.querySelectorAll('.label')].map((each) => getComputedStyle(each).fill);
      fetch('/report', { method: 'POST', body: JSON.stringify(inks) });
    </script>`;
  const address = site.publish('/inks.html', htmlPage(body));
  await visitInOldFirefox(address, 'test-results/firefox-115-inks.png', WIDTH);
  const [black, white] = ['rgb(0, 0, 0)', 'rgb(255, 255, 255)'];
  assert.deepEqual(report, [black, white, black, white]);
});
