export { SaveSlot } from './save-slot.js';
export { SavedGames } from './saved-games.js';
