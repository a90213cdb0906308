import { html, nothing, type TemplateResult } from 'lit';
import type { WheelStore } from '../store.js';
import type { Sector } from './disc.js';
import type { Text } from './text.js';

/** The prizes that can still be won, each once. */
function prizesIn(sectors: readonly Sector[], slices: WheelStore['slices']): Sector[] {
  const left = new Set(slices);
  const byId = new Map<string, Sector>();
  for (const sector of sectors) {
    const { slice } = sector.wedge;
    if (left.has(slice) && !byId.has(slice.id)) byId.set(slice.id, sector);
  }
  return [...byId.values()];
}

/** Every prize in full, with its chance unless a server decides. */
export function oddsList(
  sectors: readonly Sector[],
  { odds, slices }: WheelStore,
  text: Text,
  locale: string,
): TemplateResult {
  const percent = new Intl.NumberFormat(locale, { style: 'percent', maximumSignificantDigits: 3 });
  const chances = new Map(odds?.map(({ id, chance }) => [id, chance]));
  const row = ({ wedge: { slice }, name, paint }: Sector): TemplateResult => {
    const chance = chances.get(slice.id);
    return html`
      <li .style=${paint}>
        <span dir="auto" lang=${slice.lang ?? nothing}>${name}</span>
        ${chance === undefined ? nothing : html`<b>${percent.format(chance)}</b>`}
      </li>
    `;
  };
  return html`
    <section class="odds scrolls-inside" part="odds" tabindex="0" aria-label=${text('odds')}>
      ${odds ? nothing : html`<p>${text('remoteOdds')}</p>`}
      <ul>
        ${prizesIn(sectors, slices).map(row)}
      </ul>
    </section>
  `;
}
