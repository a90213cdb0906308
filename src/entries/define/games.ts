// Generated from games.config.js by `npm run generate`. Do not edit.
import './parrot-memory.js';
import './color-guess.js';
import './blackjack-table.js';
import './fortune-slots.js';
import './fortune-wheel.js';
