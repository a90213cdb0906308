// What the element tests share. They run in Chromium, Firefox and WebKit.
import { fixture, nextFrame } from '@open-wc/testing';
import { sendKeys, sendMouse } from '@web/test-runner-commands';
import { GAME_EVENTS } from './game-events.js';

/** Logs the game events that reach a node, as `{type, ...detail}`. */
export function listen(node) {
  const log = [];
  for (const type of GAME_EVENTS)
    node.addEventListener(type, ({ detail }) => log.push({ type, ...detail }));
  return Object.defineProperties(log, {
    of: { value: (type) => log.filter((event) => event.type === type) },
    types: { get: () => log.map(({ type }) => type) },
  });
}

/** Puts HTML on the page, and gives its first game with the events heard from the very start. */
export async function mount(markup, tag) {
  const container = await fixture('<div></div>');
  const events = listen(container);
  container.innerHTML = markup;
  const game = tag ? container.querySelector(tag) : container.firstElementChild;
  await rendered(game);
  return { game, events, container };
}

/** Mounts a game as an app's component would: in a shadow root, with the `lang` outside it. */
export async function mountInShadow(markup, lang) {
  const host = await fixture(`<div lang="${lang}"></div>`);
  const root = host.attachShadow({ mode: 'open' });
  root.innerHTML = markup;
  await rendered(root.firstElementChild);
  return root.firstElementChild;
}

/** Waits until the element has no update left to make. */
export async function rendered(element) {
  while (!(await element.updateComplete));
}

export const find = (game, selector) => game.shadowRoot.querySelector(selector);
export const findAll = (game, selector) => [...game.shadowRoot.querySelectorAll(selector)];
export const part = (game, name) => find(game, `[part~="${name}"]`);
export const parts = (game, name) => findAll(game, `[part~="${name}"]`);
export const textOf = (node) => node.textContent.replace(/\s+/g, ' ').trim();
export const buttonNamed = (game, label) =>
  findAll(game, 'button').find((each) => textOf(each) === label);

/** The messages that a game has lately given to a screen reader. */
export const spoken = (game) => findAll(game, '#live-region p').map(textOf);

/** A game may put off its redraw until the frame that answers a press is out. */
async function answered() {
  await nextFrame();
  await Promise.all([...document.querySelectorAll('*')].map((each) => each.updateComplete));
}

let nudge = 0;

/** A real click. Each lands a little off the last, so that no browser counts a double click. */
export async function click(target) {
  target.scrollIntoView({ block: 'nearest' });
  const { left, top, width, height } = target.getBoundingClientRect();
  nudge = nudge === 1 ? -1 : nudge + 1;
  const position = [left + width / 2 + nudge * 8, top + height / 2].map(Math.round);
  await sendMouse({ type: 'click', position });
  await answered();
}

/** Real key presses. The space bar is `' '`. */
export async function press(...keys) {
  for (const key of keys) {
    await sendKeys({ press: key });
    await answered();
  }
}

const { setTimeout: realTimeout } = window;

/** A press that meets a new button at once is taken for a repeat of the last. This outwaits that. */
export const timeToRead = () => new Promise((done) => realTimeout(done, 650));

const middleOf = (element) => {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [left + width / 2, top + height / 2].map(Math.round);
};

/** A real drag with the mouse, to another element or by `[x, y]`. */
export async function drag(source, to) {
  const from = middleOf(source);
  await sendMouse({ type: 'move', position: from });
  await sendMouse({ type: 'down' });
  const position = Array.isArray(to) ? from.map((start, axis) => start + to[axis]) : middleOf(to);
  await sendMouse({ type: 'move', position });
  await sendMouse({ type: 'up' });
  await answered();
}
