import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const VERSION = '5.0.2';
const FOLDER = `node_modules/.cache/spin-wheel-${VERSION}`;
const FILE = `${FOLDER}/node_modules/spin-wheel/dist/spin-wheel-iife.js`;

/**
 * A script that makes spin-wheel's wheel, as `window.wheel`, from the children of `#wheel`.
 * The package is installed on first use: as a dependency, it would have every `npm ci` build `canvas`.
 */
export function spinWheelScript() {
  if (!existsSync(FILE)) {
    execSync(
      `npm install --prefix ${FOLDER} --omit=optional --ignore-scripts spin-wheel@${VERSION}`,
    );
  }
  return `${readFileSync(FILE, 'utf8')};
    const container = document.querySelector('#wheel');
    const items = [...container.children].map(({ textContent }) => ({ label: textContent }));
    container.replaceChildren();
    window.wheel = new spinWheel.Wheel(container, {
      items,
      itemBackgroundColors: ['#dc2350', '#ffd23f', '#087f8c', '#fff3dc'],
      onRest: () => dispatchEvent(new Event('game-end')),
    });`;
}
