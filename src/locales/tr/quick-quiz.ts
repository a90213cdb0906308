import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/quick-quiz.js';
import { texts as teams } from './teams.js';

export const texts: Translation<typeof english> = {
  ...teams,
  title: 'Hızlı Test',
  score: 'Puan',
  choose: 'Cevabı seç.',
  type: 'Cevabı yaz.',
  check: 'Kontrol et',
  dontKnow: 'Bilmiyorum',
  right: 'Doğru!',
  inARow: 'Doğru! Üst üste {count}',
  almost: 'Az kaldı! Yazılışına bak.',
  wrong: 'Bunu aklında tut.',
  answerIs: 'Cevap:',
};
