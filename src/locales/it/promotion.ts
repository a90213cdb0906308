import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/promotion.js';

export const texts: Translation<typeof english> = {
  invite: 'Iscriviti e tenta la fortuna!',
  name: 'Nome e cognome',
  phone: 'Cellulare',
  email: 'E-mail',
  signUp: 'Inizia a giocare',
  signUpAgain: 'Inserisci di nuovo i tuoi dati per inviare il risultato.',
  otherDetails: 'Questa partita non è stata giocata con questi dati.',
  confirmDetails: 'Continua',
  nameMissing: 'Scrivi il tuo nome.',
  nameSingle: 'Manca il cognome.',
  nameLetters: 'Un nome deve avere lettere.',
  nameSymbols: 'Niente cifre né simboli.',
  nameLong: 'Al massimo 100 caratteri.',
  phoneMissing: 'Scrivi il tuo numero.',
  phoneDigits: 'Usa solo cifre.',
  phoneLength: 'Usa 11 cifre, con prefisso.',
  phoneArea: 'Il prefisso non è brasiliano.',
  phoneMobile: 'Metti un 9 dopo il prefisso.',
  phoneRange: 'Usa da 7 a 15 cifre.',
  emailMissing: 'Scrivi la tua e-mail.',
  emailShape: 'Usa un indirizzo come nome@example.com.',

  spin: 'Gira',
  lost: 'Stavolta niente.',
  noSpins: 'Non ci sono più giri.',
  failed: 'Il giro non è riuscito e non ti è costato nulla. Riprova.',
  remoteOdds: 'Ogni risultato è deciso dall’organizzatore.',

  code: 'Il tuo codice',
  copyCode: 'Copia codice',
  earlierCoupons: 'Buoni precedenti',
  keepCode: 'Conserva il codice: qui non viene salvato.',
  privacy: 'Informativa sulla privacy',
  cta: 'Vai al negozio',
};
