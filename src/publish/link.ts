// A link's fragment is `v<format>.<length>.<data>`. The data is the set-up's JSON, deflated and
// in base64url. Its length tells a link that was cut off from one that was damaged.
import { mediaAddresses } from './addresses.js';
import { fromBase64Url, toBase64Url } from './base64url.js';
import { checkSetup } from './check-setup.js';
import { withoutSending, type GameSetup } from './game-setup.js';
import { fromColumns, toColumns } from './link-columns.js';
import { excerpt, SetupError } from './setup-error.js';

const FORMAT = 2;
export const MAX_LINK_LENGTH = 32_000;
/** Above the largest deck that a game takes. */
const MAX_UNPACKED_MEGABYTES = 4;
const MAX_UNPACKED_BYTES = MAX_UNPACKED_MEGABYTES * 1_000_000;

const tooBig = (): SetupError => new SetupError('too-big', { megabytes: MAX_UNPACKED_MEGABYTES });

/** Undoes what mail and chat do to a link: they escape it, perhaps twice, and wrap and quote it. */
const asWritten = (fragment: string): string =>
  fragment
    .replace(/%(?:25)*([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
    .replace(/%.?$|[^\w.-]/g, '');

/** Whether a fragment begins as that of a link does, in any format. */
export const isLinkFragment = (fragment: string): boolean => /^v\d+\./.test(asWritten(fragment));

function checkForLink(input: unknown): GameSetup {
  const setup = withoutSending(checkSetup(input));
  const [address] = mediaAddresses(setup, 'relative');
  if (address) throw new SetupError('relative-address', { address: excerpt(address) });
  return setup;
}

/** The link that opens a set-up in the embed at this address. */
export async function packLink(input: GameSetup, embedAddress: string): Promise<string> {
  const setup = checkForLink(input);
  const { items, ...rest } = setup;
  const json = new Blob([JSON.stringify({ ...rest, columns: toColumns(items) })]);
  const deflated = new Response(json.stream().pipeThrough(new CompressionStream('deflate')));
  const data = toBase64Url(new Uint8Array(await deflated.arrayBuffer()));
  // Mail and chat leave a last dash or underscore out of a link.
  const padding = /[-_]$/.test(data) ? '0' : '';
  const link = `${embedAddress}#v${FORMAT}.${data.length}.${data}${padding}`;
  if (link.length > MAX_LINK_LENGTH) {
    const embedded = mediaAddresses(setup, 'embedded').length;
    throw new SetupError('link-too-long', {
      length: link.length,
      limit: MAX_LINK_LENGTH,
      embedded,
    });
  }
  if (json.size > MAX_UNPACKED_BYTES) throw tooBig();
  return link;
}

/**
 * The set-up in a link's fragment. Whatever follows the data, such as a full stop, is ignored.
 * @param load Defines the game that the link names, in a page that lacks it: its options judge the rest.
 */
export async function unpackLink(
  fragment: string,
  load?: (named: Pick<GameSetup, 'game' | 'lang'>) => Promise<void>,
): Promise<GameSetup> {
  const data = dataIn(asWritten(fragment));
  let input: Record<string, unknown>;
  try {
    const { columns, ...rest } = JSON.parse(await inflate(fromBase64Url(data))) ?? {};
    input = columns ? { ...rest, items: fromColumns(columns) } : rest;
  } catch (error) {
    throw error instanceof SetupError ? error : new SetupError('link-damaged', {});
  }
  const { game, lang = 'en' } = input;
  if (typeof game === 'string' && typeof lang === 'string') await load?.({ game, lang });
  return checkForLink(input);
}

function dataIn(fragment: string): string {
  const format = Number(/^v(\d+)\./.exec(fragment)?.[1]);
  if (format > FORMAT) throw new SetupError('newer-format', { format });
  if (/^(v(\d+(\.\d*)?)?)?$/.test(fragment)) throw new SetupError('link-cut-off', {});
  const [, digits, rest = ''] = /^v[12]\.(\d+)\.(.*)/.exec(fragment) ?? [];
  const length = Number(digits);
  if (!digits || length > MAX_LINK_LENGTH) throw new SetupError('link-damaged', {});
  if (rest.length < length) throw new SetupError('link-cut-off', {});
  return rest.slice(0, length);
}

/** Stops as soon as there is too much. The stream checks the data's checksum. */
async function inflate(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  const reader = new Blob([bytes])
    .stream()
    .pipeThrough(new DecompressionStream('deflate'))
    .getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    size += read.value.length;
    if (size > MAX_UNPACKED_BYTES) {
      await reader.cancel();
      throw tooBig();
    }
    chunks.push(read.value);
  }
  return new Blob(chunks).text();
}
