import { expect } from '@open-wc/testing';
import '../../src/index.ts';
import { click, find, findAll, mount, part, press, rendered, textOf } from '../support/element.js';
import { useFastTimers } from '../support/timers.js';
import { until } from '../support/waiting.js';

const WORDS = { window: 'fenêtre', key: 'clé', roof: 'toit', door: 'porte' };
const table = (words) =>
  `<table>${Object.entries(words)
    .map(([prompt, answer]) => `<tr><td>${prompt}</td><td>${answer}</td></tr>`)
    .join('')}</table>`;
const markup = (attributes = '', words = WORDS) =>
  `<study-set seed="set" ${attributes}>${table(words)}</study-set>`;
const box = (set, tag) => find(set, `[data-game=${tag}]`);
const offered = (set) => findAll(set, '[data-game]').map(({ dataset }) => dataset.game);

/** Answers in the open quiz, and gives the prompt. */
function answer({ game }, isRight) {
  game.next();
  const { prompt, choices } = game.state;
  game.answer(choices.findIndex(({ text }) => (text === WORDS[prompt.text]) === isRight));
  return prompt.text;
}

describe('<study-set>', () => {
  useFastTimers();
  beforeEach(() => localStorage.clear());

  it('offers the games that suit its list, or those that are named, and opens no other', async () => {
    expect(offered((await mount(markup())).game)).to.include.members([
      'quick-quiz',
      'parrot-memory',
    ]);
    const { game: set } = await mount(markup('games="Parrot-Memory, quick-quiz"'));
    expect(offered(set)).to.eql(['parrot-memory', 'quick-quiz']);
    expect([set.open('color-guess'), set.open('study-set'), set.game]).to.eql([false, false, null]);
    expect(set.shadowRoot.textContent).not.to.include('fenêtre');
  });

  it('hands the focus to the game that is chosen, and back to its place on the shelf', async () => {
    const { game: set } = await mount(markup());
    await click(box(set, 'quick-quiz'));
    await until(() => set.game.shadowRoot?.activeElement);
    await press('1');
    expect(set.game.state.answered).to.equal(1);
    await click(part(set, 'back'));
    expect(set.shadowRoot.activeElement === box(set, 'quick-quiz')).to.equal(true);
    expect(textOf(box(set, 'quick-quiz'))).to.include('1/4');
  });

  it('is one field, which takes the test’s report, and lets none of its games’ events out', async () => {
    const {
      game: set,
      events,
      container,
    } = await mount(`<form>${markup('name="result" required')}</form>`, 'study-set');
    const form = container.firstChild;
    set.open('quick-quiz');
    await rendered(set);
    const missed = answer(set, false);
    expect(form.checkValidity()).to.equal(false);
    for (let left = 3; left > 0; left--) answer(set, true);
    expect([form.checkValidity(), [...new FormData(form).keys()]]).to.eql([true, ['result']]);
    expect(JSON.parse(set.value).report).to.eql(set.report).and.include({ grade: 0.75 });
    expect([...new Set(events.map(({ game }) => game))]).to.eql(['study-set']);

    await until(() => part(set.game, 'practise'));
    await click(find(set, '[slot=continue] button'));
    set.open('quick-quiz');
    expect(set.game.state.prompt.text).to.equal(missed);
  });

  it('leads from a test’s ending to handing in, and else back to the games', async () => {
    for (const [attributes, label] of [
      ['hand-in', 'Hand in'],
      ['', 'All games'],
    ]) {
      const { game: set } = await mount(markup(attributes));
      set.open('quick-quiz');
      for (let left = 4; left > 0; left--) answer(set, true);
      await rendered(set);
      const onward = find(set, '[slot=continue] button');
      expect(textOf(onward)).to.equal(label);
      await until(() => onward.offsetWidth);
      await click(onward);
      expect(!!part(set, 'hand-in')).to.equal(!!attributes);
    }
  });

  it('resumes in the middle of a game, and follows another tab', async () => {
    const { game: first } = await mount(markup('persist="homework"'));
    first.open('quick-quiz');
    await rendered(first);
    answer(first, false);
    const { game: second } = await mount(markup('persist="homework"'));
    expect(second.game.state).to.eql(first.game.state);
    answer(second, true);
    first.parentNode.append(first);
    await rendered(first);
    expect(first.game.report).to.eql(second.game.report).and.include({ grade: 0.5 });
  });

  it('keeps its progress when a word is corrected or added', async () => {
    const { game: before } = await mount(markup('persist="homework"', { ...WORDS, door: 'prote' }));
    before.open('quick-quiz');
    await rendered(before);
    for (let left = 4; left > 0; left--) (before.game.next(), before.game.answer(0));
    const { game: after } = await mount(markup('persist="homework"'));
    expect(after.report.grade).to.equal(before.report.grade).and.be.a('number');
    expect(after.report.items.at(-1).answer).to.equal('porte');

    const { game: longer } = await mount(markup('persist="homework"', { ...WORDS, wall: 'mur' }));
    expect(longer.state).to.include({ phase: 'menu', score: before.state.score, total: 5 });
  });

  it('stays muted from one game to the next', async () => {
    const { game: set } = await mount(markup('sound'));
    set.open('quick-quiz');
    await until(() => set.game.shadowRoot && part(set.game, 'mute'));
    await click(part(set.game, 'mute'));
    set.open('parrot-memory');
    await until(() => set.game.shadowRoot && part(set.game, 'mute'));
    expect(part(set.game, 'mute').getAttribute('aria-pressed')).to.equal('true');
  });
});
