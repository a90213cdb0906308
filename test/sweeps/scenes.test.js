// Every phase and main option of every game: at every width, and in every theme, language and box.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { GAMES_TO_TEST } from '../support/games-to-test.js';
import { scenesOf } from '../support/in-page.js';
import { useStage } from './lib/stage.js';

const findFaults = useStage();

for (const tag of GAMES_TO_TEST) {
  for (const [name, { grows }] of await scenesOf(tag)) {
    it(`${tag}/${name} fits every width, language and box, passes axe in every theme, and wears a brand`, async () => {
      assert.deepEqual(await findFaults(tag, name, { grows }), []);
    });
  }
}
