import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/promotion.js';

export const texts: Translation<typeof english> = {
  invite: 'Melde dich an und spiel mit!',
  name: 'Vor- und Nachname',
  phone: 'Handynummer',
  email: 'E-Mail',
  signUp: 'Los geht’s',
  signUpAgain: 'Gib deine Angaben erneut ein, um dein Ergebnis zu senden.',
  otherDetails: 'Mit diesen Angaben wurde dieses Spiel nicht gespielt.',
  confirmDetails: 'Weiter',
  nameMissing: 'Gib deinen Namen ein.',
  nameSingle: 'Der Nachname fehlt.',
  nameLetters: 'Ein Name braucht Buchstaben.',
  nameSymbols: 'Bitte ohne Ziffern und Symbole.',
  nameLong: 'Höchstens 100 Zeichen.',
  phoneMissing: 'Gib deine Nummer ein.',
  phoneDigits: 'Bitte nur Ziffern.',
  phoneLength: '11 Ziffern, mit Vorwahl.',
  phoneArea: 'Keine brasilianische Vorwahl.',
  phoneMobile: 'Nach der Vorwahl fehlt die 9.',
  phoneRange: 'Bitte 7 bis 15 Ziffern.',
  emailMissing: 'Gib deine E-Mail-Adresse ein.',
  emailShape: 'Schreib sie so: name@example.com.',

  spin: 'Drehen',
  lost: 'Diesmal kein Glück.',
  noSpins: 'Es sind keine Drehungen mehr übrig.',
  failed: 'Der Dreh schlug fehl und war gratis. Versuch’s noch mal.',
  remoteOdds: 'Der Veranstalter bestimmt jedes Ergebnis.',

  code: 'Dein Code',
  copyCode: 'Code kopieren',
  earlierCoupons: 'Frühere Gutscheine',
  keepCode: 'Notiere den Code: Er wird nicht gespeichert.',
  privacy: 'Datenschutzerklärung',
  cta: 'Zum Shop',
};
