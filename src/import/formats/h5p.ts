import { strFromU8 } from 'fflate';
import { isObject } from '../../engine/json.js';
import type { GridCell, Grid, GridRow } from '../grid.js';
import { checkRows } from '../limits.js';
import { atRow, DeckError, doubt, type Doubt } from '../problems.js';
import { readHtml } from './html.js';
import { textIn, type Archive } from './zip.js';

const MEMORY_GAME = 'H5P.MemoryGame';
const MEDIA_TYPE = /^(image|audio)\/[\w.+-]+$/;

const fieldsOf = (value: unknown): Record<string, unknown> => (isObject(value) ? value : {});

/** Reads an H5P Memory Game: a row for each card, with the picture that matches it, if it has one. */
export function readH5p(archive: Archive): Grid {
  const readJson = (name: string): Record<string, unknown> =>
    fieldsOf(JSON.parse(textIn(archive, name)));
  const { mainLibrary } = readJson('h5p.json');
  const { cards } = readJson('content/content.json');
  if (typeof mainLibrary !== 'string') throw new DeckError('damaged', {});
  if (mainLibrary !== MEMORY_GAME) throw new DeckError('other-h5p', { library: mainLibrary });
  if (!Array.isArray(cards)) throw new DeckError('empty', {});
  checkRows(cards.length);

  const doubts: Doubt[] = [];
  const addressOf = mediaReader(archive);
  const rows = cards.map(fieldsOf).map((card, index): GridRow => {
    const load = (entry: unknown): { file?: string; address?: string } => {
      const { path, mime } = fieldsOf(entry);
      if (typeof path !== 'string') return {};
      // The editor marks a fresh upload's path.
      const file = path.replace(/#tmp$/, '');
      const address = addressOf(file, String(mime));
      if (!address) doubts.push(doubt('missing-media', atRow(index, file)));
      return { file, address };
    };
    const side = (picture: unknown, words: unknown, sounds: unknown): GridCell => {
      const { file, address: image } = load(picture);
      const audio = load(Array.isArray(sounds) ? sounds[0] : undefined).address;
      const alt = typeof words === 'string' ? readHtml(words).text : '';
      return image ? { text: '', image, alt, audio, file } : { text: alt, audio };
    };
    const front = side(card.image, card.imageAlt, card.audio);
    const hasMatch = fieldsOf(card.match).path !== undefined;
    return {
      index,
      cells: hasMatch ? [front, side(card.match, card.matchAlt, card.matchAudio)] : [front],
    };
  });
  return {
    source: { format: 'h5p' },
    rows,
    doubts,
    known: { headingRow: null },
    allowsTwins: true,
  };
}

/** Writes a packed file into an address, once, however many cards use it. */
function mediaReader(archive: Archive): (path: string, type: string) => string | undefined {
  const encoded = new Map<string, string>();
  return (path, type) => {
    if (/^https?:\/\//i.test(path)) return path;
    const bytes = archive.get(`content/${path}`);
    if (!bytes) return undefined;
    if (!encoded.has(path)) {
      const stated = MEDIA_TYPE.test(type) ? type : 'application/octet-stream';
      encoded.set(path, `data:${stated};base64,${btoa(strFromU8(bytes, true))}`);
    }
    return encoded.get(path);
  };
}
