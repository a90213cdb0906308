import './define/blackjack-table.js';
import './define/color-guess.js';
import './define/fortune-slots.js';
import './define/parrot-memory.js';

export * from './classes.js';
