// Polish, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/shared.js';

export const texts: Translation<typeof english> = {
  round: 'Runda',
  roundOf: '{round}/{rounds}',
  roundsWon: 'Wygrane rundy: {won} z {count}',
  copy: 'Kopiuj wynik',
  copied: 'Skopiowano!',
  restart: 'Od nowa',
  fullscreen: 'Pełny ekran',
  exitFullscreen: 'Zamknij pełny ekran',
  oldBrowser: 'Ta gra wymaga nowszej przeglądarki.',
  loadAgain: 'Wczytaj grę ponownie',
  limit: 'W tej grze osiągnięto limit ruchów.',
  required: 'Najpierw dokończ grę.',
  refused: 'W tę grę nie można jeszcze zagrać',
  confirmYes: 'Tak',
  confirmNo: 'Nie',
  newGame: 'Nowa gra',
  newGameQuestion: 'Zacząć nową grę? Ten wynik przepadnie.',
  handedIn: 'Ten wynik został już oddany.',
  handInAgain: 'Oddaj ponownie',
  sending: 'Wysyłanie…',
  notSent: 'Nie wysłano. Sprawdź połączenie i spróbuj ponownie.',
};
