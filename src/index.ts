import './define/games.js';

export * from './classes.js';
