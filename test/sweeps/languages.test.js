// The built language files load in any order.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { SCRIPT, useSite } from '../support/page.js';
import { LANGUAGE_SCRIPTS, TRANSLATED } from './lib/stage.js';

const site = useSite();

describe('every language file', () => {
  const games = TRANSLATED.map((lang) => `<color-guess lang="${lang}"></color-guess>`).join('');
  const titleIn = async (language) =>
    (await import(`../../src/locales/${language}.ts`)).default['color-guess'].title;

  for (const [order, head, body] of [
    ['before', LANGUAGE_SCRIPTS + SCRIPT, games],
    ['after', SCRIPT, games + LANGUAGE_SCRIPTS],
  ]) {
    it(`works as a classic script ${order} the games`, async () => {
      const page = await site.open(body, { head });
      assert.deepEqual(
        await page.locator('#title').allTextContents(),
        await Promise.all(TRANSLATED.map(titleIn)),
      );
    });
  }
});
