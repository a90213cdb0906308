import { expect } from '@open-wc/testing';
import '../../src/entries/define/color-guess.ts';
import {
  buttonNamed,
  click,
  find,
  findAll,
  mount,
  part,
  press,
  rendered,
  spoken,
  textOf,
} from '../support/element.js';
import { useFastTimers } from '../support/timers.js';

const balls = (game) => findAll(game, '.ball');
const answer = (game) => find(game, '#answer').textContent;
const isTarget = (game) => (ball) =>
  getComputedStyle(ball).backgroundColor === `rgb(${game.state.target.join(', ')})`;
const rightBall = (game) => balls(game).find(isTarget(game));
const wrongBalls = (game) => balls(game).filter((ball) => ball !== rightBall(game));

describe('<color-guess>', () => {
  it('shows the target as numbers over six equal round buttons', async () => {
    const { game } = await mount('<color-guess seed="first"></color-guess>');
    expect(find(game, '#title').textContent).to.equal('Guess the Colour');
    expect(find(game, '#rgb-color').textContent).to.equal(`(${game.state.target.join(', ')})`);
    const sides = balls(game).flatMap((ball) => [ball.offsetWidth, ball.offsetHeight]);
    expect(sides).to.have.length(12);
    expect(Math.max(...sides) - Math.min(...sides)).to.be.at.most(1);
    expect(sides[0]).to.be.at.least(44);
  });

  it('is played by clicks, in Portuguese, and keeps the score into the next round', async () => {
    const { game, events } = await mount('<color-guess lang="pt-BR" seed="clicks"></color-guess>');
    expect([answer(game), find(game, '#score').textContent]).to.eql(['Escolha uma cor', '0']);
    await click(wrongBalls(game)[0]);
    expect(answer(game)).to.equal('Errou! Tente novamente!');
    await click(rightBall(game));
    expect([answer(game), find(game, '#score').textContent]).to.eql(['Acertou!', '3']);
    expect(events.of('game-end')).to.eql([
      {
        type: 'game-end',
        game: 'color-guess',
        round: 1,
        outcome: 'win',
        score: 3,
        tries: 2,
        final: false,
        grade: 0.5,
      },
    ]);

    const { colors } = game.state;
    await click(find(game, '#reset-game'));
    expect([answer(game), find(game, '#score').textContent]).to.eql(['Escolha uma cor', '3']);
    expect(game.state.colors).not.to.eql(colors);
  });

  it('is finished by keyboard alone, with one tab stop for the board', async () => {
    const { game } = await mount(
      '<color-guess seed="keys" rounds="1" style="width: 360px"></color-guess>',
    );
    expect(balls(game).filter((ball) => ball.tabIndex === 0)).to.have.length(1);
    balls(game)[0].focus();
    await press('ArrowDown', 'ArrowRight');
    expect(balls(game).indexOf(game.shadowRoot.activeElement)).to.equal(4);
    await press('Home', ...Array(balls(game).indexOf(rightBall(game))).fill('ArrowRight'), ' ');
    expect(game.state).to.include({ phase: 'over', score: 3, finished: true });
  });

  for (const attributes of ['', 'rounds="3"']) {
    it(`puts the focus on the first circle after “Next colour”, with [${attributes}]`, async () => {
      const { game } = await mount(`<color-guess seed="keys" ${attributes}></color-guess>`);
      rightBall(game).focus();
      await press('Enter', 'End', 'Tab', 'Enter');
      expect([game.state.round, balls(game).indexOf(game.shadowRoot.activeElement)]).to.eql([2, 0]);
    });
  }

  it('names each circle in words of its own, never in numbers', async () => {
    const { game } = await mount(
      '<color-guess seed="names" choices="12" difficulty="hard"></color-guess>',
    );
    const names = balls(game).map((ball) => ball.getAttribute('aria-label'));
    expect(new Set(names).size).to.equal(12);
    for (const name of names) expect(name).to.match(/^[a-z ]+$/);
  });

  it('tells a screen reader of a second miss, which leaves the message as it was', async () => {
    const { game } = await mount('<color-guess seed="twice"></color-guess>');
    const [first, second] = wrongBalls(game);
    const names = [first, second].map((ball) => ball.getAttribute('aria-label'));
    await click(first);
    await click(second);
    expect(spoken(game)).to.eql(names.map((name) => `${name}. Not that one. Try again!`));
  });

  it('marks the answer when the tries run out', async () => {
    const { game, events } = await mount('<color-guess seed="lost" tries="1"></color-guess>');
    await click(wrongBalls(game)[0]);
    expect(events.of('game-end')[0]).to.include({ outcome: 'loss', tries: 1 });
    expect(rightBall(game).getAttribute('aria-label')).to.match(/the answer$/);
    expect(textOf(part(game, 'tries'))).to.equal('0');
  });

  it('hints at each channel after a miss, and changes format without a new game', async () => {
    const { game } = await mount('<color-guess seed="hints" hints></color-guess>');
    const index = balls(game).indexOf(wrongBalls(game)[0]);
    await click(balls(game)[index]);
    const { target, colors } = game.state;
    const arrows = target.map((value, channel) => (value > colors[index][channel] ? '↑' : '↓'));
    expect(textOf(part(game, 'hint'))).to.include(`(${colors[index].join(', ')})`);
    expect(textOf(part(game, 'hint')).match(/[↑↓]/g)).to.eql(arrows);

    game.format = 'hex';
    await rendered(game);
    expect(find(game, '#rgb-color').textContent).to.match(/^#[0-9A-F]{6}$/);
    expect(game.state.tried).to.eql([index]);
  });
});

describe('the colour game’s “Skip”', () => {
  const timers = useFastTimers();

  it('takes a second tap for a slip, and a later one for a decision', async () => {
    const { game } = await mount('<color-guess seed="daily" rounds="5"></color-guess>');
    const skip = async () => {
      buttonNamed(game, 'Skip').click();
      await rendered(game);
      return game.state.round;
    };
    expect([await skip(), await skip()]).to.eql([2, 2]);
    await timers.pass(1500);
    await rendered(game);
    expect(await skip()).to.equal(3);
  });
});

describe('<color-guess> on first play', () => {
  for (const [format, words] of [
    ['rgb', 'from 0 (none) to 255 (full)'],
    ['hex', 'from 00 (none) to FF (full)'],
    ['hsl', 'Hue 0 is red'],
  ]) {
    it(`says how to read ${format}, and moves nothing when that goes`, async () => {
      const { game } = await mount(
        `<color-guess format="${format}" style="width:320px"></color-guess>`,
      );
      const box = () => part(game, 'board').getBoundingClientRect().toJSON();
      const before = box();
      expect(textOf(part(game, 'guide'))).to.include(words);
      await click(wrongBalls(game)[0]);
      expect([part(game, 'guide'), box()]).to.eql([null, before]);
    });
  }
});

describe('<color-guess> with an author’s colours', () => {
  const withChildren = (children) => mount(`<color-guess>${children}</color-guess>`);

  for (const children of [
    'Sea: teal, Brick rgb(181, 67, 46)',
    '<span data-color="teal">Sea</span> <span>Brick #b5432e</span> <img slot="logo" alt="">',
    '<ul><li><b>Sea</b> hsl(180 100% 25%)<li>#b5432e Brick</ul>',
    '<table><tr><th>Name<th>Code<tr><td>Sea<td>teal<tr><td>Brick<td>#B5432E</table>',
    '<p><b>Sea</b>: teal<br><b>Brick</b> #b5432e</p>',
  ]) {
    it(`reads ${children}`, async () => {
      const { game } = await withChildren(children);
      expect([game.colors, balls(game).length]).to.eql([['Sea #008080', 'Brick #b5432e'], 2]);
      await click(rightBall(game));
      expect(answer(game)).to.equal(`That’s it! ${game.state.target[0] ? 'Brick' : 'Sea'}`);
    });
  }

  it('follows edits to its children, and puts `colors` before them', async () => {
    const { game } = await withChildren('red blue');
    game.append(' lime');
    expect(game.state.colors).to.have.length(3);
    game.colors = ['black', 'white'];
    expect(game.colors).to.eql(['black #000000', 'white #ffffff']);
  });

  it('shows which entry is no solid colour', async () => {
    for (const entry of ['tomatoe', 'rgb(0 0 0 / 50%)']) {
      const { game } = await withChildren(`red, blue, ${entry}`);
      expect(textOf(part(game, 'refusal'))).to.include(`Entry 3 (“${entry}”)`);
    }
  });

  it('plays as a bare tag where its children only stand in for it', async () => {
    const { game, events } = await withChildren('<p>Loading the game…</p>');
    expect([balls(game).length, events.of('game-error')]).to.eql([6, []]);
    expect(game.querySelector('p').offsetHeight).to.equal(0);
  });
});
