// Spanish, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/shared.refusals.js';

export const texts: Translation<typeof english> = {
  refusedHint: 'Quien lo creó tiene que corregir su lista.',
  atEntry: 'Entrada {place} («{name}»): {reason}',
  atRow: 'Fila {place} («{name}»): {reason}',
  pairCount: 'El juego admite de {min} a {max} parejas, y esta lista tiene {count}.',
  sliceCount: 'La ruleta admite de {min} a {max} sectores, y esta lista tiene {count}.',
  symbolCount:
    'Los rodillos admiten de {min} a {max} símbolos distintos, y esta lista tiene {count}.',
  colorCount: 'El juego admite de {min} a {max} colores distintos, y esta lista tiene {count}.',
  tooManyRows: 'Una lista puede tener como máximo {max} filas. Divide esta.',
  tooHeavy:
    'Las imágenes y los sonidos ocupan más de {max} MB. Quita algunos o indícalos por su dirección.',
  emptyEntry: 'Ponle un texto, una imagen o un sonido.',
  needsName: 'Ponle un nombre o una imagen.',
  longText: 'Un texto puede tener como máximo {max} caracteres.',
  longCode: 'Un código puede tener como máximo {max} caracteres.',
  badWeight: 'Escribe su probabilidad como un número, como 5, 0,5 o 1000.',
  needsPercent: 'Escribe su probabilidad en %, como las demás.',
  percentTotal: 'Las probabilidades suman {total} %, no 100 %.',
  badColor: 'Elige otro color, como #e33 o teal.',
  badOutcome: 'Escribe su resultado como «win» o «loss».',
  sameName:
    'Un premio anterior tiene este nombre o id, pero es otro premio. Cambia el nombre de uno.',
  sameLook: 'Un símbolo anterior se ve igual. Cambia uno o dales el mismo id.',
  thirdInPair: 'La pareja «{pair}» ya tiene dos cartas.',
  noPartner: 'Le falta su pareja. Complétala o quítala.',
  bareText:
    'No está claro qué es «{text}». Pon cada entrada en su propio <span> o en su propia fila de una tabla.',
  crowdedRow: 'Tiene {count} entradas. Deja solo {max}.',
  noWords: 'El juego necesita al menos dos respuestas de {min} a {max} letras, sin otros signos.',
  noCrossing:
    'Ninguna respuesta comparte letras con otra, así que no pueden cruzarse. Añade más palabras.',
};
