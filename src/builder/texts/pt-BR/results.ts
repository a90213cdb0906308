import type { Translation } from '../../../language/messages.js';
import type { results as english } from '../en/results.js';

export const results: Translation<typeof english> = {
  results: 'Resultados',
  resultsTitle: 'Veja como a turma foi',
  resultsLead:
    'Cada estudante recebe um código no fim do jogo e o envia a você. Não precisa de conta nem de servidor.',
  pasteCodes: 'Cole as mensagens que têm os códigos',
  pasteCodesHelp:
    'Pode ser uma conversa, uma caixa de e-mail ou uma planilha inteira. Só os códigos são guardados.',
  openCodes: 'Abrir arquivos…',
  classNames: 'A turma',
  classNamesHelp: 'Escreva um nome por linha para ver quem falta.',
  classSize: { one: '{count} estudante', other: '{count} estudantes' },
  sameClass: 'Usar a turma de {names}… ({count})',
  noResults: 'Ainda não há resultados. Envie o jogo em Levar e cole aqui o que voltar.',
  codesProveNothing:
    'Um código não prova nada: quem quiser muito consegue forjar um. Use para tarefas, não para provas.',
  resultsAdded: {
    one: '{count} código foi adicionado.',
    other: '{count} códigos foram adicionados.',
  },
  resultsKnown: {
    one: '{count} código já tinha sido adicionado.',
    other: '{count} códigos já tinham sido adicionados.',
  },
  resultsOfOther: {
    one: '{count} código é de outra lista, “{title}”, e ficou com esse jogo: {names}.',
    other: '{count} códigos são de outra lista, “{title}”, e ficaram com esse jogo: {names}.',
  },
  resultsOfEarlier: {
    one: '{count} código é de outra lista, uma versão anterior de “{title}”, e ficou com essa versão: {names}.',
    other:
      '{count} códigos são de outra lista, uma versão anterior de “{title}”, e ficaram com essa versão: {names}.',
  },
  resultsOfUnknown: {
    one: '{count} código é de outra lista e ficou de fora: {names}. Abra o arquivo ou link que foi jogado e cole de novo.',
    other:
      '{count} códigos são de outra lista e ficaram de fora: {names}. Abra o arquivo ou link que foi jogado e cole de novo.',
  },
  resultsDamaged: {
    one: '{count} código foi cortado ou alterado e não pode ser lido. Peça de novo.',
    other: '{count} códigos foram cortados ou alterados e não podem ser lidos. Peça de novo.',
  },
  resultsNotFound: 'Não há nenhum código de resultado aí. Todos começam com FL1.',
  handedIn: { one: '{count} estudante entregou', other: '{count} estudantes entregaram' },
  handedInOf: 'Entregas: {count} de {total}',
  meanGrade: 'Média na primeira tentativa: {grade}',
  missingPupils: 'Faltam: {count}',
  exportResults: 'Exportar CSV',
  pupil: 'Nome',
  attempt: 'Tentativa',
  firstGrade: 'Primeira tentativa',
  laterGrades: 'Outras tentativas',
  timeTaken: 'Tempo',
  handedAt: 'Terminou em',
  seconds: 'Segundos',
  gradePercent: 'Nota (%)',
  typedAs: '“{name}” é',
  notInClass: 'de fora da turma',
  samePlay: 'A mesma partida foi entregue por {names}.',
  removeResults: 'Remover os resultados de {name}',
  resultsRemoved: 'Os resultados de {name} foram removidos.',
  putResultsBack: {
    one: 'Repor {count} código removido',
    other: 'Repor {count} códigos removidos',
  },
  teachAgain: 'Palavras para rever',
  teachAgainHelp: 'Pela primeira tentativa de cada estudante.',
  noneMissed: 'Ninguém errou nenhuma palavra na primeira tentativa.',
  word: 'Palavra',
  gotWrong: 'Erraram',
  gotAlmost: 'Quase',
  wrongAndAlmost: 'Erraram: {wrong}. Quase: {almost}.',
  someOf: '{count} de {total}',
  leftTheList: 'não está mais na lista',
  allMissed: 'Mostrar todas as {count}',
  practiseWords: {
    one: 'Criar um jogo com {count} palavra',
    other: 'Criar um jogo com {count} palavras',
  },
  tickMore: 'Marque pelo menos {count}.',
  practiceTitle: '{title}: mais uma vez',
  practiceMade:
    'Este novo jogo tem as palavras que a turma errou. O primeiro jogo e seus resultados estão em Meus jogos.',
};
