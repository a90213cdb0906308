// Drives games inside a whole-page test's page, through `players.js` and the scenes.
import { buildSync } from 'esbuild';
import { PLAYERS } from './players.js';

/** What `useSite` must serve for the functions below. */
export const SUPPORT = { folders: { '/support/': 'test/support' } };

/** `players.js` as a classic script that sets `players`, for a page that can't import it. */
export const playersScript = () =>
  buildSync({
    entryPoints: ['test/support/players.js'],
    bundle: true,
    write: false,
    globalName: 'players',
  }).outputFiles[0].text;

export const playRoundOf = (game) =>
  game.evaluate(async (element) => (await import('/support/players.js')).playRound(element));

/** Runs one of a player's steps, such as `move` or `pause`. */
export const perform = (game, step) =>
  game.evaluate(async (element, name) => {
    const { PLAYERS } = await import('/support/players.js');
    return PLAYERS[element.localName][name](element);
  }, step);

export const DELAYING_TAGS = Object.keys(PLAYERS).filter((tag) => PLAYERS[tag].pause);

export const scenesOf = async (tag) =>
  Object.entries((await import(`../../stories/scenes/${tag}.ts`)).scenes);

/** Puts a scene in the page's `main`, and waits until it has stopped changing. */
export function showScene(page, tag, name) {
  return page.evaluate(
    async ([tag, name]) => {
      const scene = (await import(`/stories/scenes/${tag}.ts`)).scenes[name];
      document.querySelector('main').innerHTML = scene.html;
      const game = Object.assign(document.querySelector(tag), scene.properties);
      await game.updateComplete;
      await scene.act?.(game);
      await game.updateComplete;
      dispatchEvent(new Event('scene-shown'));
    },
    [tag, name],
  );
}

/** Jumps every animation to its end, so that what is measured is what stays. */
export const finishAnimations = (game) =>
  game.evaluate((element) => {
    const { shadowRoot } = element.shadowRoot.querySelector('.open-game') ?? element;
    for (const animation of shadowRoot.getAnimations()) {
      if (animation.effect.getTiming().iterations !== Infinity) animation.finish();
    }
  });

/** Divides the page's timeouts, as an init script. */
export function hurry(speed) {
  const { setTimeout } = window;
  window.setTimeout = (task, delay = 0) => setTimeout(task, delay / speed);
}
