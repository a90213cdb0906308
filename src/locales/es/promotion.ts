import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/promotion.js';

export const texts: Translation<typeof english> = {
  invite: '¡Regístrate y prueba suerte!',
  name: 'Nombre completo',
  phone: 'Número de móvil',
  email: 'Correo electrónico',
  signUp: 'Empezar a jugar',
  signUpAgain: 'Vuelve a escribir tus datos para enviar tu resultado.',
  otherDetails: 'Esta partida no se jugó con estos datos.',
  confirmDetails: 'Continuar',
  nameMissing: 'Escribe tu nombre.',
  nameSingle: 'Falta el apellido.',
  nameLetters: 'El nombre debe tener letras.',
  nameSymbols: 'No uses cifras ni símbolos.',
  nameLong: 'Usa hasta 100 caracteres.',
  phoneMissing: 'Escribe tu número.',
  phoneDigits: 'Usa solo dígitos.',
  phoneLength: 'Usa 11 dígitos, con prefijo.',
  phoneArea: 'Ese prefijo no es de Brasil.',
  phoneMobile: 'Pon un 9 tras el prefijo.',
  phoneRange: 'Usa de 7 a 15 dígitos.',
  emailMissing: 'Escribe tu correo.',
  emailShape: 'Usa un correo como nombre@example.com.',

  spin: 'Girar',
  lost: 'Esta vez no hubo suerte.',
  noSpins: 'No quedan giros.',
  failed: 'El giro falló y no se cobró. Prueba otra vez.',
  remoteOdds: 'El organizador decide cada resultado.',

  code: 'Tu código',
  copyCode: 'Copiar código',
  earlierCoupons: 'Cupones anteriores',
  keepCode: 'Anota el código: no se guarda aquí.',
  privacy: 'Política de privacidad',
  cta: 'Ir a la tienda',
};
