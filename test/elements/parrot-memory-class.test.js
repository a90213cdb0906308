import { expect } from '@open-wc/testing';
import '../../src/entries/define/parrot-memory.ts';
import {
  buttonNamed,
  click,
  mountInShadow,
  part,
  parts,
  rendered,
  textOf,
} from '../support/element.js';
import { fakeVoices } from '../support/fake-voices.js';
import { cards, miss, pairsOf, solve, tableOf, withDeck } from './parrot-memory-support.js';

const WORDS = [
  ['dog', 'cão'],
  ['cat', 'gato'],
  ['fish', 'peixe'],
  ['sun', 'sol'],
];
const TABLE = tableOf(WORDS, '<tr><th lang="en">English<th lang="pt-PT">Português');
const status = (game) => textOf(part(game, 'status'));

async function turn(game, ...indexes) {
  for (const index of indexes) game.flip(index);
  await rendered(game);
}

describe('<parrot-memory> with teams', () => {
  const teams = (attributes) => withDeck(TABLE, `cards="all" flip-delay="0" ${attributes}`);

  it('shows and tells whose turn it is, the scores and the winner', async () => {
    const { game, events } = await teams('players="Reds, <b>Blues</b>"');
    const [first, second, ...rest] = pairsOf(game);
    expect(status(game)).to.equal('Your turn, Reds');

    await turn(game, ...first);
    expect(status(game)).to.equal('A pair! Go again, Reds Reds: 1 pair, <b>Blues</b>: 0 pairs');
    await miss(game, second[0], rest[0][0]);
    expect(status(game)).to.equal('Your turn, <b>Blues</b>');
    expect(textOf(part(game, 'player-current'))).to.equal('<b>Blues</b> 0');

    await turn(game, ...second, ...rest.flat());
    expect(status(game)).to.match(/^Winner: <b>Blues<\/b>! Reds: 1 pair, <b>Blues<\/b>: 3 pairs/);
    expect(textOf(part(game, 'player-winner'))).to.equal('<b>Blues</b> 3');
    expect(events.of('game-end')[0].winners).to.eql([1]);
  });

  it('keeps the mark on whoever missed until the cards are down', async () => {
    const { game } = await withDeck('', 'cards="4" players="3" flip-delay="60000"');
    await turn(game, ...pairsOf(game).map(([index]) => index));
    expect([status(game), textOf(part(game, 'player-current'))]).to.eql([
      'Not a pair',
      'Player 1 0',
    ]);
  });

  it('adds the boards up, and names all who tie', async () => {
    const { game } = await teams('players="2" rounds="2" lang="pt-BR"');
    solve(game);
    game.again();
    await rendered(game);
    expect(parts(game, 'player').map(textOf)).to.eql([
      'Jogador 1 0 4 no total',
      'Jogador 2 0 0 no total',
    ]);
    await turn(game, ...pairsOf(game).flat());
    expect(status(game)).to.include('Empate: Jogador 1 e Jogador 2!');
    expect(game.summary).to.include('Jogador 1: 4 pares, Jogador 2: 4 pares');
  });

  it('offers the next board, and ends on the teams’ score', async () => {
    const { game } = await teams('players="2" rounds="3"');
    for (let round = 1; round <= 3; round++) {
      await turn(game, ...pairsOf(game).flat());
      expect(parts(game, 'prompt')).to.eql([]);
      if (round < 3) buttonNamed(game, 'Next board').click();
    }
    buttonNamed(game, 'See the result').click();
    await rendered(game);
    expect(textOf(part(game, 'figure'))).to.equal('8–4');
  });

  it('asks before starting over would lose the earlier boards', async () => {
    const { game } = await teams('players="2"');
    solve(game);
    game.again();
    await rendered(game);
    await click(buttonNamed(game, 'Start over'));
    expect(game.state.round).to.equal(2);
    expect(textOf(game.shadowRoot)).to.include('Lose the pairs you found?');
  });

  it('keeps each name whole on a phone', async () => {
    const { game } = await teams(
      'players="Schmetterlinge, Salamanders, Woodpeckers, Owls" style="width:344px"',
    );
    const names = parts(game, 'player').map((player) => player.firstElementChild);
    expect(new Set(names.map(({ offsetHeight }) => offsetHeight)).size).to.equal(1);
    expect(part(game, 'players').scrollWidth).to.equal(part(game, 'players').clientWidth);
  });

  it('numbers the backs, over an author’s own too', async () => {
    const { game } = await withDeck('<b slot="back">?</b>', 'cards="4" numbered');
    expect(parts(game, 'card-number').map(textOf)).to.eql(['1', '2', '3', '4']);
  });
});

describe("<parrot-memory>'s review", () => {
  it('lists the pairs side by side, hard ones first, and takes the focus from the board', async () => {
    const { game, events } = await withDeck(TABLE, 'cards="all" flip-delay="0"');
    const [[a], [b], , [d, partner]] = pairsOf(game);
    await miss(game, a, d);
    await miss(game, partner, b);
    cards(game)[0].focus();
    await turn(game, ...pairsOf(game).flat());

    const hard = game.state.cards[d].face;
    const listed = parts(game, 'review-pair').map(textOf);
    expect(events.of('game-end')[0].hard).to.eql([hard]);
    expect(events.of('pair-miss')[0].faces).to.eql([game.state.cards[a].face, hard]);
    expect(listed).to.have.members(WORDS.map((pair) => pair.join(' ')));
    expect(parts(game, 'review-hard').map(textOf)).to.eql([listed[0]]);
    expect(listed[0].split(' ')[0]).to.equal(hard);
    expect(game.shadowRoot.activeElement === part(game, 'review')).to.equal(true);
  });

  it('follows cards whose two sides look different', async () => {
    const { game } = await withDeck(TABLE);
    await turn(game, ...pairsOf(game)[0]);
    const grounds = parts(game, 'card-face').map((face) => getComputedStyle(face).backgroundColor);
    expect(new Set(grounds).size).to.equal(2);
    expect(WORDS.map(([, second]) => second)).to.include(textOf(part(game, 'card-second')));
  });

  it('leaves a board of twins in view', async () => {
    const { game } = await withDeck('<i>a</i><i>b</i>');
    await turn(game, ...pairsOf(game).flat());
    expect([game.state.phase, parts(game, 'review').length]).to.eql(['over', 0]);
  });
});

describe('<parrot-memory speak>', () => {
  let restore;
  beforeEach(() => (restore = fakeVoices(['en-US', 'pt-BR', 'pt-PT', 'ja-JP'])));
  afterEach(() => restore());

  it('says each card in its column’s language, and again when it is pressed', async () => {
    const { game } = await withDeck(TABLE, 'cards="all" speak');
    const pair = pairsOf(game)[0];
    await turn(game, ...pair);
    const [word, translation] = WORDS.find(([id]) => id === game.state.cards[pair[0]].face);
    expect(window.said).to.have.members([`en-US: ${word}`, `pt-PT: ${translation}`]);
    await click(cards(game)[pair[0]]);
    expect([window.said[2], game.state.moves]).to.eql([window.said[0], 2]);

    const { cancelled } = window;
    game.remove();
    expect(window.cancelled).to.equal(cancelled + 1);
  });

  it('leaves out readings and cards with recordings, and reports a missing voice once', async () => {
    const { game, events } = await withDeck(
      '<ruby lang="ja">山<rt>やま</rt></ruby><i lang="fi">koira</i><i data-audio="data:,">cat</i>',
      'cards="all" speak',
    );
    solve(game);
    expect(window.said).to.eql(['ja-JP: 山', 'ja-JP: 山']);
    expect(events.of('game-error').map(({ message }) => message)).to.eql([
      'This browser has no voice for lang="fi", so those cards are silent.',
    ]);
  });

  it('says a card with no language in the page’s, even from inside a shadow root', async () => {
    const markup = '<parrot-memory cards="all" speak><i>山</i><i>川</i></parrot-memory>';
    solve(await mountInShadow(markup, 'ja'));
    expect(window.said).to.have.members(['ja-JP: 山', 'ja-JP: 山', 'ja-JP: 川', 'ja-JP: 川']);
  });

  it('is silent without the attribute', async () => {
    solve((await withDeck(TABLE)).game);
    expect(window.said).to.eql([]);
  });
});
