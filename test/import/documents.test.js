import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { assertReads, assertRefuses, doubtsOf, readDeck, saved, zip } from './support.js';

describe('a document', () => {
  for (const format of ['docx', 'odt']) {
    it(`in .${format} gives its tables, with their merged cells, notation and pictures`, async () => {
      const sides = [
        'die Tür',
        'the door',
        '2³',
        'eight',
        'die Bank',
        'the bench',
        'die Bank',
        'the bank',
        undefined,
        'the sun',
        'der Hund',
        'the dog',
      ];
      const deck = await assertReads(saved(`table.${format}`), sides);
      assert.deepEqual(
        [deck.format, deck.title, deck.faces[0].lang],
        [format, 'Tiere und mehr', 'de'],
      );
      assert.match(deck.faces[8].image, /^data:image\/png;base64,iVBOR/);
    });
  }

  it('gives its numbered list, less the prose above it', async () => {
    const sides = ['el perro', 'the dog', 'el pájaro', 'the bird', 'el agua', 'H₂O, water'];
    assert.equal((await assertReads(saved('list.docx'), sides)).title, 'Los animales');
  });

  const docx = (body) =>
    zip({
      '_rels/.rels': '<Relationship Type="types/officeDocument" Target="word/document.xml"/>',
      'word/document.xml': `<w:document><w:body>${body}</w:body></w:document>`,
    });
  const run = (text) => `<w:r><w:t>${text}</w:t></w:r>`;

  it('is read with its changes accepted, its tabs and its formulas', () => {
    const square = `<m:oMath><m:sSup><m:e>${run('x')}</m:e><m:sup>${run('2')}</m:sup></m:sSup></m:oMath>`;
    const tab = '<w:r><w:tab/></w:r>';
    const corrected = `${run('do')}<w:del>${run('ck')}</w:del><w:ins>${run('g')}</w:ins>`;
    const body = `<w:p>${corrected}${tab}${tab}${run('cão')}</w:p><w:p>${square}${tab}${run('square')}</w:p>`;
    return assertReads(docx(body), ['dog', 'cão', 'x²', 'square']);
  });

  it('is refused if it is empty, cut short or too long', async () => {
    await assertRefuses(docx('<w:p/>'), 'empty');
    await assertRefuses(saved('table.docx').subarray(0, 3000), 'damaged');
    await assertRefuses(docx(`<w:p>${run('a')}</w:p>`.repeat(10_001)), 'too-many-rows');
  });

  it('offers each of its lists as a sheet', async () => {
    const html =
      '<table><tr><td>a<td>b<tr><td>c<td>d<tr><td>e<td>f</table><ul><li>g - h<li>i - j</ul>';
    const { sheets } = await readDeck(html);
    assert.deepEqual(sheets, ['1: a | b', '2: g - h']);
    await assertReads(html, ['g', 'h', 'i', 'j'], [], { sheet: sheets[1] });
  });
});

describe('H5P cards', () => {
  const pack = (mainLibrary, content) =>
    zip({
      'h5p.json': { mainLibrary, title: 'Farm' },
      'content/content.json': content,
      'content/hen.png': 'egg',
      'content/hen.mp3': 'cluck',
    });
  const [image, audio] = ['data:image/png;base64,ZWdn', 'data:audio/mpeg;base64,Y2x1Y2s='];
  const picture = { path: 'hen.png', mime: 'image/png' };
  const sounds = [{ path: 'hen.mp3', mime: 'audio/mpeg' }];
  const sidesOf = async (bytes) => {
    const deck = await readDeck(bytes, { kind: 'pairs' });
    assert.deepEqual([deck.title, doubtsOf(deck)], ['Farm', []]);
    return deck.items.map(({ prompt, answer, accept }) => [prompt, answer, accept].filter(Boolean));
  };

  it("pair a picture with a sound, and don't show what a sound is", async () => {
    const cards = [
      { image: picture, imageAlt: 'Hen', matchAudio: sounds, matchAlt: 'Hen' },
      { audio: sounds, imageAlt: 'Hen' },
    ];
    assert.deepEqual(await sidesOf(pack('H5P.MemoryGame', { cards })), [
      [{ image, alt: 'Hen' }, { audio }],
      [{ audio }],
    ]);
  });

  it('of Dialog Cards are pairs', async () => {
    const dialogs = [
      {
        text: '<p style="text-align:center">la poule</p>\n',
        answer: '<p>the hen</p>',
        audio: sounds,
      },
    ];
    assert.deepEqual(await sidesOf(pack('H5P.Dialogcards', { dialogs })), [
      [{ text: 'la poule', audio }, { text: 'the hen' }],
    ]);
  });

  it('of Flashcards are pairs, with their other answers', async () => {
    const cards = [
      { image: picture, imageAltText: 'A bird', answer: 'hen/chicken' },
      { text: 'half', answer: '1\\/2' },
    ];
    assert.deepEqual(await sidesOf(pack('H5P.Flashcards', { cards })), [
      [{ image, alt: 'A bird' }, { text: 'hen' }, ['chicken']],
      [{ text: 'half' }, { text: '1/2' }],
    ]);
  });
});
