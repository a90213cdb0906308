import { TEXTS, type Notice } from './texts.js';

/** A live region is heard only if it changes some time after it has entered the page. */
const SETTLING_TIME = 300;

const STYLES = `
  body { display: grid; grid-template: auto minmax(280px, 1fr) / minmax(0, 1fr); height: 100vh; height: 100dvh; }
  body > main > * { height: 100%; }
  [role=alert]:not(:empty) {
    display: flex; gap: 0.625em; align-items: center; justify-content: center;
    margin-bottom: 0.375em; padding: 0.625em 1em; border: 1px solid #d9a521; border-radius: 0.875em;
    background: #fff3cd; color: #432f00; font-size: 0.9375em; line-height: 1.3;
  }
  [role=alert]:not(:empty)::before {
    content: '!'; content: '!' / '';
    flex: none; width: 1.5em; border-radius: 50%;
    background: #432f00; color: #fff3cd; font-weight: 700; line-height: 1.5; text-align: center;
  }`;

/** Puts an empty banner above the game. Gives the function that shows a notice in it, or none. */
export function addBanner(language: string): (notice: Notice | undefined) => void {
  const primary = language.split('-')[0] ?? '';
  const lang = (primary in TEXTS ? primary : 'en') as keyof typeof TEXTS;
  const banner = Object.assign(document.createElement('div'), { lang, dir: 'auto' });
  banner.setAttribute('role', 'alert');
  document.head.append(Object.assign(document.createElement('style'), { textContent: STYLES }));
  document.body.prepend(banner);
  return (notice) => {
    const text = notice ? TEXTS[lang][notice] : '';
    setTimeout(() => text !== banner.textContent && (banner.textContent = text), SETTLING_TIME);
  };
}
