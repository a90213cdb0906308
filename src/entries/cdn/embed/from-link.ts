import { asSwitch } from '../../../engine/options.js';
import { createGame } from '../../../publish/create-game.js';
import { dressPage } from '../../../publish/dress-page.js';
import { idOf, type GameSetup } from '../../../publish/game-setup.js';
import { unpackLink } from '../../../publish/link.js';
import { SetupError, type RefusalCode } from '../../../publish/setup-error.js';
import { complain } from './parent.js';

interface LinkTexts {
  readonly title: string;
  readonly causes: Partial<Record<RefusalCode, string>>;
}

/** A link that doesn't open can't say its language, so these follow the reader's. */
const PORTUGUESE: LinkTexts = {
  title: 'Não foi possível abrir este jogo',
  causes: {
    'link-cut-off': 'Falta o fim deste link. Copie o link inteiro, ou peça-o de novo.',
    'link-damaged': 'Este link está danificado. Copie o link inteiro, ou peça-o de novo.',
    'newer-format': 'Este jogo foi feito com um Fliperama mais novo do que este.',
  },
};
const ENGLISH: LinkTexts = { title: 'This game can’t be opened', causes: {} };

/** The game that a link's fragment holds, or else a notice of why it can't be opened. */
export async function gameFromLink(fragment: string, id: string): Promise<HTMLElement> {
  try {
    const setup = await unpackLink(fragment);
    dressPage(setup);
    if (setup.attributes.heading) document.title = setup.attributes.heading;
    return createGame(withOwnSlot(setup, id));
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    complain(error.message);
    return notice(error);
  }
}

/** All links share this page, and none may reach the saved game of another, whatever slot it names. */
function withOwnSlot(setup: GameSetup, id: string): GameSetup {
  const { attributes } = setup;
  if (asSwitch(attributes.persist ?? 'off') === false) return setup;
  return { ...setup, attributes: { ...attributes, persist: `link ${idOf(setup)}#${id}` } };
}

function notice({ code, message }: SetupError): HTMLElement {
  const isPortuguese = /^pt\b/i.test(navigator.language) && code in PORTUGUESE.causes;
  const { title, causes } = isPortuguese ? PORTUGUESE : ENGLISH;
  document.documentElement.lang = isPortuguese ? 'pt-BR' : 'en';
  const box = Object.assign(document.createElement('main'), { className: 'notice' });
  box.append(
    Object.assign(document.createElement('h1'), { textContent: title }),
    Object.assign(document.createElement('p'), { textContent: causes[code] ?? message }),
  );
  return box;
}
