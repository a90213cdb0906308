// Every scene of the built bundle looks as it did when its picture was last accepted.
import assert from 'node:assert/strict';
import { readdirSync, rmSync } from 'node:fs';
import { it } from 'node:test';
import { GAMES_TO_TEST } from '../support/games-to-test.js';
import { scenesOf } from '../support/in-page.js';
import { useCamera } from './lib/camera.js';
import { contrast, lookAlike } from './lib/compare.js';
import { pictureFile, readPicture, writePicture } from './lib/files.js';

/** Set by `npm run pictures:accept`. */
const isAccepting = Boolean(process.env.ACCEPT_PICTURES);
// Read first: once the tests so far have ended, as skipped ones do at once, the browser is closed.
const games = await Promise.all(GAMES_TO_TEST.map(async (tag) => [tag, await scenesOf(tag)]));
const photograph = useCamera();

for (const [tag, scenes] of games) {
  const names = scenes.map(([name]) => name);

  for (const name of names) {
    it(`${tag}/${name} looks like its picture`, async () => {
      const file = pictureFile(tag, name);
      const stored = readPicture(file);
      const taken = await photograph(tag, name);
      if (stored && lookAlike(stored, taken)) return;
      if (isAccepting) return writePicture(file, taken);

      const sheet = `test-results/${tag}-${name}.png`;
      writePicture(sheet, stored ? contrast(stored, taken) : taken);
      assert.fail(
        `${stored ? 'It has changed' : 'It has no picture'}: see ${sheet}. ` +
          `If that is meant, run: npm run pictures:accept -- ${tag}/${name}`,
      );
    });
  }

  it(`${tag} has no picture without a scene`, () => {
    const strays = readdirSync(`test/pictures/${tag}`)
      .map((file) => file.replace(/\.png$/, ''))
      .filter((name) => !names.includes(name));
    if (isAccepting) strays.forEach((name) => rmSync(pictureFile(tag, name)));
    else assert.deepEqual(strays, []);
  });
}
