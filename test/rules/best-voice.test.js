import assert from 'node:assert/strict';
import { it } from 'node:test';
import { bestVoice } from '../../src/study/view/best-voice.ts';

const voices = (list) =>
  Object.entries(list).map(([name, lang]) => ({ name, lang, localService: true, default: false }));

it('finds the voices of Firefox on Android, whose languages have three letters', () => {
  const android = voices({ a: 'deu-DEU-f00', b: 'eng-GB-f000', c: 'eng-US-f000', d: 'default' });
  assert.deepEqual(
    ['en', 'en-GB', 'de', 'fr'].map((lang) => bestVoice(android, lang)?.name),
    ['c', 'b', 'a', undefined],
  );
});

it('passes over Apple’s novelty voices, and speaks Chinese as Mandarin', () => {
  const apple = voices({
    Albert: 'en-US',
    'Mauvaises nouvelles': 'en-US',
    Daniel: 'en-GB',
    Samantha: 'en-US',
    'Eddy (German (Germany))': 'de-DE',
    Anna: 'de-DE',
    Sinji: 'zh-HK',
    Meijia: 'zh-TW',
    Tingting: 'zh-CN',
    Nora: 'nb-NO',
  });
  const usual = {
    en: 'Samantha',
    'en-GB': 'Daniel',
    de: 'Anna',
    zh: 'Tingting',
    'zh-Hant': 'Meijia',
    'zh-HK': 'Sinji',
    yue: 'Sinji',
    no: 'Nora',
  };
  for (const [lang, name] of Object.entries(usual))
    assert.equal(bestVoice(apple, lang).name, name, lang);
  assert.equal(bestVoice(voices({ Sinji: 'zh-HK' }), 'zh'), undefined);
});

it('passes over eSpeak’s variants, of which Firefox on Linux lists a hundred for each language', () => {
  const linux = voices({ 'German+Robosoft7': 'de', German: 'de', 'German+croak': 'de' });
  assert.equal(bestVoice(linux, 'de').name, 'German');
});
