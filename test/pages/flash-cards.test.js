// What only the built files can show.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { openBuilder } from '../support/builder.js';
import { useOutputs } from '../support/outputs.js';
import { useSite } from '../support/page.js';

const site = useSite();
const elsewhere = useOutputs(site);

const knowAll = (game) =>
  game.evaluate((cards) => {
    while (cards.turn()) cards.rate('good');
    return { due: cards.due?.inDays, hasPatchedDate: 'dueFormat' in Date.prototype };
  });

it('flash-cards from the builder keep a schedule offline, and complete a lesson without a score', async () => {
  const builder = await openBuilder(site);
  await builder.choose('Flash cards');
  await builder.goTo('Take away');

  const offline = await elsewhere.openFile(await builder.download('Download the game'));
  assert.deepEqual(await knowAll(offline.game), { due: 2, hasPatchedDate: false });

  const lesson = await elsewhere.launchScorm(await builder.download('Download the package'));
  await knowAll(lesson.game);
  const { lesson_status, score } = (await lesson.leave()).core;
  assert.deepEqual([lesson_status, score.raw], ['completed', '']);
});
