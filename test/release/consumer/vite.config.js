import vue from '@vitejs/plugin-vue';

export default {
  base: './',
  plugins: [
    vue({ template: { compilerOptions: { isCustomElement: (tag) => tag.includes('-') } } }),
  ],
  // React checks StrictMode and hydration only in development.
  define: { 'process.env.NODE_ENV': '"development"' },
};
