const GLANCE_MS = 280;
/** About 170 words a minute, as a learner reads. */
const LETTER_MS = 60;
/** Each of these says as much as three letters. */
const DENSE = /[\u2e80-\u9fff\uac00-\ud7af]/g;

/** The milliseconds that a player needs to notice a text and read it. */
export const readingTime = (text: string): number =>
  GLANCE_MS + LETTER_MS * (text.length + 2 * (text.match(DENSE)?.length ?? 0));
