// Runs in the browser: plays a game to its result, shows each of its scenes, and says what it found.
import { markup, playRound } from '/support/players.js';

/** The parts whose size owes little to a browser's fonts. */
const SHAPES = ['base', 'board', 'card', 'ball', 'table', 'machine', 'reel', 'wheel'];

const PATIENCE_MS = 90_000;

const errors = [];

/** Scenes and games wait by frames, which headless Firefox doesn't draw until the page has loaded. */
function paceFrames(view) {
  view.requestAnimationFrame = (task) => setTimeout(() => task(view.performance.now()), 16);
}

/** Names what hangs, which a browser with no driver could not otherwise tell. */
const inTime = (name, promise) =>
  new Promise((resolve, reject) => {
    promise.then(resolve, reject);
    setTimeout(() => reject(new Error(`${name} never ended. ${errors}`)), PATIENCE_MS);
  });

function watchForErrors(view) {
  view.addEventListener('error', ({ message }) => errors.push(message));
  view.addEventListener('unhandledrejection', ({ reason }) => errors.push(`${reason}`));
}

async function playInForm(tag) {
  const form = document.querySelector('form');
  form.innerHTML = markup(tag, 'name="result" required rounds="1"');
  const game = form.firstElementChild;
  await game.updateComplete;
  const wasValid = form.checkValidity();
  const ended = await playRound(game);
  await game.updateComplete;
  const value = JSON.parse(new FormData(form).get('result'));
  return { wasValid, isValid: form.checkValidity(), ended, value };
}

/** Each scene has a frame to itself, so that its dialog or its focus is in no other's way. */
async function showScene(tag, name, scene) {
  const frame = Object.assign(document.createElement('iframe'), {
    src: '/frame.html',
    title: name,
  });
  document.body.append(frame);
  await new Promise((loaded) => frame.addEventListener('load', loaded));
  watchForErrors(frame.contentWindow);
  paceFrames(frame.contentWindow);
  frame.contentDocument.body.innerHTML = scene.html;
  const game = Object.assign(frame.contentDocument.querySelector(tag), scene.properties);
  await game.updateComplete;
  await scene.act?.(game);
  await game.updateComplete;
  return game;
}

function paint(color) {
  const context = document.createElement('canvas').getContext('2d');
  context.fillStyle = color;
  context.fillRect(0, 0, 1, 1);
  return [...context.getImageData(0, 0, 1, 1).data];
}

function measure({ shadowRoot }) {
  const { color, backgroundColor } = getComputedStyle(shadowRoot.querySelector('.base'));
  const sizes = SHAPES.flatMap((part) => {
    const shape = shadowRoot.querySelector(`[part~="${part}"]`);
    return shape ? [[part, [shape.clientWidth, shape.clientHeight]]] : [];
  });
  return { text: paint(color), surface: paint(backgroundColor), sizes: Object.fromEntries(sizes) };
}

export async function survey(tag) {
  watchForErrors(window);
  paceFrames(window);
  const { scenes } = await import(`/stories/scenes/${tag}.ts`);
  const round = await inTime('The round', playInForm(tag));
  const games = await Promise.all(
    Object.entries(scenes).map(([name, scene]) => inTime(name, showScene(tag, name, scene))),
  );
  const looks = Object.keys(scenes).map((name, index) => [name, measure(games[index])]);
  return { browser: navigator.userAgent, round, scenes: Object.fromEntries(looks), errors };
}
