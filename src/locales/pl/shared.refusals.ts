// Polish, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/shared.refusals.js';

export const texts: Translation<typeof english> = {
  refusedHint: 'Autor musi poprawić listę.',
  atEntry: 'Pozycja {place} („{name}”): {reason}',
  atRow: 'Wiersz {place} („{name}”): {reason}',
  pairCount: 'Gra przyjmuje od {min} do {max} par, a ta lista ma ich {count}.',
  sliceCount: 'Koło przyjmuje od {min} do {max} pól, a ta lista ma ich {count}.',
  symbolCount: 'Bębny przyjmują od {min} do {max} różnych symboli, a ta lista ma ich {count}.',
  colorCount: 'Gra przyjmuje od {min} do {max} różnych kolorów, a ta lista ma ich {count}.',
  tooManyRows: 'Lista może mieć najwyżej {max} wierszy. Podziel ją.',
  tooHeavy: 'Obrazy i dźwięki zajmują ponad {max} MB. Usuń część albo podaj ich adresy.',
  emptyEntry: 'Dodaj tekst, obraz lub dźwięk.',
  needsName: 'Dodaj nazwę lub obraz.',
  longText: 'Tekst może mieć najwyżej {max} znaków.',
  longCode: 'Kod może mieć najwyżej {max} znaków.',
  badWeight: 'Zapisz szansę jako liczbę, np. 5, 0,5 lub 1000.',
  needsPercent: 'Zapisz szansę w %, tak jak pozostałe.',
  percentTotal: 'Szanse sumują się do {total}%, a nie do 100%.',
  badColor: 'Wybierz inny kolor, np. #e33 lub teal.',
  badOutcome: 'Zapisz wynik jako „win” lub „loss”.',
  sameName: 'Inna nagroda ma już tę nazwę lub id. Zmień nazwę jednej z nich.',
  sameLook: 'Wcześniejszy symbol wygląda tak samo. Zmień jeden albo nadaj obu to samo id.',
  thirdInPair: 'Para „{pair}” ma już dwie karty.',
  noPartner: 'Brakuje drugiej połowy pary. Uzupełnij ją albo usuń tę pozycję.',
  bareText:
    'Nie wiadomo, czym jest „{text}”. Umieść każdą pozycję w osobnym <span> lub wierszu tabeli.',
  crowdedRow: 'Liczba pozycji: {count}. Zostaw tylko {max}.',
  noWords:
    'Potrzeba co najmniej dwóch odpowiedzi o długości od {min} do {max} liter, bez innych znaków.',
  noCrossing:
    'Odpowiedzi nie mają wspólnych liter, więc nie mogą się krzyżować. Dodaj więcej słów.',
};
