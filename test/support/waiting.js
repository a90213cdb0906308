export const nextEvent = (target, type) =>
  new Promise((resolve) =>
    target.addEventListener(type, ({ detail }) => resolve(detail), { once: true }),
  );

export async function until(condition) {
  while (!condition()) await new Promise((resolve) => setTimeout(resolve, 20));
}
