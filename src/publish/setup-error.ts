/** What each refusal can tell of its cause. The codes are stable, so that a page can word them. */
export interface Refusals {
  /** A part of the set-up is not of its type. `field` is a path, such as `look.accent`. */
  invalid: { field: string };
  'unknown-game': { game: string };
  'unknown-attribute': { game: string; name: string };
  /** The game wouldn't play these faces. `reason` is its own, in English. */
  content: { reason: string };
  /** A picture's or a sound's address is neither a web address nor the picture or sound itself. */
  'media-address': { address: string };
  /** An address such as `dog.png`, which means nothing in a link. */
  'relative-address': { address: string };
  /** The address given for the folder of Fliperama's files. */
  'files-address': { address: string };
  'files-missing': { address: string };
  /** The address given for a game's uploaded script. */
  'script-address': { address: string };
  /** `embedded` counts the pictures and sounds that are written into the set-up. */
  'link-too-long': { length: number; limit: number; embedded: number };
  'link-cut-off': Record<string, never>;
  'link-damaged': Record<string, never>;
  'newer-format': { format: number };
  'too-big': { megabytes: number };
  'no-game': Record<string, never>;
  'only-script': Record<string, never>;
}

export type RefusalCode = keyof Refusals;

const MESSAGES: { [Code in RefusalCode]: (params: Refusals[Code]) => string } = {
  invalid: ({ field }) => `The game's ${field} can't be read.`,
  'unknown-game': ({ game }) => `There is no game called "${game}".`,
  'unknown-attribute': ({ game, name }) => `<${game}> has no attribute "${name}".`,
  content: ({ reason }) => `The content can't be played: ${reason}.`,
  'media-address': ({ address }) => `"${address}" is not the web address of a picture or a sound.`,
  'relative-address': ({ address }) =>
    `A link can't find "${address}": give its whole address, from https:// on.`,
  'files-address': ({ address }) =>
    `"${address}" is not the address of a folder: give all of it, from https:// on.`,
  'files-missing': ({ address }) => `${address} didn't load: keep the builder in its folder.`,
  'script-address': ({ address }) => `"${address}" is not the web address of a script.`,
  'link-too-long': ({ length, limit, embedded }) =>
    `The link would have ${length} characters, and may have ${limit}. ${
      embedded ? 'Give pictures and sounds by their addresses' : 'Use less content'
    }, or take the HTML or the offline file.`,
  'link-cut-off': () =>
    'The end of this link is missing. Copy the whole link, or ask for it again.',
  'link-damaged': () => 'This link is damaged. Copy the whole link, or ask for it again.',
  'newer-format': () => 'This game was made with a newer Fliperama than this one.',
  'too-big': ({ megabytes }) => `This holds over ${megabytes} MB, which is more than a game can.`,
  'no-game': () => 'There is no game in this. Open a link, HTML or a file that the builder made.',
  'only-script': () => 'A script holds no list. Open the HTML that goes with it.',
};

const MAX_QUOTED_LENGTH = 80;

/** As much of a stranger's text as a message should quote. */
export const excerpt = (text: string): string =>
  text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}…` : text;

/** A refusal to make or to open a game. Its `message` is in English. */
export class SetupError<Code extends RefusalCode = RefusalCode> extends Error {
  override readonly name = 'SetupError';

  constructor(
    readonly code: Code,
    readonly params: Refusals[Code],
  ) {
    super(MESSAGES[code](params));
  }
}
