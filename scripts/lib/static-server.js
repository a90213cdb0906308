import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, normalize } from 'node:path';

const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.map': 'application/json',
  '.mjs': 'text/javascript; charset=utf-8',
  '.mp3': 'audio/mpeg',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.wav': 'audio/wav',
  '.webp': 'image/webp',
  '.zip': 'application/zip',
};

export const contentType = (path) => TYPES[extname(path)] ?? 'application/octet-stream';

/**
 * Serves folders on loopback. `folders` maps a path's prefix to a folder, first match first.
 * `handle(request, response)` may answer a request itself, by returning true.
 */
export async function serve({ folders, port = 0, handle }) {
  const server = createServer(async (request, response) => {
    try {
      if (await handle?.(request, response)) return;
      const file = locate(folders, request.url);
      const body = await readFile(file);
      response.writeHead(200, { 'content-type': contentType(file) }).end(body);
    } catch (error) {
      if (error.code === 'EISDIR') {
        const { pathname, search } = new URL(request.url, 'http://localhost');
        response.writeHead(302, { location: `${pathname}/${search}` }).end();
        return;
      }
      response.writeHead(404, { 'content-type': 'text/plain' }).end('Not found');
    }
  });
  await new Promise((resolve, reject) =>
    server.once('error', reject).listen(port, '127.0.0.1', resolve),
  );
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.closeAllConnections();
      return new Promise((resolve) => server.close(resolve));
    },
  };
}

function locate(folders, url) {
  const path = decodeURIComponent(new URL(url, 'http://localhost').pathname);
  const [prefix, folder] = Object.entries(folders).find(([each]) => path.startsWith(each));
  // Normalizing from the root keeps ".." from leaving the folder.
  const inside = normalize(`/${path.slice(prefix.length)}`);
  return join(folder, inside, path.endsWith('/') ? 'index.html' : '');
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
