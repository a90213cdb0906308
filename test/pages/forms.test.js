// Games in forms that are really submitted and reset.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { inEachEngine } from '../support/engines.js';
import { hurry, playRoundOf } from '../support/in-page.js';
import { htmlPage } from '../support/page.js';
import { markup, TAGS } from '../support/players.js';

inEachEngine((site) => {
  async function openForm(fields) {
    site.publish('/sent.html', htmlPage('Sent', ''));
    const buttons = '<button id="send">Send</button><button id="clear" type="reset">Clear</button>';
    const page = await site.open(`<form action="/sent.html">${buttons}${fields}</form>`);
    await page.evaluate(hurry, 20);
    return page;
  }

  async function send(page) {
    await page.locator('#send').click();
    await page.waitForFunction(() => location.pathname === '/sent.html');
    return new URLSearchParams(await page.evaluate(() => location.search));
  }

  for (const tag of TAGS) {
    it(`<${tag}> holds its form until it is played, and sends its result after a reload`, async () => {
      const page = await openForm(markup(tag, 'name="result" required persist rounds="1"'));
      await page.evaluate(() => addEventListener('invalid', () => (window.wasHeld = true), true));
      await page.locator('#send').click();
      await page.waitForFunction(() => window.wasHeld);
      const result = await playRoundOf(page.locator(tag));
      await page.reload();
      assert.deepEqual(JSON.parse((await send(page)).get('result')), result);
    });
  }

  for (const [way, submit] of Object.entries({
    'its button': (page) => page.locator('#send').click(),
    'a script’s submit()': (page) => page.evaluate(() => document.forms[0].submit()),
  })) {
    it(`a result that a form has sent by ${way} isn’t sent for the next pupil`, async () => {
      const page = await openForm(markup('color-guess', 'name="result" rounds="1" persist'));
      const address = await page.evaluate(() => location.href);
      await playRoundOf(page.locator('color-guess'));
      await submit(page);
      await page.waitForFunction(() => location.search.includes('result='));
      await page.goto(address);
      await page.waitForFunction(() =>
        document.querySelector('color-guess').shadowRoot?.querySelector('[part=submitted]'),
      );
      assert.equal(`${await send(page)}`, '');
    });
  }

  for (const extra of ['', 'persist']) {
    it(`after a reset the next visitor sends nothing of the last ${extra && 'with persist'}`, async () => {
      const page = await openForm(`<fortune-slots name="spin" ${extra}></fortune-slots>`);
      const machine = page.locator('fortune-slots');
      await machine.evaluate((game) => game.signUp('Ana Lima', '11 98765-4321'));
      await playRoundOf(machine);
      assert.match(await machine.evaluate((game) => game.value), /11987654321/);
      await page.locator('#clear').click();
      assert.equal(await machine.evaluate((game) => game.state.phase), 'register');
      assert.equal(`${await send(page)}`, '');
      assert.doesNotMatch(await page.evaluate(() => JSON.stringify(localStorage)), /Ana|98765/);
    });
  }

  it('a disabled game neither holds its form nor is sent', async () => {
    const game = markup('color-guess', 'name="result" required');
    const page = await openForm(`<fieldset disabled>${game}</fieldset><input name="q" value="1">`);
    await page.locator('[part~=ball]:first-child').evaluate((ball) => ball.focus());
    assert.equal(await page.evaluate(() => document.activeElement.localName), 'body');
    assert.equal(`${await send(page)}`, 'q=1');
  });
});
