import { createPromotion } from '../examples/shop/server.js';
import { serve } from './lib/static-server.js';

const DEFAULT_PORT = 8000;

const folders = { '/dist/': 'dist', '/examples/': 'examples', '/': 'examples' };
const handle = createPromotion();
const port = Number(process.env.PORT ?? DEFAULT_PORT);

const { origin } = await serve({ folders, handle, port }).catch((error) => {
  if (error.code !== 'EADDRINUSE') throw error;
  return serve({ folders, handle });
});
console.log(`Fliperama is at ${origin}/`);
