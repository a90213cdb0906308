/**
 * The catalogue of games. The entries, the embed, Storybook and the shared tests all follow from
 * it: see "Add a game" in CONTRIBUTING.md.
 *
 * - `tag` names the element, its class (`ParrotMemory`) and its folder in src/games.
 * - `name` begins the names of its other exports: `memoryRules`, `MemoryTypes`, `MemoryStore`.
 * - `budget` is the gzipped bytes that a page with this game alone may download.
 */
export default [
  { tag: 'parrot-memory', name: 'Memory', budget: 49_600 },
  { tag: 'color-guess', name: 'Color', budget: 33_400 },
  { tag: 'blackjack-table', name: 'Blackjack', budget: 41_000 },
  { tag: 'fortune-slots', name: 'Slots', budget: 47_700 },
  { tag: 'fortune-wheel', name: 'Wheel', budget: 50_500 },
];
