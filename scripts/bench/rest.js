// The main thread's work while nobody plays, beside the release.
import { setTimeout as sleep } from 'node:timers/promises';
import { GAMES } from '../lib/catalog.js';
import { spent, timeToPaint, withTab } from './browser-kit.js';
import { gameScript, hasGame, PRESENT, RELEASE } from './builds.js';
import { alternate, ms, printTable, verdict } from './figures.js';
import { element, IN_PLAY } from './markup.js';

const WITH_CLOCK = 'parrot-memory';
/** By then, whatever greets the player has stopped moving. */
const SETTLING_MS = 5500;
const WATCH_MS = 3000;
const ROOM_FOR_ALL = { width: 400, height: 700 * GAMES.length };

const inPlay = (tags) => tags.map((tag) => IN_PLAY[tag]).join('');

/** Each gives a page's body from the tags that a build has. */
const PAGES = {
  'Every first screen': (tags) => tags.map((tag) => element(tag)).join(''),
  'In play, with memory off screen': (tags) =>
    `${inPlay(tags.filter((tag) => tag !== WITH_CLOCK))}<div style="height: 200vh"></div>${inPlay(tags)}`,
  'Memory in play, with its clock': () => IN_PLAY[WITH_CLOCK],
};

function measure(writeBody, build) {
  const tags = GAMES.filter((tag) => hasGame(build, tag));
  const watch = async (tab) => {
    await timeToPaint(tab.page, gameScript('fliperama', build));
    await sleep(SETTLING_MS);
    return spent(tab, () => sleep(WATCH_MS));
  };
  return withTab(writeBody(tags), watch, ROOM_FOR_ALL);
}

const describe = (work) =>
  `${ms(1000 * work.ScriptDuration)}, ${work.RecalcStyleCount}, ${work.LayoutCount}`;

export async function rest() {
  const rows = [];
  for (const [name, writeBody] of Object.entries(PAGES)) {
    const [[then], [now]] = await alternate(1, [RELEASE, PRESENT], (build) =>
      measure(writeBody, build),
    );
    rows.push({
      Page: name,
      Release: describe(then),
      Now: describe(now),
      'No more often': verdict(
        now.RecalcStyleCount <= then.RecalcStyleCount && now.LayoutCount <= then.LayoutCount,
      ),
    });
  }
  printTable('Script, restyles and layouts during three seconds at rest.', rows);
}
