// French, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/shared.refusals.js';

export const texts: Translation<typeof english> = {
  refusedHint: 'La personne qui l’a créé doit corriger sa liste.',
  atEntry: 'Entrée {place} (« {name} ») : {reason}',
  atRow: 'Ligne {place} (« {name} ») : {reason}',
  pairCount: 'Le jeu accepte de {min} à {max} paires, et cette liste en a {count}.',
  sliceCount: 'La roue accepte de {min} à {max} secteurs, et cette liste en a {count}.',
  symbolCount:
    'Les rouleaux acceptent de {min} à {max} symboles différents, et cette liste en a {count}.',
  colorCount: 'Le jeu accepte de {min} à {max} couleurs différentes, et cette liste en a {count}.',
  tooManyRows: 'Une liste peut avoir au plus {max} lignes. Divisez celle-ci.',
  tooHeavy: 'Les images et les sons dépassent {max} Mo. Retirez-en, ou donnez leur adresse.',
  emptyEntry: 'Donnez-lui un texte, une image ou un son.',
  needsName: 'Donnez-lui un nom ou une image.',
  longText: 'Un texte peut avoir au plus {max} caractères.',
  longCode: 'Un code peut avoir au plus {max} caractères.',
  badWeight: 'Écrivez sa chance sous forme de nombre, comme 5, 0,5 ou 1000.',
  needsPercent: 'Écrivez sa chance en %, comme les autres.',
  percentTotal: 'Les chances totalisent {total} %, et non 100 %.',
  badColor: 'Choisissez une autre couleur, comme #e33 ou teal.',
  badOutcome: 'Écrivez son résultat ainsi : « win » ou « loss ».',
  sameName: 'Un autre lot porte déjà ce nom ou cet id. Renommez l’un des deux.',
  sameLook: 'Un symbole précédent a le même aspect. Changez-en un, ou donnez-leur le même id.',
  thirdInPair: 'La paire « {pair} » a déjà deux cartes.',
  noPartner: 'Il lui manque sa moitié. Complétez-la ou retirez-la.',
  bareText:
    'On ne sait pas ce qu’est « {text} ». Mettez chaque entrée dans son propre <span> ou sa propre ligne de tableau.',
  crowdedRow: 'Elle a {count} entrées. N’en gardez que {max}.',
  noWords: 'Il faut au moins deux réponses de {min} à {max} lettres, sans autres signes.',
  noCrossing:
    'Les réponses n’ont aucune lettre en commun et ne peuvent pas se croiser. Ajoutez des mots.',
};
