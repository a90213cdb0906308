import type { FortuneWheel } from '../../src/index.js';
import type { Scene } from './scene.js';

const spinToTheEnd = (game: FortuneWheel): Promise<unknown> =>
  new Promise((resolve) => {
    game.addEventListener('game-end', resolve, { once: true });
    game.spin();
  });

const PRIZES = `
  <span data-id="ten" data-weight="5" data-code="TEN-OFF">10% off</span>
  <span data-id="ship" data-weight="3" data-code="SHIP">Free shipping</span>
  <span data-id="none" data-weight="2" data-outcome="loss">No luck</span>
`;

const CITIES =
  `Accra Amman Ankara Apia Athens Baku Bangkok Berlin Bern Bogotá Brasília Cairo Canberra
  Caracas Dakar Dhaka Doha Dublin Hanoi Havana Helsinki Jakarta Kabul Kampala Kigali Kyiv Lima Lisbon
  London Luanda Madrid Manila Maputo Muscat Nairobi Nassau Oslo Ottawa Paris Prague Quito Rabat Riga
  Riyadh Rome Santiago Seoul Sofia Suva Tallinn Tehran Tirana Tokyo Tunis Vaduz Valletta Vienna Vilnius
  Warsaw Zagreb`.split(/\s+/);

const listOf = (words: string[]): string =>
  `\n${words.map((word) => `  <span>${word}</span>\n`).join('')}`;

export const scenes = {
  Ready: {
    about: 'A bare tag is a fairground stall’s wheel. Press Spin, or tap or flick the wheel.',
    html: '<fortune-wheel></fortune-wheel>',
  },
  Won: {
    about: 'The wheel rests with the pointer in the slice won, which the plaque shows large.',
    html: '<fortune-wheel seed="fair" duration="800"></fortune-wheel>',
    act: (game) => spinToTheEnd(game),
  },
  Promotion: {
    about: '`ask` puts a form first, with a box for `consent` and a link to `privacy-url`.',
    html: `<fortune-wheel heading="Spin for a discount" ask="email" consent="Send me offers." privacy-url="https://example.com/privacy">${PRIZES}</fortune-wheel>`,
  },
  EveryField: {
    about: 'A refusal appears beside its field, and names its cause.',
    html: '<fortune-wheel ask="name email phone"></fortune-wheel>',
    act: (game) => game.signUp({ name: 'Ana', email: 'ana@example' }),
  },
  Coupon: {
    about: 'A slice’s `data-code` is its coupon. Without `persist`, the player is told to keep it.',
    html: `<fortune-wheel heading="Spin for a discount" rounds="1" cta-url="https://example.com/shop" seed="fair" duration="800">${PRIZES}</fortune-wheel>`,
    act: (game) => spinToTheEnd(game),
  },
  Odds: {
    about: 'With `slices="equal"` the slices are alike, and the true odds are one press away.',
    html: `<fortune-wheel slices="equal">${PRIZES}</fortune-wheel>`,
    act: (game) => game.shadowRoot?.querySelector<HTMLElement>('[part~=show-odds]')?.click(),
  },
  Spinning: {
    about: 'The wheel turns until the server answers, for up to 15 seconds.',
    html: `<fortune-wheel remote>${PRIZES}</fortune-wheel>`,
    properties: { resolveSpin: () => new Promise(() => {}) },
    act: (game) => game.spin(),
  },
  Refused: {
    about: 'A server that answers `{refuse}` sends the player back to the form.',
    html: `<fortune-wheel ask="email" remote>${PRIZES}</fortune-wheel>`,
    properties: { resolveSpin: () => ({ refuse: 'This address has had its spin today.' }) },
    act(game) {
      game.signUp({ email: 'ana@example.com' });
      game.spin();
      return new Promise((resolve) =>
        game.addEventListener('state-change', resolve, { once: true }),
      );
    },
  },
  OwnColors: {
    about: 'A slice may have a `data-color`, and an emoji or a picture beside its words.',
    html: `<fortune-wheel heading="What’s for dinner?">
  <span data-color="#c8381f">🍕 Pizza</span>
  <span data-color="#f7e3b5">🍣 Sushi</span>
  <span data-color="#2f6b3c">🥗 Salad</span>
  <span data-color="#f4b63f">🌮 Tacos</span>
  <span data-color="#5b3a29">🍜 Noodles</span>
  <span data-color="#cfe3b4">🥡 Whatever is left over</span>
</fortune-wheel>`,
  },
  Picker: {
    about: 'With `remove-winner`, each slice comes up once. Small labels pass by on the plaque.',
    html: `<fortune-wheel heading="Whose capital?" remove-winner seed="fair" duration="800">${listOf(CITIES)}</fortune-wheel>`,
    act: (game) => spinToTheEnd(game),
  },
  Unreadable: {
    about: 'Slices that can’t be read stop the game, which names the cause.',
    html: `<fortune-wheel seed="fair">
  <span data-weight="often">10% off</span>
  <span>No luck</span>
</fortune-wheel>`,
  },
  Daily: {
    about: 'With `history`, the results of a daily game, and a streak, are one press away.',
    html: '<fortune-wheel seed="daily" rounds="2" duration="800" persist="scene" history sound fullscreen></fortune-wheel>',
    async act(game) {
      while (!game.state.finished) await spinToTheEnd(game);
      await game.updateComplete;
      game.shadowRoot?.querySelector<HTMLElement>('[part=summary] > button')?.click();
    },
  },
} satisfies Record<string, Scene<FortuneWheel>>;
