// A pasted list becomes homework, which a pupil does on a phone.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { openBuilder } from '../support/builder.js';
import { resumed, useOutputs } from '../support/outputs.js';
import { useSite } from '../support/page.js';

const site = useSite();
const elsewhere = useOutputs(site);

const WORDS = new Map(
  `bread=pane butter=burro cheese=formaggio honey=miele milk=latte fish=pesce meat=carne egg=uovo
  rice=riso salt=sale sugar=zucchero apple=mela pear=pera grape=uva lemon=limone peach=pesca
  onion=cipolla garlic=aglio carrot=carota potato=patata tomato=pomodoro oil=olio water=acqua
  wine=vino beer=birra coffee=caffè juice=succo soup=zuppa cake=torta flour=farina knife=coltello
  fork=forchetta spoon=cucchiaio plate=piatto glass=bicchiere cup=tazza table=tavolo oven=forno
  lunch=pranzo dinner=cena`
    .split(/\s+/)
    .map((pair) => pair.split('=')),
);
const UNKNOWN = ['garlic', 'spoon', 'flour', 'peach', 'juice', 'oven'];
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, reducedMotion: 'reduce' };

/** Sends the press alone: real ones this fast would count as double clicks. */
const press = (scope, name) =>
  scope.getByRole('button', { name, exact: true }).first().dispatchEvent('click');
const promptOf = (set) => set.evaluate(({ game }) => game.state.prompt.text);

async function answer(set, count, unknown = UNKNOWN) {
  const asked = [];
  while (asked.length < count) {
    await set.evaluate(({ game }) => (game.next(), game.updateComplete));
    const prompt = await promptOf(set);
    const right = new RegExp(`\\b${WORDS.get(prompt)}\\s*$`);
    const choices = set.locator('[part~=choice]');
    const chosen = choices.filter(
      unknown.includes(prompt) ? { hasNotText: right } : { hasText: right },
    );
    await chosen.first().dispatchEvent('click');
    asked.push(prompt);
  }
  return asked;
}

async function makeHomework() {
  const builder = await openBuilder(site);
  await builder.choose('Vocabulary');
  await builder.paste([['English', 'Italian'], ...WORDS].map((row) => row.join('\t')).join('\n'));
  await builder.sees('Read 40 pairs');
  await builder.goTo('Take away');
  return builder;
}

it('40 pasted words are learnt with cards, tested and practised on a phone, through a reload', async () => {
  const link = await (await makeHomework()).copy('Copy the link');
  const { page, game: set } = await elsewhere.openLink(link, await site.newPage(PHONE));

  await set.getByRole('button', { name: 'Start: Flash Cards' }).tap();
  const missed = new Set();
  while (!(await set.evaluate(({ game }) => game?.state.finished))) {
    await press(set, 'Turn over');
    const prompt = await promptOf(set);
    const isMiss = UNKNOWN.includes(prompt) && !missed.has(prompt) && missed.add(prompt);
    await press(set, isMiss ? 'Again' : 'I knew it');
  }
  await set.locator('[slot=continue] button').tap();
  assert.equal(await set.evaluate(({ report }) => report.grade), null);

  await set.locator('[data-game=quick-quiz]').tap();
  await set.locator('[part~=choice]').first().waitFor();
  assert.deepEqual(new Set(await answer(set, 6)), missed);
  await page.reload();
  await set.locator('[part~=choice-wrong]').waitFor();
  await answer(set, 34);
  await set.getByRole('button', { name: 'Practise the misses (6)' }).tap();
  assert.deepEqual(new Set(await answer(set, 6, [])), missed);

  await set.locator('[part=back]').tap();
  assert.equal(await set.locator('[part=known]').textContent(), '34/40');
  const { grade, items } = await set.evaluate(({ result }) => result.report);
  assert.equal(grade, 0.85);
  assert.deepEqual(
    new Set(items.flatMap(({ prompt, outcome }) => (outcome === 'right' ? [] : prompt))),
    missed,
  );
});

it('as a package, has no score until a test is finished, and resumes in the middle of one', async () => {
  const zip = await (await makeHomework()).download('Download the package');
  const first = await elsewhere.launchScorm(zip);
  await first.game.locator('[data-game=quick-quiz]').click();
  await answer(first.game, 5);
  const left = await first.leave();
  assert.deepEqual([left.core.lesson_status, left.core.score.raw], ['incomplete', '']);

  const second = await elsewhere.launchScorm(zip, resumed(left));
  await answer(second.game, 35);
  const { core, interactions } = await second.leave();
  assert.deepEqual([core.score.raw, Object.keys(interactions).length], ['85', 40]);
});

it('under the autoloader, fetches a game when it is chosen, and again after a failure', async () => {
  const head = '<script type="module" src="/dist/cdn/autoload.js"></script>';
  const page = await site.open('<study-set></study-set>', { head });
  const quiz = page.locator('[data-game=quick-quiz]');
  await quiz.waitFor();
  assert.equal(await page.evaluate(() => customElements.get('quick-quiz')), undefined);
  await page.context().setOffline(true);
  await quiz.click();
  await page.getByText('That game didn’t load').first().waitFor();
  await page.context().setOffline(false);
  await quiz.press('Enter');
  await page.locator('[part~=choice]').first().waitFor();
});
