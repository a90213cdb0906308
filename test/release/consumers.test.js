// Installs the package outside the checkout, as its users would, and plays a round in each toolchain.
import assert from 'node:assert/strict';
import { execSync, spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { packageSize } from '../../scripts/lib/sizes.js';
import { filesIn } from '../../scripts/lib/zips.js';
import { GAMES } from '../../scripts/lib/catalog.js';
import { useSite } from '../support/page.js';
import { useScratchCopy } from '../support/scratch-copy.js';

const scratch = mkdtempSync(join(tmpdir(), 'fliperama-consumers-'));
const site = useSite({ folders: { '/apps/': scratch } });
after(() => rmSync(scratch, { recursive: true }));

const sh = (command, cwd) => execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();

const INSTALL = 'npm install --no-audit --no-fund --prefer-offline';

/** The two commands that the docs lead with. */
const [pack, install] = /```sh\n(.*?)```/s
  .exec(readFileSync('docs/frameworks.md', 'utf8'))[1]
  .split('\n')
  .filter((line) => line.startsWith('npm'))
  .map((line) => line.replace(/#.*/, '').replace('/path/to/fliperama', scratch));

// npm 10 builds even when told not to, and other suites are reading `dist`, so a copy is packed.
const project = useScratchCopy();
let tarball;
before(() => {
  cpSync('dist', join(project.root, 'dist'), { recursive: true });
  const command = pack.replace('npm ci && ', '');
  sh(`${command} --ignore-scripts --pack-destination "${scratch}"`, project.root);
  tarball = join(
    scratch,
    readdirSync(scratch).find((file) => file.endsWith('.tgz')),
  );
});

function assertSucceeds(command) {
  const { status, stdout, stderr } = spawnSync(command, { shell: true, encoding: 'utf8' });
  assert.equal(status, 0, stdout + stderr);
}

describe('the tarball', () => {
  it('has nothing that publint objects to', () =>
    assertSucceeds(`npx publint --strict "${tarball}"`));

  it('has types that resolve for Node and for bundlers', () =>
    assertSucceeds(`npx attw "${tarball}" --profile esm-only --exclude-entrypoints reserve.css`));
});

/** A copy of the consumer project, with these dependencies in place of its own. */
function createApp(name, dependencies) {
  const app = join(scratch, name);
  cpSync('test/release/consumer', app, { recursive: true });
  if (dependencies) {
    const manifest = { name: 'consumer', private: true, type: 'module', dependencies };
    writeFileSync(join(app, 'package.json'), JSON.stringify(manifest));
  }
  return app;
}

/** With git refused, as it is from npm 12 on. */
const installPackage = (app) =>
  sh(`${install.replace('npm install', INSTALL)} --allow-git=none`, app);

const build = (app, folder, flags = '') =>
  sh(`npx vite build ${folder} --config vite.config.js ${flags}`, app);

function otherGamesIn(app, folder) {
  const assets = join(app, folder, 'dist/assets');
  const code = readdirSync(assets)
    .map((file) => readFileSync(join(assets, file), 'utf8'))
    .join();
  return GAMES.filter((tag) => tag !== 'color-guess' && code.includes(tag));
}

/** The project must compile, but for its `mistaken` folder. */
function assertTypes(app) {
  const { stdout } = spawnSync('npx vue-tsc --pretty false', {
    cwd: app,
    shell: true,
    encoding: 'utf8',
  });
  const errors = [...stdout.matchAll(/^(\S+)\(.*error TS\d+: (.{16})/gm)].map(
    ([, file, text]) => `${file} ${text}`,
  );
  const expected = [
    "mistaken/Switch.vue Type 'boolean | ",
    "mistaken/Tag.vue Property 'scroe'",
    "mistaken/getter.tsx Type '{ summary:",
    "mistaken/tag.tsx Property 'scroe'",
    "mistaken/wrapper.tsx Property 'scroe'",
  ];
  assert.deepEqual(errors.sort(), expected, stdout);
}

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

async function playInReact(app) {
  const name = basename(app);
  build(app, 'react');
  const mounted = await playRound(`${name}/react/dist/index.html`);
  assert.deepEqual(otherGamesIn(app, 'react'), []);

  build(app, 'react', '--ssr server.tsx --outDir server');
  const { stdout: rendered, stderr } = spawnSync(process.execPath, ['react/server/server.js'], {
    cwd: app,
    encoding: 'utf8',
  });
  assert.equal(stderr, '');
  assert.match(rendered, /^<color-guess seed="consumer" class="quiz" hints="false" choices="3">/);
  const shell = readFileSync(join(app, 'react/dist/index.html'), 'utf8');
  writeFileSync(
    join(app, 'react/dist/rendered.html'),
    shell.replace('id="app">', `$&${rendered.trim()}`),
  );
  const hydrated = await playRound(`${name}/react/dist/rendered.html`);
  for (const page of [mounted, hydrated]) {
    assert.equal(await page.locator('color-guess.quiz #answer').textContent(), 'Spot on');
  }
}

describe('the package, installed as the docs say', () => {
  const app = createApp('latest');
  before(() => installPackage(app));

  it('plays in plain HTML', () => playRound('latest/plain.html'));

  it('plays in a themed Vite app, whose bundle has no other game', async () => {
    build(app, 'vite');
    const page = await playRound('latest/vite/dist/index.html');
    const surface = await page
      .locator('[part=base]')
      .evaluate((base) => getComputedStyle(base).backgroundColor);
    assert.equal(surface, 'rgb(248, 241, 227)');
    assert.deepEqual(otherGamesIn(app, 'vite'), []);
  });

  it('plays in React 19 under StrictMode, and after server rendering', () => playInReact(app));

  it('plays in Vue', async () => {
    build(app, 'vue');
    await playRound('latest/vue/dist/index.html');
  });

  it('type-checks in React and Vue, except where the code is mistaken', () => assertTypes(app));

  it('is as large as its budget’s measure says', () => {
    const files = Object.values(filesIn(join(app, 'node_modules/fliperama'), ''));
    assert.equal(Buffer.concat(files).length, packageSize());
  });

  it('has every page and example that its README and docs link to', () => {
    const root = join(app, 'node_modules/fliperama');
    const pages = readdirSync(root, { recursive: true }).filter((file) => file.endsWith('.md'));
    const targets = pages.flatMap((page) =>
      [...readFileSync(join(root, page), 'utf8').matchAll(/\]\((?!https?:)([^)#]+)/g)].map(
        ([, target]) => join(dirname(page), target),
      ),
    );
    assert.ok(targets.includes(join('docs/loading.md')));
    assert.deepEqual(
      targets.filter((target) => !/^docs.images/.test(target) && !existsSync(join(root, target))),
      [],
    );
  });
});

describe('the package, in older projects', () => {
  const { dependencies } = JSON.parse(readFileSync('test/release/consumer/package.json', 'utf8'));

  it('plays and type-checks in React 18', async () => {
    const app = createApp('react-18', {
      ...dependencies,
      react: '18.3.1',
      'react-dom': '18.3.1',
      '@types/react': '18.3.12',
      '@types/react-dom': '18.3.1',
    });
    installPackage(app);
    await playInReact(app);
    assertTypes(app);
  });

  it('installs beside React 17 and Vue 2, and plays in Vue 2', async () => {
    installPackage(createApp('vue-2', { react: '17.0.2', vue: '2.7.16' }));
    await playRound('vue-2/vue-2.html');
  });
});

// This installs the latest commit, not the working tree.
it('the package builds itself when installed from git, and plays', async () => {
  const source = `git+${pathToFileURL('.').href}#${sh('git rev-parse HEAD')}`;
  sh(`${INSTALL} --allow-git=all "${source}"`, createApp('git', {}));
  await playRound('git/plain.html');
});
