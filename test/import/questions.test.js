import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { doubtsOf, readDeck, sheetData, workbook } from './support.js';

/** Each item as its question, its answer and its wrong options, with its alternatives after a `+`. */
async function assertAsks(input, questions, doubts = [], options = {}) {
  const deck = await readDeck(input, options);
  const asked = deck.items.map(({ prompt, answer, wrong = [], accept = [] }) => [
    ...[prompt, answer, ...wrong].map(({ text }) => text),
    ...accept.map((text) => `+${text}`),
  ]);
  assert.deepEqual([asked, doubtsOf(deck)], [questions, doubts]);
  return deck;
}

describe('GIFT', () => {
  it('gives chosen, typed and true-or-false questions, with their feedback', async () => {
    const text = `// question: 1
$CATEGORY: top/Geography

::Q1:: Capital of Peru? {
  ~Quito # No.
  =Lima # It is on the coast.
  ~La Paz
}

Translate: 2 + 2 = ? {=four =4 =%50%for}

Grass is {~%-50%blue ~%100%green} in spring.

[html]<p>H<sub>2</sub>O is water.</p>{TRUE}

A ratio of 1\\:2 is {=a half ~1\\=2 ~10:30}`;
    const deck = await assertAsks(text, [
      ['Capital of Peru?', 'Lima', 'Quito', 'La Paz'],
      ['Translate: 2 + 2 = ?', 'four', '+4'],
      ['Grass is _____ in spring.', 'green', 'blue'],
      ['H₂O is water.', 'True', 'False'],
      ['A ratio of 1:2 is', 'a half', '1=2', '10:30'],
    ]);
    assert.deepEqual([deck.format, deck.items[0].note], ['gift', 'It is on the coast.']);
  });

  it("words true and false in the author's language", () =>
    assertAsks('O sol é frio.{F}', [['O sol é frio.', 'Falso', 'Verdadeiro']], [], {
      locale: 'pt-BR',
    }));

  it('names a question of another type, or a broken one, and reads the rest', async () => {
    const others = [
      'Why? {}',
      'Match. {=a -> b =c -> d =e -> f}',
      'Pi? {#3.14:0.01}',
      'Two? {~%50%a ~%50%b ~c}',
      'Open {=a ~b',
    ];
    const { doubts } = await assertAsks(
      [...others, 'One? {=a ~b}'].join('\n\n'),
      [['One?', 'a', 'b']],
      [
        'other-question 1',
        'other-question 2',
        'other-question 3',
        'other-question 4',
        'bad-question 5',
      ],
    );
    assert.deepEqual(
      doubts.slice(0, 4).map(({ params }) => params.type),
      ['essay', 'matching', 'numerical', 'multiple-answer'],
    );
  });
});

describe('Aiken', () => {
  const ASKED = [
    ['Capital of Peru?', 'Lima', 'Quito', 'La Paz'],
    ['Two, and two?', '4', '5'],
  ];
  const TEXT =
    'Capital of Peru?\nA. Quito\nB. Lima\nC. La Paz\nANSWER: B\n\nTwo, and two?\nA) 4\nB) 5\nANSWER: A\n';

  it('gives questions with their wrong options', () => assertAsks(TEXT, ASKED));

  it('may be typed with a title, numbers, small letters and a word of its own for the key', async () => {
    const typed = TEXT.replace(/^[A-C]\b/gm, (letter) => letter.toLowerCase())
      .replaceAll('ANSWER', 'Resposta')
      .replace('Capital', 'Prova\n\n1. Capital')
      .replace('\nTwo', '2) Two');
    assert.equal((await assertAsks(typed, ASKED)).title, 'Prova');
  });

  it('names a question whose key is missing or points to no choice', () =>
    assertAsks(`Who?\nA. I\nB. You\n\n${TEXT}How?\nA. So\nB. Thus\nANSWER: D`, ASKED, [
      'no-key 1',
      'no-key 4',
    ]));
});

describe("a quiz site's sheet", () => {
  const ASKED = [
    ['Capital of Peru?', 'Lima', 'Quito', 'La Paz'],
    ['2 + 1?', '3', '2', '1'],
  ];

  it('has instructions, numbered blank rows and a number for the key', () =>
    assertAsks(
      workbook(
        sheetData([
          ['', 'Quiz template'],
          ['', 'Add questions, at least two answers and a time limit.'],
          [
            '',
            'Question - max 120 characters',
            'Answer 1 - max 75 characters',
            'Answer 2 - max 75 characters',
            'Answer 3 - max 75 characters',
            'Answer 4 - max 75 characters',
            'Time limit (sec)',
            'Correct answer(s) - choose at least one',
          ],
          ['1', 'Capital of Peru?', 'Quito', 'Lima', 'La Paz', '', '20', '2'],
          ['2', '2 + 1?', '3', '2', '1', '', '20', '1'],
          ['3', '', '', '', '', '', '20'],
        ]),
      ),
      ASKED,
    ));

  it('may have a letter for the key, in any language, or no heading', async () => {
    const rows = 'Capital of Peru?;Quito;Lima;La Paz;B\n2 + 1?;3;2;1;a';
    for (const heading of [
      '',
      'Pergunta;A;B;C;Gabarito\n',
      'FRAGE;OPTION A;OPTION B;OPTION C;LÖSUNG\n',
    ]) {
      await assertAsks(heading + rows, ASKED);
    }
  });

  it('may have its columns in any order, and its keys as decimals', async () => {
    await assertAsks(
      'Correct,Answer 3,Answer 2,Answer 1,Question\n3.0,Lima,Quito,La Paz,Capital of Peru?\n3.0,3,2,1,2 + 1?',
      ASKED,
    );
    await assertAsks(
      'Antwort;Frage\nLima;Peru?\nQuito;Ecuador?',
      [
        ['Peru?', 'Lima'],
        ['Ecuador?', 'Quito'],
      ],
      ['heading 1'],
    );
  });

  it('may have the right answer in a column of its own', () =>
    assertAsks(
      'Question,Correct answer,Incorrect 1,Incorrect 2\nCapital of Peru?,Lima,Quito,La Paz\n2 + 1?,3,2,1',
      ASKED,
    ));
});
