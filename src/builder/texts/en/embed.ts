/** What embed.html says when it has no game to show, besides the refusals that the builder words. */
export const embed = {
  embedTitle: 'This game can’t be opened',
  embedNotLoaded: 'The game didn’t load. Check your connection, and reload the page.',
};
