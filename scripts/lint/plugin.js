// ESLint rules that keep the imports in `src` pointing one way, and each game in its folder.
import { relative } from 'node:path';
import { MARK } from '../lib/generated-files.js';
import { findCircle, importsOf } from './import-graph.js';

/** A rule from a function that is given a file, and gives the one that faults an import of it. */
const importRule = (inspect) => ({
  meta: { type: 'problem', schema: false },
  create: (context) => ({
    Program() {
      const { filename, sourceCode, options } = context;
      const file = relative('.', filename).replaceAll('\\', '/');
      const faultOf = inspect(file, options[0]);
      for (const { target, position } of importsOf(file, sourceCode.text)) {
        const message = faultOf(target);
        if (message) context.report({ message, loc: sourceCode.getLocFromIndex(position) });
      }
    },
  }),
});

/** Its option lists the layers, lowest first. Any other file is an entry, above them all. */
const direction = importRule((file, layers) => (target) => {
  const [own, other] = [file, target].map((each) =>
    layers.findIndex((layer) => each.startsWith(`src/${layer}/`)),
  );
  const isUpward = own >= 0 && (other < 0 || other > own);
  return isUpward && `${layers[own]}/ may not import ${target}, which is in a layer above it.`;
});

const noCircles = importRule((file) => (target) => {
  const circle = findCircle(file, target);
  return circle && `This import is in a circle: ${circle.join(' → ')}.`;
});

/** Its option lists the tags. Comments and generated files may name them. */
const noTags = {
  meta: { type: 'problem', schema: false },
  create: ({ sourceCode, options: [tags], report }) => ({
    Program({ tokens }) {
      if (sourceCode.text.includes(MARK)) return;
      for (const { value, loc } of tokens) {
        // A shared file may be named as a game is. A path names a game only by its folder.
        const ending = /^'\.\.?\//.test(value) ? '/' : '';
        const tag = tags.find((each) => value.includes(each + ending));
        if (tag) report({ loc, message: `Only its own folder names <${tag}>: ask its meta.` });
      }
    },
  }),
};

export default { rules: { direction, 'no-circles': noCircles, 'no-tags': noTags } };
