// Browsers that lack something, simulated in Chromium, and browsers that repaint a page.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { playRoundOf, SUPPORT } from '../support/in-page.js';
import { SCRIPT, useSite } from '../support/page.js';
import { TAGS } from '../support/players.js';

const site = useSite({
  folders: { ...SUPPORT.folders, '/darkreader/': 'node_modules/darkreader' },
});

/** A script that has `CSS.supports` deny whatever matches. */
const denying = (pattern) => `<script>
  const { supports } = CSS;
  CSS.supports = (...test) => !${pattern}.test(test.join()) && supports(...test);
</script>`;

describe('a browser that is too old', () => {
  const games = TAGS.map((tag) => `<${tag}></${tag}>`).join('');
  const LACKS = {
    'form fields of its own': '<script>delete HTMLElement.prototype.attachInternals</script>',
    'color-mix()': denying(/color-mix/),
  };

  for (const [what, script] of Object.entries(LACKS)) {
    it(`shows one sentence for each game, if it lacks ${what}`, async () => {
      const page = await site.open(`${games}<color-guess lang="pt-BR"></color-guess>`, {
        head: script + SCRIPT,
      });
      assert.deepEqual(await page.locator('p').allTextContents(), [
        ...TAGS.map(() => 'This game needs a newer browser.'),
        'Este jogo precisa de um navegador mais recente.',
      ]);
    });
  }

  it('can read the scripts, which have no syntax that Safari 15 lacks', () => {
    const STATIC_BLOCK_OR_LOOKBEHIND = /static\s*\{|\(\?<[=!]/;
    const unreadable = readdirSync('dist/cdn', { recursive: true })
      // The importer shows no game, and so has no notice to give.
      .filter((file) => file.endsWith('.js') && !/\bimport[./\\]/.test(file))
      .filter((file) => STATIC_BLOCK_OR_LOOKBEHIND.test(readFileSync(`dist/cdn/${file}`, 'utf8')));
    assert.deepEqual(unreadable, []);
  });
});

it('without custom states, the phase is an attribute and the form gets its result', async () => {
  const page = await site.open('<form><color-guess name="quiz"></color-guess></form>', {
    head: `${denying(/:state/)}<script>delete ElementInternals.prototype.states</script>${SCRIPT}`,
  });
  await playRoundOf(page.locator('color-guess[data-state=playing]'));
  await page.locator('color-guess[data-state=over]').waitFor();
  const value = await page.evaluate(() => new FormData(document.forms[0]).get('quiz'));
  assert.equal(JSON.parse(value).game, 'color-guess');
});

it('without light-dark(), a game picks each token’s side, and follows the reader', async () => {
  const page = await site.open(
    '<color-guess style="color-scheme: light dark; --fl-surface: light-dark(rgb(1, 2, 3), #040506)">',
    { head: denying(/light-dark/) + SCRIPT, colorScheme: 'light' },
  );
  await page.locator('[part=base][style*="--fl-surface: rgb(1, 2, 3)"]').waitFor();
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.locator('[part=base][style*="--fl-surface: #040506"]').waitFor();
});

describe('true colours', () => {
  const GAMES = `<color-guess seed="studio"></color-guess>
    <blackjack-table auto-deal stack="9S 5H 7C KD"></blackjack-table>`;
  const open = (head = SCRIPT) =>
    site.open(GAMES, { head, reducedMotion: 'reduce', viewport: { width: 800, height: 1300 } });

  /** The red, green and blue of each pixel on the screen, across the middle of an element. */
  async function middleRowOf(page, locator) {
    const picture = (await locator.screenshot()).toString('base64');
    return page.evaluate(async (data) => {
      const file = await (await fetch(`data:image/png;base64,${data}`)).blob();
      const bitmap = await createImageBitmap(file);
      const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
      context.drawImage(bitmap, 0, 0);
      const { width, height } = bitmap;
      const row = context.getImageData(0, Math.floor(height / 2), width, 1).data;
      return Array.from({ length: width }, (_, x) => [...row.slice(x * 4, x * 4 + 3)]);
    }, picture);
  }

  async function assertTrueColors(page) {
    const { colors } = await page.locator('color-guess').evaluate(({ state }) => state);
    for (const [index, color] of colors.entries()) {
      const row = await middleRowOf(page, page.locator('[part=ball]').nth(index));
      assert.deepEqual(row[row.length >> 1], color);
    }
    // The middle of a nine of spades crosses its paper and its central pip.
    const row = await middleRowOf(page, page.locator('[part=hand] [part=card]').first());
    const greens = row.slice(row.length * 0.2, row.length * 0.6).map(([, green]) => green);
    assert.ok(Math.max(...greens) > 240 && Math.min(...greens) < 50, `${greens}`);
  }

  /** How far the main button's text is from its ground, out of 255. */
  async function contrastOfHit(page) {
    const row = await middleRowOf(page, page.getByRole('button', { name: 'Hit' }));
    const greens = row.slice(5, -5).map(([, green]) => green);
    return Math.max(...greens) - Math.min(...greens);
  }

  async function openDarkened(colorScheme) {
    const page = await open();
    const session = await page.context().newCDPSession(page);
    await session.send('Emulation.setAutoDarkModeOverride', { enabled: true });
    await page.emulateMedia({ colorScheme });
    return page;
  }

  it('survive Chrome’s automatic dark mode', async () => {
    const page = await openDarkened('dark');
    await assertTrueColors(page);
    assert.ok((await contrastOfHit(page)) > 120);
  });

  it('survive an app that darkens its web view, and lets nothing opt out', async () => {
    await assertTrueColors(await openDarkened('light'));
  });

  it('stay light for a reader who prefers dark, on a light page that nothing darkens', async () => {
    const page = await site.open('<color-guess></color-guess>', { colorScheme: 'dark' });
    const row = await middleRowOf(page, page.locator('[part=base]'));
    assert.ok(row[5][1] > 230);
  });

  it('survive Dark Reader', async () => {
    const page = await open(`${SCRIPT}<script src="/darkreader/darkreader.js"></script>`);
    await page.evaluate(() => window.DarkReader.enable({}));
    await page.locator('[part=ball][data-darkreader-inline-bgcolor]').first().waitFor();
    await assertTrueColors(page);
    assert.ok((await contrastOfHit(page)) > 120);
  });

  it('are printed', async () => {
    const page = await open();
    await page.emulateMedia({ media: 'print' });
    for (const selector of ['[part=ball]', '[part=table]', '[part=card] svg']) {
      const shown = page.locator(selector).first();
      assert.equal(
        await shown.evaluate((each) => getComputedStyle(each).printColorAdjust),
        'exact',
      );
    }
  });
});
