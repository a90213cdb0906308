// The server of the pop-up: it decides each spin, and gives one a day to each e-mail address.
import { randomInt } from 'node:crypto';
import { matches, newCode, oneSpinEach, prizeFor } from '../one-spin-each.js';

/** `id` is a `data-id` on the page, whose weights are these chances. What they leave over loses. */
const PRIZES = [
  { id: 'ten', chance: 30 },
  { id: 'ship', chance: 20 },
  { id: 'seeds', chance: 15 },
  { id: 'twenty', chance: 10 },
];

export const createPopUp = ({
  roll = () => randomInt(100),
  today = () => new Date().toDateString(),
} = {}) =>
  oneSpinEach({
    path: '/examples/pop-up/spin',
    identify: ({ email }) => `${today()} ${email.toLowerCase()}`,
    refusal: 'This address has had its spin today.',

    faultIn({ email, fields }) {
      if (!matches(email, /^[^\s@]+@[^\s@]+$/)) return 'email must be an address.';
      return fields?.consent === 'yes' ? undefined : 'fields.consent must be yes.';
    },

    draw() {
      const prize = prizeFor(roll(), PRIZES);
      return prize ? { prize: prize.id, code: newCode('FERN') } : { prize: 'none' };
    },
  });
