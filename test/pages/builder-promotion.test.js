import assert from 'node:assert/strict';
import { it } from 'node:test';
import { openBuilder } from '../support/builder.js';
import { useSite } from '../support/page.js';
import { OPEN, useReceiver } from '../support/receiver.js';

const site = useSite();
const receiver = useReceiver();

it('a shop pastes one snippet, whose pop-up opens once and sends the address before the coupon', async () => {
  const builder = await openBuilder(site);
  const { page, button, field } = builder;
  await builder.choose('Promotion');
  await builder.paste('Prize\tCode\nA mug\tMUG\nA hat\tHAT\n');
  await builder.sees('Read 2 prizes');
  await builder.goTo('Settings');
  await field('E-mail').check();
  await field('Consent text').fill('Send me <offers>.');
  await field('Address of your privacy policy').fill('https://example.com/privacy');
  await field('Address of “Shop now”').fill('https://example.com/sale');

  await builder.goTo('Take away');
  await builder.sees('Anyone can find these codes');
  await builder.sees('once you have settled where the details go');
  assert.equal(await page.getByRole('button', { name: /Copy|Download the/ }).count(), 0);
  await field('Address that receives them').fill('shop@example.com');
  await builder.sees('An e-mail address can’t receive a form');
  await field('Address that receives them').fill(receiver.address);
  const accept = receiver.answer;
  receiver.answer = (response) => response.writeHead(404, OPEN).end();
  await button('Send a test').click();
  await builder.sees('The test was refused (error 404)');
  receiver.answer = accept;
  await button('Send a test').click();
  await builder.sees('The test was accepted');

  // Neither the preview nor a link posts.
  await builder.game.getByLabel('E-mail').fill('author@example.com');
  await builder.game.getByRole('checkbox').check();
  await builder.game.getByRole('button', { name: 'Start playing' }).click();
  await builder.game.locator('[part~=spin]').waitFor();
  await builder.unfold('link');
  await builder.sees('A link can’t hold your address');
  assert.equal(await button('Copy the link').count(), 0);
  await page.getByLabel('Give me the game anyway').check();
  const linked = await site.newPage();
  await linked.goto(await builder.copy('Copy the link'));
  assert.equal(await linked.locator('fortune-wheel').getAttribute('send-to'), null);
  const test = { email: 'test@example.com', consent: 'yes' };
  assert.deepEqual(receiver.posts.splice(0), [test, test]);

  await field('Button in the corner').fill('Spin to win');
  await page.locator('#popup-code', { hasText: 'Spin to win' }).waitFor();
  const snippet = await builder.copy('Copy the pop-up');
  const shop = await site.open(snippet, { head: '', reducedMotion: 'reduce' });
  await shop.locator('#email:focus').fill('ana@example.com');
  await shop.getByLabel('Send me <offers>.').check();
  assert.equal(
    await shop.getByRole('link', { name: 'Privacy policy' }).getAttribute('href'),
    'https://example.com/privacy',
  );
  await shop.getByRole('button', { name: 'Start playing' }).click();
  await shop.locator('[part~=spin]').waitFor();
  assert.deepEqual(receiver.posts, [{ email: 'ana@example.com', consent: 'yes' }]);
  await shop.locator('[part~=spin]').click();
  await shop.getByRole('link', { name: 'Shop now' }).waitFor();
  const code = await shop.locator('[part=code]').textContent();

  await shop.clock.install();
  await shop.reload();
  await shop.getByRole('button', { name: 'Spin to win' }).waitFor();
  await shop.clock.runFor(10_000);
  assert.equal(await shop.locator('fl-popup').getAttribute('open'), null);
  await shop.getByRole('button', { name: 'Spin to win' }).click();
  assert.equal(await shop.locator('[part=code]').textContent(), code);

  const elsewhere = await openBuilder(site);
  await elsewhere.sees('What would you like to make?');
  await elsewhere.paste(snippet);
  await elsewhere.sees('Your game is open again');
  await elsewhere.goTo('Take away');
  assert.equal(await elsewhere.copy('Copy the pop-up'), snippet);
});

it('HTML with the form of an earlier builder reopens with its address, and says what it lost', async () => {
  const builder = await openBuilder(site);
  await builder.sees('What would you like to make?');
  await builder.paste(`<form action="${receiver.address}" method="post">
    <p><label>Your name <input name="name" required></label></p>
    <fortune-wheel id="game-old" lang="en" ask="email" name="result" required>
      <span>A mug</span><span>A hat</span>
      <label slot="register"><input type="checkbox" required> Send me offers.</label>
      <label slot="register">City <input name="city"></label>
    </fortune-wheel><p><button>Send my result</button></p></form>`);
  await builder.sees('without a field that was added to its form by hand');
  await builder.goTo('Take away');
  const html = await builder.copy('Copy the HTML');
  assert.ok(
    html.includes(`ask="name email" consent="Send me offers." send-to="${receiver.address}"`),
    html,
  );
  assert.doesNotMatch(html, /<form|required/);
});
