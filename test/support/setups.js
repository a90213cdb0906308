// Games as authors set them up, with the text that is likeliest to break out of an output.
import { toItems } from '../../src/content/rules/items.ts';

export const TRICKY = [
  '</script><script>window.hasRun=1</script>',
  '<!-- <script>',
  `"double" & 'single' &amp;`,
  ']]> $& $1 $` ${x}',
  '<img src=x onerror=window.hasRun=1>',
  'coração 犬 🦜',
];

/** Words that WordPress rewrites in a post. */
export const AWKWARD = [
  "don't",
  '"so"',
  "'tis 5'9\"",
  '``a',
  '3x4',
  'a -- b',
  'a--b---c',
  'a - b',
  '-',
  'well...',
  'Acme (tm)',
  ':)',
  'hi ;-) 8O',
  ':mrgreen:',
  '[gallery]',
  '[caption]x[/caption]',
  '[embed]https://example.com[/embed]',
  'Wordpress',
  'R&D &amp; a && b',
  'a < b ]]> c',
  '🦜',
  'a 🇧🇷 flag',
];

export const DOT =
  'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==';

export const pairsOfWords = (count) =>
  Array.from({ length: count }, (_, index) => [
    { pair: `word ${index}`, text: `word ${index}` },
    { pair: `word ${index}`, text: `palavra ${index}`, lang: 'pt' },
  ]).flat();

export const setupOf = (game, attributes = {}, faces = [], look = {}, lang = 'en') => ({
  id: 'test',
  game,
  lang,
  attributes,
  items: toItems(faces),
  look,
});

export const LESSON = setupOf(
  'parrot-memory',
  { heading: TRICKY.join(' '), cards: 'all', rounds: '1', players: 'Red, Blue', 'flip-delay': '0' },
  [
    ...TRICKY.map((text, index) => ({ pair: TRICKY[index - (index % 2)], text })),
    { pair: 'eight', text: '2³', markup: ['2', { tag: 'sup', children: ['3'] }] },
    { pair: 'eight', image: DOT, alt: TRICKY[2], lang: 'pt' },
  ],
  { theme: 'paper', scheme: 'dark', accent: '#ffcc00', logo: { image: DOT, alt: TRICKY[0] } },
  'fr',
);

export const WHEEL = setupOf(
  'fortune-wheel',
  { heading: 'Café Aurora', rounds: '1', persist: '', duration: '0' },
  [
    { id: 'ten', text: '10% off', weight: 2.5, code: 'TEN&"OFF"', color: '#ee3333' },
    { text: 'No luck', weight: 0.000001, outcome: 'loss' },
  ],
  { surface: '#102030', text: '#ffffff', radius: 0.25 },
);
