import { expect, waitUntil } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import '../../src/entries/define/quick-quiz.ts';
import {
  buttonNamed,
  click,
  find,
  findAll,
  mount,
  part,
  parts,
  press,
  rendered,
  textOf,
} from '../support/element.js';

async function quiz(attributes = '') {
  const mounted = await mount(`<quick-quiz seed="quiz" ${attributes}><table>
    <tr><th>English</th><th>French</th><th>Note</th></tr>
    <tr><td>window</td><td>fenêtre</td><td>It is feminine.</td></tr>
    <tr><td>key</td><td>clé</td><td></td></tr>
    <tr><td>roof</td><td>toit</td><td></td></tr>
  </table></quick-quiz>`);
  mounted.game.order = ['window', 'key', 'roof'];
  await rendered(mounted.game);
  return mounted;
}

describe('<quick-quiz>', () => {
  it('teaches after a wrong click, and takes the next answer by its number', async () => {
    const { game } = await quiz();
    expect(part(game, 'note')).to.equal(null);
    await click(parts(game, 'choice').find((choice) => textOf(choice).includes('toit')));
    expect(['choice-right', 'choice-wrong', 'note'].map((name) => textOf(part(game, name)))).to.eql(
      ['fenêtre', 'toit', 'It is feminine.'],
    );
    await press('ArrowDown', 'Enter');
    await press(`${game.state.choices.findIndex(({ text }) => text === 'clé') + 1}`);
    expect(game.report.items.map(({ outcome }) => outcome)).to.eql(['wrong', 'right', 'unseen']);
  });

  it('takes a typed answer with a letter from its buttons, and shows none of it before', async () => {
    const { game } = await quiz('mode="type"');
    expect(game.shadowRoot.innerHTML).not.to.include('fenêtre');
    const field = find(game, 'input');
    expect([field.getAttribute('autocorrect'), field.spellcheck]).to.eql(['off', false]);
    await click(field);
    await sendKeys({ type: 'fen' });
    await click(findAll(game, '[part=letters] button').find((letter) => textOf(letter) === 'ê'));
    await sendKeys({ type: 'tre' });
    await press('Enter');
    expect(game.state.feedback).to.include({ outcome: 'right', given: 'fenêtre' });
  });

  it('doesn’t take Enter during composition for an answer', async () => {
    const { game } = await quiz('mode="type"');
    const field = Object.assign(find(game, 'input'), { value: 'fenêtre' });
    const enter = (isComposing) =>
      field.dispatchEvent(
        new KeyboardEvent('keydown', { key: 'Enter', isComposing, bubbles: true }),
      );
    enter(true);
    expect(game.state.feedback).to.equal(null);
    enter(false);
    expect(game.state.feedback.outcome).to.equal('right');
  });

  it('shows the last verdict with its question, and not under the results', async () => {
    const { game } = await quiz();
    while (game.next() || game.answer(0));
    await rendered(game);
    const visibility = () => getComputedStyle(part(game, 'status')).visibility;
    await waitUntil(() => part(game, 'ending'), 'no results', { timeout: 20_000 });
    expect(visibility()).to.equal('hidden');
    await click(buttonNamed(game, 'See the game'));
    expect(visibility()).to.equal('visible');
  });

  it('says that one pair is too few, and plays no sample', async () => {
    const { game, events } = await mount(
      '<quick-quiz><table><tr><td>key</td><td>clé</td></tr></table></quick-quiz>',
    );
    expect(events.of('game-error')[0].message).to.match(/\b2\b.*\b1\b/);
    expect([game.state.phase, game.answer(0), part(game, 'choice')]).to.eql([
      'refused',
      false,
      null,
    ]);
  });
});
