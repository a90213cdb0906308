import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { KINDS } from './kinds.js';
import { doubtsOf, readDeck } from './support.js';

const spelt = ({ items }) =>
  items
    .map(({ prompt, answer }) =>
      [prompt, answer ?? []]
        .flat()
        .map(({ text }) => text)
        .join('|'),
    )
    .join('||');

for (const [kind, lists] of Object.entries(KINDS)) {
  describe(kind, () => {
    for (const [text, sides, doubts = [], options] of lists) {
      it(JSON.stringify(text), async () => {
        const windows = Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}\r\n\r\n`);
        for (const input of [text, windows]) {
          const deck = await readDeck(input, { kind: 'pairs', ...options });
          assert.deepEqual([spelt(deck), doubtsOf(deck)], [sides, doubts]);
        }
      });
    }
  });
}

it('a Markdown table has its heading for a title, and keeps an escaped bar', async () => {
  const { title, items } = await readDeck('# Signs\n\n| a | b |\n|---|---|\n| x \\| y | or |');
  assert.deepEqual([title, items[0].prompt.text], ['Signs', 'x | y']);
});

it("a player in a pasted table's cell gives its sound", async () => {
  const audio = 'https://example.com/sun.mp3';
  const { items } = await readDeck(
    `<table><tr><td>sun<audio controls><source src="${audio}">No sound</audio><td>sol</table>`,
  );
  assert.deepEqual(items[0].prompt, { text: 'sun', audio });
});
