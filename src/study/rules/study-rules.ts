import { isIntegerIn } from '../../engine/json.js';
import { MAX_SECONDS } from '../../engine/limits.js';
import type { Move, Outcome, Rules, Turn } from '../../engine/rules.js';
import { ask, SAMPLE, type List, type Question, type StudyItem } from './list.js';
import { studyOptions } from './options.js';
import { gradeOf, makeReport, withAttempt, type Report, type Verdict } from './report.js';
import type { OwnTypes, Study, StudyGame, StudyTurn, StudyTypes } from './types.js';

export const reportOf = ({ list, attempts, seconds }: Study): Report =>
  makeReport(list, attempts, seconds);

export function missesOf({ list, attempts }: Study): StudyItem[] {
  const ids = new Set(attempts.filter(({ outcome }) => outcome !== 'right').map(({ id }) => id));
  return list.filter(({ id }) => ids.has(id));
}

/** One move of a study game, which gathers its changes in `study`. */
class Dealer implements StudyTurn<OwnTypes> {
  readonly options;
  readonly random;

  constructor(
    private readonly game: StudyGame<OwnTypes>,
    private readonly turn: Turn<StudyTypes>,
    public study: Study,
  ) {
    this.options = turn.options;
    this.random = turn.random;
  }

  take(wanted: number | readonly Question[]): readonly Question[] {
    const { waiting } = this.study;
    const questions = typeof wanted === 'number' ? waiting.slice(0, wanted) : wanted;
    this.update({ questions, waiting: waiting.filter((each) => !questions.includes(each)) });
    return questions;
  }

  lineUp(waiting: readonly Question[]): void {
    this.update({ waiting, total: waiting.length });
  }

  putBack(question: Question, after: number): void {
    const { waiting } = this.study;
    this.update({ waiting: [...waiting.slice(0, after), question, ...waiting.slice(after)] });
  }

  attempt({ item: { id } }: Question, outcome: Verdict, given?: string): void {
    const { latest, attempts, isPractice } = this.study;
    const attempt = given ? { id, outcome, given } : { id, outcome };
    this.update({
      latest: withAttempt(latest, attempt),
      attempts: isPractice ? attempts : withAttempt(attempts, attempt),
    });
  }

  endRound(result: { readonly outcome?: Outcome } = {}): void {
    const { latest, waiting, attempts, isPractice } = this.update({ phase: 'over' });
    if (isPractice) return;
    const has = (verdict: Verdict): boolean => latest.some(({ outcome }) => outcome === verdict);
    const { rounds } = this.options;
    const isFinal = rounds ? this.turn.round === rounds : waiting.length === 0;
    this.turn.endRound(
      {
        outcome: has('wrong') ? 'loss' : has('almost') ? 'tie' : 'win',
        ...result,
        grade: gradeOf(attempts),
        ...(isFinal && { report: reportOf(this.study) }),
      },
      isFinal,
    );
  }

  /** Lines up these items or, without any, those that the options ask for. */
  beginPass(items = this.#itemsInOrder()): void {
    const { direction } = this.options;
    const isBackward = (): boolean =>
      direction === 'both' ? this.random.below(2) === 1 : direction === 'backward';
    const { list } = this.study;
    const questions = items.map((item) => ask(list, item, isBackward()));
    this.lineUp(this.game.askable?.(questions, direction) ?? questions);
    // As with an `order` that names no item of the list.
    if (this.study.total === 0 && items !== list) this.beginPass(list);
  }

  deal(last?: object): Study {
    if (this.study.waiting.length === 0) this.beginPass();
    if (!this.study.isPractice) this.turn.startRound();
    this.update({ phase: 'playing', latest: [] });
    return this.update({ board: this.game.deal(this, last) });
  }

  update(change: Partial<Study>): Study {
    return (this.study = { ...this.study, ...change });
  }

  #itemsInOrder(): List {
    const { list } = this.study;
    const byId = new Map(this.options.order ? list.map((item) => [item.id, item]) : []);
    const chosen = this.options.order?.flatMap((id) => byId.get(id) ?? []);
    return chosen?.length ? chosen : this.random.shuffle(list);
  }
}

type Rule = (
  study: Study,
  move: Move & { seconds?: unknown },
  turn: Turn<StudyTypes>,
) => Study | undefined;

/**
 * The rules of a game over a list, from what is particular to it. It deals every item once, keeps
 * the attempts and the report, and lets the misses be practised when it is finished.
 */
export function studyRules<Own extends OwnTypes>(own: StudyGame<Own>): Rules<StudyTypes<Own>> {
  const game = own as unknown as StudyGame<OwnTypes>;
  const isOn = (study: Study, turn: Turn<StudyTypes>): boolean =>
    !turn.finished || study.isPractice;

  const ownMoves = Object.entries(game.moves).map(([type, rule]): [string, Rule] => [
    type,
    (study, move, turn) => {
      const dealer = new Dealer(game, turn, study);
      const board =
        isOn(study, turn) && study.phase === 'playing' && rule(study.board, move, dealer);
      if (!board) return undefined;
      const after = dealer.update({ board });
      return (game.dealsAtOnce && moves.next?.(after, move, turn)) || after;
    },
  ]);

  const stopPractice: Rule = (study) =>
    study.isPractice ? { ...study, isPractice: false } : undefined;

  const moves: Record<string, Rule> = {
    ...Object.fromEntries(ownMoves),
    next(study, move, turn) {
      if (!isOn(study, turn) || study.phase !== 'over') return undefined;
      if (study.isPractice && study.waiting.length === 0) return stopPractice(study, move, turn);
      return new Dealer(game, turn, study).deal(study.board);
    },
    practise(study, _move, turn) {
      const misses = missesOf(study);
      if (isOn(study, turn) || misses.length === 0) return undefined;
      const dealer = new Dealer(game, turn, { ...study, isPractice: true });
      dealer.beginPass(turn.random.shuffle(misses));
      return dealer.deal(study.board);
    },
    stopPractice,
    clock: (study, { seconds }, turn) =>
      !turn.finished && isIntegerIn(seconds, study.seconds + 1, MAX_SECONDS)
        ? { ...study, seconds }
        : undefined,
  };

  const rules: Rules<StudyTypes> = {
    name: game.name,
    options: { ...studyOptions(game.check), ...game.options },
    endsByItself: true,
    playsOn: true,
    course: ({ attempts, board }) => [
      attempts.map(({ id, outcome }) => [id, outcome]),
      game.course?.(board),
    ],
    start: (turn) => new Dealer(game, turn, unplayed(turn.options.items ?? SAMPLE)).deal(),
    moves: moves as Rules<StudyTypes>['moves'],
    view(study) {
      const { phase, board, questions, latest, waiting, total, attempts } = study;
      const open = phase === 'over' ? 0 : questions.length - latest.length;
      return {
        phase,
        answered: total - waiting.length - open,
        total,
        score: attempts.filter(({ outcome }) => outcome === 'right').length,
        practising: study.isPractice,
        ...game.view(board, study),
      };
    },
  };
  return rules as unknown as Rules<StudyTypes<Own>>;
}

const unplayed = (list: List): Study => ({
  phase: 'playing',
  list,
  board: {},
  questions: [],
  latest: [],
  waiting: [],
  total: 0,
  attempts: [],
  seconds: 0,
  isPractice: false,
});
