// Firefox 115 is too old for the drivers, so it runs alone, on a page that plays by script.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';

/** For `timeout`, which ends the whole group of processes, where Node would end only Firefox's launcher. */
const PATIENCE = '5m';

/** With the test's server as its proxy and no DNS, Firefox reaches nothing else. */
const preferences = ({ hostname, port }) => ({
  'network.dns.disabled': true,
  'network.proxy.type': 1,
  'network.proxy.http': hostname,
  'network.proxy.http_port': Number(port),
  'network.proxy.ssl': hostname,
  'network.proxy.ssl_port': Number(port),
});

/** Opens a page, saves a picture of it once it has loaded, and quits. */
export async function visitInOldFirefox(address, picture, width) {
  const program = process.env.OLD_FIREFOX_PATH;
  assert.ok(program, 'Set OLD_FIREFOX_PATH to Firefox 115. .ci/run shows how to install it.');
  const profile = mkdtempSync(join(tmpdir(), 'fliperama-firefox-'));
  const lines = Object.entries(preferences(new URL(address))).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`,
  );
  writeFileSync(join(profile, 'user.js'), lines.join(''));
  mkdirSync(dirname(picture), { recursive: true });
  const flags = [
    '--headless',
    '--no-remote',
    '--profile',
    profile,
    `--window-size=${width}`,
    '--screenshot',
    resolve(picture),
  ];
  try {
    await promisify(execFile)('timeout', [PATIENCE, program, ...flags, address], {
      env: { ...process.env, HOME: profile },
    });
  } finally {
    rmSync(profile, { recursive: true, force: true });
  }
}
