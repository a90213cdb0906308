// Draws the README's pictures from the built files.
import { pathToFileURL } from 'node:url';
import { launchChromium } from './lib/chromium.js';

const PAGE = `<!doctype html>
  <html lang="en">
  <style>
    body { display: grid; grid-template-columns: repeat(5, 1fr); gap: 14px; margin: 0; font-family: Inter, system-ui, sans-serif }
  </style>
  <parrot-memory seed="picture" cards="12"></parrot-memory>
  <color-guess seed="studio"></color-guess>
  <blackjack-table seed="picture" rules="casino" stack="AS KH QD 7C"></blackjack-table>
  <fortune-slots seed="picture" player-name="Ana" start-credits="500"></fortune-slots>
  <fortune-wheel seed="picture"></fortune-wheel>`;

/** Runs in the page. It looks ahead with `replay`, to find pairs and a winning spin. */
function stage() {
  const [memory, , blackjack, slots] = document.body.children;
  const faces = [...memory.state.cards.keys()].map((index) => {
    const record = { ...memory.save(), moves: [{ type: 'flip', index }] };
    return window.Fliperama.replay(record).cards[index].face;
  });
  const pairs = [...new Set(faces)]
    .slice(0, 4)
    .map((face) => [faces.indexOf(face), faces.lastIndexOf(face)]);
  for (const index of pairs.flat()) memory.flip(index);

  blackjack.deal(50);

  const record = slots.save();
  while (window.Fliperama.replay(record).lines.length === 0) record.moves.push({ type: 'spin' });
  record.moves.pop();
  slots.load(record);
  slots.spin();
  return new Promise((resolve) =>
    slots.addEventListener('game-end', () => setTimeout(resolve, 900)),
  );
}

async function drawGames(browser) {
  const page = await browser.newPage({ viewport: { width: 1856, height: 600 } });
  await page.setContent(PAGE);
  await page.addScriptTag({ path: 'dist/cdn/fliperama.js' });
  await page.evaluate(stage);
  await page.screenshot({ path: 'docs/images/games.png', omitBackground: true });
}

async function drawBuilder(browser) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 800 } });
  await page.goto(pathToFileURL('dist/cdn/builder.html').href);
  await page.getByText('Vocabulary', { exact: true }).click();
  await page.frameLocator('iframe').getByText('el perro').waitFor();
  // The cards fan out.
  await page.waitForTimeout(1500);
  await page.screenshot({ path: 'docs/images/builder.png' });
}

const browser = await launchChromium();
await drawGames(browser);
await drawBuilder(browser);
await browser.close();
console.log('Wrote the pictures in docs/images.');
