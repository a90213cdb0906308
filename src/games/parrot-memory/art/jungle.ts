import { html, svg } from 'lit';

const range = (length: number): number[] => [...Array(length).keys()];

/** A palm frond that rises from the origin and arches to the right. Each leaflet is two arcs. */
function frond(): string {
  const leaflets = range(14).flatMap((step) => {
    const bend = 0.15 + step * 0.075;
    const start = `M${200 - 200 * Math.cos(bend)} ${-200 * Math.sin(bend)}`;
    const length = 66 - (step - 4) ** 2 / 3;
    const arc = `a${length * 1.5} ${length * 1.5} 0 0 1 `;
    return [-1, 1].map((side) => {
      const heading = bend + side * (1.1 - step * 0.065);
      const [x, y] = [length * Math.sin(heading), -length * Math.cos(heading)];
      return `${start}${arc}${x} ${y}${arc}${-x} ${-y}`;
    });
  });
  return leaflets.join('');
}

const FROND = frond();

const leaf = (place: string): unknown => svg`
  <g transform=${place}>
    <path d="M0-20C-30 4-66-30-52-76S-12-118 0-146C12-118 38-122 52-76S30 4 0-20" />
    <path class="veins" d="M0-20v-106M-38-48q20 14 38 14t38-14M-34-80q16 18 34 20 18-2 34-20M-18-104 0-86l18-18" />
  </g>`;

const thicket = html`
  <svg class="thicket" part="leaves" viewBox="0 -300 300 300">
    <g class="far">
      <path d=${FROND} transform="translate(-16 -50) rotate(-14) scale(1.1)" />
      <path d=${FROND} transform="translate(84 44) rotate(26)" />
    </g>
    <g class="middle">${leaf('translate(6 -4) rotate(42)')}</g>
    <g class="near">
      ${leaf('translate(-6 0) rotate(6) scale(.8)')}${leaf('translate(24 12) rotate(76) scale(.8)')}
    </g>
  </svg>
`;

/** The sun, and leaves in each corner. */
export const jungle = html`
  <div class="scenery" part="scenery" aria-hidden="true">
    <i class="sun" part="sun"></i>${thicket}${thicket}${thicket}${thicket}
  </div>
`;

/** Feathers that fall once. Multiples of irrational numbers scatter them evenly, with no pattern. */
export const confetti = html`
  <div class="confetti" part="confetti">
    ${range(48).map(
      (index) =>
        html`<i
          .style=${`--_x:${(index * 0.618) % 1};--_lag:${(index * 0.414) % 1};--_feather:var(--_palette-${(index % 8) + 1})`}
        ></i>`,
    )}
  </div>
`;
