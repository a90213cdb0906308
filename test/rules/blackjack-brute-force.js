// Blackjack's values by plain enumeration, with an actual hole card. It shares nothing with the
// coach, and is fast enough only for hands that have few ways to go on.
const VALUES = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11];

function count(cards) {
  const low = cards.reduce((sum, card) => sum + (card === 11 ? 1 : card), 0);
  const soft = cards.includes(11) && low <= 11;
  return { total: soft ? low + 10 : low, soft };
}

/** @param seen - Every card in view, by value: the face-up card first. */
export function bruteForce({ decks, soft17 }, seen) {
  const [up] = seen;
  const shoe = Object.fromEntries(VALUES.map((value) => [value, decks * (value === 10 ? 16 : 4)]));
  for (const card of seen) shoe[card]--;
  let size = 52 * decks - seen.length;

  /** The mean of `worth` over the next card, which is out of the shoe meanwhile. */
  function draw(worth, values = VALUES) {
    let sum = 0;
    for (const card of values) {
      const chance = shoe[card] / size;
      if (!chance) continue;
      shoe[card]--;
      size--;
      sum += chance * worth(card);
      shoe[card]++;
      size++;
    }
    return sum;
  }

  function dealerPlays(cards, totals) {
    const { total, soft } = count(cards);
    if (total < 17 || (total === 17 && soft && soft17 === 'hit')) {
      return draw((card) => dealerPlays([...cards, card], totals));
    }
    return totals.reduce((sum, own) => sum + (total > 21 ? 1 : Math.sign(own - total)), 0);
  }

  const holes = VALUES.filter((hole) => hole + up !== 21);
  const afterPeek = (worth) => draw(worth, holes) / draw(() => 1, holes);

  /** The player's next card, which can be any but the hole card that the dealer has peeked at. */
  const takeCard = (worth) =>
    VALUES.reduce((sum, card) => {
      const chance = afterPeek(() => shoe[card] / size);
      return sum + (chance && (chance * draw(worth, [card])) / (shoe[card] / size));
    }, 0);

  const known = new Map();
  function showdown(totals) {
    const key = `${Object.values(shoe)} ${totals.toSorted()}`;
    if (!known.has(key))
      known.set(
        key,
        afterPeek((hole) => dealerPlays([up, hole], totals)),
      );
    return known.get(key);
  }

  const stand = (cards) => (count(cards).total > 21 ? -1 : showdown([count(cards).total]));
  const best = (cards) =>
    count(cards).total < 21 ? Math.max(stand(cards), hit(cards)) : stand(cards);
  const hit = (cards) => takeCard((card) => best([...cards, card]));
  const double = (cards) => 2 * takeCard((card) => stand([...cards, card]));

  /** One-card `halves` that each stand on their second card, or split again while `spare` allows. */
  const splitAndStand = (pair, halves, spare, totals = []) =>
    halves === 0
      ? showdown(totals)
      : takeCard((card) =>
          card === pair && spare > 0
            ? splitAndStand(pair, halves + 1, spare - 1, totals)
            : splitAndStand(pair, halves - 1, spare, [...totals, count([pair, card]).total]),
        );

  return { stand, hit, double, splitAndStand };
}
