import assert from 'node:assert/strict';
import { it } from 'node:test';
import { formatMessage } from '../../src/language/messages.js';

it('a message writes numbers and picks plural forms as Intl does, with or without it', () => {
  const message = {
    one: 'one {count}',
    few: 'few {count}',
    many: 'many {count}',
    other: 'other {count}',
  };
  for (const language of ['en', 'pt-BR', 'pl']) {
    for (const count of [-1, 0, 0.5, 1, 1.5, 2, 5, 999, 1000, 12_345]) {
      const expected = `${new Intl.PluralRules(language).select(count)} ${count.toLocaleString(language)}`;
      assert.equal(formatMessage(message, { count }, language), expected);
    }
  }
});

it('a message keeps a placeholder that it has no value for, and never expands a value', () => {
  assert.equal(
    formatMessage('{name} {toString} {other}', { name: '{other}$&' }, 'en'),
    '{other}$& {toString} {other}',
  );
});
