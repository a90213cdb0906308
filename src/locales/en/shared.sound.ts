export const texts = {
  muteSound: 'Mute sound',
};
