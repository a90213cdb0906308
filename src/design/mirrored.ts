/** Adds a path's mirror image. The path may have only commands that take `x y` pairs. */
export const mirrored = (path: string): string =>
  path + path.replace(/(-?\d+) (-?\d+)/g, (_, x: string, y: string) => `${-x} ${y}`);
