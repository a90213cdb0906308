// The home page's two controls: the look of its games, and the button that copies its code.
const games = document.querySelectorAll('[data-game]');
const look = document.querySelector('#look');
const copy = document.querySelector('#copy');
const code = document.querySelector('.snippet code');

/** fliperama.js has these in it. */
const languages = new Set(['en', 'pt-BR']);

function loadLanguage(language) {
  if (languages.has(language)) return;
  languages.add(language);
  const src = new URL(`locales/${language}.js`, document.querySelector('#games').src);
  document.head.append(Object.assign(document.createElement('script'), { src }));
}

look.addEventListener('change', () => {
  const { theme, language } = look.elements;
  loadLanguage(language.value);
  for (const game of games) {
    game.dataset.flTheme = theme.value;
    game.lang = language.value;
  }
});

copy.addEventListener('click', async () => {
  try {
    await navigator.clipboard.writeText(code.textContent);
    copy.textContent = 'Copied';
  } catch {
    getSelection().selectAllChildren(code);
    copy.textContent = 'Selected';
  }
});
copy.addEventListener('blur', () => (copy.textContent = 'Copy'));
