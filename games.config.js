/**
 * The catalogue of games. The entries, the embed, Storybook and the shared tests all follow from
 * it: see "Add a game" in CONTRIBUTING.md.
 *
 * - `tag` names the element, its class (`ParrotMemory`) and its folder in src/games.
 * - `name` begins the names of its other exports: `memoryRules`, `MemoryTypes`, `MemoryStore`.
 * - `budget` is the gzipped bytes that a page with this game alone should download.
 */
export default [
  { tag: 'parrot-memory', name: 'Memory', budget: 31_000 },
  { tag: 'color-guess', name: 'Color', budget: 22_000 },
  { tag: 'blackjack-table', name: 'Blackjack', budget: 28_000 },
  { tag: 'fortune-slots', name: 'Slots', budget: 30_000 },
  { tag: 'fortune-wheel', name: 'Wheel', budget: 26_000 },
];
