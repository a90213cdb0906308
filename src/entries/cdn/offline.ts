// The script of the builder's offline file: it shows the game that its page describes.
import { createGame } from '../../publish/create-game.js';
import { readPageData } from '../../publish/page-data.js';
import { savedAsFile } from '../../publish/file-slot.js';

const setup = readPageData(document);
if (setup) document.querySelector('main')?.append(createGame(savedAsFile(setup)));
