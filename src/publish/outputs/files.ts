import { isWebUrl, parseUrl } from '../addresses.js';
import { runScript } from '../run-script.js';
import { excerpt, SetupError } from '../setup-error.js';

/** The text of each file that a download may take with it. `games/<tag>` lists that game's scripts. */
export type Files = Readonly<Record<string, string>>;

export function readFile(files: Files, path: string): string {
  const text = files[path];
  if (text === undefined) throw new SetupError('files-missing', { address: path });
  return text;
}

/** The folder `dist/cdn`, from its address or from that of a page or a script in it. */
export function folderAt(address: string | URL): URL {
  const url = parseUrl(String(address).trim());
  if (!url || !(url.protocol === 'file:' || isWebUrl(url))) {
    throw new SetupError('files-address', { address: excerpt(String(address)) });
  }
  if (!/\/$|\.(html|js)$/.test(url.pathname)) url.pathname += '/';
  return new URL('./', url);
}

/** Loads them once, as a script, since a page that is opened from `file://` can't fetch. */
export async function loadFiles(folder: string | URL): Promise<Files> {
  const page = globalThis as { fliperamaFiles?: Files };
  const src = new URL('outputs/files.js', folderAt(folder)).href;
  if (!page.fliperamaFiles) await runScript(src);
  if (!page.fliperamaFiles) throw new SetupError('files-missing', { address: src });
  return page.fliperamaFiles;
}
