import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/promotion.js';

export const texts: Translation<typeof english> = {
  invite: 'Inscrivez-vous et jouez !',
  name: 'Prénom et nom',
  phone: 'Numéro de mobile',
  email: 'E-mail',
  signUp: 'Commencer',
  signUpAgain: 'Saisissez à nouveau vos coordonnées pour envoyer votre résultat.',
  otherDetails: 'Cette partie n’a pas été jouée avec ces coordonnées.',
  confirmDetails: 'Continuer',
  nameMissing: 'Saisissez votre nom.',
  nameSingle: 'Ajoutez le nom de famille.',
  nameLetters: 'Un nom contient des lettres.',
  nameSymbols: 'Ni chiffres ni symboles.',
  nameLong: '100 caractères au maximum.',
  phoneMissing: 'Saisissez votre numéro.',
  phoneDigits: 'Des chiffres uniquement.',
  phoneLength: '11 chiffres, avec l’indicatif.',
  phoneArea: 'Indicatif inconnu au Brésil.',
  phoneMobile: 'Mettez un 9 après l’indicatif.',
  phoneRange: 'De 7 à 15 chiffres.',
  emailMissing: 'Saisissez votre e-mail.',
  emailShape: 'Écrivez-le ainsi : nom@example.com.',

  spin: 'Lancer',
  lost: 'Pas de chance cette fois.',
  noSpins: 'Il ne reste plus de tours.',
  failed: 'Ce tour a échoué et ne vous a rien coûté. Réessayez.',
  remoteOdds: 'L’organisateur décide de chaque résultat.',

  code: 'Votre code',
  copyCode: 'Copier le code',
  earlierCoupons: 'Bons précédents',
  keepCode: 'Notez ce code : il n’est pas conservé ici.',
  privacy: 'Politique de confidentialité',
  cta: 'Voir la boutique',
};
