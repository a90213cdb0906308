import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/fortune-slots.js';
import { texts as promotion } from './promotion.js';

export const texts: Translation<typeof english> = {
  ...promotion,
  title: 'Machine à sous',
  credits: 'Crédits',
  marquee: 'Gagnez {count}',
  marqueeNoCredits: 'À vous de jouer',

  welcome: 'Bienvenue, {name} !',
  goodLuck: 'Bonne chance !',
  ready: { one: 'Un tour coûte {count} crédit.', other: 'Un tour coûte {count} crédits.' },
  notReady: 'La machine n’est pas encore prête.',
  spinning: 'Ça tourne…',
  won: {
    one: 'Vous gagnez {count} crédit !',
    many: 'Vous gagnez {count} de crédits !',
    other: 'Vous gagnez {count} crédits !',
  },
  wonNoCredits: 'Gagné !',
  broke: 'Crédits insuffisants.',
  brokeTopup: 'Crédits insuffisants : appuyez sur « {topup} ».',
  reels: 'Rouleaux',
  symbol: 'Symbole {number}',

  odds: 'Lignes et chances',
  payLines: 'Trois symboles identiques en ligne, colonne ou diagonale gagnent.',
  chance: 'Chance de gain',
  payback: 'Taux de retour',

  topup: 'Recharger',
  simulation: 'Ceci est une simulation. Le code n’est pas payable et rien n’est débité.',
  pix: 'Code Pix simulé',
  pixCode: 'PIX-SIMULATION-SANS-VALEUR-0000',
  add: { one: '+{count} crédit', other: '+{count} crédits' },
  balance: {
    one: 'Vous avez {count} crédit.',
    many: 'Vous avez {count} de crédits.',
    other: 'Vous avez {count} crédits.',
  },
  close: 'Fermer',
};
