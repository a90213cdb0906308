// French, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/fortune-slots.js';

export const texts: Translation<typeof english> = {
  title: 'Roue de la fortune',
  credits: 'Crédits',
  marquee: 'Gagnez {count}',
  marqueeNoCredits: 'À vous de jouer',

  invite: 'Inscrivez-vous et jouez !',
  name: 'Prénom et nom',
  phone: 'Numéro de mobile',
  signUp: 'Commencer',
  nameMissing: 'Saisissez votre nom.',
  nameSingle: 'Ajoutez le nom de famille.',
  nameLetters: 'Un nom contient des lettres.',
  nameLong: '100 caractères au maximum.',
  phoneMissing: 'Saisissez votre numéro.',
  phoneDigits: 'Des chiffres uniquement.',
  phoneLength: '11 chiffres, avec l’indicatif.',
  phoneArea: 'Indicatif inconnu au Brésil.',
  phoneMobile: 'Mettez un 9 après l’indicatif.',
  phoneRange: 'De 7 à 15 chiffres.',

  welcome: 'Bienvenue, {name} !',
  goodLuck: 'Bonne chance !',
  spin: 'Lancer',
  ready: { one: 'Un tour coûte {count} crédit.', other: 'Un tour coûte {count} crédits.' },
  notReady: 'La machine n’est pas encore prête.',
  spinning: 'Ça tourne…',
  won: {
    one: 'Vous gagnez {count} crédit !',
    many: 'Vous gagnez {count} de crédits !',
    other: 'Vous gagnez {count} crédits !',
  },
  wonNoCredits: 'Gagné !',
  lost: 'Pas de chance cette fois.',
  failed: 'Ce tour a échoué et ne vous a rien coûté. Réessayez.',
  broke: 'Crédits insuffisants.',
  brokeTopup: 'Crédits insuffisants : appuyez sur « {topup} ».',
  reels: 'Rouleaux',
  symbol: 'Symbole {number}',

  odds: 'Lignes et chances',
  payLines: 'Trois symboles identiques en ligne, colonne ou diagonale gagnent.',
  chance: 'Chance de gain',
  payback: 'Taux de retour',
  remoteOdds: 'L’organisateur décide de chaque résultat.',

  topup: 'Recharger',
  simulation: 'Ceci est une simulation. Le code n’est pas payable et rien n’est débité.',
  pix: 'Code Pix simulé',
  pixCode: 'PIX-SIMULATION-SANS-VALEUR-0000',
  copyCode: 'Copier le code',
  add: { one: '+{count} crédit', other: '+{count} crédits' },
  balance: {
    one: 'Vous avez {count} crédit.',
    many: 'Vous avez {count} de crédits.',
    other: 'Vous avez {count} crédits.',
  },
  close: 'Fermer',
};
