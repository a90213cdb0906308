// What the servers of the shop and the pop-up share: an address that gives each player one spin.
// A real one would keep the spins in a database, and confirm each number or e-mail by a message.
import { randomBytes } from 'node:crypto';

const MAX_BODY_BYTES = 2_000;

export const matches = (value, pattern) => typeof value === 'string' && pattern.test(value);

export const newCode = (prefix) => `${prefix}-${randomBytes(3).toString('hex').toUpperCase()}`;

/** The prize that a roll from 0 to 99 wins, if any. Each has a `chance` out of 100. */
export const prizeFor = (roll, prizes) => prizes.find(({ chance }) => (roll -= chance) < 0);

/**
 * Gives `handle(request, response)`, which answers `POST` on `path` and returns whether it did.
 *
 * - `faultIn(entry)` says what is wrong with a request, which need not have come from the page.
 * - `identify(entry)` gives what may have only one spin, such as a phone number.
 * - `draw()` gives the answer to a spin, and `refusal` is what a second one is told.
 */
export function oneSpinEach({ path, faultIn, identify, draw, refusal }) {
  const spins = new Map();

  function decide(entry) {
    const player = identify(entry);
    if (!spins.has(player)) spins.set(player, { spinId: entry.spinId, answer: draw() });
    const { spinId, answer } = spins.get(player);
    // Only a retry gets the answer again: anyone can type someone else's number or address.
    return spinId === entry.spinId ? answer : { refuse: refusal };
  }

  function faultInRequest(entry) {
    if (!entry) return `Send JSON of at most ${MAX_BODY_BYTES} bytes.`;
    const hasId = matches(entry.spinId, /^[\w-]{8,64}$/);
    return hasId ? faultIn(entry) : 'spinId must be the one that the game gave.';
  }

  return async function handle(request, response) {
    if (request.url.split('?')[0] !== path) return false;
    const reply = (status, body, headers) =>
      response
        .writeHead(status, { 'content-type': 'application/json', ...headers })
        .end(JSON.stringify(body));

    if (request.method === 'POST') {
      const entry = await readJson(request);
      const error = faultInRequest(entry);
      reply(error ? 400 : 200, error ? { error } : decide(entry));
    } else {
      reply(405, { error: 'Use POST.' }, { allow: 'POST' });
    }
    return true;
  };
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
