import { serve } from './lib/static-server.js';

const DEFAULT_PORT = 8000;

const folders = { '/dist/': 'dist', '/examples/': 'examples', '/': 'examples' };
const port = Number(process.env.PORT ?? DEFAULT_PORT);

const { origin } = await serve({ folders, port }).catch((error) => {
  if (error.code !== 'EADDRINUSE') throw error;
  return serve({ folders });
});
console.log(`Fliperama is at ${origin}/`);
