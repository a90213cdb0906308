import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/shared.refusals.js';

export const texts: Translation<typeof english> = {
  refusedHint: 'Quem o criou precisa corrigir a lista.',
  atEntry: 'Item {place} (“{name}”): {reason}',
  atRow: 'Linha {place} (“{name}”): {reason}',
  pairCount: 'O jogo aceita de {min} a {max} pares, e esta lista tem {count}.',
  sliceCount: 'A roleta aceita de {min} a {max} fatias, e esta lista tem {count}.',
  symbolCount: 'Os rolos aceitam de {min} a {max} símbolos diferentes, e esta lista tem {count}.',
  colorCount: 'O jogo aceita de {min} a {max} cores diferentes, e esta lista tem {count}.',
  tooManyRows: 'Uma lista pode ter no máximo {max} linhas. Divida esta.',
  tooHeavy: 'As imagens e os sons passam de {max} MB. Tire alguns ou informe-os por endereço.',
  emptyEntry: 'Dê-lhe um texto, uma imagem ou um som.',
  needsName: 'Dê-lhe um nome ou uma imagem.',
  longText: 'Um texto pode ter no máximo {max} caracteres.',
  longCode: 'Um cupom pode ter no máximo {max} caracteres.',
  badWeight: 'Escreva a chance como um número, como 5, 0,5 ou 1000.',
  needsPercent: 'Escreva a chance em %, como as outras.',
  percentTotal: 'As chances somam {total}%, e não 100%.',
  badColor: 'Escolha outra cor, como #e33 ou teal.',
  badOutcome: 'Escreva o resultado como “win” ou “loss”.',
  sameName: 'Um prêmio anterior tem este nome ou id, mas é outro. Mude o nome de um deles.',
  sameLook: 'Um símbolo anterior é igual a este. Mude um deles ou dê o mesmo id aos dois.',
  thirdInPair: 'O par “{pair}” já tem duas cartas.',
  noPartner: 'Falta o outro lado do par. Preencha-o ou remova a linha.',
  bareText:
    'Não está claro o que é “{text}”. Ponha cada item em um <span> ou em uma linha de tabela.',
  crowdedRow: 'Há {count} itens. Deixe só {max}.',
  noWords:
    'O jogo precisa de pelo menos duas respostas de {min} a {max} letras, sem outros sinais.',
  noCrossing:
    'Nenhuma resposta tem letra em comum com outra, então elas não se cruzam. Acrescente palavras.',
};
