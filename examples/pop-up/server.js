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

const HOUR = 3_600_000;

/** The dates that it is somewhere on Earth. A visitor's day ends at their midnight, not ours. */
const datesAt = (time) =>
  [-12, 0, 14].map((hours) => new Date(time + hours * HOUR).toISOString().slice(0, 10));

export const createPopUp = ({ roll = () => randomInt(100), now = Date.now } = {}) =>
  oneSpinEach({
    path: '/examples/pop-up/spin',
    identify: ({ day, email }) => `${day} ${email.toLowerCase()}`,
    refusal: 'This address has had its spin today.',

    faultIn({ day, email, fields }) {
      if (!datesAt(now()).includes(day)) return 'day must be the date of the visitor.';
      if (!matches(email, /^[^\s@]+@[^\s@]+$/)) return 'email must be an address.';
      return fields?.consent === 'yes' ? undefined : 'fields.consent must be yes.';
    },

    draw() {
      const prize = prizeFor(roll(), PRIZES);
      return prize ? { prize: prize.id, code: newCode('FERN') } : { prize: 'none' };
    },
  });
