// Pages that a game must work in, against the built script.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import {
  finishAnimations,
  hurry,
  perform,
  playersScript,
  playRoundOf,
  SUPPORT,
} from '../support/in-page.js';
import { htmlPage, SCRIPT, useSite } from '../support/page.js';
import { markup, TAGS } from '../support/players.js';

const site = useSite(SUPPORT);

const STRICT_POLICY = {
  'content-security-policy': "default-src 'self'; require-trusted-types-for 'script'",
};
const allGames = (extra) => TAGS.map((tag) => markup(tag, extra)).join('');

/** The place, size and colours of everything in a game. */
async function look(game) {
  await finishAnimations(game);
  return game.evaluate((element) => {
    const origin = element.getBoundingClientRect();
    // A study set shows the game that it has open.
    const { shadowRoot } = element.shadowRoot.querySelector('.open-game') ?? element;
    return [...shadowRoot.querySelectorAll('.base *:not([part~=clock], [part~=clock] *)')]
      .filter((each) => each.checkVisibility())
      .map((each) => {
        const { left, top, width, height } = each.getBoundingClientRect();
        const { color, backgroundColor, fill, fontSize } = getComputedStyle(each);
        const box = [left - origin.left, top - origin.top, width, height].map(Math.round);
        return `${each.localName} ${box} ${color} ${backgroundColor} ${fill} ${fontSize}`;
      });
  });
}

/** Stops the page's timeouts, so that two pages can be compared at the same moment of a game. */
const freeze = (page) => page.evaluate(() => void (window.setTimeout = () => 0));

async function looksAfterOneMove(tag, options) {
  const page = await site.open(markup(tag), options);
  await freeze(page);
  await perform(page.locator(tag), 'move');
  return look(page.locator(tag));
}

describe('every game, in a page that', () => {
  it('loads the script twice, and the autoloader too, works', async () => {
    const again =
      '<script src="/dist/cdn/fliperama.js?again"></script><script type="module" src="/dist/cdn/color-guess.js"></script><script type="module" src="/dist/cdn/autoload.js"></script>';
    const page = await site.open(allGames(), { head: SCRIPT + again });
    await page.evaluate(hurry, 20);
    for (const tag of TAGS) assert.equal((await playRoundOf(page.locator(tag))).round, 1);
    assert.deepEqual(await page.events('game-error'), []);
  });

  it('listens from a script after the tag, is heard from its first game-start', async () => {
    const listen = `<script>heard = []; for (const game of document.querySelectorAll('[seed]'))
      game.addEventListener('game-start', ({ detail }) => heard.push(detail.game))</script>`;
    const page = await site.open(
      `${markup('parrot-memory')}${markup('color-guess')}${markup('blackjack-table', 'auto-deal')}${listen}`,
    );
    assert.deepEqual(await page.evaluate(() => window.heard), [
      'parrot-memory',
      'color-guess',
      'blackjack-table',
    ]);
  });

  for (const tag of ['parrot-memory', 'blackjack-table']) {
    it(`has a deferred script still to run, gets no native dialog from <${tag}> before it`, async () => {
      const page = await site.newPage();
      const dialogs = [];
      page.on('dialog', (dialog) => dialogs.push(dialog.type()) && dialog.dismiss());
      const held = new Promise((resolve) => page.route('**/slow.js', resolve));
      const head = `<script defer src="/dist/cdn/fliperama.js"></script><script defer src="slow.js"></script>`;
      const address = site.publish(
        '/deferred.html',
        htmlPage(`<${tag} prompts="native"></${tag}>`, head),
      );
      await page.goto(address, { waitUntil: 'commit' });
      await page.locator('[part=base]').waitFor();
      await page.waitForTimeout(700);
      assert.deepEqual(dialogs, []);

      const asked = page.waitForEvent('dialog');
      await (await held).fulfill({ contentType: 'text/javascript', body: '' });
      await asked;
    });
  }

  it('defers both the script and its own listener, is heard from its first game-start', async () => {
    const page = await site.open(markup('color-guess'), {
      head: `<script defer src="/dist/cdn/fliperama.js"></script><script type="module">
        window.heard = []; addEventListener('game-start', ({ detail }) => heard.push(detail.round))</script>`,
    });
    assert.deepEqual(await page.evaluate(() => window.heard), [1]);
  });

  it('is held up by a slow script, is heard in full from the first move on', async () => {
    const page = await site.newPage();
    await page.route('**/slow.js', () => {});
    const body = `${markup('fortune-slots')}<script src="/slow.js"></script>`;
    await page.goto(site.publish('/held-up.html', htmlPage(body)), { waitUntil: 'commit' });
    await page.locator('[part~=spin]').click();
    await page.waitForFunction(() => window.gameEvents.some(({ type }) => type === 'game-end'));
    assert.equal(await page.evaluate(() => document.readyState), 'loading');
  });

  it("parses children after the element connects, uses the author's faces with no complaint", async () => {
    const faces = '<b>one</b><script>0</script><b>two</b><script>0</script><b>three</b>';
    const page = await site.open(
      `<parrot-memory cards="6">${faces}</parrot-memory><fortune-slots>${faces}</fortune-slots>`,
    );
    for (const tag of ['parrot-memory', 'fortune-slots']) {
      const ids = () =>
        page.locator(tag).evaluate((game) => game.save().options.faces.map(({ id }) => id));
      assert.deepEqual(await ids(), ['one', 'two', 'three']);
      await page
        .locator(tag)
        .evaluate((game) => game.insertAdjacentHTML('beforeend', '<b>four</b>'));
      assert.deepEqual(await ids(), ['one', 'two', 'three', 'four']);
    }
    assert.deepEqual(await page.events('game-error'), []);
  });

  it('is not in UTF-8, keeps its texts and symbols', async () => {
    assert.match(readFileSync('dist/cdn/fliperama.js', 'latin1'), /^[\t\n -~]+$/);
  });

  it('has a strict Content Security Policy, plays with no violation', async () => {
    const page = await site.newPage();
    await page.addInitScript(hurry, 20);
    await page.addInitScript(() => {
      window.violations = [];
      addEventListener('securitypolicyviolation', (event) =>
        window.violations.push(event.violatedDirective),
      );
    });
    for (const head of [SCRIPT, '<script type="module" src="/dist/cdn/autoload.js"></script>']) {
      const body =
        allGames('lang="pt" rounds="1"') +
        '<blackjack-table rules="casino" coach auto-deal></blackjack-table>';
      await page.goto(site.publish('/strict.html', htmlPage(body, head), STRICT_POLICY));
      await page.evaluate(
        (tags) => Promise.all(tags.map((tag) => customElements.whenDefined(tag))),
        TAGS,
      );
      for (const tag of TAGS) await playRoundOf(page.locator(tag).first());
      assert.deepEqual(await page.evaluate(() => window.violations), []);
    }
  });

  it('is a sandboxed iframe, plays on and says once that it cannot save', async () => {
    const players = `<script>${playersScript()}</script>`;
    site.publish('/sandboxed.html', htmlPage(allGames('persist') + players));
    const page = await site.open('<iframe sandbox="allow-scripts" src="/sandboxed.html"></iframe>');
    const frame = page.frames()[1];
    await frame.evaluate(hurry, 20);
    for (const tag of TAGS)
      await frame.evaluate(`players.playRound(document.querySelector('${tag}'))`);
    const errors = await frame.evaluate(() =>
      window.gameEvents.filter(({ type }) => type === 'game-error'),
    );
    assert.deepEqual(
      errors.map(({ game, code }) => [game, code]),
      TAGS.map((tag) => [tag, 'storage']),
    );
  });

  it('has its own shortcuts, takes no focus, scroll or keys until it is focused', async () => {
    const page = await site.open(
      `<input autofocus><div style="height: 200vh"></div>${allGames()}<fortune-slots></fortune-slots>`,
    );
    await page.evaluate(() =>
      addEventListener('keydown', (event) => (window.taken ||= event.defaultPrevented)),
    );
    await page.locator('body > input').focus();
    for (const tag of TAGS) await perform(page.locator(tag).first(), 'move');
    const moves = (await page.events('game-move')).length;
    for (const key of ['Enter', 'Space', 'ArrowLeft', 'h', 's', 'Escape'])
      await page.keyboard.press(key);
    assert.deepEqual(
      await page.evaluate(() => [document.activeElement.localName, scrollY, window.taken]),
      ['input', 0, false],
    );
    assert.equal((await page.events('game-move')).length, moves);
  });
});

const HOSTILE_STYLES = `<style>
  html { font-size: 62.5% }
  body { font-size: 3rem; font-style: italic; font-weight: 900; font-variant: small-caps; line-height: 4; color: lime;
    letter-spacing: 5px; word-spacing: 9px; word-break: break-all; white-space: pre; direction: rtl;
    text-align: right; text-indent: 40px; text-transform: uppercase; list-style: square; fill: red; stroke: red }
  body * { margin: 0; padding: 0; border: 0; font: inherit; box-sizing: content-box; vertical-align: baseline }
  button, p, h2, svg, div { display: none !important }
</style>`;

const CELLS = {
  'a narrow flex row': ['display: flex; width: 300px', 300],
  'a wide flex row': ['display: flex; width: 1400px', 640],
  'a centred column': [
    'display: flex; flex-direction: column; align-items: center; width: 300px',
    300,
  ],
  'a grid cell': ['display: grid; grid-template-columns: 1fr 1fr; width: 600px', 300],
  'a centred grid': ['display: grid; place-items: center; width: 300px', 300],
  'a float': ['float: left; max-width: 300px', 300],
  'a table cell': ['display: table; width: 300px', 300],
};

for (const tag of TAGS) {
  describe(`<${tag}>, in a page that`, () => {
    it(`${tag} has a strict Content Security Policy, looks the same`, async () => {
      assert.deepEqual(
        await looksAfterOneMove(tag, { headers: STRICT_POLICY }),
        await looksAfterOneMove(tag),
      );
    });

    it(`${tag} has a reset, a small root size, odd text styles and runs right to left, looks the same`, async () => {
      const plain = await looksAfterOneMove(tag);
      assert.ok(plain.length > 10);
      assert.deepEqual(await looksAfterOneMove(tag, { head: SCRIPT + HOSTILE_STYLES }), plain);
    });

    it(`${tag} puts it in a flex, grid or table cell, neither overflows nor collapses`, async () => {
      const body = Object.values(CELLS).map(
        ([style]) => `<div style="${style}">${markup(tag)}</div>`,
      );
      const page = await site.open(body.join(''));
      const widths = await page
        .locator(tag)
        .evaluateAll((games) => games.map((game) => game.offsetWidth));
      Object.entries(CELLS).forEach(([name, [, width]], index) => {
        assert.ok(
          widths[index] >= width && widths[index] <= width * 1.15,
          `${widths[index]} px in ${name}`,
        );
      });
    });

    it(`${tag} is scrolled by touch, lets a swipe across it scroll`, async () => {
      const viewport = { width: 360, height: 640 };
      const page = await site.open(`${markup(tag)}<div style="height: 200vh"></div>`, {
        viewport,
        hasTouch: true,
        isMobile: true,
      });
      const session = await page.context().newCDPSession(page);
      const touch = (type, y) =>
        session.send('Input.dispatchTouchEvent', { type, touchPoints: y ? [{ x: 100, y }] : [] });
      await touch('touchStart', 380);
      for (let y = 360; y >= 180; y -= 20) await touch('touchMove', y);
      await touch('touchEnd');
      await page.waitForFunction(() => scrollY > 50);
      assert.deepEqual(await page.events('game-move'), []);
    });
  });
}

it('the top-up opens in the middle of the screen under a transform in a dialog, and Escape closes it alone', async () => {
  const page = await site.open(
    `<dialog><div style="transform: translate(30px, 20px); overflow: hidden">${markup('fortune-slots')}</div></dialog>`,
  );
  await page.evaluate(() => document.querySelector('dialog').showModal());
  await page.locator('[part~=topup]').click();
  const modal = page.locator('[part~=dialog]');
  await finishAnimations(page.locator('fortune-slots'));
  const { x, y, width, height } = await modal.boundingBox();
  assert.deepEqual([x + width / 2, y + height / 2].map(Math.round), [400, 400]);
  await page.keyboard.press('Escape');
  await modal.waitFor({ state: 'hidden' });
  assert.equal(await page.evaluate(() => document.querySelector('dialog').open), true);
});
