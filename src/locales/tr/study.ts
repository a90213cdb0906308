import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/study.js';
import { texts as review } from './review.js';

export const texts: Translation<typeof english> = {
  ...review,
  next: 'Sonraki',
  answered: 'Biten',
  practice: 'Alıştırma',
  practise: 'Yanlışları çalış ({count})',
  stopPractice: 'Bitir',
  knewOf: 'İlk denemede doğru: {right}/{count}',
  yourAnswer: 'Cevabın:',
  listen: 'Dinle: {name}',
  aPicture: 'Bir resim',
  aSound: 'Bir ses',
  letters: 'Özel harfler',
};
