import type { QuickQuiz, StudySet } from '../../src/index.js';
import type { Scene } from './scene.js';

const set = (
  attributes = '',
): string => `<study-set seed="shelf" heading="Around the house"${attributes}>
  <table>
    <tr><th>English</th><th>French</th></tr>
    <tr><td>window</td><td>fenêtre</td></tr>
    <tr><td>key</td><td>clé</td></tr>
    <tr><td>stairs</td><td>escalier</td></tr>
    <tr><td>garden</td><td>jardin</td></tr>
    <tr><td>kitchen</td><td>cuisine</td></tr>
    <tr><td>ceiling</td><td>plafond</td></tr>
    <tr><td>door</td><td>porte</td></tr>
    <tr><td>roof</td><td>toit</td></tr>
  </table>
</study-set>`;

/** Answers so many questions, and misses every fourth. */
async function takeQuiz(set: StudySet, count: number): Promise<void> {
  set.open('quick-quiz');
  await customElements.whenDefined('quick-quiz');
  const quiz = set.game as unknown as QuickQuiz;
  for (let asked = 1; asked <= count; asked++) {
    quiz.next();
    const { prompt, choices } = quiz.state;
    const item = quiz.report.items.find((each) => each.prompt === prompt.text);
    quiz.answer(choices.findIndex(({ text }) => (text === item?.answer) === asked % 4 > 0));
  }
  await quiz.updateComplete;
}

export const scenes = {
  Menu: {
    about: 'The first screen offers every game that suits the list.',
    html: set(),
  },
  Playing: {
    about: 'A game opens in the menu’s place, with a way back in its corner.',
    html: set(),
    act: (game) => takeQuiz(game, 2),
  },
  Begun: {
    about: '`games` chooses what is offered. A game that was left goes on where it stood.',
    html: set(' games="quick-quiz parrot-memory"'),
    act: async (game) => {
      await takeQuiz(game, 5);
      game.close();
    },
  },
  Tested: {
    about: 'Once a test is finished there is a grade, and the misses lead the next game.',
    html: set(),
    act: async (game) => {
      await takeQuiz(game, 8);
      game.close();
    },
  },
} satisfies Record<string, Scene<StudySet>>;
