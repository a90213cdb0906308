import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { openBuilder } from '../support/builder.js';
import { useSite } from '../support/page.js';

const site = useSite();

const WORDS = {
  window: 'fenêtre',
  key: 'clé',
  stairs: 'escalier',
  garden: 'jardin',
  kitchen: 'cuisine',
};
const CLASS = Array.from({ length: 32 }, (_, index) => `Pupil ${index + 1}`);

/** Runs in a pupil's page: plays the quiz anew, missing these words, and gives its code. */
function playQuiz(game, { words, misses, name }) {
  game.restart();
  while (!game.state.finished) {
    game.next();
    const { prompt, choices } = game.state;
    const right = choices.findIndex(({ text }) => text === words[prompt.text]);
    game.answer(misses.includes(prompt.text) ? (right + 1) % choices.length : right);
  }
  return game.resultCode(name);
}

async function pasteList(builder, starter) {
  await builder.choose(starter);
  await builder.paste(
    Object.entries(WORDS)
      .map((pair) => pair.join('\t'))
      .join('\n'),
  );
  await builder.page.locator('.reading').waitFor();
}

describe('a teacher', () => {
  it('sends out a file, pastes a chat, and sees who is missing and what to teach again', async (t) => {
    const builder = await openBuilder(site);
    const { page, field, sees } = builder;
    await pasteList(builder, 'Quiz');
    await builder.goTo('Take away');
    await field('Pupils hand in their results').check();
    const folder = mkdtempSync(join(tmpdir(), 'fliperama-'));
    t.after(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, 'quiz.html'), await builder.download('Download the game'));

    const pupil = await site.newPage({
      permissions: ['clipboard-read', 'clipboard-write'],
      reducedMotion: 'reduce',
    });
    await pupil.goto(pathToFileURL(join(folder, 'quiz.html')).href);
    const game = pupil.locator('quick-quiz');
    const codes = [];
    for (const [index, name] of CLASS.slice(0, 30).entries()) {
      const misses = [index % 3 && 'stairs', index % 2 && 'key', index === 0 && 'garden'];
      codes.push(await game.evaluate(playQuiz, { words: WORDS, misses, name }));
    }
    await pupil.reload();
    await pupil.getByLabel('Your name').fill('Pupil 30');
    await pupil.keyboard.press('Enter');
    await pupil.getByRole('button', { name: 'Copy' }).click();
    await pupil.getByText('Copied.').first().waitFor();
    assert.equal(await pupil.evaluate(() => navigator.clipboard.readText()), codes.at(-1));

    await page.bringToFront();
    await builder.goTo('Content');
    await page.locator('#cell-2-answer').fill('l’escalier');
    await builder.goTo('Results');
    await field('Paste their messages').focus();
    const messages = [...codes, codes[3]].map(
      (code) => `[10:02] done!\t*${code.replace(/.{40}/g, '$&\n> ')}*.`,
    );
    await builder.paste(messages.join('\n'));
    await sees('30 codes were added.');
    await field('The class').fill(CLASS.join('\n'));
    await sees('30 of 32 handed in');
    await page.reload();
    await sees('Words to teach again');
    assert.deepEqual(await page.locator('.missing li').allInnerTexts(), ['Pupil 31', 'Pupil 32']);
    const missed = await page
      .getByRole('table', { name: 'Words to teach again' })
      .locator('tbody tr')
      .allInnerTexts();
    assert.deepEqual(
      missed.map((row) => row.replace(/\s+/g, ' ').trim()),
      ['stairs l’escalier 20 of 30', 'key clé 15 of 30', 'garden jardin 1 of 30'],
    );

    await builder.button('Remove the results of Pupil 1').click();
    await sees('29 of 32 handed in');
    await page.keyboard.press('ControlOrMeta+Z');
    await sees('30 of 32 handed in');

    await page.getByRole('checkbox', { name: 'garden' }).uncheck();
    await builder.button('Make a game of 2 words').click();
    await page.locator('#cell-0-prompt').waitFor();
    assert.deepEqual(
      (await builder.rows()).map(([prompt]) => prompt),
      ['stairs', 'key'],
    );
  });

  it('prints a crossword and its key, and nothing of the builder, on A4 and on Letter', async () => {
    const builder = await openBuilder(site, {
      prepare: () => (window.print = () => (window.hasPrinted = true)),
    });
    const { page } = builder;
    await pasteList(builder, 'Quiz');
    await builder.goTo('Take away');
    await builder.unfold('paper');
    await page.getByRole('radio', { name: 'Crossword' }).check();
    await builder.button('Print…').click();
    await page.waitForFunction(() => window.hasPrinted);

    await page.emulateMedia({ media: 'print' });
    assert.equal(await page.locator('builder-app').isVisible(), false);
    const [sheet, key] = await page.locator('.printed article').allInnerTexts();
    for (const [prompt, answer] of Object.entries(WORDS)) {
      assert.deepEqual(
        [sheet.includes(prompt), sheet.includes(answer), key.includes(answer)],
        [true, false, true],
      );
    }
    for (const format of ['A4', 'Letter']) {
      assert.equal(String(await page.pdf({ format })).match(/\/Type \/Page\b/g).length, 2);
    }
  });
});
