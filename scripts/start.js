import { existsSync } from 'node:fs';
import { createPopUp } from '../examples/pop-up/server.js';
import { createPromotion } from '../examples/shop/server.js';
import { serve } from './lib/static-server.js';

const DEFAULT_PORT = 8000;
const NO_MANUAL = `The manual isn't built yet. Run "npm run build:site", and reload this page.
Its pages are also in the folder docs/.`;

const folders = { '/dist/': 'dist', '/examples/': 'examples', '/storybook/': 'site/storybook' };
const promotion = createPromotion();
const popUp = createPopUp();
const port = Number(process.env.PORT ?? DEFAULT_PORT);

async function handle(request, response) {
  const [path] = request.url.split('?');
  if (path === '/') {
    // Each page has one address, so that its relative links and requests all lead to the same place.
    response.writeHead(302, { location: '/examples/' }).end();
  } else if (path.startsWith('/storybook/') && !existsSync(folders['/storybook/'])) {
    response.writeHead(404, { 'content-type': 'text/plain' }).end(NO_MANUAL);
  } else {
    return (await promotion(request, response)) || popUp(request, response);
  }
  return true;
}

const { origin } = await serve({ folders, handle, port }).catch((error) => {
  if (error.code !== 'EADDRINUSE') throw error;
  return serve({ folders, handle });
});
console.log(`Fliperama is at ${origin}/`);
