// Children as people, editors and spreadsheets write them, and the faces that they must give.
import { expect } from '@open-wc/testing';
import '../../src/entries/define/fortune-slots.ts';
import '../../src/entries/define/fortune-wheel.ts';
import '../../src/entries/define/parrot-memory.ts';
import { readChildrenAsFaces } from '../../src/content/watch-children.ts';
import { Settings } from '../../src/engine/settings.ts';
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
    'columns of wrong options and alternatives': table(
      ['Question', 'Wrong 1', 'Answer', 'Wrong 2', 'Also accepted'],
      ['dog', 'pão', 'cão', 'mão', 'cachorro'],
      ['cat', '', 'gato', 'rato', ''],
    ),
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
    'a flash-card export with named columns and comments':
      '#separator:tab\n# mine\n#columns:Tags\tFront\tBack\nm\tdog\tcão\n#m\tox\tboi\nf\tcat\tgato',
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
    [
      table(['<audio src="a.mp3" preload="none"></audio>', 'sol'], CAT),
      ['a.mp3 = sol', 'cat = gato'],
    ],
    [
      table(['fridge', 'a cold box'], ['2+2', '4'], ['3+3', '6']),
      ['fridge = a cold box', '2+2 = 4', '3+3 = 6'],
    ],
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
    [table(DOG, ['cat', ''], ['fish', 'peixe']), 'Row 2 (“cat”): It has nothing to pair with'],
    [table([...DOG, 'Hund'], CAT), 'Row 1 (“dog”): It has 3 entries'],
    ['<dl><dt>dog<dd>cão<dt>cat</dl>', 'Row 2 (“cat”): It has nothing'],
    ['dog\tcão\ncat gato\n', 'Row 2 (“cat gato”): It has nothing'],
    [table(DOG, ['cat', 'x'.repeat(1001)]), 'Row 2 (“cat”): A text can have at most 1000'],
    [table(...many), 'at most 1000 rows'],
    ['dog, cão\ncat, gato\nfish, peixe', 'It isn’t clear what “dog, cão” is'],
    ['<table><tr><th>A<th>B<th data-role="hint">C</table>', 'must be accept, wrong or note'],
    ['<i data-pair=a>1</i><i data-pair=a>2</i><i data-pair=a>3</i>', '“a” has two cards already'],
    ['<i data-weight="0,125">a</i><i data-weight="1,000">b</i>', '(“b”): Write its chance as'],
    ['<i data-weight="1.125">c</i><i data-weight="2.500">d</i>', '(“d”): Write its chance as'],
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
    [table(['Country', 'Capital'], DOG, CAT), 'row 1 ("Country") were taken for a heading'],
    [table(['pies', 'der', 'Hund'], ['kot', 'die', 'Katze']), 'The column with "der" is left out'],
    [`Find the pairs! <i>a</i><i>b</i>`, '"Find the pairs!" is not read as a face'],
    ['<ul><li>dog - cão<li>cat - gato</ul>', '"dog - cão", is one face'],
    [`<p>Match them!</p>${table(DOG, CAT)}`, '"Match them!" is not read as a face'],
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
});

describe('bare text in a wheel', () => {
  const LISTS = {
    'Ana, Bruno, Chen': ['Ana', 'Bruno', 'Chen'],
    '\n  Ana Lima\n  Bruno\n': ['Ana Lima', 'Bruno'],
    'Ana<br>Bruno<br>Chen': ['Ana', 'Bruno', 'Chen'],
    '太郎、花子': ['太郎', '花子'],
    '10,000 points\nA free coffee\nTry again!': ['10,000 points', 'A free coffee', 'Try again!'],
    'Java, JavaScript': ['Java', 'JavaScript'],
    '<span>Ana</span>, <span>Bruno</span>.': ['Ana', 'Bruno'],
  };
  for (const [children, names] of Object.entries(LISTS)) {
    it(`is read as ${names.join(' / ')}`, async () => {
      const { faces, errors } = await read(children, 'fortune-wheel');
      expect([faces.map(({ text }) => text), errors]).to.eql([names, []]);
    });
  }

  const UNCLEAR = [
    'Ana <span>Bruno</span><span>Chen</span>',
    'Alder, Ada\nBirch, Bo',
    'Sorry, there is no wheel here.',
    'Ana',
  ];
  for (const children of UNCLEAR) {
    it(`is refused on the screen: ${children}`, async () => {
      const { game, faces } = await read(children, 'fortune-wheel');
      expect(faces).to.equal(null);
      expect(game.shadowRoot.querySelector('[part~=refusal]')).to.be.instanceOf(Element);
    });
  }

  const FALLBACKS = [
    '\n\tThis game needs\n\tJavaScript.\n',
    'Sorry, your browser is too old, so try another',
    'Loading…',
    '<noscript>Ask us for a spin</noscript><p slot="fallback">Ask us for a spin</p>',
  ];
  for (const children of FALLBACKS) {
    it(`is only a message to old browsers: ${children}`, async () => {
      const { faces, errors } = await read(children, 'fortune-wheel');
      expect([faces, errors]).to.eql([null, []]);
    });
  }
});

it('a wheel takes its terms, and whole names, from a table', async () => {
  const facesOf = async (...all) => (await read(table(...all), 'fortune-wheel')).faces;
  expect(await facesOf(['Prize', 'Chance', 'Coupon'], ['Hat', '1', 'H'], ['Pen', '3', ''])).to.eql([
    { id: 'Hat', text: 'Hat', code: 'H', weight: 1 },
    { id: 'Pen', text: 'Pen', weight: 3 },
  ]);
  const people = await facesOf(['First name', 'Last name'], ['Ada', 'Alder'], ['Ada', 'Cedar']);
  expect(people.map(({ text }) => text)).to.eql(['Ada Alder', 'Ada Cedar']);
});

describe('the items of a table', () => {
  function itemsOf(children) {
    const host = Object.assign(document.createElement('div'), { requestUpdate() {} });
    host.innerHTML = children;
    const settings = new Settings({ items: { fallback: null, parse: (items) => items } });
    readChildrenAsFaces(host, settings, { pairs: true });
    return JSON.parse(JSON.stringify(settings.values.items));
  }

  it('have their row’s id, and what the roles of its columns say', () => {
    const items = itemsOf(`<table>
      <tr><th>A<th data-role="wrong">X<th lang="pt">B<th data-role="wrong"><th data-role="accept">Y<th data-role="note">Z
      <tr data-id="d1"><td>dog<td>pão<td>cão<td>mão<td>cachorro<td>A pet
      <tr><td>cat<td><td>gato</table>`);
    const pt = (text) => ({ text, lang: 'pt' });
    expect(items).to.eql([
      {
        id: 'd1',
        prompt: { text: 'dog' },
        answer: pt('cão'),
        accept: ['cachorro'],
        wrong: [pt('pão'), pt('mão')],
        note: 'A pet',
      },
      { id: 'cat', prompt: { text: 'cat' }, answer: pt('gato') },
    ]);
  });

  const HEADINGS = [
    'Question|Correct answer|Incorrect answer 1|Accepted|Explanation',
    'Pergunta|Resposta|Resposta errada|Também aceita|Nota',
    'Pregunta|Respuesta|Incorrecta|Aceptada|Explicación',
    'Question|Bonne réponse|Mauvaise réponse|Acceptée|Remarque',
    'Frage|Antwort|Falsche Antwort|Alternativen|Notiz',
    'Domanda|Risposta|Sbagliata|Accettata|Spiegazione',
    'Vraag|Antwoord|Fout|Alternatief|Uitleg',
    'Pytanie|Odpowiedź|Błędna odpowiedź|Akceptowane|Uwagi',
    'Soru|Cevap|Yanlış cevap|Alternatif|Not',
    '問題|正解|誤答1|別解|解説',
    '问题|答案|错误答案|其他答案|备注',
    'السؤال|الإجابة|إجابة خاطئة|إجابة مقبولة|ملاحظة',
  ];
  for (const heading of HEADINGS) {
    it(`take their roles from ${heading}`, () => {
      const [item] = itemsOf(table(heading.split('|'), ['p', 'q', 'w', 'x', 'y']));
      expect([item.answer.text, item.wrong, item.accept, item.note]).to.eql([
        'q',
        [{ text: 'w' }],
        ['x'],
        'y',
      ]);
    });
  }
});

describe('a game that the first release saved', () => {
  afterEach(() => localStorage.clear());
  const SAVED = {
    '<span>H<sub>2</sub>O</span><span>salt</span>': ['H2O', 'salt'],
    '<ul><li>a</li> <li>b</li></ul><ul><li>c</li> <li>d</li></ul>': ['a b', 'c d'],
  };
  const reopen = async (children, texts) => {
    const options = { faces: texts.map((text) => ({ id: text, text })), cards: 4 };
    const moves = [{ type: 'flip', index: 0 }];
    const record = { format: 1, game: 'parrot-memory', seed: 'old', options, moves };
    localStorage.setItem('fliperama:parrot-memory:kept', JSON.stringify(record));
    const { game } = await mount(
      `<parrot-memory persist="kept" cards="4">${children}</parrot-memory>`,
    );
    return game.save().seed === 'old' && game.save().moves.length === 1;
  };
  for (const [children, texts] of Object.entries(SAVED)) {
    it(`resumes with ${children}`, async () =>
      expect(await reopen(children, texts)).to.equal(true));
  }

  it('does not resume with other words', async () =>
    expect(await reopen('<span>O<sub>2</sub></span><span>salt</span>', ['H2O', 'salt'])).to.equal(
      false,
    ));
});
