const BURSTS = 8;
const SPARKS = 36;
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
    radius: Math.min(width * 0.4, height * 0.28) * (0.7 + 0.3 * Math.random()),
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
    for (let spark = 0; spark < SPARKS * 2; spark++) {
      // The golden angle spreads the sparks evenly, as on a ball seen from afar.
      const angle = spark * 2.4 + x;
      const reach = radius * Math.sqrt(1 - (spark / SPARKS / 2) ** 2);
      [0, 0.5, 1].forEach((back) => {
        const time = Math.max(age - length * back, 0);
        const distance = reach * (1 - (1 - time) ** 4);
        context[back ? 'lineTo' : 'moveTo'](
          x + distance * Math.cos(angle),
          y + distance * Math.sin(angle) + radius * 0.3 * time ** 2,
        );
      });
    }
    context.globalAlpha = opacity * (1 - age ** 2);
    context.lineWidth = width;
    context.strokeStyle = style;
    context.stroke();
  };
  strokeTrails(0.22, 1.5, 0.55, color);
  strokeTrails(0.05, 4, 1, color);
  strokeTrails(0.01, 2, 1, '#fff');
}
