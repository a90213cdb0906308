// Lints files of the project as they would be with one more import.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { ESLint } from 'eslint';

const eslint = new ESLint();

async function faultsOf(filePath, target, kind = '') {
  const code = `export ${kind} * from '${target}';`;
  const [{ messages }] = await eslint.lintText(code, { filePath: `src/${filePath}` });
  return messages.map(({ message }) => message).join('\n');
}

it('an import of a lower layer passes', async () => {
  assert.equal(await faultsOf('element/game-element.ts', '../engine/json.js'), '');
});

it('a circle of files is caught, even one of types alone', async () => {
  for (const kind of ['', 'type']) {
    assert.match(
      await faultsOf('engine/json.ts', './record.js', kind),
      /circle: src\/engine\/json.ts → src\/engine\/record.ts → src\/engine\/json.ts/,
    );
  }
});

it('a circle of folders is caught, though no file is in one', async () => {
  assert.match(
    await faultsOf('content/rules/unused.ts', '../view/face.styles.js'),
    /circle: src\/content\/rules → src\/content\/view → src\/content\/rules/,
  );
});

for (const [file, target, fault] of [
  ['features/unused.ts', '../content/rules/faces.js', /features\/ may not import src\/content/],
  ['element/unused.ts', '../index.js', /in a layer above it/],
  ['design/button.ts', '../store/clock.js', /knows no store/],
  ['store/clock.ts', 'lit', /without Lit/],
  ['games/color-guess/store.ts', '../../element/timer.js', /runs without an element/],
  ['games/color-guess/rules.ts', '../../store/clock.js', /only other rules/],
  ['games/color-guess/element.ts', '../fortune-slots/rules.js', /No game imports another/],
  ['builder/unused.ts', '../games/color-guess/rules.js', /Only its own folder names <color-guess>/],
]) {
  it(`${file} may not import ${target}`, async () => {
    assert.match(await faultsOf(file, target), fault);
  });
}
