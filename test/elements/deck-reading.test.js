// Children as people, editors and spreadsheets write them, and the faces that they must give.
import { expect } from '@open-wc/testing';
import '../../src/entries/define/fortune-slots.ts';
import '../../src/entries/define/parrot-memory.ts';
import { mount, mountInShadow } from '../support/element.js';

async function read(children, tag = 'parrot-memory') {
  const { game, events } = await mount(`<${tag}>${children}</${tag}>`);
  return { game, faces: game.faces, errors: events.of('game-error').map(({ message }) => message) };
}

/** Each pair as "one = other", or a twin as its words. */
function describePairs(faces) {
  const pairs = new Map();
  faces.forEach((face, index) => {
    const key = face.pair ?? index;
    pairs.set(key, [...(pairs.get(key) ?? []), face.text ?? face.alt ?? face.audio]);
  });
  return [...pairs.values()].map((pair) => pair.join(' = '));
}

const row = (cells, tag = 'td') =>
  `<tr>${cells.map((cell) => `<${tag}>${cell}</${tag}>`).join('')}</tr>`;
const rows = (...all) => all.map((cells) => row(cells)).join('');
const table = (...all) => `<table>${rows(...all)}</table>`;
const DOG = ['dog', 'cão'];
const CAT = ['cat', 'gato'];
const PIXEL = 'data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==';
const picture = (alt) => `<img src="${PIXEL}#${alt}" alt="${alt}">`;

describe('a list of two pairs', () => {
  const WRITTEN = {
    'a table': table(DOG, CAT),
    'a table with a heading': `<table>${row(['Animal', 'Bicho'], 'th')}${rows(DOG, CAT)}</table>`,
    'a table with a head, a caption and a foot': `<table><caption>Pets</caption><thead>${row(['A', 'B'])}</thead>${rows(DOG, CAT)}<tfoot>${row(['2 words', 'Unit 1'])}</tfoot></table>`,
    'a heading in bold': table(['<b>Animal</b>', '<strong>Bicho</strong>'], DOG, CAT),
    'a heading that names the languages': table(['English', 'Português'], DOG, CAT),
    'a heading on each page': table(['English', 'Portuguese'], DOG, ['English', 'Portuguese'], CAT),
    'a title above the heading': table(
      ['Unit 1', ''],
      ['', ''],
      ['English', 'Portuguese'],
      DOG,
      CAT,
    ),
    'a title across the table': `<table><tr><td colspan="2">Pets</td></tr>${rows(DOG, CAT)}</table>`,
    'row headings': '<table><tr><th>dog<td>cão<tr><th>cat<td>gato</table>',
    'numbered rows': table(['1.', ...DOG], ['2.', ...CAT]),
    'a column of notes': `<table>${row(['A', 'B', 'Notes'], 'th')}${rows([...DOG, 'm.'], [...CAT, ''])}</table>`,
    'empty rows, columns and spaces': table(
      ['', ' dog&nbsp;', '', 'cão'],
      ['&nbsp;', '', '', ''],
      ['', 'cat', '', '\u200bgato'],
    ),
    'paragraphs in cells, in a figure': `<h3>Pets</h3><figure>${table(...[DOG, CAT].map((pair) => pair.map((word) => `<p dir="ltr"><span>${word}</span></p>`)))}</figure>`,
    'a description list': '<dl><dt>dog<dd>cão<div><dt>cat<dd>gato</div></dl>',
    'a list within a list': '<ul><li>dog<ul><li>cão</ul><li>cat<ul><li>gato</ul></ul>',
    'lines with tabs': '\n\t\tdog\tcão\r\n\n\t\tcat\t\tgato\t\n',
    'lines with every cell in quotes': '"English"\t"Portuguese"\n"dog"\t"cão"\n"cat"\t"gato"',
    'lines with tabs, in paragraphs': '<p>dog\tcão<br>cat\tgato</p>',
    'a flash-card export':
      '#separator:tab\n#deck column:1\n#tags column:4\nPets\tdog\tcão\tm\nPets\tcat\tgato\t\n',
    'pairs whose names differ in case':
      '<i data-pair="Dog">dog</i><i data-pair="dog">cão</i><i data-pair="c">cat</i><i data-pair="c">gato</i>',
  };
  for (const [name, children] of Object.entries(WRITTEN)) {
    it(`is read from ${name}`, async () => {
      const { faces, errors } = await read(children);
      expect(errors).to.eql([]);
      expect(describePairs(faces)).to.eql(['dog = cão', 'cat = gato']);
    });
  }
});

describe('faces among the children', () => {
  const READ_AS = [
    ['"say ""hi"""\tolá\n"To be"\tHamlet', ['say "hi" = olá', '"To be" = Hamlet']],
    ['<ul><li>a<li>b<li>c</ul>', ['a', 'b', 'c']],
    [
      '<div><h4>Paris</h4><p>France</p></div><p><b>der</b> <i>Hund</i></p>',
      ['Paris France', 'der Hund'],
    ],
    ['<span>2<sup>3</sup></span><span>23</span><span>H<sub>2</sub>O</span>', ['2³', '23', 'H₂O']],
    [
      '<math><mfrac><mn>3</mn><mn>4</mn></mfrac></math><ruby>山<rt>やま</rt></ruby>',
      ['3/4', '山(やま)'],
    ],
    [
      `<div>${picture('a')}${picture('b')}</div><div>${picture('c')}${picture('d')}</div>`,
      ['a', 'b', 'c', 'd'],
    ],
    [
      '<span data-pair="a" data-audio="a.mp3"></span><i data-pair="a">a</i><i>b</i>',
      ['a.mp3 = a', 'b'],
    ],
    [table([picture('sun'), 'sol'], CAT), ['sun = sol', 'cat = gato']],
    [table(['bank', 'banco'], ['bank', 'margem']), ['bank = banco', 'bank = margem']],
    [`<span><img class="emoji" alt="🐶" src="${PIXEL}"> dog</span><i>cat</i>`, ['🐶 dog', 'cat']],
  ];
  for (const [children, pairs] of READ_AS) {
    it(`are ${pairs.join(', ')}`, async () => {
      const { faces, errors } = await read(children);
      expect([describePairs(faces), errors]).to.eql([pairs, []]);
    });
  }

  it("take their column's language, and keep their direction", async () => {
    const { faces } = await read(`<table lang="en"><tr><th>Word<th lang="he" dir="rtl">Hebrew
      ${rows(['dog', 'כלב'], ['cat', 'חתול'])}</table><span dir="rtl">OK!</span>`);
    expect(faces.map(({ lang, dir }) => `${lang} ${dir}`)).to.eql([
      'en undefined',
      'he rtl',
      'en undefined',
      'he rtl',
      'undefined rtl',
    ]);
  });

  it('keep the listed markup, as JSON, and drop the rest', async () => {
    const { game } = await read(
      '<span><a href="#x"><u>x</u><sup class="y">2</sup></a></span><i>b</i>',
    );
    expect(game.save().options.faces[0].markup).to.eql(['x', { tag: 'sup', children: ['2'] }]);
  });

  it('have the real pictures behind a lazy loader’s placeholder', async () => {
    const lazy = (name) => `<img src="${PIXEL}" data-src="/examples/vocabulary/media/${name}.svg">`;
    const { faces } = await read(`${lazy('sun')}${lazy('tree')}`, 'fortune-slots');
    expect(faces.map(({ image }) => image.split('/').at(-1))).to.eql(['sun.svg', 'tree.svg']);
  });

  it('may be 1.2 MB of pictures with no names', async () => {
    const large = (letter) => `<img src="${PIXEL}#${letter.repeat(600_000)}">`;
    const { faces, errors } = await read(large('a') + large('b'));
    expect([faces.length, errors]).to.eql([2, []]);
  });

  it('are a symbol an item, for a slot machine', async () => {
    const { faces } = await read(
      '<ol><li data-weight="3">x<sup>2</sup><li>y</ol>',
      'fortune-slots',
    );
    expect(faces.map(({ id, weight }) => [id, weight])).to.eql([
      ['x²', 3],
      ['y', undefined],
    ]);
  });
});

describe('children that can’t be read for sure', () => {
  const many = Array.from({ length: 1001 }, (_, index) => [`a${index}`, `b${index}`]);
  const REFUSED = [
    [table(DOG, ['cat', ''], ['fish', 'peixe']), 'row 2 ("cat") has nothing to pair with'],
    [table([...DOG, 'Hund'], CAT), 'row 1 ("dog") has 3 entries'],
    ['<dl><dt>dog<dd>cão<dt>cat</dl>', 'term 2 ("cat") has nothing to pair with'],
    ['dog\tcão\ncat gato\n', 'line 2 ("cat gato") has nothing to pair with'],
    [table(DOG, ['cat', 'x'.repeat(1001)]), 'row 2 ("cat") has over 1000 characters'],
    [table(...many), 'use at most 1000 pairs'],
    ['dog, cão\ncat, gato\nfish, peixe', 'The text from "dog, cão" on is not read'],
  ];
  for (const [children, cause] of REFUSED) {
    it(`are refused with: ${cause}`, async () => {
      const { faces, errors } = await read(children);
      expect([faces, errors.length]).to.eql([null, 1]);
      expect(errors[0]).to.include(cause);
    });
  }

  const DOUBTED = [
    [table(['front', 'back'], DOG, CAT), 'row 1 ("front") were taken for a heading'],
    ['<ul><li>dog - cão<li>cat - gato</ul>', '"dog - cão", is one face'],
    [`<p>Match them!</p>${table(DOG, CAT)}`, '"Match them!" is not read as a face'],
    ['<i data-weight="1,000">a</i><i data-weight="0,125">b</i>', '"1,000" was read as 1:'],
    ['<i data-weight="2.500">a</i><i data-weight="1.125">b</i>', '"2.500" was read as 2.5:'],
  ];
  for (const [children, doubt] of DOUBTED) {
    it(`are played, with the notice: ${doubt}`, async () => {
      const { faces, errors } = await read(children);
      expect([describePairs(faces).length, errors.length]).to.eql([2, 1]);
      expect(errors[0]).to.include(doubt);
    });
  }

  it('leave out a heading in the page’s language, even inside a shadow root', async () => {
    const markup = `<parrot-memory>${table(['Inglês', 'Alemão'], DOG, CAT)}</parrot-memory>`;
    const { faces } = await mountInShadow(markup, 'pt-BR');
    expect(describePairs(faces)).to.eql(['dog = cão', 'cat = gato']);
  });

  it('are only fallback content if they are a line or two of bare text', async () => {
    const { faces, errors } = await read('\n\tThis game needs\n\tJavaScript.\n');
    expect([faces, errors]).to.eql([null, []]);
  });
});
