import manifestText from '../../dist/custom-elements.json?raw';

export interface Entry {
  readonly name: string;
  readonly kind?: 'field' | 'method';
  readonly description?: string;
  readonly default?: string;
  readonly attribute?: string;
  readonly type?: { readonly text: string };
  readonly parameters?: readonly Entry[];
}

type List = 'attributes' | 'members' | 'events' | 'slots' | 'cssParts' | 'cssProperties';

export type ElementApi = Readonly<Record<List, readonly Entry[]>> & { readonly tagName: string };

const manifest = JSON.parse(manifestText) as { modules: { declarations: ElementApi[] }[] };

const ELEMENTS = manifest.modules.flatMap(({ declarations }) => declarations);

export const TAGS_SELECTOR = ELEMENTS.map(({ tagName }) => tagName).join();

export function apiOf(tag: string): ElementApi {
  const api = ELEMENTS.find(({ tagName }) => tagName === tag);
  if (!api) throw new Error(`<${tag}> is not in custom-elements.json. Run "npm run build".`);
  return api;
}
