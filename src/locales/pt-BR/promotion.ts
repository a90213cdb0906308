import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/promotion.js';

export const texts: Translation<typeof english> = {
  invite: 'Cadastre-se e tente a sorte!',
  name: 'Nome completo',
  phone: 'Celular',
  email: 'E-mail',
  signUp: 'Começar a jogar',
  signUpAgain: 'Informe seus dados de novo para enviar seu resultado.',
  otherDetails: 'Este jogo não foi jogado com esses dados.',
  confirmDetails: 'Continuar',
  nameMissing: 'Digite seu nome.',
  nameSingle: 'Falta o sobrenome.',
  nameLetters: 'O nome precisa ter letras.',
  nameSymbols: 'Não use números nem símbolos.',
  nameLong: 'Use até 100 caracteres.',
  phoneMissing: 'Digite seu número.',
  phoneDigits: 'Use apenas números.',
  phoneLength: 'Use 11 dígitos, com DDD.',
  phoneArea: 'Esse DDD não existe.',
  phoneMobile: 'Falta o 9 depois do DDD.',
  phoneRange: 'Use de 7 a 15 dígitos.',
  emailMissing: 'Digite seu e-mail.',
  emailShape: 'Use um e-mail como nome@example.com.',

  spin: 'Girar',
  lost: 'Não foi desta vez.',
  noSpins: 'Não há mais giros.',
  failed: 'O giro falhou e não foi cobrado. Tente de novo.',
  remoteOdds: 'O organizador decide cada resultado.',

  code: 'Seu código',
  copyCode: 'Copiar código',
  earlierCoupons: 'Cupons anteriores',
  keepCode: 'Guarde o código: ele não fica salvo aqui.',
  privacy: 'Política de privacidade',
  cta: 'Ir às compras',
};
