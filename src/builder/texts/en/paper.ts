import type { Messages } from '../../../language/messages.js';

export const paper = {
  paperTitle: 'Worksheets to print',
  paperSummary: 'The same list on paper, with an answer key.',
  matchingSheet: 'Matching',
  writtenSheet: 'Written test',
  choiceSheet: 'Multiple choice',
  cardsSheet: 'Cards to cut out',
  crosswordSheet: 'Crossword',
  searchSheet: 'Word search',
  shownOnPaper: 'The sheet asks for',
  forwardOnPaper: 'The second column',
  backwardOnPaper: 'The first column',
  bothOnPaper: 'Either',
  twoVersions: 'Versions A and B',
  withClues: 'Clues in place of the words',
  withQr: 'A QR code to the game',
  print: 'Print…',
  printHelp: 'For A4 or Letter. The answer key comes last, on its own page.',
  printCardsHelp: 'Print on both sides, turning on the long edge.',
  sheetPreview: 'The worksheet',
  nothingToPrint:
    'Nothing in this list suits that kind of sheet. A puzzle needs words of 2 to 20 letters, and every sheet needs pairs of words or pictures.',
  leftOffPaper: {
    one: '{count} row doesn’t fit this sheet, and is left out: {words}',
    other: '{count} rows don’t fit this sheet, and are left out: {words}',
  },
  qrNeedsHost: 'The sheet gets a QR code once the game has a link that works for others.',
  linkTooLongForQr: 'The sheet has no QR code, as this game’s link is too long to scan.',
} satisfies Messages<string>;
