import { createPopUp } from '../examples/pop-up/server.js';
import { createPromotion } from '../examples/shop/server.js';
import { serve } from './lib/static-server.js';

const DEFAULT_PORT = 8000;

const folders = { '/dist/': 'dist', '/examples/': 'examples' };
const promotion = createPromotion();
const popUp = createPopUp();
const port = Number(process.env.PORT ?? DEFAULT_PORT);

/** Each page has one address, so that its relative links and requests all lead to the same place. */
async function handle(request, response) {
  if (request.url.split('?')[0] !== '/') {
    return (await promotion(request, response)) || popUp(request, response);
  }
  response.writeHead(302, { location: '/examples/' }).end();
  return true;
}

const { origin } = await serve({ folders, handle, port }).catch((error) => {
  if (error.code !== 'EADDRINUSE') throw error;
  return serve({ folders, handle });
});
console.log(`Fliperama is at ${origin}/`);
