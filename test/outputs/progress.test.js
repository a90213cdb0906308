import assert from 'node:assert/strict';
import { it } from 'node:test';
import { replayBoards, summarizeBoards } from '../../src/games/parrot-memory/course/boards.ts';
import { COURSES } from '../../src/entries/catalog/courses.ts';
import { packProgress, unpackProgress } from '../../src/publish/outputs/scorm/progress.ts';
import { copyJson } from '../../src/engine/json.ts';
import { Random } from '../../src/engine/random.ts';
import { openRecord, toRecord } from '../../src/engine/record.ts';
import { colorRules } from '../../src/games/color-guess/rules.ts';
import { memoryRules } from '../../src/games/parrot-memory/rules.ts';
import { startMatch } from '../support/rules.js';
import { pairsOfWords } from '../support/setups.js';

const SEED = '0z4k1b-1f9x2qa-0m3n7c-1p8r5td';

/** Plays memory boards, the last only halfway, finding a pair at one try in `triesAPair`. */
function playMemory(options, boards, triesAPair, seed = SEED) {
  const match = startMatch(memoryRules, seed, options);
  const random = Random.fromSeed(seed);
  const isHalfway = ({ pairs, dealt }) =>
    match.round === boards && pairs.length <= dealt.length / 2;
  while (!isHalfway(match.game)) {
    const { phase, cards, matched, seconds } = match.game;
    if (phase === 'over') {
      match.play({ type: 'again' });
      continue;
    }
    const [first, ...others] = random.shuffle([...cards.keys()].filter((index) => !matched[index]));
    const partner = others.find((index) => cards[index].id === cards[first].id);
    match.play({ type: 'clock', seconds: seconds + 1 + random.below(4) });
    match.play({ type: 'flip', index: first });
    match.play({ type: 'flip', index: random.below(triesAPair) ? others[0] : partner });
  }
  return match;
}

const lasting = ({ state, result, outcomes, game }) => copyJson({ state, result, outcomes, game });

function assertResumes(match) {
  const record = toRecord(match);
  const course = COURSES[record.game];
  const progress = packProgress(record, course);
  assert.match(progress, /^[\w-]{1,4096}$/);
  const resumed = unpackProgress(progress, { ...record, seed: 'another', moves: [] }, course);
  assert.deepEqual(lasting(openRecord(match.rules, resumed)), lasting(match));
}

for (const [cards, players] of [[100], [20, 4], [8, 2]]) {
  it(`a deck of 1,000 pairs, played through badly on boards of ${cards} cards, resumes`, () => {
    const options = { faces: pairsOfWords(1000), draw: 'cycle', cards, players };
    assertResumes(playMemory(options, 2000 / cards, 6));
  });
}

it('a board’s summary plays out as the board did, for any teams, skill and look-alike cards', () => {
  const alike = pairsOfWords(6).map((face, index) =>
    index % 4 ? face : { ...face, text: 'same' },
  );
  for (let game = 0; game < 120; game++) {
    const players = [null, 2, 3, 4][game % 4];
    const options = { faces: [null, pairsOfWords(6), alike][game % 3], cards: 4 + 2 * (game % 5) };
    const match = playMemory({ ...options, players }, 4, 1 + (game % 7), `${game}`);
    const moves = summarizeBoards(toRecord(match));
    // Teams and look-alike cards may leave a board its own moves.
    if (!players && options.faces !== alike) {
      assert.equal(moves.filter(({ type }) => type === 'board').length, 3);
    }
    const replayed = openRecord(memoryRules, replayBoards({ ...toRecord(match), moves }));
    assert.deepEqual(lasting(replayed), lasting(match));
  }
});

it('1,500 rounds of colours resume, and a game that can’t fit says so', () => {
  const match = startMatch(colorRules, SEED);
  const random = Random.fromSeed(SEED);
  const playUntil = (round) => {
    while (match.round < round) {
      const isOver = match.state.phase === 'over';
      match.play(isOver ? { type: 'next' } : { type: 'guess', index: random.below(6) });
    }
  };
  playUntil(1500);
  assertResumes(match);
  playUntil(5000);
  assert.equal(packProgress(toRecord(match), {}), undefined);
});

it('200 typed answers in Cyrillic resume, with a slip in every fifth', () => {
  const random = Random.fromSeed(SEED);
  const word = () =>
    String.fromCharCode(
      ...Array.from({ length: 5 + random.below(6) }, () => 0x430 + random.below(32)),
    );
  const items = Array.from({ length: 200 }, (_, row) => ({
    id: `${row}`,
    prompt: word(),
    answer: word(),
  }));
  const moves = random
    .shuffle(items)
    .flatMap(({ answer }, index) => [
      { type: 'clock', seconds: 7 * index + random.below(7) },
      { type: 'answer', text: index % 5 ? answer : answer.slice(1) },
      { type: 'next' },
    ]);
  const record = { format: 1, game: 'typed-quiz', seed: SEED, options: { items }, moves };
  const progress = packProgress(record, {});
  assert.deepEqual(unpackProgress(progress, { ...record, seed: '', moves: [] }, {}), record);
});

it('progress that is damaged, or of a game that has since been changed, is not resumed', () => {
  const record = toRecord(playMemory({ faces: pairsOfWords(8), cards: 8 }, 1, 2));
  const progress = packProgress(record, {});
  const changed = toRecord(startMatch(memoryRules, SEED, { faces: pairsOfWords(9), cards: 8 }));
  assert.equal(unpackProgress(progress, changed, {}), undefined);
  for (const damaged of ['', 'lesson 3', progress.slice(0, 40)]) {
    assert.equal(unpackProgress(damaged, record, {}), undefined);
  }
});
