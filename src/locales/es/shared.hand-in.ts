import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/shared.hand-in.js';

export const texts: Translation<typeof english> = {
  handIn: 'Entregar',
  handInOnceMore: 'Entregar de nuevo',
  handInName: 'Tu nombre',
  handInNoName: 'Escribe tu nombre',
  handInCode: 'Tu código de resultado',
  handInHow: 'Envía este código a tu docente.',
  handInRename: 'Cambiar el nombre',
  handInCopy: 'Copiar',
  handInSave: 'Guardar',
  handInCopied: 'Copiado. Ahora pégalo en un mensaje para tu docente.',
  handInCopyByHand: 'Selecciona el código y cópialo a mano.',
  handInSaved: 'Busca el archivo en tus descargas y envíalo a tu docente.',
  handInSent: 'Tu resultado se ha enviado.',
};
