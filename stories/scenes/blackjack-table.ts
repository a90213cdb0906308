import type { BlackjackTable } from '../../src/index.js';
import type { Scene } from './scene.js';

const table = (attributes: string): string => `<blackjack-table ${attributes}></blackjack-table>`;

/** Waits until the last card has been shown, and the result with it. */
const toEnd =
  (play: (game: BlackjackTable) => unknown) =>
  (game: BlackjackTable): Promise<unknown> =>
    new Promise((resolve) => {
      game.addEventListener('game-end', resolve, { once: true });
      play(game);
    });

async function press(game: BlackjackTable, selector: string): Promise<void> {
  await until(game, `${selector}:not([aria-disabled])`);
  game.shadowRoot?.querySelector<HTMLElement>(selector)?.click();
}

/** Waits for what the coach works out in slices. */
async function until(game: BlackjackTable, selector: string): Promise<void> {
  while (game.isConnected && !game.shadowRoot?.querySelector(selector)) {
    await new Promise(requestAnimationFrame);
  }
}

const HARD_HANDS = 'rules="casino" drill="10 2 v 3, A 7 v 9, 9 9 v 7, 8 8 v 10"';
const EIGHTS = '8S 6D 8H QC 8D 8C 3H KS JD AC 2S 9H';
const splitThrice = (game: BlackjackTable): boolean => game.split() && game.split() && game.split();

export const scenes = {
  Welcome: {
    about: 'The first screen, under the classic rules.',
    html: '<blackjack-table></blackjack-table>',
  },
  Playing: {
    about: 'With `auto-deal` and `stack`, the table opens on a set hand.',
    html: table('auto-deal stack="3C QS JH KD 5D 4S"'),
  },
  Won: {
    about: 'The computer draws to catch up, and goes over 21.',
    html: table('auto-deal stack="KH 6S 9C 8D JS"'),
    act: toEnd((game) => game.stand()),
  },
  LongHand: {
    about: 'A long hand fans out and still fits.',
    html: table('auto-deal stack="2S QH 2H 7C 2D 2C 3S 3H 2S 3D 10D"'),
    act: toEnd((game) => {
      while (game.hit());
    }),
  },
  Left: {
    about: 'A player who declines a round can come back.',
    html: '<blackjack-table></blackjack-table>',
    act: (game) => game.leave(),
  },
  Simple: {
    about: 'Under the simple rules both hands show at once, and the higher wins.',
    html: table('rules="simple" auto-deal stack="QD 9S 10H 7C"'),
  },
  Betting: {
    about: 'Under casino rules, chips build the bet.',
    html: table('rules="casino"'),
  },
  CasinoHand: {
    showsParts: true,
    about: 'The felt has this table’s own rules printed on it.',
    html: table(
      'rules="casino" decks="2" soft-17="hit" surrender-rule="late" auto-deal stack="AH 6C 7S KD"',
    ),
  },
  Insurance: {
    about: 'An ace showing brings the offer of insurance.',
    html: table('rules="casino" auto-deal stack="KH AS QC 7D"'),
  },
  Natural: {
    about: 'A natural pays 3 to 2, and one tap repeats the bet.',
    html: table('rules="casino" auto-deal stack="AS 9D KH 8C"'),
  },
  FourHands: {
    about: 'Four split hands, with the one in play marked.',
    html: table(`rules="casino" auto-deal stack="${EIGHTS}"`),
    act: (game) => splitThrice(game) && game.double(),
  },
  FourResults: {
    about: 'Each split hand is settled by itself.',
    html: table(`rules="casino" coach auto-deal stack="${EIGHTS} 2D"`),
    act: toEnd((game) => {
      splitThrice(game);
      game.double();
      while (game.stand());
    }),
  },
  Broke: {
    about: 'A player without the lowest bet is offered a fresh start.',
    html: table('rules="casino" start-chips="10" auto-deal stack="10S JD 7H QC"'),
    act: toEnd((game) => game.stand()),
  },
  Hint: {
    about: 'With `coach`, a hint puts each action’s expected value on its button.',
    html: table('rules="casino" surrender-rule="late" coach auto-deal stack="8S 10D 8H 7C"'),
    act: (game) => press(game, '[part="hint"]').then(() => until(game, '.value')),
  },
  Verdict: {
    about: 'The coach judges each decision, under the classic rules too.',
    html: table('coach auto-deal stack="10S 6D 8H QC 2H"'),
    act: (game) => game.hit() && until(game, '[part="coach"]'),
  },
  Chart: {
    about: 'The strategy chart for this table, with the present hand marked.',
    html: table('rules="casino" coach auto-deal stack="AS 4D 7H QC"'),
    act: (game) => press(game, '[data-tool="chart"]').then(() => until(game, '[part="chart"]')),
  },
  Drill: {
    about: 'With `drill`, the table deals only decisions, and no button looks recommended.',
    html: table('rules="casino" drill="soft" seed="lesson" auto-deal'),
  },
  DrillVerdict: {
    about: 'A missed hand is explained, and comes back until it is played right.',
    html: table('rules="casino" drill="hard" seed="lesson" auto-deal'),
    act: (game) => toEnd((same) => same.double())(game).then(() => until(game, '[part="coach"]')),
  },
  Review: {
    about: 'A drill from a list ends on the review of its mistakes.',
    html: table(HARD_HANDS),
    async act(game) {
      while (game.deal()) game.stand();
      await until(game, '[part="review"]');
    },
  },
  Practice: {
    about: 'The ending offers the missed hands again, until each is played right.',
    html: table(`${HARD_HANDS} seed="lesson"`),
    async act(game) {
      while (game.deal()) game.stand();
      game.practise();
      game.stand();
      await until(game, '.next .button:not([aria-disabled])');
    },
  },
  Summary: {
    about: 'With `rounds`, the game finishes on a result to share.',
    html: table('rules="casino" rounds="2" auto-deal stack="AS 9D KH 8C KS 9H QH 8D"'),
    async act(game) {
      game.deal();
      await toEnd((same) => same.stand())(game);
      await until(game, '[part="ending"]');
    },
  },
  Daily: {
    about:
      'With `history`, a daily game ends on statistics too. `sound` adds effects and their button.',
    html: table('seed="daily" rounds="3" persist="scene" history sound fullscreen'),
    act(game) {
      while (game.deal() || game.stand());
      game.load(game.save());
    },
  },
} satisfies Record<string, Scene<BlackjackTable>>;
