// Installs the package outside the checkout, as its users would, and plays a round in each toolchain.
import assert from 'node:assert/strict';
import { execSync, spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { useSite } from '../support/page.js';

const scratch = mkdtempSync(join(tmpdir(), 'fliperama-consumers-'));
const site = useSite({ folders: { '/apps/': scratch } });
after(() => rmSync(scratch, { recursive: true }));

const sh = (command, cwd) => execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();

const SOURCES = {
  tarball: () =>
    join(
      scratch,
      sh(`npm pack --ignore-scripts --silent --pack-destination "${scratch}"`).split('\n').at(-1),
    ),
  // This installs the latest commit, not the working tree.
  git: () => `git+${pathToFileURL('.').href}#${sh('git rev-parse HEAD')}`,
};

async function playRound(path) {
  const page = await site.newPage();
  const complaints = [];
  page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
  await page.goto(`${site.origin}/apps/${path}`);
  await page.waitForFunction(
    () => document.querySelector('color-guess')?.state?.colors.length === 3,
  );
  const { colors, target } = await page.locator('color-guess').evaluate((game) => game.state);
  await page
    .locator('.ball')
    .nth(colors.findIndex((color) => `${color}` === `${target}`))
    .click();
  await page.locator('output:not(:empty)').waitFor();
  assert.equal(await page.locator('output').textContent(), 'Score 3');
  assert.equal((await page.events('game-start')).length, 1);
  assert.deepEqual(complaints, []);
  return page;
}

for (const [name, source] of Object.entries(SOURCES)) {
  describe(`the package, installed from ${name}`, () => {
    const app = join(scratch, name);
    const build = (folder, flags = '') =>
      sh(`npx vite build ${folder} --config vite.config.js ${flags}`, app);
    const otherGamesIn = (folder) => {
      const assets = join(app, folder, 'dist/assets');
      const code = readdirSync(assets).map((file) => readFileSync(join(assets, file), 'utf8'));
      return code.join().match(/parrot-memory|blackjack-table|fortune-slots/g);
    };

    before(() => {
      cpSync('test/release/consumer', app, { recursive: true });
      sh(`npm install --no-audit --no-fund --prefer-offline "${source()}"`, app);
    });

    it(`from ${name}, plays in plain HTML`, () => playRound(`${name}/plain.html`));

    it(`from ${name}, plays in a themed Vite app, whose bundle has no other game`, async () => {
      build('vite');
      const page = await playRound(`${name}/vite/dist/index.html`);
      const surface = await page
        .locator('[part=base]')
        .evaluate((base) => getComputedStyle(base).backgroundColor);
      assert.equal(surface, 'rgb(248, 241, 227)');
      assert.equal(otherGamesIn('vite'), null);
    });

    it(`from ${name}, plays in React under StrictMode, and after server rendering`, async () => {
      build('react');
      await playRound(`${name}/react/dist/index.html`);
      assert.equal(otherGamesIn('react'), null);

      build('react', '--ssr server.tsx --outDir server');
      const rendered = sh('node react/server/server.js', app);
      assert.match(rendered, /^<color-guess seed="consumer" hints="false" choices="3">/);
      const shell = readFileSync(join(app, 'react/dist/index.html'), 'utf8');
      writeFileSync(
        join(app, 'react/dist/rendered.html'),
        shell.replace('id="app">', `$&${rendered}`),
      );
      const page = await playRound(`${name}/react/dist/rendered.html`);
      assert.equal(await page.locator('#answer').textContent(), 'Spot on');
    });

    it(`from ${name}, plays in Vue`, async () => {
      build('vue');
      await playRound(`${name}/vue/dist/index.html`);
    });

    it(`from ${name}, type-checks in React and Vue, except where an event's field is misspelt`, () => {
      const { stdout } = spawnSync('npx vue-tsc --pretty false', {
        cwd: app,
        shell: true,
        encoding: 'utf8',
      });
      const errors = [...stdout.matchAll(/^(\S+)\(.*error TS\d+: (.{16})/gm)].map(
        ([, file, text]) => `${file} ${text}`,
      );
      const expected = ['Tag.vue', 'tag.tsx', 'wrapper.tsx'].map(
        (file) => `misspelt/${file} Property 'scroe'`,
      );
      assert.deepEqual(errors.sort(), expected, stdout);
    });
  });
}
