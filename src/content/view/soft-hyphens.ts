const SOFT_HYPHEN = '\u00ad';
/** Shorter words fit on any card. */
const LONG_WORD = /[^\s\u00ad-]{9,}/gu;
const LETTER = /\P{M}\p{M}*/gu;
const VOWEL = /^[aeiouyæøœıаеиоуыэюяіαεηιουω]/i;
/** Consonants that begin a syllable together in many languages. */
const ONSET = /^(sch|[cpst]h|[bcfgp][lr]|[dt]r|[ln]h|qu)/i;
const LEAST_LETTERS = 3;
const MOST_LETTERS = 6;

/** What each text node said before it was hyphenated. */
const originals = new WeakMap<Node, string>();

const isVowel = (letter = ''): boolean => VOWEL.test(letter.normalize('NFD'));

/** Lets a word break before each syllable, as near as can be told with no dictionary. */
function hyphenate(word: string): string {
  const letters = word.match(LETTER) ?? [];
  const beginsSyllable = (at: number): boolean => {
    const onset = ONSET.exec(letters.slice(at, at + 3).join(''))?.[0].length ?? 1;
    return !isVowel(letters[at]) && isVowel(letters[at + onset]);
  };
  let piece: string[] = [];
  return letters
    .map((letter, at) => {
      const isBreak =
        letters.length - at >= LEAST_LETTERS &&
        (piece.some(isVowel)
          ? piece.length > 1 && (beginsSyllable(at) || piece.length > MOST_LETTERS + 2)
          : piece.length >= MOST_LETTERS);
      piece = isBreak ? [letter] : [...piece, letter];
      return isBreak ? SOFT_HYPHEN + letter : letter;
    })
    .join('');
}

function textNodes(element: Element): Text[] {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  while (walker.nextNode()) nodes.push(walker.currentNode as Text);
  return nodes;
}

export function addSoftHyphens(element: Element): void {
  for (const node of textNodes(element)) {
    originals.set(node, node.data);
    node.data = node.data.replace(LONG_WORD, hyphenate);
  }
}

export function removeSoftHyphens(element: Element): void {
  for (const node of textNodes(element)) {
    const original = originals.get(node);
    if (originals.delete(node) && original) node.data = original;
  }
}
