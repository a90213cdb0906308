// How a game with `speak` keeps up with the browser's list of voices.
import { expect } from '@open-wc/testing';
import '../../../src/entries/define/flash-cards.ts';
import { click, mount, part, rendered } from '../../support/element.js';
import { fakeVoices } from '../../support/fake-voices.js';
import { until } from '../../support/waiting.js';

const DECK = `<flash-cards speak><table>
  <tr><th lang="de">German<th lang="en">English
  <tr><td>Hund<td>dog
</table></flash-cards>`;

describe('voices', () => {
  let languages, restore;
  beforeEach(() => (restore = fakeVoices((languages = []))));
  afterEach(() => restore());

  function install(...added) {
    languages.push(...added);
    speechSynthesis.dispatchEvent(new Event('voiceschanged'));
  }

  async function open() {
    const { game, container } = await mount(DECK);
    await until(() => game.state.total === 1 && window.listings > 0);
    await rendered(game);
    return { game, container };
  }

  it('are not gone through again at each redraw', async () => {
    install('de-DE', 'en-US');
    const { game } = await open();
    const { listings } = window;
    game.requestUpdate();
    await rendered(game);
    expect([window.listings, !!part(game, 'listen')]).to.eql([listings, true]);
  });

  for (const [name, first] of Object.entries({ none: [], 'only others': ['en-US'] })) {
    it(`that come late can be heard without a move, where there were ${name}`, async () => {
      install(...first);
      const { game } = await open();
      expect(!!part(game, 'listen')).to.equal(false);
      install('de-DE');
      await rendered(game);
      expect(!!part(game, 'listen')).to.equal(true);
      await click(part(game, 'listen'));
      expect(window.said).to.eql(['de-DE: Hund']);
    });
  }

  it('are left alone by a game that is out of the page, until it comes back', async () => {
    install('en-US');
    const { game, container } = await open();
    game.remove();
    await rendered(game);
    install('de-DE');
    expect(game.isUpdatePending).to.equal(false);
    container.append(game);
    await rendered(game);
    expect(!!part(game, 'listen')).to.equal(true);
  });
});
