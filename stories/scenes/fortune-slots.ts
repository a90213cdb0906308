import type { FortuneSlots } from '../../src/index.js';
import type { Scene } from './scene.js';

const press = (game: FortuneSlots, selector: string): void =>
  game.shadowRoot?.querySelector<HTMLElement>(selector)?.click();

const spinToTheEnd = (game: FortuneSlots): Promise<unknown> =>
  new Promise((resolve) => {
    game.addEventListener('game-end', resolve, { once: true });
    game.spin();
  });

export const scenes = {
  Register: {
    about: 'The first screen: the machine asks for a name and a mobile number.',
    html: '<fortune-slots></fortune-slots>',
  },
  Refused: {
    about: 'A refusal appears beside its field, and names its cause.',
    html: '<fortune-slots></fortune-slots>',
    act: (game) => game.signUp('Ana', '(20) 98765-4321'),
  },
  Consent: {
    about: 'Children with `slot="register"` join the form, and must be valid.',
    html: `<fortune-slots phone="off">
  <label slot="register"><input type="checkbox" required> I accept the rules.</label>
</fortune-slots>`,
  },
  Ready: {
    showsParts: true,
    about: 'With `player-name`, the form is skipped.',
    html: '<fortune-slots player-name="Ana Souza"></fortune-slots>',
  },
  Spinning: {
    about: 'The reels turn until the server answers, for up to 15 seconds.',
    html: '<fortune-slots register="off" remote></fortune-slots>',
    properties: { resolveSpin: () => new Promise(() => {}) },
    act: (game) => game.spin(),
  },
  Won: {
    about: 'A line lights up, and fireworks burst.',
    html: '<fortune-slots player-name="Ana Souza" seed="lucky-275"></fortune-slots>',
    act: (game) => spinToTheEnd(game),
  },
  OutOfCredits: {
    about: 'Without enough credits, the machine points to the top-up.',
    html: '<fortune-slots register="off" seed="fair" start-credits="1"></fortune-slots>',
    act: (game) => spinToTheEnd(game),
  },
  Topup: {
    about: 'The top-up is a simulation, in a modal.',
    html: '<fortune-slots register="off"></fortune-slots>',
    act: (game) => press(game, '[part~=topup]'),
  },
  Odds: {
    about: 'The player can open the pay lines and the exact odds.',
    html: '<fortune-slots register="off" prize="15"></fortune-slots>',
    act: (game) => press(game, '[aria-expanded]'),
  },
  OwnSymbols: {
    about: 'Children are the symbols, each with an optional weight.',
    html: `<fortune-slots register="off" heading="Café da sorte" prize="3">
  <span data-weight="3">☕</span>
  <span data-weight="2">🥐</span>
  <span>🎂</span>
  <span>10% off</span>
</fortune-slots>`,
  },
  Coupon: {
    about: 'A server decides the one spin, and its `code` is a coupon to copy.',
    html: '<fortune-slots register="off" remote rounds="1" prize="0" topup="off"></fortune-slots>',
    properties: {
      resolveSpin: async () => ({
        win: true,
        symbol: '💎',
        message: 'A free gem!',
        code: 'GEM-2041',
      }),
    },
    act: (game) => spinToTheEnd(game),
  },
  WordsWon: {
    about: 'Winning words are framed and linked, as a line would strike them out.',
    html: `<fortune-slots register="off" remote>
  <span data-id="ten">10% off</span>
  <span data-id="ship">Free shipping</span>
  <span data-id="gift">🎁</span>
</fortune-slots>`,
    properties: {
      resolveSpin: () => ({ grid: 'ten ten ten ship ten gift gift ship ten'.split(' ') }),
    },
    act: (game) => spinToTheEnd(game),
  },
  Summary: {
    about: 'With `rounds`, the spins are counted, and the game finishes on a result to share.',
    html: '<fortune-slots register="off" seed="lucky-275" rounds="3"></fortune-slots>',
    async act(game) {
      while (!game.state.finished) await spinToTheEnd(game);
      // A game that is loaded finished shows its ending at once.
      game.load(game.save());
    },
  },
  Unreadable: {
    about: 'Symbols that can’t be read stop the game, which names the cause.',
    html: `<fortune-slots register="off" seed="fair">
  <span data-weight="often">10% off</span>
  <span>No luck</span>
</fortune-slots>`,
    grows: true,
  },
  Daily: {
    about: 'Three spins a day, with `history` for a streak and `sound` for effects.',
    html: '<fortune-slots register="off" seed="daily" rounds="3" persist="scene" history sound fullscreen></fortune-slots>',
    async act(game) {
      while (!game.state.finished) await spinToTheEnd(game);
      game.load(game.save());
    },
  },
} satisfies Record<string, Scene<FortuneSlots>>;
