import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { assertReads, doubtsOf, readDeck, textsOf } from './support.js';

const WORDS = ['dog', 'cão', 'heart', 'coração', 'apple', 'maçã'];
const CSV = 'dog,cão\nheart,coração\napple,maçã\n';

describe('a list of pairs reads the same', () => {
  const forms = {
    'with commas': CSV,
    'with tabs': CSV.replaceAll(',', '\t'),
    'with semicolons': CSV.replaceAll(',', ';'),
    'with typed dashes': CSV.replaceAll(',', ' - '),
    'with spaces after its commas': CSV.replaceAll(',', ', '),
    'with every cell quoted': CSV.replace(/[^,\n]+/g, '"$&"'),
    'with mixed line ends': 'dog,cão\r\nheart,coração\rapple,maçã\n',
    'with empty rows and columns': '\n,dog,,cão,\n,,,,\n,heart,,coração,\n\n,apple,,maçã,\n',
    'with accents as separate marks': CSV.normalize('NFD'),
    'with a numbering column': '1,dog,cão\n2,heart,coração\n3,apple,maçã',
    'with a sep= line': `sep=;\n${CSV.replaceAll(',', ';')}`,
    'under a title and a heading': `Unit 3, part 1\n\nEnglish;Português\n${CSV.replaceAll(',', ';')}`,
    'with its heading repeated':
      'English,Português\ndog,cão\nEnglish,Português\nheart,coração\napple,maçã',
    'with spare columns':
      '#,Word,Notes,Translation\n7,dog,pet,cão\n9,heart,,coração\n4,apple,x,maçã',
    'in a code fence': `\`\`\`csv\n${CSV}\`\`\`\n`,
    'as a Markdown table':
      '| Here | There |\n|---|:---:|\n| dog | cão |\n| heart | coração |\n| apple | maçã |',
    "with Quizlet's semicolons between rows": 'dog,cão;heart,coração;apple,maçã;',
    'in UTF-8 with a byte-order mark': Buffer.from(`\ufeff${CSV}`),
    'in UTF-16': Buffer.from(`\ufeff${CSV}`, 'utf16le'),
    'in big-endian UTF-16': Buffer.from(`\ufeff${CSV}`, 'utf16le').swap16(),
    'from a Blob': new Blob([CSV]),
    'from an ArrayBuffer': new TextEncoder().encode(CSV).buffer,
  };
  for (const [name, input] of Object.entries(forms)) it(name, () => assertReads(input, WORDS));
});

it('the result shows what was read, and how', async () => {
  assert.deepEqual(await readDeck('Pets\n\nEnglish word;Alemão;Notes\ndog;Hund;m.\ndog;Köter'), {
    faces: [
      { text: 'dog', lang: 'en', pair: 'dog' },
      { text: 'Hund', lang: 'de', pair: 'dog' },
      { text: 'dog', lang: 'en', pair: 'dog (2)' },
      { text: 'Köter', lang: 'de', pair: 'dog (2)' },
    ],
    items: [
      {
        id: 'dog',
        prompt: { text: 'dog', lang: 'en' },
        answer: { text: 'Hund', lang: 'de' },
        note: 'm.',
      },
      { id: 'dog (2)', prompt: { text: 'dog', lang: 'en' }, answer: { text: 'Köter', lang: 'de' } },
    ],
    doubts: [],
    kind: 'pairs',
    title: 'Pets',
    format: 'text',
    separator: ';',
    rowSeparator: '\n',
    rows: [
      ['Pets', '', ''],
      ['', '', ''],
      ['English word', 'Alemão', 'Notes'],
      ['dog', 'Hund', 'm.'],
      ['dog', 'Köter', ''],
    ],
    headingRow: 3,
    columns: [
      { role: 'front', heading: 'English word', lang: 'en' },
      { role: 'back', heading: 'Alemão', lang: 'de' },
      { role: 'note', heading: 'Notes' },
    ],
    skipped: [
      { row: 1, reason: 'title' },
      { row: 3, reason: 'heading' },
    ],
  });
});

describe('separators and quotes', () => {
  it('commas beside a tab are punctuation', () =>
    assertReads('go, went, gone\tir\nsee, saw, seen\tver', [
      'go, went, gone',
      'ir',
      'see, saw, seen',
      'ver',
    ]));

  it('two separators that both fit are doubted, until one is chosen', async () => {
    const text = 'go, went, gone;ir\nsee, saw, seen;ver';
    assert.ok(doubtsOf(await readDeck(text)).includes('separator 1'));
    await assertReads(text, ['go, went, gone', 'ir', 'see, saw, seen', 'ver'], [], {
      separator: ';',
    });
  });

  it('a quoted cell keeps its separators, quotes and line breaks', () =>
    assertReads('"a, b","say ""hi"""\n"two\r\nlines",c', ['a, b', 'say "hi"', 'two\nlines', 'c']));

  it('an open quote swallows no row', () =>
    assertReads('a,b\n"c,d\n"e, f",g', ['a', 'b', '"c', 'd', 'e, f', 'g'], ['quotes 2']));

  it('two stray quotes, rows apart, are doubted', async () => {
    const text = 'a\tb\nditto\t"\nc\td\ninch\t"\ne\tf';
    assert.deepEqual(doubtsOf(await readDeck(text)), ['many-lines 2']);
    await assertReads(text, text.split(/\s/), [], { quotes: false });
  });

  it("Quizlet's unquoted commas and dashes stay in the definition", async () => {
    await assertReads(
      'oak,a tree, often old\nivy,a vine',
      ['oak', 'a tree, often old', 'ivy', 'a vine'],
      ['split-once 1'],
    );
    await assertReads(
      'oak - a tree\nivy - a vine - green',
      ['oak', 'a tree', 'ivy', 'a vine - green'],
      ['split-once 2'],
    );
  });

  it('a semicolon in a lone row starts no other', async () => {
    await assertReads('oak\ta tree; its wood', ['oak', 'a tree; its wood']);
    await assertReads('oak;carvalho', ['oak', 'carvalho']);
  });

  it("Quizlet's custom separators can be given", () =>
    assertReads('a::b::c##d::e##', ['a', 'b::c', 'd', 'e'], [], {
      separator: '::',
      rowSeparator: '##',
      splitOnce: true,
    }));
});

describe('encodings', () => {
  it('a Windows encoding is read, and doubted at its first special letter', () => {
    const bytes = Buffer.from(
      'the dog,le chien\nthe heart,le c\x9cur\nthe coffee,le caf\xe9 \xe0 2 \x80',
      'latin1',
    );
    return assertReads(
      bytes,
      ['the dog', 'le chien', 'the heart', 'le cœur', 'the coffee', 'le café à 2 €'],
      ['encoding 2'],
    );
  });

  it('UTF-8 with a single accent is sure, and Turkish is told from Western letters', async () => {
    await assertReads(Buffer.from('der Hund,the dog\ndie Tür,the door'), [
      'der Hund',
      'the dog',
      'die Tür',
      'the door',
    ]);
    const turkish =
      'English;Turkish\ndoor;kap\xfd\nwinter;k\xfd\xfe\ngirl;k\xfdz\nflower;\xe7i\xe7ek';
    const words = ['door', 'kapı', 'winter', 'kış', 'girl', 'kız', 'flower', 'çiçek'];
    await assertReads(Buffer.from(turkish, 'latin1'), words, ['encoding 2']);
  });

  it('a chosen encoding is doubted only if it fails', async () => {
    const bytes = Buffer.from('tea,\xe8aj\nriver,\xf8eka', 'latin1');
    await assertReads(bytes, ['tea', 'čaj', 'river', 'řeka'], [], { encoding: 'windows-1250' });
    assert.deepEqual(doubtsOf(await readDeck(bytes, { encoding: 'utf-8' })), ['encoding 1']);
  });
});

describe('headings and columns', () => {
  it('a heading that could be a pair is doubted, and can be played', async () => {
    await assertReads(`front,back\n${CSV}`, WORDS, ['heading 1']);
    await assertReads(`front,back\n${CSV}`, WORDS, [], { headingRow: 1 });
    await assertReads(`front,back\n${CSV}`, ['front', 'back', ...WORDS], [], { headingRow: null });
  });

  it('a first row that only stands out is played, and doubted', () =>
    assertReads(`Here,There\n${CSV}`, ['Here', 'There', ...WORDS], ['maybe-heading 1']));

  it('two names of one language are a pair', async () =>
    assert.equal((await readDeck(`German,Deutsch\n${CSV}`)).headingRow, null));

  it('heading words further down a list are played', async () => {
    await assertReads(`${CSV}word,palavra\nsun,sol`, [...WORDS, 'word', 'palavra', 'sun', 'sol']);
    await assertReads('dog\ncat\nname\nsun', ['dog', 'cat', 'name', 'sun']);
  });

  it('words over numbers are a heading', () =>
    assertReads(
      'Battle,When\nHastings,1066\nWaterloo,1815',
      ['Hastings', '1066', 'Waterloo', '1815'],
      ['heading 1'],
    ));

  it('the first of a series, or a fraction over numbers, is no heading', async () => {
    await assertReads('question 1,answer 1\nquestion 2,answer 2', [
      'question 1',
      'answer 1',
      'question 2',
      'answer 2',
    ]);
    await assertReads('half,1/2\ntwo,2\nsix,6', ['half', '1/2', 'two', '2', 'six', '6']);
  });

  it('years that follow each other are not dropped in silence', () =>
    assertReads('1914,a,b\n1915,c,d', ['a', 'b', 'c', 'd'], ['label-column 1']));

  it('one column is doubted where pairs are expected', async () => {
    await assertReads('dog cão\ncat gato', ['dog cão', 'cat gato'], ['one-column'], {
      kind: 'pairs',
    });
    await assertReads('English,German\ndog,\ncat,', ['dog', 'cat'], ['one-column']);
  });

  it('numbers that count are a side when there is no other', () =>
    assertReads('1,one\n2,two', ['1', 'one', '2', 'two']));

  it('a third column of words is doubted, and can be chosen', async () => {
    const text = 'dog,cão,perro\ncat,gato,gata';
    await assertReads(text, ['dog', 'cão', 'cat', 'gato'], ['unused-column 1']);
    await assertReads(text, ['dog', 'perro', 'cat', 'gata'], [], {
      columns: ['front', 'ignored', 'back'],
    });
  });

  it('a row that makes no pair is named and left out', async () => {
    const text = `${CSV}lonely\n,só\nsum,#REF!\nlong,${'x'.repeat(1001)}`;
    const deck = await assertReads(text, WORDS, [
      'one-side 4',
      'one-side 5',
      'cell-error 6',
      'too-long 7',
    ]);
    assert.deepEqual(
      deck.skipped,
      [4, 5, 6, 7].map((row) => ({ row, reason: 'faulty' })),
    );
    assert.equal(
      deck.doubts[0].message,
      'Row 4 ("lonely") has nothing to pair with, and was left out.',
    );
  });

  it('a heading alone gives no faces', () => assertReads('English,Deutsch', [], ['no-faces']));

  it('more pairs than a game takes are read, and doubted', async () => {
    const deck = await readDeck('a,b\n'.repeat(1001));
    assert.deepEqual([deck.faces.length, doubtsOf(deck)], [2002, ['too-many']]);
  });
});

describe('pictures and sounds', () => {
  const image = 'https://example.com/dog.png';

  it('join the front of a pair of words', async () => {
    const deck = await readDeck(
      `front;back;image;audio\ndog;cão;${image};\ncat;gato;;miau.mp3\nox;boi;`,
    );
    assert.deepEqual(deck.faces.slice(0, 3), [
      { text: 'dog', image, pair: 'dog' },
      { text: 'cão', pair: 'dog' },
      { text: 'cat', audio: 'miau.mp3', pair: 'cat' },
    ]);
    assert.deepEqual(doubtsOf(deck), ['relative-address 3']);
  });

  it('join the words that they follow, if one stands between the sides', async () => {
    const audio = 'https://example.com/cao.mp3';
    for (const heading of ['front,picture,back,audio\n', '']) {
      assert.deepEqual(
        (await readDeck(`${heading}dog,${image},cão,${audio}\nox,,boi,`)).faces.slice(0, 2),
        [
          { text: 'dog', image, pair: 'dog' },
          { text: 'cão', audio, pair: 'dog' },
        ],
      );
    }
  });

  it('join the side that their heading names', async () => {
    const { items } = await readDeck(`English,Spanish,Picture (Spanish)\ndog,perro,${image}`);
    assert.deepEqual([items[0].prompt.image, items[0].answer.image], [undefined, image]);
  });

  it('are a side of their own beside one column of words', async () =>
    assert.deepEqual((await readDeck(`${image},dog`)).faces, [
      { image, pair: 'dog' },
      { text: 'dog', pair: 'dog' },
    ]));

  it('are text if they are emoji', async () =>
    assert.deepEqual(textsOf(await readDeck('Picture,English\n🐶,dog')), ['🐶', 'dog']));
});

describe('Anki', () => {
  const TOP = '#separator:tab\n#html:true\n#guid column:1\n#deck column:2\n#tags column:5\n';
  const note = (front, back) => `x1\tMy deck\t${front}\t${back}\tsome tag\n`;

  it('its lines say which columns are not the pair, whatever separator it was saved with', async () => {
    const text = TOP + note('front', 'back') + note('a', 'b');
    for (const separator of ['\t', ';']) {
      const deck = await assertReads(text.replaceAll('\t', separator), ['front', 'back', 'a', 'b']);
      assert.equal(deck.format, 'anki');
    }
  });

  it('its HTML becomes words, with only the markup that a face may have', async () => {
    const back =
      '"<div style=""x"">caf&eacute;&nbsp;&lt;3</div><div>bar</div><script>x()</script>"';
    assert.deepEqual((await readDeck(TOP + note('2<sup>3</sup>', back))).faces, [
      { text: '2³', markup: ['2', { tag: 'sup', children: ['3'] }], pair: '2³' },
      { text: 'café <3 bar', markup: ['café <3', { tag: 'br' }, 'bar'], pair: '2³' },
    ]);
  });

  it('media that the export lacks, and cloze notes, are named', () =>
    assertReads(
      TOP + note('dog [sound:dog.mp3]', 'cão<img src=dog.jpg>') + note('{{c1::Rome}} is old', 'x'),
      ['dog', 'cão'],
      ['missing-media 6', 'missing-media 6', 'cloze 7'],
    ));

  it('HTML in any other text stays text, unless it is asked for', async () => {
    await assertReads('<b>a</b>\tb', ['<b>a</b>', 'b'], ['html 1']);
    await assertReads('<b>a</b>\tb', ['a', 'b'], [], { html: true });
  });
});

it('a single row is not divided at its addresses', async () => {
  for (const mark of ['\t', ',']) {
    const row = ['dog', 'https://example.com/dog.png', 'cão', 'https://example.com/cao.mp3'];
    const { items } = await readDeck(row.join(mark));
    assert.deepEqual(
      items.map(({ prompt, answer }) => [prompt.text, prompt.image, answer.text, answer.audio]),
      [row],
    );
  }
});
