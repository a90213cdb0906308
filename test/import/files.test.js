import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  assertReads,
  assertRefuses,
  doubtsOf,
  readDeck,
  saved,
  sheetData,
  textsOf,
  workbook,
  workbookParts,
  zip,
} from './support.js';

const MEGABYTE = 1024 * 1024;
const PAIRS = [
  ['dog', 'cão'],
  ['cat', 'gato'],
];

for (const format of ['xlsx', 'ods'])
  describe(`a workbook that LibreOffice saved as .${format}`, () => {
    const bytes = saved(`workbook.${format}`);

    it('is read as it is shown, from its first sheet with something in it', async () => {
      const shown = {
        '2³': '8',
        'H₂O': 'água & gelo',
        'Moon landing': '20 July 1969',
        quarter: '25%',
        'three quarters': '3/4',
        price: '€1,234.50',
        agent: '007',
        sum: '0.3',
      };
      const deck = await assertReads(bytes, Object.entries(shown).flat(), [
        'sheet',
        'cell-error 12',
      ]);
      assert.deepEqual(deck.faces[0].markup, ['2', { tag: 'sup', children: ['3'] }]);
      assert.deepEqual(
        [deck.sheet, deck.sheets, deck.headingRow],
        ['Words', ['Empty', 'Words', 'Prizes'], 3],
      );
    });

    it('gives weights and codes in full, however they are rounded for show', async () => {
      const { faces, doubts } = await readDeck(bytes, { sheet: 'Prizes' });
      assert.deepEqual(faces, [
        { text: 'Hat', weight: 12.5, code: 'HAT' },
        { text: 'Pen', weight: 87.5, code: '7891234567890' },
      ]);
      assert.deepEqual(doubts, []);
    });

    it('has no other sheet', () => assertRefuses(bytes, 'no-such-sheet', { sheet: 'Verbs' }));
  });

it('an .ods has its grouped and repeated cells read, and its hidden ones and comments left out', () =>
  assertReads(
    saved('grouped.ods'),
    ['koń', 'horse', 'żółw', 'turtle', 'wąż', 'snake', 'taxi', 'taxi'],
    ['hidden-row 4'],
  ));

it('an .xls gives its values, and says that they come without their formats', async () => {
  const deck = await readDeck(saved('workbook.xls'));
  assert.deepEqual(textsOf(deck).slice(4, 10), [
    'H2O',
    'água & gelo',
    'Moon landing',
    '1969-07-20',
    'quarter',
    '0.25',
  ]);
  assert.deepEqual(doubtsOf(deck).slice(0, 2), ['sheet', 'unformatted 1']);
});

describe('what an .xls hides is left out', () => {
  /** The workbook with a flag set in the first record that starts with these bytes. */
  function flagged(start, offset, flag) {
    const bytes = saved('workbook.xls');
    bytes[bytes.indexOf(start, 0, 'latin1') + offset] |= flag;
    return bytes;
  }

  it('a row, with a doubt', async () => {
    const deck = await readDeck(flagged('\x08\x02\x10\0\x04\0', 16, 0x20));
    assert.deepEqual(textsOf(deck).slice(2, 5), ['23', '8', 'Moon landing']);
    assert.ok(doubtsOf(deck).includes('hidden-row 5'));
  });

  it('a sheet', async () => {
    const deck = await readDeck(flagged('\x05\0Words', -2, 1));
    assert.deepEqual([deck.sheet, deck.sheets], ['Prizes', ['Empty', 'Prizes']]);
  });

  it('a column', async () => {
    const bytes = saved('workbook.xls');
    for (const { index } of bytes.toString('latin1').matchAll(/\}\0\f\0\0\0/g))
      bytes[index + 12] |= 1;
    assert.equal((await readDeck(bytes)).columns[0].role, 'ignored');
  });
});

describe('a workbook', () => {
  it('has its phonetic guides left out, and its escapes undone', () => {
    const strings =
      '<si><t>犬</t><rPh><t>イヌ</t></rPh></si><si><r><t>a_x000D_\n</t></r><r><t>b</t></r></si>';
    const cells = [0, 1].map((index) => ({ xml: `<c t="s"><v>${index}</v></c>` }));
    return assertReads(workbook(sheetData([cells]), { strings }), ['犬', 'a\nb']);
  });

  it("writes dates and numbers in a country's way, and knows the calendar of 1904", async () => {
    const styles = '<cellXfs><xf numFmtId="14"/><xf numFmtId="4"/></cellXfs>';
    const sheet = sheetData([[{ xml: '<c s="0"><v>36558</v></c><c s="1"><v>1234.5</v></c>' }]]);
    await assertReads(workbook(sheet, { styles }), ['2000-02-02', '1,234.50']);
    await assertReads(workbook(sheet, { styles }), ['02/02/2000', '1.234,50'], [], {
      locale: 'pt-BR',
    });
    const settings = '<x:workbookPr date1904="1"/>';
    await assertReads(workbook(sheet, { styles, settings }), ['2004-02-03', '1,234.50']);
  });

  it('names its hidden rows and formulas with no result', () => {
    const data = sheetData([
      ['a', 'x', 'b'],
      ['c', 'x', 'd'],
      ['e', 'x', { xml: '<c><f>A1</f></c>' }],
    ]);
    const sheet = `<cols><col min="2" max="2" hidden="1"/></cols>${data.replace('<row>', '<row hidden="1">')}`;
    return assertReads(workbook(sheet), ['c', 'd'], ['hidden-row 1', 'cell-error 3']);
  });

  it('names its pictures, but not a drawing that has none', async () => {
    const link = (type) => `<Relationship Type="types/${type}" Target="${type}.xml"/>`;
    const parts = {
      ...workbookParts(sheetData(PAIRS)),
      'xl/worksheets/_rels/list.xml.rels': link('drawing'),
    };
    await assertReads(zip(parts), PAIRS.flat());
    const pictured = { ...parts, 'xl/worksheets/_rels/drawing.xml.rels': link('image') };
    await assertReads(zip(pictured), PAIRS.flat(), ['sheet-pictures']);
  });

  it('opens whatever case, slashes and folder its parts have', async () => {
    const parts = Object.entries(workbookParts(sheetData(PAIRS)));
    const changed = (change) => zip(Object.fromEntries(parts.map(change)));
    await assertReads(
      changed(([name, xml]) => [name.toUpperCase().replaceAll('/', '\\'), xml]),
      PAIRS.flat(),
    );
    await assertReads(
      changed((part) => part.map((text) => text.replaceAll('xl/', ''))),
      PAIRS.flat(),
    );
  });

  it("writes a truth value in the author's language", async () => {
    const sheet = workbook(sheetData([[{ xml: '<c t="b"><v>1</v></c><c t="b"><v>0</v></c>' }]]));
    await assertReads(sheet, ['VERDADEIRO', 'FALSO'], [], { locale: 'pt-BR' });
    await assertReads(sheet, ['WAHR', 'FALSCH'], [], { locale: 'de', headingRow: null });
  });

  it("writes the dates and times of Asian editions, and those in ISO's form", async () => {
    const shown = [
      [32, '<v>45366.5</v>', '12:00'],
      [33, '<v>45366.5</v>', '12:00:00'],
      [34, '<v>45366.5</v>', '2024-03-15 12:00'],
      [55, '<v>45366</v>', '2024-03-15'],
      [56, '<v>0.75</v>', '18:00'],
      [21, '<v>10:10:10</v>', '10:10:10', 'd'],
    ];
    for (const [id, value, text, type = 'n'] of shown) {
      const styles = `<cellXfs><xf numFmtId="${id}"/></cellXfs>`;
      await assertReads(
        workbook(sheetData([[{ xml: `<c t="${type}">${value}</c>` }]]), { styles }),
        [text],
      );
    }
  });

  it('of one column can be split at a separator', () =>
    assertReads(workbook(sheetData([['dog;cão'], ['cat;gato']])), PAIRS.flat(), [], {
      separator: ';',
    }));

  it('may be formatted down to its last row, but not filled so far', async () => {
    const ending = (cell) =>
      sheetData(PAIRS).replace('</sheetData>', `<row r="1048576">${cell}</row>$&`);
    await assertReads(workbook(ending('<c s="1"/>')), PAIRS.flat());
    await assertRefuses(workbook(ending('<c><v>1</v></c>')), 'too-many-rows');
  });
});

describe('an H5P memory game', () => {
  const picture = (name) => ({ path: `images/${name}.png`, mime: 'image/png' });
  const pack = (cards, files) =>
    zip({
      'h5p.json': { mainLibrary: 'H5P.MemoryGame' },
      'content/content.json': { cards },
      ...files,
    });

  it('gives its pictures, sounds and texts, as pairs or as twins', async () => {
    const audio = [{ path: 'audios/hen.mp3#tmp', mime: 'audio/mpeg' }];
    const cards = [
      {
        image: picture('hen'),
        imageAlt: 'Hen &amp; co',
        audio,
        match: picture('egg'),
        matchAlt: 'Egg',
      },
      { image: picture('egg'), imageAlt: 'It&#039;s an egg' },
      { image: picture('lost'), imageAlt: 'Fox' },
    ];
    const deck = await readDeck(
      pack(cards, {
        'content/images/hen.png': Uint8Array.of(0x89, 0xff, 0),
        'content/images/egg.png': 'egg',
        'content/audios/hen.mp3': 'cluck',
      }),
    );
    const [hen, egg] = ['if8A', 'ZWdn'].map((data) => `data:image/png;base64,${data}`);
    assert.deepEqual(deck.faces, [
      { image: hen, alt: 'Hen & co', audio: 'data:audio/mpeg;base64,Y2x1Y2s=', pair: 'Hen & co' },
      { image: egg, alt: 'Egg', pair: 'Hen & co' },
      { image: egg, alt: "It's an egg" },
      { text: 'Fox' },
    ]);
    assert.deepEqual(doubtsOf(deck), ['missing-media 3']);
  });

  it('is doubted if its pictures are more than a game takes', async () => {
    const files = { 'content/images/big.png': new Uint8Array(2 * MEGABYTE) };
    assert.deepEqual(doubtsOf(await readDeck(pack([{ image: picture('big') }], files))), [
      'too-heavy',
    ]);
  });
});

describe('what is refused', () => {
  const bytes = (text) => Buffer.from(text, 'latin1');
  const cases = [
    ['blank text', ' \n,,\n', 'empty'],
    ['an empty file', new Uint8Array(), 'empty'],
    ['100,000 empty lines', '\n'.repeat(100_000), 'empty'],
    ['a word above 100,000 empty lines and another', `a${'\n'.repeat(100_000)}b`, 'too-many-rows'],
    ['millions of commas', `${','.repeat(2 * MEGABYTE)}a`, 'too-many-columns'],
    ['half an .xls', saved('workbook.xls').subarray(0, 3000), 'damaged'],
    ['half an .ods', saved('workbook.ods').subarray(0, 3000), 'damaged'],
    [
      'an old Office file with no workbook',
      bytes(saved('workbook.xls').toString('latin1').replace('W\0o\0r\0k', 'W\0o\0r\0d')),
      'old-excel',
    ],
    ['a PDF', bytes('%PDF-1.7\n'), 'pdf'],
    ['a PNG', bytes('\x89PNG\r\n'), 'picture'],
    ['a HEIC', bytes('\0\0\0\x18ftypheic'), 'picture'],
    ['a .pptx', zip({ 'ppt/presentation.xml': '' }), 'document'],
    ['an .apkg', zip({ 'collection.anki21b': '' }), 'anki-package'],
    ['an .xlsb', zip({ 'xl/workbook.bin': '' }), 'other-spreadsheet'],
    ['a zipped list', zip({ 'list.csv': 'a,b' }), 'archive'],
    [
      'an H5P quiz',
      zip({ 'h5p.json': { mainLibrary: 'H5P.Blanks' }, 'content/content.json': {} }),
      'other-h5p',
    ],
    ['an H5P with broken JSON', zip({ 'h5p.json': '{' }), 'damaged'],
    ['half a workbook', workbook(sheetData(PAIRS)).subarray(0, 600), 'damaged'],
    ['a web page', '<!DOCTYPE html><p>a,b', 'not-a-list'],
    ['a sound', bytes('ID3\x04\0\0\0\0'), 'not-a-list'],
    ['a file of over 20 MB', new Uint8Array(20 * MEGABYTE + 1), 'too-large'],
    ['101 columns', `${'a,'.repeat(101)}\nb,c`, 'too-many-columns'],
  ];
  for (const [name, input, code] of cases) it(name, () => assertRefuses(input, code));

  it('the 10,001st row, unless it is empty', async () => {
    const full = 'a,b\n'.repeat(10_000);
    assert.equal((await readDeck(full + ',\n'.repeat(50))).faces.length, 20_000);
    await assertRefuses(`${full}c,d`, 'too-many-rows');
  });

  it('a zip that unpacks to over 20 MB, whatever size it declares', async () => {
    const size = 21 * MEGABYTE;
    const packed = Buffer.from(zip({ 'xl/big.xml': new Uint8Array(size) }, { level: 1 }));
    const declared = Buffer.from(Uint32Array.of(size).buffer);
    for (const at of [packed.indexOf(declared), packed.lastIndexOf(declared)])
      packed.writeUInt32LE(9, at);
    await assertRefuses(packed, 'too-large');
  });

  it('a workbook in which one letter has changed', async () => {
    const packed = Buffer.from(zip(workbookParts(sheetData(PAIRS)), { level: 0 }));
    packed.write('p', packed.indexOf('gato'));
    await assertRefuses(packed, 'damaged');
  });

  it("an option that can't be used", async () => {
    const unusable = [
      { kind: 'cards' },
      { headingRow: 0 },
      { columns: ['weight', 'weight'] },
      { separator: '"' },
      { locale: '?' },
    ];
    for (const options of unusable) await assertRefuses('a,b', 'bad-option', options);
    await assertRefuses(bytes('a,b'), 'unknown-encoding', { encoding: 'morse' });
  });
});
