import type { StorybookConfig } from '@storybook/web-components-vite';

/** package.json lists the side effects of `dist/` alone, and the stories run `src/`. */
const keepSourceEffects = {
  name: 'keep-source-effects',
  transform: (_code: string, id: string) =>
    id.includes('/src/') ? { moduleSideEffects: true } : null,
};

export default {
  framework: '@storybook/web-components-vite',
  stories: ['../stories/**/*.mdx', '../stories/**/*.stories.ts'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y'],
  staticDirs: [
    { from: '../examples', to: '/examples' },
    { from: '../dist/cdn', to: '/dist/cdn' },
    { from: '../docs/images', to: '/images' },
  ],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { backgrounds: false, interactions: false, sidebarOnboardingChecklist: false },
  viteFinal: (config) => ({
    ...config,
    plugins: [...(config.plugins ?? []), keepSourceEffects],
    build: {
      ...config.build,
      // Compiled for older browsers, the themes' light-dark() wouldn't follow the toolbar.
      cssTarget: 'chrome131',
      // A scene's functions are shown as code to copy.
      minify: false,
    },
  }),
} satisfies StorybookConfig;
