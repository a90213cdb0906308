import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/shared.hand-in.js';

export const texts: Translation<typeof english> = {
  handIn: 'Entregar',
  handInOnceMore: 'Entregar de novo',
  handInName: 'Seu nome',
  handInNoName: 'Escreva seu nome',
  handInCode: 'Seu código de resultado',
  handInHow: 'Envie este código a quem passou a atividade.',
  handInRename: 'Mudar o nome',
  handInCopy: 'Copiar',
  handInSave: 'Salvar',
  handInCopied: 'Copiado. Agora cole em uma mensagem para quem passou a atividade.',
  handInCopyByHand: 'Selecione o código e copie você mesmo.',
  handInSaved: 'Procure o arquivo nos downloads e envie a quem passou a atividade.',
  handInSent: 'Seu resultado foi enviado.',
};
