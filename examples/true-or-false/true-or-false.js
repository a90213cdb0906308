import {
  button,
  css,
  define,
  GameController,
  html,
  StudyElement,
  studyRules,
  StudyStore,
  wrongOptions,
} from 'fliperama/classes';

export const rules = studyRules({
  name: 'true-or-false',
  deal(turn) {
    const [question] = turn.take(1);
    const [wrong] = wrongOptions(question, 1, turn.random);
    const claim = wrong && turn.random.below(2) ? wrong : question.answer;
    return { question, claim, outcome: null };
  },
  moves: {
    judge(board, { isTrue }, turn) {
      if (typeof isTrue !== 'boolean') return undefined;
      const outcome = isTrue === (board.claim === board.question.answer) ? 'right' : 'wrong';
      turn.attempt(board.question, outcome);
      turn.endRound();
      return { ...board, outcome };
    },
  },
  view: ({ question, claim, outcome }) => ({ prompt: question.prompt, claim, outcome }),
});

const en = { title: 'True or False', true: 'True', false: 'False', right: 'Yes!', wrong: 'No.' };

export class TrueOrFalse extends StudyElement {
  static options = rules.options;
  static styles = [
    StudyElement.styles,
    css`
      .claim {
        --_most: 2.5em;
        --_scale: 0.15em;

        display: grid;
        place-content: center stretch;
        font-weight: 800;
      }
    `,
  ];

  game = new GameController(this, StudyStore.of(rules), this.settings);
  dictionaries = { en };

  judge(isTrue) {
    return this.game.play({ type: 'judge', isTrue });
  }

  renderBoard({ prompt, claim }) {
    return html`<div class="claim" data-spoken>
      ${this.renderFace(prompt)} = ${this.renderFace(claim)} ${this.renderListen(claim)}
    </div>`;
  }

  renderStatus({ outcome }) {
    return outcome && this.text(outcome);
  }

  renderControls(state) {
    if (state.outcome) return super.renderControls(state);
    const choice = (isTrue) =>
      button({ label: this.text(`${isTrue}`), onPress: () => this.judge(isTrue), primary: true });
    return [super.renderControls(state), choice(true), choice(false)];
  }
}

define('true-or-false', TrueOrFalse);
