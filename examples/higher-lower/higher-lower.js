import {
  button,
  css,
  define,
  GameController,
  GameElement,
  html,
  PlayingCard,
  readout,
} from 'fliperama/classes';

const RANKS = ['2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K', 'A'];
const draw = (random) => random.pick(RANKS) + random.pick(['S', 'H', 'D', 'C']);
const rankOf = (card) => RANKS.indexOf(card.slice(0, -1));

function ask(card, score, turn) {
  turn.startRound();
  return { phase: 'playing', card, drawn: null, outcome: null, score };
}

export const rules = {
  name: 'higher-lower',
  options: {},
  start: (turn) => ask(draw(turn.random), 0, turn),
  moves: {
    guess(game, { higher }, turn) {
      if (game.phase !== 'playing' || typeof higher !== 'boolean') return undefined;
      const drawn = draw(turn.random);
      const rise = rankOf(drawn) - rankOf(game.card);
      let outcome = rise > 0 === higher ? 'win' : 'loss';
      if (rise === 0) outcome = 'tie';
      const score = game.score + (outcome === 'win' ? 1 : 0);
      turn.endRound({ outcome, score, grade: score / turn.round });
      return { ...game, phase: 'over', drawn, outcome, score };
    },
    next: (game, _move, turn) =>
      game.phase === 'over' ? ask(game.drawn, game.score, turn) : undefined,
  },
  view: (game) => game,
};

const en = {
  title: 'Higher or Lower',
  score: 'Score',
  question: 'Is the next card higher or lower? Aces are high.',
  higher: 'Higher',
  lower: 'Lower',
  next: 'Next card',
  win: 'You called it!',
  loss: 'Not this time.',
  tie: 'The same rank.',
};

export class HigherLower extends GameElement {
  static styles = [
    GameElement.styles,
    css`
      .base {
        --_own-surface: light-dark(#f1ecff, #211a3d);
        --_own-accent: light-dark(#5b3cc4, #c3b1ff);
      }
      .cards {
        display: flex;
        place-self: center;
        gap: 5cqi;
      }
      fl-playing-card {
        width: min(42cqi, 14em);
      }
    `,
  ];

  game = new GameController(this, rules, this.settings);
  dictionaries = { en };

  guess(higher) {
    return this.game.play({ type: 'guess', higher });
  }

  next() {
    return this.game.play({ type: 'next' });
  }

  renderReadouts({ score }) {
    return readout(this.text('score'), score);
  }

  renderStage({ card, drawn }) {
    return html`<div class="cards" aria-live="polite">
      <fl-playing-card .card=${card}></fl-playing-card>
      <fl-playing-card .card=${drawn}></fl-playing-card>
    </div>`;
  }

  renderStatus({ outcome }) {
    return this.text(outcome ?? 'question');
  }

  renderControls({ phase }) {
    const action = (key, onPress) => button({ label: this.text(key), onPress, primary: true });
    if (phase === 'over') return action('next', () => this.next());
    return [action('higher', () => this.guess(true)), action('lower', () => this.guess(false))];
  }
}

define('fl-playing-card', PlayingCard);
define('higher-lower', HigherLower);
