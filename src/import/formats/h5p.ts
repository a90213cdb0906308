import { isObject } from '../../engine/json.js';
import { isAbsolute, tidy, type Grid, type GridCell } from '../grid.js';
import { checkRows } from '../limits.js';
import { atRow, DeckError, doubt, type Doubt } from '../problems.js';
import { readHtmlCell } from './inline.js';
import { toGrid, type Question } from './questions.js';
import type { Archive } from './archive.js';

type Fields = Record<string, unknown>;
/** Gives the address of a picture, or of the first of some sounds. */
type Load = (entry: unknown) => { file?: string; address?: string };

const fieldsOf = (value: unknown): Fields => (isObject(value) ? value : {});
const wordsOf = (html: unknown): GridCell => readHtmlCell(typeof html === 'string' ? html : '');

function memoryCard(card: Fields, load: Load): Question {
  const side = (picture: unknown, words: unknown, sounds: unknown): GridCell => {
    const [{ file, address: image }, { address: audio }] = [load(picture), load(sounds)];
    const alt = wordsOf(words).text;
    if (image) return { image, alt, audio, file };
    // Beside a sound alone, the words would give the answer away.
    return audio ? { audio, file: load(sounds).file } : { text: alt };
  };
  const hasMatch = [card.match, card.matchAudio].flat().some((each) => fieldsOf(each).path);
  return {
    front: side(card.image, card.imageAlt, card.audio),
    back: hasMatch ? side(card.match, card.matchAlt, card.matchAudio) : undefined,
  };
}

function frontOf(card: Fields, load: Load): GridCell {
  const { file, address: image } = load(card.image);
  const alt = wordsOf(card.imageAltText).text;
  return { ...wordsOf(card.text), image, alt, file, audio: load(card.audio).address };
}

const dialogCard = (card: Fields, load: Load): Question => ({
  front: frontOf(card, load),
  back: wordsOf(card.answer),
});

/** A slash parts the answers that are right, unless it has a backslash before it. */
function flashcard(card: Fields, load: Load): Question {
  const answers = wordsOf(card.answer).text?.match(/(\\\/|[^/])+/g) ?? [];
  const [back = {}, ...accept] = answers.map((text) => ({
    text: tidy(text.replaceAll('\\/', '/')),
  }));
  return { front: frontOf(card, load), back, accept };
}

/** By library, the list that has its cards, and the reader of one. */
const LIBRARIES = new Map<string, [string, typeof memoryCard]>([
  ['H5P.MemoryGame', ['cards', memoryCard]],
  ['H5P.Flashcards', ['cards', flashcard]],
  ['H5P.Dialogcards', ['dialogs', dialogCard]],
]);

export function readH5p(archive: Archive): Grid {
  const readJson = (name: string): Fields => fieldsOf(JSON.parse(archive.textOf(name)));
  const { mainLibrary: library, title } = readJson('h5p.json');
  if (typeof library !== 'string') throw new DeckError('damaged', {});
  const [list = '', readCard] = LIBRARIES.get(library) ?? [];
  if (!readCard) throw new DeckError('other-h5p', { library });
  const cards = readJson('content/content.json')[list];
  if (!Array.isArray(cards)) throw new DeckError('empty', {});
  checkRows(cards.length);

  const doubts: Doubt[] = [];
  const questions = cards.map((card, index) =>
    readCard(fieldsOf(card), (entry) => {
      const { path, mime } = fieldsOf([entry].flat()[0]);
      if (typeof path !== 'string') return {};
      // The editor marks a fresh upload's path.
      const file = path.replace(/#tmp$/, '');
      const address = isAbsolute(file) ? file : archive.addressOf(`content/${file}`, String(mime));
      if (!address) doubts.push(doubt('missing-media', atRow(index, file)));
      return { file, address };
    }),
  );
  return {
    ...toGrid(questions, 'h5p'),
    doubts,
    title: wordsOf(title).text,
    allowsTwins: readCard === memoryCard,
  };
}
