import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { LANGUAGES } from '../../scripts/lib/catalog.js';
import { localeRegistry } from '../../src/language/locale-registry.js';
import { formatMessage } from '../../src/language/messages.js';
import english from '../../src/locales/en.js';
import portuguese from '../../src/locales/pt-BR.js';
import { assertPlaceholders, assertPluralForms } from '../support/translations.js';

const COLOR_WORDS = `veryDark dark medium light veryLight greyish soft vivid red orange brown yellow
  olive lime green turquoise azure blue purple magenta pink grey`.split(/\s+/);
const PLAYS = ['hit', 'stand', 'double', 'split', 'surrender'];

/** A locale's messages by `section.key`. */
const flatten = (locale) =>
  new Map(
    Object.entries(locale).flatMap(([section, messages]) =>
      Object.entries(messages).map(([key, message]) => [`${section}.${key}`, message]),
    ),
  );

function assertDistinct(messages, keys) {
  const texts = keys.map((key) => messages[key]);
  assert.deepEqual(texts, [...new Set(texts)]);
}

const originals = flatten(english);

for (const language of LANGUAGES) {
  const { default: locale } = await import(`../../src/locales/${language}.ts`);
  const messages = flatten(locale);

  describe(language, () => {
    it('registers itself under its file’s name', () => {
      assert.deepEqual(localeRegistry.locales.get(language), locale);
    });

    it('has the keys that English has', () => {
      assert.deepEqual(new Set(messages.keys()), new Set(originals.keys()));
    });

    it('keeps every placeholder and adds none', () =>
      assertPlaceholders(messages, originals, language));

    it('gives a plural message every form that its counts need, and no unknown one', () =>
      assertPluralForms(messages, language));

    it('hides no shared text behind a game’s key', () => {
      const { shared, ...games } = locale;
      const hiding = [...flatten(games).keys()].filter((key) => key.split('.')[1] in shared);
      assert.deepEqual(hiding, []);
    });

    it('has a different word for each hue, lightness and saturation', () => {
      assertDistinct(locale['color-guess'], COLOR_WORDS);
    });

    it('gives each game a title of its own', () => {
      const titles = Object.values(locale).flatMap(({ title }) => title ?? []);
      assert.deepEqual(titles, [...new Set(titles)]);
    });

    it('tells the plays apart, on the buttons and in the chart', () => {
      assertDistinct(locale['blackjack-table'], [...PLAYS, ...PLAYS.map((play) => `${play}Mark`)]);
    });

    it('answers the replay question with two short words that match as typed', () => {
      const { yes, no } = locale['parrot-memory'];
      assert.notEqual(yes, no);
      for (const word of [yes, no]) {
        assert.match(word, /^\p{L}{1,5}$/u);
        assert.equal(word, word.normalize().toLocaleLowerCase(language));
      }
    });
  });
}

describe('the fixed Portuguese texts', () => {
  const FIXED = {
    'parrot-memory': { won: 'Você ganhou em 8 jogadas!', yes: 'sim', no: 'não' },
    'color-guess': {
      choose: 'Escolha uma cor',
      right: 'Acertou!',
      wrong: 'Errou! Tente novamente!',
    },
    'blackjack-table': {
      welcome: 'Boas vindas ao jogo de Blackjack!',
      askDeal: 'Quer iniciar uma nova rodada?',
      left: 'O jogo acabou',
      askHit: 'Deseja comprar mais uma carta?',
      win: 'O usuário ganhou!',
      loss: 'O computador ganhou!',
      tie: 'Empate!',
    },
    'fortune-slots': {
      title: 'Roda da Fortuna',
      spin: 'Girar',
      topup: 'Recarregar Créditos',
      close: 'Fechar',
    },
  };

  for (const [tag, texts] of Object.entries(FIXED)) {
    it(`of ${tag} read exactly as they must`, () => {
      for (const [key, text] of Object.entries(texts)) {
        assert.equal(formatMessage(portuguese[tag][key], { count: 8 }, 'pt-BR'), text);
      }
    });
  }
});
