export const scenes = { Ready: { about: 'A coin.', html: '<coin-toss></coin-toss>' } };
