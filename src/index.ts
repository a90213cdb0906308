import './entries/define/games.js';

export * from './classes.js';
