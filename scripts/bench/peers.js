// The other libraries that the spins are set beside.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

export const LUCKY_CANVAS_FILE = 'node_modules/lucky-canvas/dist/index.umd.js';

const SPIN_WHEEL_VERSION = '5.0.2';
const SPIN_WHEEL_FOLDER = `node_modules/.cache/spin-wheel-${SPIN_WHEEL_VERSION}`;
const SPIN_WHEEL_FILE = `${SPIN_WHEEL_FOLDER}/node_modules/spin-wheel/dist/spin-wheel-iife.js`;

/**
 * A script that makes spin-wheel's wheel, as `window.wheel`, from the children of `#wheel`.
 * The package is installed on first use: as a dependency, it would have every `npm ci` build `canvas`.
 */
export function spinWheelScript() {
  if (!existsSync(SPIN_WHEEL_FILE)) {
    execSync(
      `npm install --prefix ${SPIN_WHEEL_FOLDER} --omit=optional --ignore-scripts spin-wheel@${SPIN_WHEEL_VERSION}`,
    );
  }
  return `${readFileSync(SPIN_WHEEL_FILE, 'utf8')};
    const container = document.querySelector('#wheel');
    const items = [...container.children].map(({ textContent }) => ({ label: textContent }));
    container.replaceChildren();
    window.wheel = new spinWheel.Wheel(container, {
      items,
      itemBackgroundColors: ['#dc2350', '#ffd23f', '#087f8c', '#fff3dc'],
      onRest: () => dispatchEvent(new Event('game-end')),
    });`;
}

/** lucky-canvas's slot machine, as `window.machine`, with our symbols and about our reels' size. */
export const luckyCanvasScript = () => `${readFileSync(LUCKY_CANVAS_FILE, 'utf8')}
  window.machine = new LuckyCanvas.SlotMachine('#machine', {
    width: 330, height: 330, slots: [{}, {}, {}],
    blocks: [{ padding: '8px', background: '#123' }],
    prizes: [...'🍒🍋🔔⭐🍉🍇💎🍀🎰🍓🥝🍍'].map((text) => ({ fonts: [{ text, top: '20%', fontSize: '56px' }] })),
    defaultStyle: { background: '#fff' },
    defaultConfig: { rowSpacing: 4, colSpacing: 4, accelerationTime: 500, decelerationTime: 1000 },
    end: () => dispatchEvent(new Event('game-end')),
  });`;
