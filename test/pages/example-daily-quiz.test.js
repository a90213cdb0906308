// One player's week in New York, whose clocks go forward on Sunday 14 March 2027.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { stateOf, useSite } from '../support/page.js';
import { useStartPage } from '../support/start-page.js';

const site = useSite();
const start = useStartPage();

/** Plays the five rounds, each solved at the given try. */
async function play(page, tries = [1, 1, 1, 1, 1]) {
  for (const [round, count] of tries.entries()) {
    if (round > 0) await page.getByRole('button', { name: 'Next colour' }).press('Enter');
    await page.locator('[part=round]', { hasText: `${round + 1}/5` }).waitFor();
    const { colors, target } = await stateOf(page, 'color-guess');
    const right = colors.findIndex((color) => `${color}` === `${target}`);
    for (let left = count - 1; left >= 0; left--) {
      await page
        .locator('.ball')
        .nth((right + left) % colors.length)
        .click();
    }
  }
}

const shownStats = async (page) => {
  await page.locator('[part=stats]').waitFor();
  return (await page.locator('[part=stats] dd').allInnerTexts()).join(' ');
};
const nextGame = (page) => page.locator('[part=next-game]').innerText();

it('the daily quiz keeps a streak over a week with a change of clocks and a missed day', async () => {
  const page = await site.newPage({ timezoneId: 'America/New_York', reducedMotion: 'reduce' });
  const setTime = (time) => page.clock.setFixedTime(`2027-03-${time}`);
  async function visitAt(time) {
    await setTime(time);
    await start.follow(page, 'daily-quiz.html');
  }

  await visitAt('12T09:00-05:00');
  await play(page, [2, 2, 1, 1, 1]);
  assert.equal(await shownStats(page), '1 1 1 80%');
  assert.equal(await nextGame(page), 'Next game in 15 hr');

  // Saturday's game is finished after midnight. It counts for Saturday, and Sunday's is a press away.
  await visitAt('13T23:58-05:00');
  await page.locator('.ball').first().waitFor();
  await setTime('14T00:03-05:00');
  await play(page, [2, 2, 2, 1, 1]);
  assert.equal(await shownStats(page), '2 2 2 80%');
  await page.getByText('March 13 · Grade 70%', { exact: true }).waitFor();
  await page.getByRole('button', { name: 'Play today’s game' }).click();
  await play(page);
  assert.equal(await shownStats(page), '3 3 3 100%');
  // Sunday has 23 hours.
  assert.equal(await nextGame(page), 'Next game in 22 hr 57 min');

  // The tab is left open overnight, and a second one shows Monday's game too.
  await setTime('15T08:00-04:00');
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  const other = await page.context().newPage();
  await start.follow(other, 'daily-quiz.html');
  await page.bringToFront();
  await play(page);
  assert.deepEqual([await shownStats(page), await shownStats(other)], ['4 4 4 100%', '4 4 4 100%']);
  await other.close();

  // Tuesday is missed.
  await visitAt('17T12:00-04:00');
  await play(page);
  assert.equal(await shownStats(page), '5 1 4 100%');

  await visitAt('18T23:59-04:00');
  await play(page);
  await page.reload();
  assert.equal(await shownStats(page), '6 2 4 100%');
  assert.equal(await nextGame(page), 'Next game in 1 min');
  const bars = await page
    .locator('.ending-week i')
    .evaluateAll((all) => all.map(({ style }) => style.getPropertyValue('--_filled') > 0));
  assert.deepEqual(bars, [true, true, true, true, false, true, true]);
});
