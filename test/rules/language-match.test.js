import assert from 'node:assert/strict';
import { it } from 'node:test';
import { matchLanguage } from '../../src/language/language-match.ts';

for (const [wanted, offered, best] of [
  ['zh-TW', 'zh-CN zh-Hant', 'zh-Hant'],
  ['zh-HK', 'zh-CN zh-TW', 'zh-TW'],
  ['zh', 'zh-Hant zh-CN', 'zh-CN'],
  ['zh-TW', 'zh-CN', 'zh-CN'],
  ['sr-Latn', 'sr sr-Latn-RS', 'sr-Latn-RS'],
  ['no', 'en nb', 'nb'],
  ['nb-NO', 'nn no', 'no'],
  ['nn-NO', 'nb nn', 'nn'],
  ['en-US', 'en-GB en', 'en'],
  ['en-CA', 'en-GB en', 'en'],
  ['en-AU', 'en en-GB', 'en-GB'],
  ['en-GB', 'en en-GB', 'en-GB'],
  ['es-MX', 'es es-419', 'es-419'],
  ['es-MX', 'es-AR es', 'es'],
  ['es-ES', 'es-419 es', 'es'],
  ['pt', 'pt-PT pt-BR', 'pt-BR'],
  ['pt-AO', 'pt-BR pt-PT', 'pt-PT'],
  ['sv', 'en nb', undefined],
]) {
  it(`${wanted} takes ${best ?? 'none'} of ${offered}`, () => {
    assert.equal(matchLanguage(wanted, offered.split(' '))[0], best);
  });
}
