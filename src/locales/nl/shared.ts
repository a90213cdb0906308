// Dutch, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/shared.js';

export const texts: Translation<typeof english> = {
  round: 'Ronde',
  roundOf: '{round}/{rounds}',
  roundsWon: {
    one: '{won} van {count} ronde gewonnen',
    other: '{won} van {count} rondes gewonnen',
  },
  copy: 'Kopieer uitslag',
  copied: 'Gekopieerd!',
  restart: 'Opnieuw',
  fullscreen: 'Volledig scherm',
  exitFullscreen: 'Volledig scherm sluiten',
  oldBrowser: 'Dit spel heeft een nieuwere browser nodig.',
  loadAgain: 'Spel opnieuw laden',
  limit: 'Dit spel heeft het maximale aantal zetten bereikt.',
  required: 'Maak eerst het spel af.',
  refused: 'Dit spel is nog niet speelbaar',
  confirmYes: 'Ja',
  confirmNo: 'Nee',
  newGame: 'Nieuw spel',
  newGameQuestion: 'Een nieuw spel beginnen? Dit resultaat gaat verloren.',
  handedIn: 'Dit resultaat is al ingeleverd.',
  handInAgain: 'Opnieuw inleveren',
  sending: 'Verzenden…',
  notSent: 'Niet verzonden. Controleer je verbinding en probeer het opnieuw.',
};
