import { after, before, beforeEach } from 'node:test';
import { serve } from '../../scripts/lib/static-server.js';

export const OPEN = { 'access-control-allow-origin': '*' };

/**
 * A server on another origin that takes forms. `posts` has the fields of each, and `answer(response)`
 * may be replaced for one test.
 */
export function useReceiver() {
  const receiver = {};
  let server;

  before(async () => {
    server = await serve({
      folders: {},
      async handle(request, response) {
        if (request.method !== 'POST') return !!response.end('Thanks');
        const fields = new URLSearchParams(await new Response(request).text());
        receiver.posts.push(Object.fromEntries(fields));
        receiver.answer(response);
        return true;
      },
    });
    receiver.address = `${server.origin}/form`;
  });

  beforeEach(() => {
    receiver.posts = [];
    receiver.answer = (response) => response.writeHead(200, OPEN).end('{}');
  });

  after(() => server.close());

  return receiver;
}
