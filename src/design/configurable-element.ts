import { attributeName, type OptionTable, type ValuesOf } from '../engine/options.js';
import { Settings } from '../engine/settings.js';
import { StyledElement } from './styled-element.js';

/** The properties that a table of options gives an element, but for those that it declares itself. */
export type Properties<Table, Declared extends keyof Table = never> = {
  -readonly [Name in keyof Table as Exclude<Name, Declared>]: ValuesOf<Table>[Name];
};

/**
 * An element whose attributes and properties come from its static `options` table, added to that
 * of the class it extends. Both are parsed alike, and neither throws on a bad value.
 */
export class ConfigurableElement extends StyledElement {
  static options: OptionTable = {};

  static override get observedAttributes(): string[] {
    const inherited = super.observedAttributes;
    const attributes = Object.entries(allOptions(this))
      .filter(([, option]) => option.attribute !== false)
      .flatMap(([name]) => spellingsOf(name));
    return [...inherited, ...attributes];
  }

  protected static override finalize(): void {
    super.finalize();
    for (const name in allOptions(this)) {
      if (name in this.prototype) continue;
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: ConfigurableElement) {
          return this.settings.values[name];
        },
        set(this: ConfigurableElement, value: unknown) {
          this.#set(name, value);
        },
      });
    }
  }

  protected readonly settings = new Settings(
    allOptions(this.constructor as typeof ConfigurableElement),
  );

  override attributeChangedCallback(
    attribute: string,
    old: string | null,
    value: string | null,
  ): void {
    super.attributeChangedCallback(attribute, old, value);
    for (const name in this.settings.options) {
      if (spellingsOf(name).includes(attribute)) this.#set(name, value);
    }
  }

  override connectedCallback(): void {
    // Properties set before the element was defined sit on the instance and hide the accessors.
    const self = this as unknown as Record<string, unknown>;
    for (const name of [...Object.keys(this.settings.options), 'name']) {
      if (!Object.hasOwn(self, name)) continue;
      const value = self[name];
      Reflect.deleteProperty(self, name);
      self[name] = value;
    }
    super.connectedCallback();
  }

  #set(name: string, value: unknown): void {
    this.settings.set({ [name]: value });
    this.requestUpdate();
  }
}

/** Until a tag is defined, React and Svelte write `startCredits` as the attribute `startcredits`. */
const spellingsOf = (name: string): string[] => [
  ...new Set([attributeName(name), name.toLowerCase()]),
];

/** A class's own options, with those that it inherits. */
export const allOptions = (type: { options?: OptionTable }): OptionTable =>
  type.options ? { ...allOptions(Object.getPrototypeOf(type) as object), ...type.options } : {};
