// Reaches the examples as a newcomer does: through the links of the page that `npm start` serves.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { after, before } from 'node:test';

export function useStartPage() {
  let server;

  const start = {
    /** Follows the start page's link to a path under examples/. */
    async follow(page, path) {
      await page.goto(start.address);
      await page.locator(`a[href="examples/${path}"]`).click();
      await page.waitForURL(`**/${path}`);
    },
  };

  before(async () => {
    server = spawn(process.execPath, ['scripts/start.js'], { env: { ...process.env, PORT: '0' } });
    [start.address] = /http:\/\/\S+/.exec(await once(server.stdout, 'data'));
  });
  after(() => server.kill());

  return start;
}
