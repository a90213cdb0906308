import type { Translation } from '../../../language/messages.js';
import type { paper as english } from '../en/paper.js';

export const paper: Translation<typeof english> = {
  paperTitle: 'Folhas para imprimir',
  paperSummary: 'A mesma lista no papel, com gabarito.',
  matchingSheet: 'Associação',
  writtenSheet: 'Prova escrita',
  choiceSheet: 'Múltipla escolha',
  cardsSheet: 'Cartões',
  crosswordSheet: 'Cruzadinha',
  searchSheet: 'Caça-palavras',
  shownOnPaper: 'A folha pede',
  forwardOnPaper: 'A segunda coluna',
  backwardOnPaper: 'A primeira coluna',
  bothOnPaper: 'Qualquer uma',
  twoVersions: 'Versões A e B',
  withClues: 'Pistas no lugar das palavras',
  withQr: 'Código QR para o jogo',
  print: 'Imprimir…',
  printHelp: 'Para A4 ou Carta. O gabarito vem por último, em página própria.',
  printCardsHelp: 'Imprima frente e verso, virando na borda longa.',
  sheetPreview: 'A folha',
  nothingToPrint:
    'Nada nesta lista serve para esse tipo de folha. Um passatempo precisa de palavras de 2 a 20 letras, e toda folha precisa de pares de palavras ou imagens.',
  leftOffPaper: {
    one: '{count} linha não cabe nesta folha e ficou de fora: {words}',
    other: '{count} linhas não cabem nesta folha e ficaram de fora: {words}',
  },
  qrNeedsHost:
    'A folha ganha um código QR quando o jogo tiver um link que funcione para outras pessoas.',
  linkTooLongForQr:
    'A folha não tem código QR, pois o link deste jogo é longo demais para ser lido.',
};
