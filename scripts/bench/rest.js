// The main thread's work while nobody plays.
import { setTimeout as sleep } from 'node:timers/promises';
import { GAMES } from '../lib/catalog.js';
import { gameScript, spent, timeToPaint, withTab } from './browser-kit.js';
import { ms, printTable } from './figures.js';
import { element, IN_PLAY } from './markup.js';

const WITH_CLOCK = 'parrot-memory';
/** By then, whatever greets the player has stopped moving. */
const SETTLING_MS = 5500;
const WATCH_MS = 3000;
const ROOM_FOR_ALL = { width: 400, height: 700 * GAMES.length };

const inPlay = (tags) => tags.map((tag) => IN_PLAY[tag]).join('');

const PAGES = {
  'Every first screen': GAMES.map((tag) => element(tag)).join(''),
  'In play, with memory off screen': `${inPlay(GAMES.filter((tag) => tag !== WITH_CLOCK))}
    <div style="height: 200vh"></div>${inPlay(GAMES)}`,
  'Memory in play, with its clock': IN_PLAY[WITH_CLOCK],
};

async function watch(tab) {
  await timeToPaint(tab.page, gameScript('fliperama'));
  await sleep(SETTLING_MS);
  return spent(tab, () => sleep(WATCH_MS));
}

export async function rest() {
  const rows = [];
  for (const [name, body] of Object.entries(PAGES)) {
    const work = await withTab(body, watch, ROOM_FOR_ALL);
    rows.push({
      Page: name,
      Script: ms(1000 * work.ScriptDuration),
      Restyles: work.RecalcStyleCount,
      Layouts: work.LayoutCount,
    });
  }
  printTable('The work of three seconds at rest.', rows);
}
