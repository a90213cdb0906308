import { expect } from '@open-wc/testing';
import '../../src/entries/define/flash-cards.ts';
import '../../src/locales/ar.ts';
import {
  buttonNamed,
  click,
  drag,
  find,
  mount,
  part,
  press,
  rendered,
  textOf,
} from '../support/element.js';
import { until } from '../support/waiting.js';

const ITEMS = [
  { prompt: 'dog', answer: 'chien', note: 'A puppy is a chiot.' },
  { prompt: 'cat', answer: 'gatto' },
];

async function open(attributes = '', items = ITEMS) {
  const { game } = await mount(`<flash-cards ${attributes}></flash-cards>`);
  Object.assign(game, { items, order: ['dog', 'cat'] });
  await rendered(game);
  return game;
}

const outcomes = ({ report }) => report.items.map(({ outcome }) => outcome);
const piles = (game) => ['pile-again', 'pile-good'].map((name) => textOf(part(game, name)));

describe('<flash-cards>', () => {
  afterEach(() => localStorage.clear());

  it('has no answer in the DOM until a tap turns the card', async () => {
    const game = await open();
    expect(game.shadowRoot.innerHTML).not.to.match(/chien|chiot|gatto/);
    await click(find(game, '.card'));
    expect(textOf(find(game, '.front'))).to.equal('dog chien A puppy is a chiot.');
    await click(part(game, 'again'));
    expect(piles(game)).to.eql(['1 Again', '0 Known']);
    expect(game.shadowRoot.innerHTML).not.to.include('gatto');
  });

  it('hides the answer of a card that returns at once', async () => {
    const game = await open('', ITEMS.slice(0, 1));
    await click(part(game, 'turn'));
    game.rate('again');
    await rendered(game);
    expect(find(game, '.stage').innerHTML).not.to.include('chien');
  });

  it('is played with the space bar, digits and arrows, and keeps the focus', async () => {
    const game = await open();
    part(game, 'turn').focus();
    await press('2', ' ', '1', ' ', 'ArrowRight');
    expect(outcomes(game)).to.eql(['wrong', 'right']);
    expect(game.shadowRoot.activeElement === part(game, 'turn')).to.equal(true);
  });

  for (const [lang, towardsKnown] of [
    ['en', 1],
    ['ar', -1],
  ]) {
    it(`turns at a swipe, and goes to the pile on that side at the next, in lang="${lang}"`, async () => {
      const game = await open(`lang="${lang}"`);
      const swipe = (x) => drag(find(game, '.card'), [x, 0]);
      const [again, good] = ['pile-again', 'pile-good'].map(
        (name) => part(game, name).getBoundingClientRect().x,
      );
      expect(Math.sign(good - again)).to.equal(towardsKnown);
      await swipe(100);
      await swipe(30);
      expect([game.state.answer.text, ...outcomes(game)]).to.eql(['chien', 'unseen', 'unseen']);
      for (const x of [100, 100, -100]) await swipe(x * towardsKnown);
      expect(outcomes(game)).to.eql(['right', 'wrong']);
    });
  }

  it('says what is due, and clears the schedule only after asking', async () => {
    const game = await open('persist="desk"');
    const status = () => textOf(part(game, 'status'));
    expect(status()).to.equal('Cards due today: 2');
    for (const rating of ['again', 'good', 'good']) {
      game.turn();
      game.rate(rating);
    }
    game.load(game.save());
    await until(() => part(game, 'forget'));
    expect(status()).to.equal('Nothing more is due today. Cards due tomorrow: 1');
    part(game, 'forget').click();
    await rendered(game);
    expect(game.due.inDays).to.equal(1);
    buttonNamed(game, 'Yes').click();
    await rendered(game);
    expect(status()).to.equal('Cards due today: 2');
  });
});
