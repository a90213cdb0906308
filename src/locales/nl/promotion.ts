import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/promotion.js';

export const texts: Translation<typeof english> = {
  invite: 'Meld je aan en waag je kans!',
  name: 'Volledige naam',
  phone: 'Mobiel nummer',
  email: 'E-mail',
  signUp: 'Spelen',
  signUpAgain: 'Vul je gegevens opnieuw in om je resultaat te versturen.',
  otherDetails: 'Dit spel is niet met deze gegevens gespeeld.',
  confirmDetails: 'Doorgaan',
  nameMissing: 'Vul je naam in.',
  nameSingle: 'Je achternaam ontbreekt.',
  nameLetters: 'Een naam bevat letters.',
  nameSymbols: 'Geen cijfers of symbolen.',
  nameLong: 'Maximaal 100 tekens.',
  phoneMissing: 'Vul je nummer in.',
  phoneDigits: 'Gebruik alleen cijfers.',
  phoneLength: '11 cijfers, met netnummer.',
  phoneArea: 'Geen Braziliaans netnummer.',
  phoneMobile: 'Zet een 9 na het netnummer.',
  phoneRange: 'Gebruik 7 tot 15 cijfers.',
  emailMissing: 'Vul je e-mailadres in.',
  emailShape: 'Schrijf het als naam@example.com.',

  spin: 'Draaien',
  lost: 'Helaas, geen prijs.',
  noSpins: 'Er zijn geen beurten meer.',
  failed: 'Het draaien is mislukt en kostte niets. Probeer opnieuw.',
  remoteOdds: 'De organisator bepaalt elke uitslag.',

  code: 'Je code',
  copyCode: 'Kopieer code',
  earlierCoupons: 'Eerdere bonnen',
  keepCode: 'Noteer de code: hij wordt hier niet bewaard.',
  privacy: 'Privacybeleid',
  cta: 'Naar de winkel',
};
