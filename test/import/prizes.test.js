import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { wheelOdds } from '../../src/rules.ts';
import { assertReads, doubtsOf, readDeck } from './support.js';

const NAMES = ['Ana', 'Bia', 'Caio', 'Davi'];

describe('a list of names', () => {
  const list = NAMES.join('\n');

  it('is a face a row', async () => {
    const { kind, faces } = await readDeck(list);
    assert.deepEqual([kind, faces], ['singles', NAMES.map((text) => ({ text }))]);
  });

  it('loses its title and its heading, with a doubt', async () => {
    await assertReads(`Class 5B\n\n${list}`, NAMES, ['title 1']);
    await assertReads(`Class 5B\nNome\n${list}`, NAMES, ['title 1', 'heading 2']);
  });

  it('is found by its heading among other columns', () =>
    assertReads(
      'Email,Name\na@example.com,Ana\nb@example.com,Bia',
      ['Ana', 'Bia'],
      ['heading 1', 'unused-column 2'],
      { kind: 'singles' },
    ));

  it('loses its numbering', () =>
    assertReads(NAMES.map((name, at) => `${at + 1}\t${name}`).join('\n'), NAMES, [], {
      kind: 'singles',
    }));

  it("isn't split at the comma in one name", () =>
    assertReads(`${list}\nSilva, Eva`, [...NAMES, 'Silva, Eva'], ['separator 5']));

  it('may be typed on one line', () =>
    assertReads(NAMES.join(', '), NAMES, [], { kind: 'singles' }));
});

describe('a list of prizes', () => {
  const weigh = async (weights, options) => {
    const rows = weights.map((weight, index) => `Gift ${index};${weight}`);
    const deck = await readDeck(['Prize;Weight', ...rows].join('\n'), {
      kind: 'prizes',
      ...options,
    });
    return [deck.faces.map(({ weight }) => weight), doubtsOf(deck)];
  };

  it('is ready for the wheel, in any order of columns', async () => {
    const { kind, faces, doubts } = await readDeck(
      'Código do cupom;Prêmio;Chance (%);Win/Loss;Cor\nDEZ;10%;7,5;Sim;#e33\n;Nada;92,5;LOSS.;',
    );
    assert.deepEqual([kind, doubts], ['prizes', []]);
    assert.deepEqual(faces, [
      { text: '10%', weight: 7.5, code: 'DEZ', outcome: 'win', color: '#e33' },
      { text: 'Nada', weight: 92.5, outcome: 'loss' },
    ]);
    assert.deepEqual(wheelOdds({ faces }), [
      { id: '10%', chance: 0.075 },
      { id: 'Nada', chance: 0.925 },
    ]);
  });

  it('with no heading has each guess doubted', async () => {
    const deck = await readDeck('Hat,5,HAT-1,win\nNothing,9,,loss', { kind: 'prizes' });
    assert.deepEqual(deck.faces[0], { text: 'Hat', weight: 5, code: 'HAT-1', outcome: 'win' });
    assert.deepEqual(
      deck.doubts.map(({ params }) => params.role),
      ['weight', 'code', 'outcome'],
    );
  });

  it('never takes numbers under another heading for weights', async () => {
    const deck = await readDeck('Prize,Stock\nHat,5\nPen,90', { kind: 'prizes' });
    assert.deepEqual(
      [deck.faces, doubtsOf(deck)],
      [[{ text: 'Hat' }, { text: 'Pen' }], ['unused-column 2']],
    );
  });

  it('"1.000" is doubted, unless its column or an option shows the decimal mark', async () => {
    assert.deepEqual(await weigh(['1.000', '5']), [[1000, 5], ['ambiguous-number 2']]);
    assert.deepEqual(await weigh(['1.000', '0,5']), [[1000, 0.5], []]);
    assert.deepEqual(await weigh(['1.000', '0.125']), [[1, 0.125], []]);
    assert.deepEqual(await weigh(['1.000', '5'], { decimal: '.' }), [[1, 5], []]);
    assert.deepEqual(await weigh(['1 200', '5.']), [[1200, 5], []]);
  });

  it('an odd weight is named', async () => {
    assert.deepEqual(await weigh(['2', '0', 'few', '']), [
      [2, 0, undefined],
      ['bad-weight 4', 'missing-weight 5'],
    ]);
    assert.deepEqual(await weigh(['25%', '0.75']), [
      [25, 0.75],
      ['mixed-weights 3', 'percent-total'],
    ]);
  });

  it('percentages that do not make 100 are named, whether the sign is in the cells or the heading', async () => {
    const totals = async (text) =>
      (await readDeck(text)).doubts.map(({ code, params }) => `${code} ${params.total}`);
    assert.deepEqual(await totals('Prize,Chance\nHat,5%\nPen,10.1%'), ['percent-total 15.1']);
    assert.deepEqual(await totals('Prize,Chance in %\nHat,50\nPen,70'), ['percent-total 120']);
    assert.deepEqual(await totals('Prize,Chance\nHat,33%\nPen,33%\nMug,33%'), []);
    assert.deepEqual(await totals('Prize,Chance\nHat,5\nPen,10'), []);
  });

  it('an odd outcome, an odd colour and a total are named', () =>
    assertReads(
      'Prize,Weight,Outcome,Colour\nHat,1,maybe,\nPen,2,win,dark-ish red\nTotal,3',
      ['Pen'],
      ['bad-outcome 2', 'bad-color 3', 'total 4'],
    ));

  it('is not what "Country, Code" is', async () =>
    assert.equal((await readDeck('Country,Code\nBrazil,BR\nPeru,PE')).kind, 'pairs'));
});
