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
    'files-missing': 'O jogo não carregou. Verifique a conexão e recarregue a página.',
    'link-cut-off': 'Falta o fim deste link. Copie o link inteiro, ou peça-o de novo.',
    'link-damaged': 'Este link está danificado. Copie o link inteiro, ou peça-o de novo.',
    'newer-format': 'Este jogo foi feito com um Fliperama mais novo do que este.',
  },
};
const ENGLISH: LinkTexts = {
  title: 'This game can’t be opened',
  causes: { 'files-missing': 'The game didn’t load. Check your connection, and reload the page.' },
};

/** Tells the player, and the parent page, why there is no game. */
export function noticeOf(error: unknown): HTMLElement {
  if (!(error instanceof SetupError)) throw error;
  const { code, message }: SetupError = error;
  complain(message);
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
