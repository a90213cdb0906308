import { execSync } from 'node:child_process';
import { accessSync, constants } from 'node:fs';
import { delimiter, join } from 'node:path';

const isRoot = process.getuid?.() === 0;

const CHROME_NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'microsoft-edge',
  'msedge',
];

const CHROME_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge',
  '/opt/google/chrome/chrome',
  '/opt/microsoft/msedge/msedge',
  '/snap/bin/chromium',
  ...['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA']
    .map((variable) => process.env[variable])
    .filter(Boolean)
    .flatMap((folder) => [
      join(folder, 'Google/Chrome/Application/chrome.exe'),
      join(folder, 'Microsoft/Edge/Application/msedge.exe'),
    ]),
];

const APT_INSTALL = 'apt-get update && apt-get install -y chromium fonts-noto-color-emoji';

export const CHROME_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
  '--disable-sync',
  // The headless shell would otherwise fit letters to pixels, as the browser doesn't.
  '--font-render-hinting=slight',
  '--no-first-run',
  // Chromium refuses to start its sandbox as root.
  ...(isRoot ? ['--no-sandbox'] : []),
];

function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

export function findOnPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(isExecutable);
}

/** The path of Chrome, Chromium or Edge. As root on an apt system, a missing one is installed. */
export function requireChrome() {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !isExecutable(chosen)) exit(`CHROME_PATH is "${chosen}", which is not a program.`);
  const found = chosen || (findOnPath(...CHROME_NAMES) ?? CHROME_PLACES.find(isExecutable));
  if (found) return found;

  const missing = 'Found no Chrome, Chromium or Edge.';
  if (!isRoot || !findOnPath('apt-get')) {
    const command =
      { darwin: 'brew install --cask google-chrome', win32: 'winget install Google.Chrome' }[
        process.platform
      ] ?? `sudo sh -c '${APT_INSTALL}'`;
    exit(`${missing} Set CHROME_PATH, or install one with:\n  ${command}`);
  }
  console.log(`${missing} Installing Debian's Chromium.`);
  execSync(APT_INSTALL, {
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
  return findOnPath('chromium') ?? exit('Chromium was not installed. Set CHROME_PATH.');
}

/**
 * The same for a run with no window. Debian's `chromium-headless-shell`, where it stands beside
 * Chromium, is the same engine without the browser around it, and opens a page in half the time.
 */
export function headlessChrome() {
  const chrome = requireChrome();
  const shell = `${chrome}-headless-shell`;
  return isExecutable(shell) ? shell : chrome;
}

function exit(message) {
  console.error(message);
  process.exit(1);
}
