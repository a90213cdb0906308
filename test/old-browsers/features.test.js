// By MDN's data, the games lean on nothing that Safari 16.4, Chrome 111 or Firefox 115 lacks.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, describe, it } from 'node:test';
import { transformSync } from 'esbuild';
import { tooNewInSource } from './lib/script.js';
import { stylesheetsIn, tooNewInStylesheet } from './lib/styles.js';

/** What may be ignored with no harm done. Anything else needs `@supports`, or a declaration before it. */
const REFINEMENTS = [
  '@page',
  '@starting-style',
  '-webkit-tap-highlight-color',
  'break-after',
  'cursor',
  'field-sizing',
  'font-family',
  'forced-color-adjust',
  'resize',
  'rx',
  'scrollbar-color',
  'scrollbar-width',
  'text-wrap',
];
/** `ColorFallbacks` picks a side of these for a browser that can't. */
const RESOLVED_BY_SCRIPT =
  /^--(_own-|fl-(\w+-)?)(surface|text|accent|on-accent|muted|line|focus|paper)$/;
/** Members that a file uses only after it has looked for them, or only sets as a refinement. */
const GUARDED = {
  'src/element/field-element.ts': ['states', 'has', 'add', 'clear'],
  'src/builder/editing/media.ts': ['imageSmoothingQuality'],
  'src/design/popup.ts': ['showPopover', 'popover'],
  'src/features/ending/sharing.ts': ['share'],
  'src/features/hand-in/hand-in.ts': ['share'],
};

const filesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => join(folder, name));
const read = (file) => readFileSync(file, 'utf8');
const listed = (uses) => [
  ...new Set(uses.map(({ name, browsers, where }) => `${name} (${browsers}) in ${where}`)),
];

const isHarmless = ({ name, node }) =>
  REFINEMENTS.includes(name.split(': ')[0]) ||
  (name === 'light-dark()' && RESOLVED_BY_SCRIPT.test(node.prop));

describe('the built styles', () => {
  it('have a fallback for whatever is newer than the floor', () => {
    const inScripts = new Set(filesIn('dist/cdn', '.js').map(read).flatMap(stylesheetsIn));
    assert.ok([...inScripts].some((sheet) => sheet.includes(':host')));
    const sheets = [...inScripts, ...filesIn('dist/cdn', '.css').map(read)];
    const uses = sheets.flatMap(tooNewInStylesheet).filter((use) => !isHarmless(use));
    assert.deepEqual(listed(uses), []);
  });

  it('are checked by a reader that knows a fault from a fallback', () => {
    const found = (css) => tooNewInStylesheet(css).map(({ name }) => name);
    assert.deepEqual(found('a:has(b) { width: 1lh; & b { color: lch(from red l c h) } }'), [
      ':has',
      'lh',
      'nesting',
      'relative colours',
    ]);
    assert.deepEqual(found('a { top: 0; top: round(var(--x), 1px) }'), ['round()']);
    assert.deepEqual(found('a { top: 0; top: round(3px, 2px) }'), []);
    assert.deepEqual(found('@supports selector(:has(b)) { a:has(b) { top: 0 } }'), []);
  });
});

describe('the script', () => {
  const SAMPLE = 'test/old-browsers/lib/too-new.ts';
  let uses;
  before(() => {
    const files = [...filesIn('src', '.ts'), SAMPLE];
    uses = tooNewInSource(files, (file) => files.includes(file));
  });

  it('uses no member that is newer than the floor without looking for it', () => {
    const isUnguarded = ({ name, where }) => where !== SAMPLE && !GUARDED[where]?.includes(name);
    assert.deepEqual(listed(uses.filter(isUnguarded)), []);
  });

  it('is checked by a reader that finds such members', () => {
    assert.deepEqual(
      uses.filter(({ where }) => where === SAMPLE).map(({ name }) => name),
      ['states', 'checkVisibility', 'showPopover', 'requestIdleCallback', 'canParse'],
    );
  });

  it('is built in syntax that the floor can read', () => {
    // All three have these. esbuild would wait for the properties of the latest Unicode.
    const supported = { 'regexp-unicode-property-escapes': true };
    for (const file of filesIn('dist/cdn', '.js')) {
      const [asBuilt, lowered] = [['esnext'], ['safari16.4', 'chrome111', 'firefox115']].map(
        (target) => transformSync(read(file), { target, supported }).code,
      );
      assert.ok(asBuilt === lowered, `${file} has newer syntax.`);
    }
  });
});
