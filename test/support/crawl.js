// Follows every address of a site, with no browser.
import { Parser } from 'htmlparser2';

function readPage(html) {
  const page = { ids: new Set(), addresses: [] };
  const parser = new Parser({
    onopentag(_name, { id, href, src }) {
      if (id) page.ids.add(id);
      if (href ?? src) page.addresses.push(href ?? src);
    },
  });
  parser.end(html);
  return page;
}

/**
 * Gives the paths that answered, from `home`, and what is broken: a missing file or anchor, or an
 * address that leaves the site's folder. Other hosts aren't asked.
 */
export async function crawl(home) {
  const files = new Map();
  const broken = [];
  const links = [{ url: new URL(home), from: 'the start' }];

  async function load(address) {
    const response = await fetch(address);
    const body = await response.arrayBuffer();
    if (!response.ok || body.byteLength === 0) return null;
    const isPage = response.headers.get('content-type').startsWith('text/html');
    const page = readPage(isPage ? new TextDecoder().decode(body) : '');
    for (const each of page.addresses) links.push({ url: new URL(each, address), from: address });
    return page;
  }

  for (const { url, from } of links) {
    if (url.origin !== new URL(home).origin) continue;
    const address = url.origin + url.pathname;
    if (!files.has(address)) files.set(address, address.startsWith(home) && (await load(address)));
    const anchor = decodeURIComponent(url.hash.slice(1));
    const file = files.get(address);
    if (!file || (anchor && !file.ids.has(anchor))) broken.push(`${url} in ${from}`);
  }
  return { broken, paths: [...files.keys()].map((address) => address.slice(home.length)) };
}
