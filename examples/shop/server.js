// The server of a shop's promotion: it decides each spin, and gives one prize per phone number.
// A real one would keep `entries` in a database, and confirm each number by text message.
import { randomBytes, randomInt } from 'node:crypto';

/** `symbol` is a `data-id` on the page. `chance` is out of 100; what is left over loses. */
const PRIZES = [
  { symbol: 'coffee', chance: 30, label: 'a free coffee' },
  { symbol: 'croissant', chance: 15, label: 'a free croissant' },
  { symbol: 'cake', chance: 5, label: 'a whole cake' },
];

const MAX_BODY_BYTES = 2_000;

/**
 * Gives `handle(request, response)`, which answers `POST` on `path` and returns whether it did.
 * `roll` gives a whole number from 0 to 99.
 */
export function createPromotion({
  path = '/examples/shop/spin',
  prizes = PRIZES,
  roll = () => randomInt(100),
} = {}) {
  /** The one spin that each phone number has had, and the numbers by the id of their spin. */
  const entries = new Map();
  const phones = new Map();

  function draw() {
    let rest = roll();
    const prize = prizes.find(({ chance }) => (rest -= chance) < 0);
    if (!prize) return { win: false, message: 'No luck this time. Thank you for playing!' };
    const coupon = `AURORA-${randomBytes(4).toString('hex').toUpperCase()}`;
    const message = `You won ${prize.label}! Show ${coupon} at the till.`;
    return { win: true, symbol: prize.symbol, message, data: { coupon } };
  }

  function decide({ spinId, phone }) {
    // A retry gets the first answer again, even if it comes with another number.
    if (phones.has(spinId)) return entries.get(phones.get(spinId));
    // The coupon isn't repeated here: anyone can type someone else's number.
    if (entries.has(phone)) return { win: false, message: 'This number has already had its spin.' };
    phones.set(spinId, phone);
    entries.set(phone, draw());
    return entries.get(phone);
  }

  return async function handle(request, response) {
    if (request.url.split('?')[0] !== path) return false;
    const reply = (status, body, headers) =>
      response
        .writeHead(status, { 'content-type': 'application/json', ...headers })
        .end(JSON.stringify(body));

    if (request.method === 'POST') {
      const entry = await readJson(request);
      const error = faultIn(entry);
      reply(error ? 400 : 200, error ? { error } : decide(entry));
    } else {
      reply(405, { error: 'Use POST.' }, { allow: 'POST' });
    }
    return true;
  };
}

/** The page checks these too, but a request need not come from the page. */
function faultIn(entry) {
  const matches = (value, pattern) => typeof value === 'string' && pattern.test(value);
  if (!entry) return `Send JSON of at most ${MAX_BODY_BYTES} bytes.`;
  if (!matches(entry.spinId, /^[\w-]{8,64}$/)) return 'spinId must be the one that the game gave.';
  if (!matches(entry.name, /^(?=.*\p{L}).{1,100}$/u)) return 'name must be 1 to 100 characters.';
  if (!matches(entry.phone, /^[1-9]{2}9\d{8}$/)) return 'phone must be a mobile of 11 digits.';
  return entry.consent === true ? undefined : 'consent must be true.';
}

async function readJson(request) {
  const chunks = [];
  let size = 0;
  try {
    for await (const chunk of request) {
      size += chunk.length;
      if (size <= MAX_BODY_BYTES) chunks.push(chunk);
    }
    return size <= MAX_BODY_BYTES ? JSON.parse(Buffer.concat(chunks)) : undefined;
  } catch {
    return undefined;
  }
}
