import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/match-up.js';

export const texts: Translation<typeof english> = {
  title: 'Dopasuj pary',
  prompts: 'Pytania',
  answers: 'Odpowiedzi',
  begin: 'Wybierz dwa pasujące elementy.',
  otherHalf: 'Teraz druga połowa.',
  fits: 'Pasuje! Jeszcze {count}.',
  misfit: 'Te dwa nie pasują. Spróbuj ponownie.',
  cleared: 'Plansza ukończona!',
  flawless: 'Plansza ukończona bez błędu!',
  knew: 'Dobrze za pierwszym razem',
  missed: 'Do przećwiczenia',
};
