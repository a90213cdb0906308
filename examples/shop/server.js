// The server of a shop's promotion: it decides each spin, and gives one to each phone number.
import { randomInt } from 'node:crypto';
import { matches, newCode, oneSpinEach, prizeFor } from '../one-spin-each.js';

/** `symbol` is a `data-id` on the page. What the chances leave over loses. */
const PRIZES = [
  { symbol: 'coffee', chance: 30, label: 'a free coffee' },
  { symbol: 'croissant', chance: 15, label: 'a free croissant' },
  { symbol: 'cake', chance: 5, label: 'a whole cake' },
];

export const createPromotion = ({ roll = () => randomInt(100) } = {}) =>
  oneSpinEach({
    path: '/examples/shop/spin',
    identify: ({ phone }) => phone,
    refusal: 'This number has already had its spin.',

    faultIn({ name, phone, consent }) {
      if (!matches(name, /^(?=.*\p{L}).{1,100}$/u)) return 'name must be 1 to 100 characters.';
      if (!matches(phone, /^[1-9]{2}9\d{8}$/)) return 'phone must be a mobile of 11 digits.';
      return consent === true ? undefined : 'consent must be true.';
    },

    draw() {
      const prize = prizeFor(roll(), PRIZES);
      if (!prize) return { win: false, message: 'No luck this time. Thank you for playing!' };
      const message = `You won ${prize.label}! Show your code at the till.`;
      return { win: true, symbol: prize.symbol, message, code: newCode('AURORA') };
    },
  });
