/** Code that a bare tag can do without. */
export interface OnDemand<Module> {
  /** The module, if it is here already. */
  readonly module: Module | undefined;
  /** Fetches it, again if that has failed. The error's message is for the page's author. */
  load(): Promise<Module>;
}

/** Gives a module that the first screen can do without, if it is here. */
export type Late = <Module extends object>(source: OnDemand<Module>) => Module | undefined;

/**
 * Marks a module that the autoloader's games fetch as `<name>.js` when they need it. Every other
 * build has it at hand. Call it in a file of its own, `x.on-demand.ts`, on a namespace import:
 * the build then takes that import out. Modules with the same name travel in one file.
 */
export const onDemand = <Module>(_name: string, module: Module): OnDemand<Module> => ({
  module,
  load: () => Promise.resolve(module),
});
