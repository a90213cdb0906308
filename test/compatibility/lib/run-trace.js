import { readdirSync } from 'node:fs';
import { parse } from 'node:path';

/** What a server must offer beside `/dist/` for a trace to run. */
export const TRACE_FOLDERS = { '/compatibility/': 'test/compatibility' };

export const TRACE_GROUPS = readdirSync('test/compatibility/traces').map(
  (file) => parse(file).name,
);

export const traceNames = async (group) =>
  Object.keys((await import(`../traces/${group}.js`)).traces);

/** Runs a trace in a fresh page that has loaded the classic script, and gives its entries. */
export const runTrace = (page, group, name) =>
  page.evaluate(
    async ([group, name]) => {
      const { Tracer } = await import('/compatibility/page/tracer.js');
      const { traces } = await import(`/compatibility/traces/${group}.js`);
      const tracer = new Tracer();
      await traces[name](tracer);
      return tracer.entries;
    },
    [group, name],
  );
