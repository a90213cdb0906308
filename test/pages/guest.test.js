// A game as a guest: in a slide deck, another document, a closed section or another region.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { SCRIPT, stateOf, useSite } from '../support/page.js';
import { markup, PLAYERS, TAGS } from '../support/players.js';

const site = useSite();

describe('in a slide deck', () => {
  const DECK = `<script>
    window.heard = [];
    for (const type of ['keydown', 'keypress', 'keyup']) {
      document.addEventListener(type, (event) => {
        if (event.key !== 'Tab') event.preventDefault();
        heard.push(type + ' ' + event.code);
      });
    }
  </script>`;
  const heardBy = (page) => page.evaluate(() => window.heard);

  for (const tag of TAGS) {
    it(`keys play <${tag}>, and the deck hears only keys that the game has no use for`, async () => {
      const page = await site.open(markup(tag) + DECK);
      await page.locator(tag).evaluate((game) => game.focus());
      const { keys = ['Space'], spareKey = 'PageDown' } = PLAYERS[tag];
      for (const key of [...keys, spareKey]) await page.keyboard.press(key);
      assert.equal((await page.events('game-move')).length, 1);
      assert.deepEqual(await heardBy(page), [`keydown ${spareKey}`, `keyup ${spareKey}`]);
    });
  }

  it('arrows on a board and letters in a field stay in the game', async () => {
    const page = await site.open(`${markup('color-guess')}<fortune-slots></fortune-slots>${DECK}`);
    await page.locator('[part~=ball]').first().press('ArrowRight');
    await page.locator('input').first().pressSequentially('ana f');
    assert.equal(await page.locator('input').first().inputValue(), 'ana f');
    assert.deepEqual(await heardBy(page), []);
  });
});

describe('moved into another document and back', () => {
  /** The size of everything in a game, its building blocks included. */
  function measureAll(game) {
    const within = (root) =>
      [...root.querySelectorAll('*')].flatMap((each) => [
        ...('offsetWidth' in each
          ? [`${each.localName} ${each.offsetWidth}×${each.offsetHeight}`]
          : []),
        ...(each.shadowRoot ? within(each.shadowRoot) : []),
      ]);
    return within(game.shadowRoot);
  }
  const BOX = 'style="display:block;width:500px;font-family:serif"';

  for (const html of [
    ...TAGS.map((tag) => markup(tag, BOX)),
    markup('blackjack-table', `${BOX} rules="casino"`),
  ]) {
    it(`${html.replace(BOX, '')} looks and plays as one that stayed`, async () => {
      const frame =
        '<iframe width="600" height="700" srcdoc="<!doctype html><html lang=en><body>"></iframe>';
      const page = await site.open(html + html + frame, { reducedMotion: 'reduce' });
      await page.evaluate(`window.measureAll = ${measureAll}`);
      const sizes = await page.evaluate(async () => {
        const [stayed, moved, frame] = document.body.children;
        const both = [stayed, moved];
        const measure = async () => {
          await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
          return both.map(window.measureAll);
        };
        frame.contentDocument.body.append(moved);
        // Dealing makes new building blocks, there.
        for (const game of both) game.deal?.();
        const away = await measure();
        document.body.append(moved);
        return [away, await measure()];
      });
      for (const [stayed, moved] of sizes) assert.deepEqual(moved, stayed);
    });
  }
});

for (const [how, html, reveal] of [
  ['in a closed <details>', '<details><summary>Play</summary>GAME</details>', 'open'],
  ['that is hidden', '<div hidden>GAME</div>', 'hidden'],
  ['that is disabled', '<fieldset disabled>GAME</fieldset>', 'disabled'],
]) {
  for (const tag of ['parrot-memory', 'blackjack-table']) {
    it(`a <${tag}> ${how} asks its native question once it is shown`, async () => {
      const asking = `<script>
        window.asked = [];
        window.prompt = window.confirm = () => (asked.push(window.isShown), null);
      </script>`;
      const game = `<${tag} prompts="native"></${tag}>`;
      // The game beside it shows that the time to ask has come and gone.
      const page = await site.open(asking + html.replace('GAME', game) + game);
      await page.waitForFunction(() => window.asked.length > 0);
      await page.evaluate((attribute) => {
        window.isShown = true;
        document.body.children[1].toggleAttribute(attribute);
      }, reveal);
      await page.waitForFunction(() => window.asked.includes(true));
      assert.deepEqual(await page.evaluate(() => window.asked), [undefined, true]);
    });
  }
}

it('a page gets its own number format, with the nearest texts', async () => {
  const machine = (lang) => markup('fortune-slots', `lang="${lang}" start-credits="12500"`);
  const page = await site.open(['es-MX', 'es', 'sv'].map(machine).join(''), {
    head: `${SCRIPT}<script src="/dist/cdn/locales/es.js"></script>`,
  });
  const credits = await page.locator('[part~=credits]').allTextContents();
  assert.deepEqual(
    credits.map((text) => /[\d.,]+/.exec(text)[0]),
    ['12,500', '12.500', '12,500'],
  );
  assert.equal(await page.locator('[lang=es-MX] [part~=base]').getAttribute('lang'), 'es');
  assert.equal((await stateOf(page, '[lang=es-MX]')).credits, 12_500);
});
