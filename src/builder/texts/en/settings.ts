import type { SettingTexts } from '../../../games/meta.js';

/** The options that several games have, by name. A game's meta words its own. */
export const settings = {
  heading: {
    label: 'Title',
    unset: 'Give your game a name',
    invalid: 'This title is too long.',
  },
  rounds: { label: 'Rounds', help: 'The results follow the last one.', unset: 'No end' },
  seed: {
    label: 'What players get',
    unset: 'A new game every time',
    values: { daily: 'One game a day, the same for all' },
    other: 'Always the same game',
    otherHelp: 'Each word gives a different game.',
    example: 'lesson-1',
  },
  persist: { label: 'Remember the game', help: 'Players carry on where they left off.' },
  repeat: {
    label: 'Play again each day',
    help: 'A player who has finished gets a new game tomorrow.',
    conflict:
      'This needs a set number of rounds or spins, “Remember the game” and “A new game every time”.',
  },
  handIn: {
    label: 'Pupils hand in their results',
    help: 'Each gets a code at the end, which you paste under Results.',
    conflict: 'This needs a set number of rounds, so that the game ends.',
  },
  restartable: {
    label: 'Offer a new game',
    help: 'A finished game has a button that starts another.',
  },
  sound: { label: 'Sound effects', help: 'Players can mute them.' },
  history: {
    label: 'Streaks and statistics',
    help: 'Shown with the results, and kept on the player’s device.',
    conflict: 'This needs “Remember the game”.',
  },
  shareUrl: {
    label: 'Address in shared results',
    help: 'Leave it empty for the page’s own address, or write “off” for none.',
    example: 'https://…',
    invalid: 'Write a whole address with no spaces, such as https://example.com/quiz.',
  },
  fullscreen: { label: 'Full-screen button' },
  players: {
    label: 'Teams',
    help: 'Two to four names, with commas between. Leave it empty for one player.',
    example: 'Foxes, Owls',
    invalid: 'Write two to four short, different names, with commas between.',
  },
  direction: {
    label: 'Players are shown',
    help: 'They answer with the other column.',
    values: { forward: 'First column', backward: 'Second', both: 'Either' },
  },
  games: {
    label: 'Games to offer',
    help: 'One that doesn’t suit your list is left out.',
    invalid: 'Tick at least one game.',
  },
  speak: {
    label: 'Read the words aloud',
    help: 'With the device’s voice. Choose each column’s language under Content.',
  },
  ask: {
    label: 'Ask before playing',
    help: 'The last step settles what becomes of the answers.',
    values: { name: 'Name', phone: 'Phone', email: 'E-mail' },
  },
  consent: {
    label: 'Consent text',
    help: 'Players must tick a box with these words.',
    example: 'Send me offers by e-mail.',
    invalid: 'This text is too long.',
  },
  privacyUrl: {
    label: 'Address of your privacy policy',
    example: 'https://…',
    invalid: 'Write a whole address, such as https://example.com/privacy.',
  },
  ctaUrl: {
    label: 'Address of “Shop now”',
    help: 'A button that follows the prize.',
    example: 'https://…',
    invalid: 'Write a whole address, such as https://example.com/shop.',
  },
  ctaLabel: { label: 'Other words for “Shop now”', invalid: 'This text is too long.' },
  phone: {
    label: 'Phone numbers to accept',
    values: { br: 'Brazilian mobiles', any: 'Any', off: 'Don’t ask' },
  },
} satisfies Record<string, SettingTexts>;
