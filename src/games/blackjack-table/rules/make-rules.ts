import { isIntegerIn } from '../../../engine/json.js';
import { MAX_BALANCE } from '../../../engine/limits.js';
import type { Context, Outcome, Rules, Turn } from '../../../engine/rules.js';
import { classic, simple } from './classic.js';
import { tableOptions } from './options.js';
import { stackedCards } from './stack.js';
import type { Decision, RuleSet, Table } from './table.js';
import type { BlackjackAction, BlackjackOptions, BlackjackTypes } from './types.js';

type TableTurn = Turn<BlackjackTypes>;

/**
 * The course of a game, which is the same for every rule set. The casino rules are passed in so
 * that they can load on demand: a casino game begun without them stays idle, with no actions.
 */
export function makeBlackjackRules(
  getCasino: (options: BlackjackOptions) => RuleSet | undefined,
): Rules<BlackjackTypes> {
  return {
    name: 'blackjack-table',
    options: tableOptions,
    playsOn: true,

    start(turn) {
      const { rules, stack, autoDeal } = turn.options;
      const ruleSet = { simple, classic, casino: getCasino(turn.options) }[rules];
      const empty: Table = {
        ruleSet,
        phase: 'idle',
        hands: [],
        dealer: [],
        tally: { win: 0, loss: 0, tie: 0 },
        shoe: stackedCards(stack),
        dealt: 0,
      };
      const table = ruleSet?.open?.(empty, turn) ?? empty;
      return (autoDeal && deal(table, {}, turn)) || table;
    },

    moves: {
      deal,
      leave: (table, _move, turn) =>
        actionsAt(table, turn).includes('leave') ? { ...table, phase: 'left' } : undefined,
      hit: play('hit'),
      stand: play('stand'),
      double: play('double'),
      split: play('split'),
      surrender: play('surrender'),
      insure: (table, { yes }, turn) =>
        typeof yes === 'boolean'
          ? decide(table, turn, 'insure', yes ? 'insure' : 'decline')
          : undefined,
      practise: play('practise'),
      stopPractice: play('stopPractice'),
    },

    view: (table, context) => ({
      phase: table.phase,
      ...(table.ruleSet ?? simple).show(table, context.options),
      actions: actionsAt(table, context),
      tally: table.tally,
    }),
  };
}

function actionsAt(
  table: Table,
  { options, finished }: Context<BlackjackTypes>,
): BlackjackAction[] {
  const { ruleSet, phase } = table;
  if (!ruleSet) return [];
  if (finished) return ruleSet.lateActions?.(table, options) ?? [];
  if (phase === 'playing') return ruleSet.choices?.(table, options) ?? [];
  const actions: BlackjackAction[] = canDeal(table, options) ? ['deal'] : [];
  return phase === 'left' ? actions : [...actions, 'leave'];
}

const canDeal = (table: Table, options: BlackjackOptions, bet?: number): boolean =>
  table.ruleSet?.canDeal?.(table, options, bet) ?? true;

function deal(table: Table, move: { bet?: unknown }, turn: TableTurn): Table | undefined {
  if (turn.finished) return decide(table, turn, 'deal');
  const bet = move.bet ?? undefined;
  if (bet !== undefined && !isIntegerIn(bet, 1, MAX_BALANCE)) return undefined;
  if (table.phase === 'playing' || !canDeal(table, turn.options, bet)) return undefined;
  return advance(table, turn, (ruleSet, next) => {
    turn.startRound();
    return ruleSet.deal(next, turn, bet);
  });
}

const play =
  (action: BlackjackAction) =>
  (table: Table, _move: unknown, turn: TableTurn): Table | undefined =>
    decide(table, turn, action);

function decide(
  table: Table,
  turn: TableTurn,
  action: BlackjackAction,
  decision = action as Decision,
): Table | undefined {
  if (!actionsAt(table, turn).includes(action)) return undefined;
  if (turn.finished) return table.ruleSet?.playOn?.(table, turn, action);
  return advance(table, turn, (ruleSet, next) => ruleSet.decide?.(next, turn, decision));
}

/** Runs a rule on a copy of the table, and ends the round if the rule gives an outcome. */
function advance(
  table: Table,
  turn: TableTurn,
  rule: (ruleSet: RuleSet, next: Table) => Outcome | undefined,
): Table | undefined {
  const { ruleSet } = table;
  if (!ruleSet) return undefined;
  const next = { ...table };
  next.hands = table.phase === 'playing' ? table.hands.map((hand) => ({ ...hand })) : [];
  next.phase = 'playing';
  const outcome = rule(ruleSet, next);
  if (!outcome) return next;

  next.phase = 'over';
  next.tally = { ...table.tally };
  next.tally[outcome]++;
  const { options } = turn;
  const { hands, dealer, net } = ruleSet.show(next, options);
  // The store fills in the grade, if a coach is watching.
  const result = { outcome, hands, dealer, grade: null };
  turn.endRound(net == null ? result : { ...result, net }, ruleSet.isSpent?.(next, options));
  return next;
}
