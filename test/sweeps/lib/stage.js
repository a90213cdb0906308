// One frame shows all of a file's scenes. It is resized from within and never painted, as opening,
// resizing and painting a window would take twice as long as the checks.
import { LANGUAGES, THEMES } from '../../../scripts/lib/catalog.js';
import { showScene, SUPPORT } from '../../support/in-page.js';
import { htmlPage, SCRIPT, useSite } from '../../support/page.js';

export const TRANSLATED = LANGUAGES.filter((language) => language !== 'en');
export const LANGUAGE_SCRIPTS = TRANSLATED.map(
  (language) => `<script src="/dist/cdn/locales/${language}.js"></script>`,
).join('');

const HEAD = [
  SCRIPT,
  LANGUAGE_SCRIPTS,
  '<script src="/axe/axe.min.js"></script>',
  ...THEMES.map((theme) => `<link rel="stylesheet" href="/dist/cdn/themes/${theme}.css">`),
  '<style>body { margin: 0 } .filled h1 { display: none } .filled main > * { height: 100vh }</style>',
].join('');
const FRAME = '<iframe src="/stage.html" style="border: 0; opacity: 0"></iframe>';

async function prepare() {
  await (await import('/page/checks.js')).clearStage();
  (await import('/page/clock.js')).skipDelays();
}

async function check(scene) {
  const checks = await import('/page/checks.js');
  const game = document.querySelector(scene.tag);
  return [
    ...(await checks.atEveryWidth(game, scene)),
    ...(await checks.inEveryTheme(game, scene)),
    ...(await checks.inEveryLanguage(game, scene)),
    ...(await checks.inEveryBox(game)),
    ...(await checks.underStrictBrand(game)),
  ];
}

/** Gives a test file a function that lists the faults of a scene, under any added CSS. */
export function useStage() {
  const site = useSite({
    folders: { ...SUPPORT.folders, '/axe/': 'node_modules/axe-core', '/page/': 'test/sweeps/page' },
  });
  let frame;

  async function openFrame() {
    site.publish('/stage.html', htmlPage('<h1>Scene</h1><main></main>', HEAD));
    const page = await site.open(FRAME, { head: '', outlivesTest: true });
    return page.frames()[1];
  }

  return async (tag, name, { grows, css }) => {
    // After an error, the next scene gets a new frame.
    const stage = frame ?? (await openFrame());
    frame = undefined;
    await stage.evaluate(prepare);
    await showScene(stage, tag, name);
    if (css) await stage.addStyleTag({ content: css });
    const faults = await stage.evaluate(check, {
      tag,
      grows,
      themes: THEMES,
      languages: TRANSLATED,
    });
    if (!css) frame = stage;
    return faults;
  };
}
