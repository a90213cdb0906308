import { expect, nextFrame } from '@open-wc/testing';
import {
  buttonNamed,
  click,
  find,
  part,
  parts,
  press,
  rendered,
  textOf,
} from '../support/element.js';
import { until } from '../support/players.js';
import { useFastTimers } from '../support/timers.js';
import {
  cardsIn,
  choose,
  statusOf,
  table,
  totalOf,
  untilEnded,
  watch,
} from './blackjack-support.js';

const tallyOf = (game) => textOf(part(game, 'tally'));
const totalsOf = (game) => parts(game, 'total').map(textOf).join(' ');
const focusedIn = (game) => textOf(game.shadowRoot.activeElement);

describe('<blackjack-table>', () => {
  const timers = useFastTimers();

  it('is played from its welcome to its result by clicks, in Portuguese', async () => {
    const { game, events } = await table('lang="pt-BR" stack="3C QS JH 7D 5D 4S"');
    expect(statusOf(game)).to.equal(
      'Boas vindas ao jogo de Blackjack! Quer iniciar uma nova rodada?',
    );
    await choose(game, 'Jogar');
    await choose(game, 'Comprar');
    expect(statusOf(game)).to.equal('Deseja comprar mais uma carta?');
    expect(cardsIn(part(game, 'hand'))).to.eql(['3 de paus', 'valete de copas', '5 de ouros']);
    await choose(game, 'Parar');
    await untilEnded(game, events);
    expect(statusOf(game)).to.equal('O computador ganhou! Quer iniciar uma nova rodada?');
    expect([totalOf(part(game, 'hand')), totalOf(part(game, 'dealer'))]).to.eql([18, 21]);
    expect(tallyOf(game)).to.equal('Ganhou 0 Perdeu 1 Empatou 0');

    await choose(game, 'Sair');
    expect(statusOf(game)).to.equal('O jogo acabou');
    await choose(game, 'Jogar de novo');
    expect(game.state.round).to.equal(2);
  });

  it('keeps the hole card out of the page until it turns', async () => {
    const { game, events } = await table('stack="3C 5S 4H KD"');
    const pages = watch(game, () => game.shadowRoot.innerHTML);
    game.deal();
    await until(() => statusOf(game) === 'Would you like another card?');
    const dealt = pages.filter((page) => page.includes('part="hand"'));
    expect(dealt).to.have.length.above(3);
    for (const page of dealt) expect(page).not.to.match(/\bking|suit-D|court/);
    expect(JSON.stringify(events)).not.to.include('KD');
    expect(cardsIn(part(game, 'dealer'))).to.eql(['5 of spades', 'a card face down']);
  });

  it('settles its state at once, and lets the screen catch up card by card', async () => {
    const { game, events } = await table('auto-deal stack="KH 2S 9C 3D 4S 5H JD"');
    const screen = watch(
      game,
      () => `${totalsOf(game)}, ${tallyOf(game)}, ${events.of('game-end').length}`,
    );
    game.stand();
    expect(game.state).to.deep.include({ phase: 'over', tally: { win: 1, loss: 0, tie: 0 } });
    await untilEnded(game, events);
    expect(screen).to.eql([
      ...[5, 9, 14, 24].map((total) => `${total} 19, Won 0 Lost 0 Tied 0, 0`),
      '24 19, Won 1 Lost 0 Tied 0, 1',
    ]);
  });

  it('reads out each card once', async () => {
    const { game, events } = await table('stack="KH 6S 5C 9D 4S JD"');
    const heard = watch(game, () => textOf(find(game, '.narration')));
    await choose(game, 'Deal');
    await choose(game, 'Hit');
    await choose(game, 'Stand');
    await untilEnded(game, events);
    expect(heard.filter(Boolean)).to.eql([
      'You: king of hearts, 5 of clubs. Total: 15. Computer: 6 of spades, a card face down. Total: 6.',
      'You: 4 of spades. Total: 19.',
      'Computer: 9 of diamonds, jack of diamonds. Total: 25.',
    ]);
  });

  it('tells a player who is over 21 so, and gives the computer no turn', async () => {
    const { game, events } = await table('auto-deal stack="KH 2S 9C 3D 4S"');
    const said = watch(game, () => statusOf(game));
    game.hit();
    await untilEnded(game, events);
    expect(said).to.eql(['Bust', 'The computer wins! Shall we start a new round?']);
  });

  it('fast-forwards for a method, and ends the last round before the next begins', async () => {
    const { game, events } = await table('auto-deal stack="KH 2S 9C 3D 4S 5H JD 2C 3C 4C 5C"');
    expect([game.stand(), game.deal()]).to.eql([true, true]);
    const rounds = events.filter(({ round }) => round).map(({ type, round }) => `${type} ${round}`);
    expect(rounds).to.eql(['game-start 1', 'game-end 1', 'game-start 2']);
  });

  it('ignores a press while cards are still being dealt', async () => {
    const { game } = await table('stack="3C 5S 4H KD"');
    game.deal();
    await rendered(game);
    buttonNamed(game, 'Hit').click();
    expect(game.save().moves).to.eql([{ type: 'deal' }]);
  });

  it('shows a loaded game at once', async () => {
    const attributes = 'seed="same" stack="KH 6S 9C 8D JS"';
    const { game: first } = await table(attributes);
    first.deal();
    first.stand();
    const { game, events } = await table(attributes);
    game.load(first.save());
    await rendered(game);
    expect(totalsOf(game)).to.equal('24 19');
    expect(statusOf(game)).to.match(/^You win!/);
    expect(game.shadowRoot.getAnimations()).to.eql([]);
    expect(events.of('game-end')).to.eql([]);
  });

  it('leaves nothing of a round that is restarted while it is shown', async () => {
    const { game, events } = await table('rules="simple"');
    game.deal();
    game.restart();
    await timers.pass(3000);
    expect([parts(game, 'card').length, events.of('game-end').length]).to.eql([0, 0]);
  });

  it('deals both hands face up under the simple rules', async () => {
    const { game, events } = await table('rules="simple" stack="QD 9S 7H 8C"');
    const names = watch(game, () => cardsIn(game.shadowRoot).join());
    await choose(game, 'Deal');
    await untilEnded(game, events);
    expect(names.join()).not.to.include('face down');
    expect(statusOf(game)).to.match(/^It’s a tie!/);
  });

  it('is played by keyboard, with focus on the main answer to each new question', async () => {
    const { game, events } = await table('stack="KH 6S 9C 8D JS"');
    buttonNamed(game, 'Deal').focus();
    await press('Enter');
    await until(() => statusOf(game) === 'Would you like another card?');
    expect(focusedIn(game)).to.equal('Hit');
    await press('Tab', ' ');
    await untilEnded(game, events);
    expect(focusedIn(game)).to.equal('Deal');
  });

  it('fits the longest hand in 280 px, with every index in view', async () => {
    const { game, events } = await table(
      `style="width: 280px; --fl-duration: 0s" auto-deal stack="2S 9H 2S 9D${' 2S'.repeat(9)}"`,
    );
    while (game.hit());
    await untilEnded(game, events);
    await nextFrame();
    const felt = part(game, 'table').getBoundingClientRect();
    const cards = [...part(game, 'hand').querySelectorAll('[part="card"]')];
    const boxes = cards.map((card) => card.getBoundingClientRect());
    expect(boxes).to.have.length(11);
    expect(boxes[0].left).to.be.above(felt.left);
    expect(boxes[10].right).to.be.below(felt.right);
    expect(boxes[6].left - boxes[5].left).to.be.above(cards[0].offsetWidth / 4);
  });

  it('refuses options that have no effect under its rules', async () => {
    const casino = await table('rules="casino" prompts="native"');
    const simple = await table('rules="simple" coach');
    expect([casino.game.prompts, simple.game.coach]).to.eql(['inline', false]);
    expect(casino.events.of('game-error')[0].message).to.include('prompts="native"');
    expect(simple.events.of('game-error')[0].message).to.include('coach');
  });

  describe('with native prompts', () => {
    const { confirm } = window;
    const { log } = console;
    const { now } = performance;
    let asked, logged;

    /** Answers in turn, each time as if after `milliseconds`. */
    function answerWith(answers, milliseconds = 1000) {
      let clock = 0;
      performance.now = () => clock;
      window.confirm = (question) => {
        asked.push(question);
        clock += milliseconds;
        return answers.shift();
      };
    }

    beforeEach(() => {
      [asked, logged] = [[], []];
      console.log = (line) => logged.push(line);
    });

    afterEach(() => {
      window.confirm = confirm;
      console.log = log;
      performance.now = now;
    });

    it('asks with confirm, and writes the game to the console', async () => {
      answerWith([true, true, false, false]);
      await table('lang="pt" prompts="native" stack="3C QS JH 7D 7S 9S"');
      await until(() => logged.includes('O jogo acabou'));
      const [deal, hit] = ['Quer iniciar uma nova rodada?', 'Deseja comprar mais uma carta?'];
      const hidden = 'Computador: Q♠, ?. Pontuação: 10.';
      const [two, three] = ['Você: 3♣, J♥. Pontuação: 13.', 'Você: 3♣, J♥, 7♠. Pontuação: 20.'];
      expect(asked).to.eql([
        deal,
        `${two}\n${hidden}\n${hit}`,
        `${three}\n${hidden}\n${hit}`,
        deal,
      ]);
      expect(logged).to.eql([
        ...['Boas vindas ao jogo de Blackjack!', two, hidden, three, hidden, three],
        ...['Computador: Q♠, 7♦, 9♠. Pontuação: 26.', 'O usuário ganhou!', 'O jogo acabou'],
      ]);
    });

    it('asks inline once the browser has blocked a dialog', async () => {
      answerWith([false], 0);
      const { game } = await table('prompts="native" stack="3C QS JH 7D"');
      await until(() => asked.length);
      expect(game.state.phase).to.equal('idle');
      await click(buttonNamed(game, 'Deal'));
      await until(() => statusOf(game) === 'Would you like another card?');
      await timers.pass(2000);
      expect(asked).to.have.length(1);
    });

    it('asks nothing while out of the page', async () => {
      answerWith([false]);
      const { game, container } = await table('prompts="native"');
      game.remove();
      await timers.pass(2000);
      expect(asked).to.eql([]);
      container.append(game);
      await until(() => game.state.phase === 'left');
    });
  });
});
