import type { DoubtParams, ErrorParams } from '../../../import/problems.js';

const SAVE_AS = 'salve como .xlsx ou CSV';
const ROW = 'A linha {row} (“{text}”)';

/** The importer's refusals and doubts, by code. */
export const reading: Record<keyof ErrorParams | keyof DoubtParams, string> = {
  empty: 'Não há nada para ler.',
  'too-large':
    'Tem mais de {megabytes} MB, compactado ou não. Copie só a lista para um arquivo novo.',
  'too-many-rows': 'Tem mais de {limit} linhas. Divida em listas menores.',
  'too-many-columns': 'Tem mais de {limit} colunas. Ponha cada par ou prêmio em sua própria linha.',
  'old-excel':
    'Tem senha, ou está em um formato antigo, como .doc. Salve como .xlsx ou .docx, sem senha.',
  'other-spreadsheet': `É uma planilha em outro formato, como .numbers ou .xlsb. Abra-a e ${SAVE_AS}.`,
  pdf: 'É um PDF. Copie a lista para uma planilha e cole as células.',
  picture: 'É uma imagem, e não uma lista. Digite as palavras em uma planilha.',
  document:
    'Não é possível ler este tipo de documento. Abra-o, copie a tabela ou a lista e cole aqui.',
  'anki-package': 'É um pacote do Anki. No Anki, exporte as notas como texto simples.',
  archive: 'É um arquivo zip. Descompacte-o e escolha a lista que está nele.',
  'other-h5p':
    'Este arquivo H5P contém {library}. Escolha um que contenha Memory Game, Dialog Cards ou Flashcards.',
  'not-a-list': `Não é uma lista em texto simples. Abra o arquivo e ${SAVE_AS}.`,
  damaged: 'O arquivo está danificado ou incompleto. Salve-o ou baixe-o de novo.',
  'unknown-encoding': 'Não é possível ler texto na codificação {encoding}. Salve-o como UTF-8.',
  'no-such-sheet': 'Não existe a aba “{sheet}”. Escolha entre: {sheets}.',
  'bad-option': 'A opção “{option}” tem um valor que não pode ser usado.',

  encoding:
    'Se “{text}”, na linha {row}, estiver com letras erradas, escolha a grafia certa abaixo.',
  separator: `${ROW} também poderia ser dividida de outro jeito. Confira o que separa as colunas.`,
  'split-once': `${ROW} tem mais separadores que as outras. Tudo o que vem depois do primeiro ficou junto.`,
  quotes: `${ROW} tem aspas que não fecham a célula, e por isso elas ficaram como texto.`,
  'many-lines': `${ROW} tem uma célula entre aspas que parece engolir outras linhas. Confira as aspas.`,
  'joined-lines': `${ROW} não tem separador e foi unida à linha de cima.`,
  html: `${ROW} parece estar em HTML, e ficou como foi escrita.`,
  'list-marks': `${ROW} e outras começam com um número ou sinal, que pode ser da lista ou das palavras. Confira como ficaram.`,
  comment: `${ROW} entra no jogo, mas pode ser um comentário.`,
  'ambiguous-key': `${ROW} tem um gabarito que foi lido como a posição da alternativa certa, mas pode ser a própria resposta. Se for, escreva cada gabarito como a letra da alternativa.`,
  sheet: 'Foi lida a aba “{sheet}”, e não: {others}.',
  'other-lists': 'Foi lida a lista “{sheet}”, e não: {others}.',
  unformatted: `${ROW} pode aparecer de outro jeito na planilha, pois um arquivo .xls é lido sem a formatação. Confira os números ou salve como .xlsx.`,
  'hidden-row': `${ROW} está oculta na planilha e ficou de fora.`,
  'cell-error': `${ROW} tem uma fórmula sem resultado e ficou de fora. Corrija-a e salve de novo.`,
  'sheet-pictures':
    'As imagens da planilha não foram lidas. Ponha os endereços delas em uma coluna.',
  title: `${ROW} foi tomada por título e ficou de fora.`,
  heading: `${ROW} foi tomada por cabeçalho e ficou de fora.`,
  'maybe-heading': `${ROW} entra no jogo, mas pode ser um cabeçalho.`,
  'unused-column':
    'A coluna {column} ficou de fora, com “{text}” na linha {row}. Confira as colunas.',
  'label-column':
    'A coluna {column}, com “{text}” na linha {row}, só numera ou classifica as linhas e ficou de fora.',
  'paired-lines': `${ROW} formou par com a linha de baixo, e assim por diante.`,
  'no-key': `${ROW} não diz qual das alternativas é a certa e ficou de fora.`,
  'other-question': `${ROW} é um tipo de questão que nenhum jogo usa ({type}) e ficou de fora.`,
  'bad-question': `${ROW} não segue o formato GIFT e ficou de fora. Confira as chaves.`,
  'guessed-column':
    'O conteúdo da coluna {column} foi deduzido de “{text}”, na linha {row}. Confira as colunas.',
  total: `${ROW} foi tomada por um total e ficou de fora.`,
  'one-column':
    'Há uma só coluna. O par de cada linha está na linha de baixo? Se os dois estão na mesma linha, diga abaixo o que os separa.',
  'one-side': `${ROW} não tem com o que formar par e ficou de fora.`,
  'no-words': `${ROW} não tem nome nem imagem e ficou de fora.`,
  cloze: `${ROW} é uma nota de lacunas, e não um par, e ficou de fora.`,
  'too-long': `${ROW} tem uma célula com mais de {limit} caracteres e ficou de fora.`,
  'missing-media':
    'A linha {row} cita a imagem ou o som “{text}”, que não está no arquivo. Inclua-o de novo.',
  'relative-address':
    'A linha {row} cita o arquivo “{text}”, que deve ficar ao lado da página do jogo.',
  'ambiguous-number':
    'A chance “{text}”, na linha {row}, foi lida como {value}. Confira-a na tabela.',
  'bad-weight': 'A linha {row} ficou de fora: a chance “{text}” não é um número de 0 a um milhão.',
  'missing-weight': `${ROW} não tem chance, e por isso conta como 1.`,
  'mixed-weights':
    'A chance “{text}”, na linha {row}, está entre porcentagens e foi lida como uma.',
  'percent-total':
    'As chances somam {total}%, e por isso são ajustadas até dar 100%. Para valerem como estão, faça-as somar 100, por exemplo com uma linha sem prêmio.',
  'bad-outcome': 'A linha {row} ficou de fora: “{text}” não diz se ganha ou perde.',
  'bad-color': 'A cor “{text}”, na linha {row}, ficou de fora. Escreva uma como #e33.',
  'no-faces': 'Nenhuma linha pode ser jogada. Confira o cabeçalho e as colunas.',
  'too-many': 'Há {count} linhas para jogar, e um jogo aceita no máximo {limit}. Tire algumas.',
  'too-heavy':
    'As imagens e os sons passam de {megabytes} MB. Diminua-os ou informe-os por endereço.',
};
