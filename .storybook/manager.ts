import { createElement } from 'react';
import { addons, types } from 'storybook/manager-api';
import { create } from 'storybook/theming';
import { BrandPanel } from './brand-panel.js';

const BRAND_PANEL = 'fliperama/brand';

customElements.define('brand-panel', BrandPanel);
// Added at once, and not through `register`, its tab comes before the others, which don't all fit.
addons.add(BRAND_PANEL, {
  type: types.PANEL,
  title: 'Brand',
  render: ({ active }) => (active ? createElement('brand-panel') : null),
});

addons.setConfig({
  // Beside the stories, as a game is tall.
  panelPosition: 'right',
  rightPanelWidth: 400,
  navSize: 275,
  selectedPanel: BRAND_PANEL,
  theme: create({
    base: 'light',
    brandTitle:
      '<img src="./examples/logo.svg" alt="" width="28" style="margin-right: 8px" /> Fliperama',
    brandUrl: '../',
    brandTarget: '_self',
    colorSecondary: '#3b2aa8',
    barSelectedColor: '#3b2aa8',
    appBg: '#fffaf0',
    textColor: '#1d1646',
  }),
});
