export const scenes = { Asked: { about: 'A word.', html: '<own-up></own-up>' } };
