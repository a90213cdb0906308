import * as React from 'react';
import { attributeName } from '../../engine/options.js';

export interface ElementClass {
  readonly observedAttributes: readonly string[];
}

type Props = Record<string, unknown>;

/** The options whose values are objects or functions, which no attribute can carry. */
const PROPERTIES = ['faces', 'items', 'order', 'messages', 'resolveSpin'];

/** The browser reads these by their presence, so written as `"false"` they would be on. */
const NATIVE_SWITCHES = ['autoFocus', 'disabled', 'hidden', 'inert'];

/** React 18 warns of a layout effect on a server, where no effect runs. */
const useClientEffect = typeof document === 'undefined' ? React.useEffect : React.useLayoutEffect;

/**
 * Wraps a game for React. Unlike `@lit/react`, it renders options as attributes, so that a server's
 * HTML starts the intended game and not a default one that hydration then replaces.
 *
 * @param events - Event names, by the name of their prop.
 */
export function createComponent(
  tag: string,
  { observedAttributes }: ElementClass,
  events: Readonly<Record<string, string>>,
): React.ForwardRefExoticComponent<Props> {
  return React.forwardRef<HTMLElement, Props>(function Game(props, forwardedRef) {
    const ref = React.useRef<HTMLElement & Props>(null);
    const applied = React.useRef<Props>({});
    React.useImperativeHandle(forwardedRef, () => ref.current as HTMLElement, []);

    useClientEffect(() => {
      const game = ref.current as HTMLElement & Props;
      for (const name of PROPERTIES) {
        if (props[name] !== applied.current[name]) game[name] = applied.current[name] = props[name];
      }
      const listeners = new AbortController();
      for (const [name, type] of Object.entries(events)) {
        const listener = props[name] as EventListener | undefined;
        if (listener) game.addEventListener(type, listener, { signal: listeners.signal });
      }
      return () => listeners.abort();
    });

    const attributes: Props = {};
    for (const [name, value] of Object.entries(props)) {
      if (name in events || PROPERTIES.includes(name) || value == null) continue;
      if (value === false && NATIVE_SWITCHES.includes(name)) continue;
      const attribute = attributeName(name);
      if (observedAttributes.includes(attribute)) attributes[attribute] = String(value);
      // React 18 doesn't rename it on a custom element.
      else attributes[name === 'className' ? 'class' : name] = value;
    }
    return React.createElement(tag, { ...attributes, ref });
  });
}
