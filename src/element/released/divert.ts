/** Has an object, even from inside its own methods, call these members in place of its class's. */
export function divert<Target extends object>(target: Target, members: Partial<Target>): void {
  Object.defineProperties(target, Object.getOwnPropertyDescriptors(members));
}

/** An object as its class made it, whatever has been diverted: what `super` is to a subclass. */
export const undiverted = <Target extends object>(target: Target): Target =>
  new Proxy(target, {
    get(_target, name) {
      const member: unknown = Reflect.get(Object.getPrototypeOf(target) as object, name, target);
      return typeof member === 'function' ? (member.bind(target) as unknown) : member;
    },
  });
