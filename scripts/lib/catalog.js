// What the package ships, read from the source tree.
import { readdirSync } from 'node:fs';
import { parse } from 'node:path';

const namesIn = (folder, pattern) =>
  readdirSync(folder)
    .filter((file) => pattern.test(file))
    .map((file) => parse(file).name);

export const GAMES = readdirSync('src/games');
export const TAGS = namesIn('src/define', /\.ts$/);
export const LANGUAGES = namesIn('src/locales', /^[a-z]{2}(-[A-Z]{2})?\.ts$/);
export const THEMES = namesIn('src/design/themes', /\.css$/);
