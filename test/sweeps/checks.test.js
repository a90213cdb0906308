import assert from 'node:assert/strict';
import { it } from 'node:test';
import { useStage } from './lib/stage.js';

const findFaults = useStage();

const MISTAKES = `
  @media (width: 280px) { ::part(button) { translate: 100vw } }
  @media (width: 768px) { ::part(ball) { max-width: 30px } }
  [data-fl-theme=paper] ::part(button) { color: #888; background: #999 }
  ::part(heading) { font-family: cursive }
  ::part(status)::after { content: ''; background: linear-gradient(#fff, #fec) }
  [lang=de]::part(status) { translate: 100vw }
  @media (height: 360px) { ::part(button) { translate: 0 100vh } }`;

it('each of the sweep’s checks finds a mistake of its kind', async () => {
  const faults = (await findFaults('color-guess', 'Question', { css: MISTAKES })).join('\n');
  for (const fault of [
    /^at 280 px: "New colours" sticks out/m,
    /^at 768 px: ".*" is small/m,
    /^paper dark: color-contrast/m,
    /^under the brand: h2 has the typeface cursive/m,
    /^under the brand: .*::after has the backgroundImage rgb\(255, 238, 204\)/m,
    /^in de: ".*" sticks out/m,
    /^in 740×360: New colours/m,
  ]) {
    assert.match(faults, fault);
  }
});
