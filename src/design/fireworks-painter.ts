const BURSTS = 8;
const SPARKS = 64;
/** How far each spark in turn flies, as a share of the burst's radius. */
const RINGS = [1, 0.5, 0.8, 0.62];
/** Milliseconds between bursts, and that each one lasts. */
const INTERVAL = 220;
const LIFE = 1400;

/** The latest show on each canvas. An earlier one stops when it sees that it was replaced. */
const shows = new WeakMap<HTMLCanvasElement, object>();

/** Paints a show in the canvas's CSS `color`, then empties it. Settles when the show is over. */
export async function paintFireworks(canvas: HTMLCanvasElement): Promise<void> {
  const context = canvas.getContext('2d');
  if (!context || matchMedia('(prefers-reduced-motion: reduce)').matches) return;

  const { clientWidth: width, clientHeight: height } = canvas;
  const { color } = getComputedStyle(canvas);
  const density = Math.min(devicePixelRatio, 2);
  canvas.width = width * density;
  canvas.height = height * density;
  context.scale(density, density);
  context.lineCap = 'round';

  // Bursts take turns on the left and the right, and leave the middle to what is celebrated.
  const bursts = Array.from({ length: BURSTS }, (_, index) => ({
    x: width / 2 + (index % 2 ? 1 : -1) * Math.min(width, 1000) * (0.2 + 0.2 * Math.random()),
    y: height * (0.16 + 0.13 * ((index * 3) % 4)),
    radius: Math.min(width * 0.3, height * 0.28) * (0.7 + 0.3 * Math.random()),
  }));
  shows.set(canvas, bursts);

  const start = performance.now();
  for (let elapsed = 0; elapsed < (BURSTS - 1) * INTERVAL + LIFE && canvas.isConnected;) {
    context.clearRect(0, 0, width, height);
    bursts.forEach((burst, index) => {
      const age = (elapsed - index * INTERVAL) / LIFE;
      if (age > 0 && age < 1) paintBurst(context, burst, age, color);
    });
    await new Promise(requestAnimationFrame);
    if (shows.get(canvas) !== bursts) return;
    elapsed = performance.now() - start;
  }
  // An empty canvas holds no memory.
  canvas.width = canvas.height = 0;
}

/** Sparks fly out, slow down and fall. `age` runs from 0 to 1. */
function paintBurst(
  context: CanvasRenderingContext2D,
  { x, y, radius }: { x: number; y: number; radius: number },
  age: number,
  color: string,
): void {
  const strokeTrails = (length: number, width: number, opacity: number, style: string): void => {
    context.beginPath();
    for (let spark = 0; spark < SPARKS; spark++) {
      const angle = (spark / SPARKS) * 2 * Math.PI + x;
      const reach = radius * Number(RINGS[spark % RINGS.length]);
      for (const back of [0, 0.5, 1]) {
        const time = Math.max(age - length * back, 0);
        const distance = reach * (1 - (1 - time) ** 3);
        context[back ? 'lineTo' : 'moveTo'](
          x + distance * Math.cos(angle),
          y + distance * Math.sin(angle) + radius * 0.12 * time ** 2,
        );
      }
    }
    context.globalAlpha = opacity * (1 - age ** 3);
    context.lineWidth = width * (1 - age / 2);
    context.strokeStyle = style;
    context.stroke();
  };
  strokeTrails(0.1, 12, 0.14, color);
  strokeTrails(0.34, 1.5, 0.6, color);
  strokeTrails(0.1, 4, 1, color);
  strokeTrails(0.01, 3, 1, '#fff');
}
