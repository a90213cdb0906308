import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/study-set.js';

export const texts: Translation<typeof english> = {
  title: 'Lernset',
  knownCount: 'Gewusst',
  test: 'Test',
  upNext: 'Als Nächstes',
  begin: 'Wähle ein Spiel, um diese Liste zu lernen.',
  choose: 'Dein letzter Test ergibt die Note.',
  missesFirst: 'Das nächste Spiel beginnt mit deinen Fehlern ({count}).',
  allKnown: 'Du kannst die ganze Liste.',
  knowsOf: '{right} von {count} gewusst',
  practised: 'Übung beendet',
  play: 'Starten: {name}',
  resume: 'Weiter: {name}',
  back: 'Alle Spiele',
  loading: 'Wird geladen …',
  failed: 'Das Spiel wurde nicht geladen. Wähle es noch einmal.',
};
