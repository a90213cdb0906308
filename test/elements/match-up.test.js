import { expect } from '@open-wc/testing';
import '../../src/entries/define/match-up.ts';
import '../../src/locales/ar.ts';
import {
  buttonNamed,
  click,
  drag,
  find,
  mount,
  part,
  parts,
  press,
  rendered,
  textOf,
} from '../support/element.js';

const LIST = `<table>
  <tr><th>English</th><th>French</th><th data-role="note">Note</th></tr>
  <tr><td>dog</td><td>chien</td><td>A puppy is a chiot.</td></tr>
  <tr><td>cat</td><td>chat</td><td></td></tr>
  <tr><td>bird</td><td>oiseau</td><td></td></tr>
</table>`;

async function open(attributes = '') {
  const mounted = await mount(`<match-up seed="fit" ${attributes}>${LIST}</match-up>`);
  const { game } = mounted;
  const tap = async (...names) => {
    for (const name of names) await click(buttonNamed(game, name));
  };
  return { ...mounted, tap, piece: (name) => buttonNamed(game, name) };
}

const outcomes = ({ report }) => report.items.map(({ outcome }) => outcome);
const focused = (game) => game.shadowRoot.activeElement;

describe('<match-up>', () => {
  it('joins two taps in either order, and takes the pair off the board', async () => {
    const { game, tap, piece } = await open();
    await tap('dog', 'chien', 'chat', 'cat');
    expect(outcomes(game)).to.eql(['right', 'right', 'unseen']);
    expect([piece('dog'), piece('chat')]).to.eql([undefined, undefined]);
    expect(textOf(part(game, 'status'))).to.equal('It fits! 1 to go.');
  });

  it('draws a short word at the size of its neighbours, and a column of emoji large', async () => {
    const { game } = await mount(
      '<match-up><table><tr><td>🐂<td>ox<tr><td>🐈<td>cat<tr><td>🐕<td>dog</table></match-up>',
    );
    const sizeOf = (name) =>
      parseFloat(getComputedStyle(buttonNamed(game, name).querySelector('[dir]')).fontSize);
    expect(sizeOf('ox')).to.equal(sizeOf('cat'));
    expect(sizeOf('🐂')).to.be.above(1.5 * sizeOf('cat'));
  });

  it('lets the player change their mind, at no cost', async () => {
    const { game, events, tap } = await open();
    await tap('dog', 'cat');
    expect(parts(game, 'piece-held').map(textOf)).to.eql(['cat']);
    await tap('cat');
    expect(part(game, 'piece-held')).to.equal(null);
    await tap('bird');
    await press('Escape');
    expect([part(game, 'piece-held'), events.of('game-move')]).to.eql([null, []]);
  });

  it('joins a piece to the one that it is dropped on, and puts it back from anywhere else', async () => {
    const { game, events, piece } = await open();
    await drag(piece('dog'), piece('cat'));
    expect([part(game, 'piece-held'), events.of('game-move')]).to.eql([null, []]);
    await drag(piece('oiseau'), piece('bird'));
    await drag(piece('dog'), piece('chat'));
    expect(outcomes(game)).to.eql(['wrong', 'wrong', 'right']);
    expect(part(game, 'piece-held')).to.equal(null);
  });

  for (const lang of ['en', 'ar']) {
    it(`brings a pair edge to edge before it leaves, in lang="${lang}"`, async () => {
      const { game, tap } = await open(`lang="${lang}"`);
      await tap('dog', 'chien');
      for (const animation of game.shadowRoot.getAnimations()) animation.finish();
      const [one, other] = parts(game, 'piece')
        .filter((each) => each.matches('.snapping'))
        .map((each) => {
          each.style.animation = 'none';
          each.getBoundingClientRect();
          each.style.animation = 'snap 1s -0.5s paused';
          return each.getBoundingClientRect();
        });
      expect(one.top).to.be.closeTo(other.top, 1);
      expect(Math.min(one.right, other.right)).to.be.closeTo(Math.max(one.left, other.left), 1);
    });
  }

  it('can be finished by keys, with the focus going from column to column', async () => {
    const { game } = await open();
    const french = { dog: 'chien', cat: 'chat', bird: 'oiseau' };
    part(game, 'piece-prompt').focus();
    for (let left = 3; left > 0; left--) {
      const wanted = french[textOf(focused(game))];
      await press('Enter', 'Home');
      for (let step = 0; step < 2 && textOf(focused(game)) !== wanted; step++)
        await press('ArrowDown');
      await press('Enter');
    }
    expect(game.result).to.include({ final: true, grade: 1 });
  });

  it('shows a cleared board’s pairs with their notes, and deals the next when asked', async () => {
    const { game, tap } = await open('rounds="2"');
    expect(find(game, '.stage').textContent).not.to.include('chiot');
    await tap('cat', 'oiseau', 'dog', 'chien', 'cat', 'chat', 'bird', 'oiseau');
    const lines = [...part(game, 'recap').children].map(
      (line) => `${textOf(line)}: ${line.querySelector('[role=img]').ariaLabel}`,
    );
    expect(lines).to.have.members([
      'dog chien A puppy is a chiot.: Right the first time',
      'cat chat: To practise',
      'bird oiseau: To practise',
    ]);
    part(game, 'next').click();
    await rendered(game);
    expect([part(game, 'recap'), game.state.round]).to.eql([null, 2]);
  });

  for (const [rows, reason] of [
    ['<tr><td>dog</td><td>chien</td></tr>', 'and this list has 1'],
    ['<tr><td>dog</td><td>chien</td></tr><tr><td></td><td>chat</td></tr>', 'nothing to pair with'],
  ]) {
    it(`plays no sample in place of a table that it refuses: “${reason}”`, async () => {
      const { game } = await mount(`<match-up><table>${rows}</table></match-up>`);
      expect(textOf(part(game, 'refusal'))).to.include(reason);
      expect(game.match(0, 0)).to.equal(false);
    });
  }

  it('puts a held piece down when the game starts over', async () => {
    const { game, tap } = await open();
    await tap('dog');
    game.restart();
    await rendered(game);
    expect(part(game, 'piece-held')).to.equal(null);
  });
});
