// What any translation must do. Messages come as a `Map`, by key.
import assert from 'node:assert/strict';

const formsOf = (message) => (typeof message === 'string' ? { other: message } : message);
const placeholdersOf = (text) => new Set(text.match(/\{[^}]*\}/g));

/** The counts from 0 to 1,000, by their plural category. */
function countsByCategory(language) {
  const rules = new Intl.PluralRules(language);
  const counts = {};
  for (let count = 0; count <= 1000; count++) (counts[rules.select(count)] ??= []).push(count);
  return counts;
}

/** @param least The lowest count that the messages are ever given. */
export function assertPlaceholders(messages, originals, language, least = 0) {
  const isSingle = (counts = []) => counts.filter((count) => count >= least).length === 1;
  const counts = countsByCategory(language);
  for (const [key, message] of messages) {
    const expected = placeholdersOf(formsOf(originals.get(key)).other);
    for (const [category, text] of Object.entries(formsOf(message))) {
      const found = placeholdersOf(text);
      // A form that serves a single number may say it in words.
      if (expected.has('{count}') && isSingle(counts[category])) found.add('{count}');
      assert.deepEqual(found, expected, `${key} (${category})`);
    }
  }
}

export function assertPluralForms(messages, language) {
  const needed = [...Object.keys(countsByCategory(language)), 'other'];
  const known = new Intl.PluralRules(language).resolvedOptions().pluralCategories;
  for (const [key, message] of messages) {
    if (typeof message === 'string') continue;
    const missing = needed.filter((each) => !message[each]);
    const unknown = Object.keys(message).filter((each) => !known.includes(each));
    assert.deepEqual({ missing, unknown }, { missing: [], unknown: [] }, key);
  }
}
