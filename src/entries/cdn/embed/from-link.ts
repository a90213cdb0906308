import { asSwitch } from '../../../engine/options.js';
import { createGame } from '../../../publish/create-game.js';
import { dressPage } from '../../../publish/dress-page.js';
import { idOf, type GameSetup } from '../../../publish/game-setup.js';
import { unpackLink } from '../../../publish/link.js';
import { loadGame } from '../../../publish/load-game.js';

/** The game that a link's fragment holds. */
export async function gameFromLink(fragment: string, id: string): Promise<HTMLElement> {
  const setup = await unpackLink(fragment, loadGame);
  dressPage(setup);
  if (setup.attributes.heading) document.title = setup.attributes.heading;
  return createGame(withOwnSlot(setup, id));
}

/** All links share this page, and none may reach the saved game of another, whatever slot it names. */
function withOwnSlot(setup: GameSetup, id: string): GameSetup {
  const { attributes } = setup;
  if (asSwitch(attributes.persist ?? 'off') === false) return setup;
  return { ...setup, attributes: { ...attributes, persist: `link ${idOf(setup)}#${id}` } };
}
