const SUIT_SIGNS = '♠♥♦♣♤♡♢♧';
/** U+FE0F follows a suit that was typed as an emoji. */
const CARD = /^([2-9atjqk]|10)\s*([shdc♠♥♦♣♤♡♢♧])\ufe0f?$/;

/** A playing card as typed in lower case, such as `th` or `10♥`, in its standard form: `10H`. */
export function readCard(word: string): string | undefined {
  const [, rank, suit] = CARD.exec(word) ?? [];
  if (!rank || !suit) return undefined;
  const letter = 'shdc'[SUIT_SIGNS.indexOf(suit) % 4] ?? suit;
  return `${rank.replace('t', '10')}${letter}`.toUpperCase();
}
