import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/study-set.js';

export const texts: Translation<typeof english> = {
  title: 'Zestaw do nauki',
  knownCount: 'Umiesz',
  test: 'Test',
  upNext: 'Następna',
  begin: 'Wybierz grę, aby nauczyć się tej listy.',
  choose: 'Ocena pochodzi z ostatniego testu.',
  missesFirst: 'Następna gra zacznie się od twoich błędów ({count}).',
  allKnown: 'Umiesz całą listę.',
  knowsOf: 'Umiesz {right} z {count}',
  practised: 'Ćwiczenie ukończone',
  play: 'Zacznij: {name}',
  resume: 'Dalej: {name}',
  back: 'Wszystkie gry',
  loading: 'Wczytywanie…',
  failed: 'Gra się nie wczytała. Wybierz ją ponownie.',
};
