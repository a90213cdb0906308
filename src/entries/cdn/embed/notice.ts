import { embed } from '../../../builder/texts/en/embed.js';
import { loadTranslation, translations } from '../../../builder/texts/translation.js';
import { SetupError } from '../../../publish/setup-error.js';
import { translatedLanguage } from '../../catalog/locale-file.js';
import { complain } from './parent.js';

/** The causes that a player can mend. The others are for whoever wrote the link, and stay in English. */
const FOR_PLAYERS = /^(files-missing|link-|newer-format)/;

/** Tells the player, and the parent page, why there is no game. */
export async function noticeOf(error: unknown): Promise<HTMLElement> {
  if (!(error instanceof SetupError)) throw error;
  const { code, message }: SetupError = error;
  complain(message);
  // A link that doesn't open can't say its language, so this follows the reader's.
  const wanted = (FOR_PLAYERS.test(code) && translatedLanguage(navigator.language)) || 'en';
  const lang = (await loadTranslation(wanted)) ? wanted : 'en';
  const { page = embed, refusals } = translations[lang] ?? {};
  const cause = code === 'files-missing' ? page.embedNotLoaded : (refusals?.[code] ?? message);
  document.documentElement.lang = lang;
  const box = Object.assign(document.createElement('main'), { className: 'notice', dir: 'auto' });
  box.append(
    Object.assign(document.createElement('h1'), { textContent: page.embedTitle }),
    Object.assign(document.createElement('p'), { textContent: cause }),
  );
  return box;
}
