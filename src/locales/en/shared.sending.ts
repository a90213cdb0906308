export const texts = {
  sendRefused: 'That wasn’t accepted. Check what you typed, and try again.',
  sendSlow: 'There is no answer yet. Try again in a moment.',
};
