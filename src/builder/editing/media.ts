import type { Wording } from '../texts/wording.js';

/** The longer side, in pixels, of a picture that is kept. A deck has room for about a hundred. */
const PICTURE_SIDE = 320;
const PICTURE_QUALITY = 0.75;
const MAX_SOUND_KILOBYTES = 500;
const MAX_PICTURE_MEGABYTES = 40;

type MediaFault = 'badPicture' | 'bigPicture' | 'badSound' | 'bigSound';

class MediaRefusal extends Error {
  constructor(
    readonly fault: MediaFault,
    readonly file: string,
  ) {
    super(`${file}: ${fault}`);
  }
}

export function describeMediaRefusal(error: unknown, { text }: Wording): string {
  if (!(error instanceof MediaRefusal)) throw error;
  const { fault, file } = error;
  return text(fault, { file, kilobytes: MAX_SOUND_KILOBYTES, megabytes: MAX_PICTURE_MEGABYTES });
}

const isSound = ({ type }: File): boolean => type.startsWith('audio/');
export const isPicture = ({ type }: File): boolean => type.startsWith('image/');
export const isMedia = (file: File): boolean => isSound(file) || isPicture(file);
export const isEmbedded = (address = ''): boolean => address.startsWith('data:');

/** `red_panda.jpg` as `red panda`. */
export const wordsIn = ({ name }: File): string =>
  name
    .replace(/\.\w+$/, '')
    .replace(/[_-]+/g, ' ')
    .trim();

/** Scales a picture down, and gives it as a `data:` address. */
export async function readPicture(file: File): Promise<string> {
  if (file.size > MAX_PICTURE_MEGABYTES * 1e6) throw new MediaRefusal('bigPicture', file.name);
  const picture = new Image();
  picture.src = URL.createObjectURL(file);
  try {
    await picture.decode();
    return scaleDown(picture, file.type);
  } catch {
    throw new MediaRefusal('badPicture', file.name);
  } finally {
    URL.revokeObjectURL(picture.src);
  }
}

function scaleDown(picture: HTMLImageElement, type: string, side = PICTURE_SIDE): string {
  // Firefox gives no size to a drawing that states none.
  const width = picture.naturalWidth || PICTURE_SIDE;
  const height = picture.naturalHeight || PICTURE_SIDE;
  const fit = side / Math.max(width, height);
  const scale = type === 'image/svg+xml' ? fit : Math.min(1, fit);
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(width * scale);
  canvas.height = Math.ceil(height * scale);
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  const written = canvas.toDataURL('image/webp', PICTURE_QUALITY);
  // Safari writes PNG in place of WebP, which is right for a drawing but large for a photograph.
  const isPhotoAsPng = type === 'image/jpeg' && written.startsWith('data:image/png');
  return isPhotoAsPng ? canvas.toDataURL(type, PICTURE_QUALITY) : written;
}

/** Gives a sound as a `data:` address, once the browser has shown that it can play it. */
async function readSound(file: File): Promise<string> {
  if (file.size > MAX_SOUND_KILOBYTES * 1000) throw new MediaRefusal('bigSound', file.name);
  try {
    await new OfflineAudioContext(1, 1, 44_100).decodeAudioData(await file.arrayBuffer());
  } catch {
    throw new MediaRefusal('badSound', file.name);
  }
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new MediaRefusal('badSound', file.name));
    reader.readAsDataURL(file);
  });
}

/** What a picture or a sound adds to a card. */
export const readMedia = async (file: File): Promise<{ image: string } | { audio: string }> =>
  isSound(file) ? { audio: await readSound(file) } : { image: await readPicture(file) };

/** A picture that came inside a list, scaled down. Any other address is left as it is. */
export async function scaleEmbedded(address: string, side?: number): Promise<string> {
  if (!isEmbedded(address)) return address;
  const picture = Object.assign(new Image(), { src: address });
  try {
    await picture.decode();
  } catch {
    return address;
  }
  const scaled = scaleDown(picture, address.slice('data:'.length).split(/[;,]/, 1).join(), side);
  return scaled.length < address.length ? scaled : address;
}
