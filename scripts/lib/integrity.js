import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The Subresource Integrity hash of each script and stylesheet in a folder, by its path there. */
export function integrityHashes(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((file) => /\.(js|css)$/.test(file));
  const hash = (file) =>
    createHash('sha384')
      .update(readFileSync(join(folder, file)))
      .digest('base64');
  return Object.fromEntries(
    files.sort().map((file) => [file.replaceAll('\\', '/'), `sha384-${hash(file)}`]),
  );
}
