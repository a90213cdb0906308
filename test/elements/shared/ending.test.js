import { expect } from '@open-wc/testing';
import '../../../src/index.ts';
import {
  buttonNamed,
  click,
  find,
  mount,
  part,
  press,
  rendered,
  textOf,
} from '../../support/element.js';
import { markup, playRound, TAGS, until } from '../../support/players.js';
import { useFastTimers } from '../../support/timers.js';

function solve(game, misses = 0) {
  const { colors, target } = game.state;
  const right = colors.findIndex((color) => `${color}` === `${target}`);
  for (let left = misses; left >= 0; left--) game.guess((right + left) % colors.length);
  return `rgb(${target.join(', ')})`;
}

/** Gives `navigator` other members for one test. */
function useNavigator() {
  afterEach(() => ['share', 'clipboard'].forEach((name) => delete navigator[name]));
  return (members) => {
    for (const [name, value] of Object.entries(members)) {
      Object.defineProperty(navigator, name, { value, configurable: true });
    }
  };
}

describe('the ending', () => {
  useFastTimers();
  const equip = useNavigator();

  for (const tag of TAGS) {
    it(`of <${tag}> shows a mark a round, can be put away, and goes with a restart`, async () => {
      const { game } = await mount(markup(tag, 'rounds="2"'));
      await playRound(game);
      const { grade } = await playRound(game);
      expect(grade === null || (grade >= 0 && grade <= 1)).to.equal(true);
      await rendered(game);
      buttonNamed(game, 'See the result')?.click();
      await rendered(game);
      expect(part(game, 'marks').children).to.have.length(2);
      expect(find(game, '.stage').inert).to.equal(true);

      await click(buttonNamed(game, 'See the game'));
      expect([part(game, 'ending'), find(game, '.stage').inert]).to.eql([null, false]);
      game.restart();
      await rendered(game);
      expect(part(game, 'summary')).to.equal(null);
    });
  }

  it('is led up to by a splash of the colour found, which a lost round doesn’t get', async () => {
    const { game } = await mount('<color-guess seed="a" tries="1"></color-guess>');
    const color = solve(game);
    await rendered(game);
    expect(find(game, '.hit .splash').style.color).to.equal(color);
    game.next();
    solve(game, 1);
    await rendered(game);
    expect([game.result.outcome, find(game, '.splash')]).to.eql(['loss', null]);
  });

  it('waits for the last answer to be seen, then takes the focus from the board', async () => {
    const { game } = await mount('<color-guess seed="a" rounds="1"></color-guess>');
    part(game, 'ball').focus();
    solve(game);
    await rendered(game);
    expect(part(game, 'ending')).to.equal(null);
    await until(() => part(game, 'ending'));
    expect(game.shadowRoot.activeElement).to.equal(part(game, 'share'));
    expect(textOf(find(game, 'h3'))).to.equal('Perfect!');

    game.load(game.save());
    await rendered(game);
    expect(part(game, 'ending')).not.to.equal(null);
  });

  it('tells a first try from a second and from a loss, each in its round’s colour', async () => {
    const { game } = await mount('<color-guess seed="a" rounds="3"></color-guess>');
    const colors = [solve(game), game.next() && solve(game, 1)];
    game.next();
    game.next();
    await until(() => part(game, 'ending'));
    const marks = [...part(game, 'marks').children];
    expect(marks.map((mark) => mark.getAttribute('aria-label'))).to.eql([
      'Round 1: won',
      'Round 2: won at try 2',
      'Round 3: lost',
    ]);
    expect(marks.slice(0, 2).map((mark) => mark.style.backgroundColor)).to.eql(colors);
    expect(textOf(part(game, 'ending'))).to.include('Won 2 of 3 rounds Grade 50%');
    expect(textOf(part(game, 'figure'))).to.equal('6');
    expect(game.summary).to.match(/\n🟩2️⃣❌$/u);
  });

  it('lies exactly over the stage, and goes where a page hides the summary', async () => {
    const { game, container } = await mount('<color-guess rounds="1"></color-guess>');
    solve(game);
    await until(() => part(game, 'ending'));
    const box = (element) => element.getBoundingClientRect().toJSON();
    expect(box(part(game, 'ending'))).to.eql(box(find(game, '.stage')));
    container.insertAdjacentHTML('beforeend', '<style>::part(summary) { display: none }</style>');
    expect(part(game, 'ending').offsetHeight).to.equal(0);
  });

  describe('shares', () => {
    const TEXT = 'Quiz\nWon 1 of 1 round\n🟩\nhttps://example.com/quiz?a=1&b=2';
    let copied;
    const clipboard = { writeText: async (text) => void copied.push(text) };
    const refusal = (name) => () => Promise.reject(new DOMException('', name));

    async function pressShare(members) {
      copied = [];
      equip({ clipboard, ...members });
      const { game } = await mount(
        '<color-guess rounds="1" heading="Quiz" share-url=" https://example.com/quiz?a=1&b=2"></color-guess>',
      );
      solve(game);
      await until(() => part(game, 'ending'));
      part(game, 'share').focus();
      await press('Enter');
      await rendered(game);
      return game;
    }

    it('through the device’s share sheet, with the address', async () => {
      const shared = [];
      const game = await pressShare({ share: async (data) => shared.push(data) });
      expect([textOf(part(game, 'share')), shared, copied]).to.eql(['Share', [{ text: TEXT }], []]);
    });

    it('nothing when the player closes that sheet', async () => {
      await pressShare({ share: refusal('AbortError') });
      expect(copied).to.eql([]);
    });

    it('by copying, where there is no sheet or the page may not open it', async () => {
      for (const share of [undefined, refusal('NotAllowedError')]) {
        const game = await pressShare({ share });
        expect([textOf(part(game, 'share')), copied]).to.eql(['Copied!', [TEXT]]);
        expect(find(game, '.ending-text').getAttribute('aria-hidden')).to.equal('true');
      }
    });

    it('by showing the text, where the page may not copy either', async () => {
      document.execCommand = () => false;
      const game = await pressShare({ share: undefined, clipboard: undefined });
      delete document.execCommand;
      expect(find(game, '#summary').parentElement.offsetHeight).to.be.above(40);
      expect(find(game, '#summary').closest('[aria-hidden=true]')).to.equal(null);
    });
  });

  for (const [attributes, message] of [
    ['share-url="example.com/quiz"', /share-url.*use a whole address/],
    ['share-url="javascript:alert(1)"', /share-url.*use a whole address/],
    ['history', /history.*needs persist/],
  ]) {
    it(`refuses ${attributes}, and says why`, async () => {
      const { game, events } = await mount(`<color-guess ${attributes}></color-guess>`);
      expect(events.of('game-error')[0].message).to.match(message);
      expect([game.shareUrl, game.stats]).to.eql([null, null]);
    });
  }

  it('has `stats` current in the last `game-end`', async () => {
    localStorage.clear();
    const { game } = await mount('<color-guess rounds="1" persist="stats" history></color-guess>');
    expect(game.stats).to.eql({ played: 0, streak: 0, bestStreak: 0, bestGrade: null });
    let heard;
    game.addEventListener('game-end', () => (heard = game.stats));
    solve(game, 1);
    expect(heard).to.eql({ played: 1, streak: 1, bestStreak: 1, bestGrade: 0.5 });
  });

  it('grades blackjack by the coach’s accuracy when the round ended, also once resumed', async () => {
    const table =
      '<blackjack-table rules="casino" coach seed="a" auto-deal stack="5S 10D 4H 9C KS 9H QH 8D 2S 9D 3H 8C 4D"></blackjack-table>';
    const { game, events } = await mount(table);
    game.stand();
    game.deal();
    game.stand();
    game.deal();
    game.hit();
    await rendered(game);
    expect(events.of('game-end').map(({ grade }) => grade)).to.eql([0, 0.5]);
    const resumed = (await mount(table)).game;
    resumed.load(game.save());
    expect(resumed.result).to.eql(game.result);
  });
});
