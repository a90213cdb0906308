import { THEMES } from '../../../scripts/lib/catalog.js';
import { finishAnimations } from '../../support/in-page.js';

const LOOKS = ['none', ...THEMES].flatMap((theme) =>
  ['light', 'dark'].map((scheme) => ({ theme, scheme })),
);

/** Without a look, the page wears no theme and is light. */
export const wear = (page, look = LOOKS[0]) =>
  page.evaluate(({ theme, scheme }) => {
    document.documentElement.dataset.flTheme = theme;
    document.documentElement.style.colorScheme = scheme;
  }, look);

async function findViolations(page, game, look, rules) {
  await wear(page, look);
  await finishAnimations(game);
  const violations = await page.evaluate(async (only) => {
    const { violations } = await window.axe.run('main', {
      rules: { 'target-size': { enabled: true } },
      runOnly: only,
      resultTypes: ['violations'],
      elementRef: true,
    });
    // axe reads ¾ as "34", and would have a card's name say so.
    const isMisread = (id, element) =>
      id === 'label-content-name-mismatch' && element.querySelector('math, ruby');
    return violations.flatMap(({ id, nodes }) =>
      nodes
        .filter(({ element }) => !isMisread(id, element))
        .map(({ target }) => `${id} at ${target}`),
    );
  }, rules);
  return violations.map((violation) => `${look.theme} ${look.scheme}: ${violation}`);
}

/** What axe finds, in every theme and scheme. */
export async function findAllViolations(page, game) {
  const violations = [];
  for (const [index, look] of LOOKS.entries()) {
    // Themes and schemes change colours and nothing else that axe looks at.
    const rules = index === 0 ? undefined : ['color-contrast'];
    violations.push(...(await findViolations(page, game, look, rules)));
  }
  return violations;
}
