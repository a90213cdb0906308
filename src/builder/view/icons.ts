import { html, type TemplateResult } from 'lit';

const PATHS = {
  alert: 'M12 4 2.5 20h19zM12 10v4.5m0 2.5v.1',
  back: 'm14 6-6 6 6 6',
  bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13m-8 4v5m4-5v5',
  chart: 'M5 20v-7m7 7V4m7 16V9',
  check: 'm5 12.5 4.5 4.5L19 7.5',
  close: 'm6.5 6.5 11 11m0-11-11 11',
  code: 'm8 7-5 5 5 5m8-10 5 5-5 5m-2.5-12-3 14',
  copy: 'M9 9h11v11H9zm6-4V4H4v11h1',
  desktop: 'M4 5h16v11H4zM2 19h20',
  file: 'M6 3h8l5 5v13H6zm8 0v5h5m-6.5 3v6m-2.5-2.5 2.5 2.5 2.5-2.5',
  folder: 'M3 19V5h6l2 2.5h10V19z',
  history: 'M3.5 12a8.5 8.5 0 1 0 2.7-6.2L3.5 8.5m0-4.5v4.5H8m4-.5v4.5l3 2',
  info: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18m0 8v5.5m0-9v.1',
  link: 'm9.5 14.5 5-5M11 6.5l1.5-1.5a4.6 4.6 0 0 1 6.5 6.5L17.5 13M13 17.5 11.5 19A4.6 4.6 0 0 1 5 12.5L6.5 11',
  mail: 'M3 5h18v14H3zm0 1 9 7 9-7',
  next: 'm10 6 6 6-6 6',
  paste: 'M9 3h6v4H9zm6 2h4v16H5V5h4m0 7h6m-6 4h4',
  phone: 'M7 3h10v18H7zm4 15h2',
  picture: 'M4 5h16v14H4zm0 11 5-5 6 8m-2-3 3-3 4 4m-4.5-8v.1',
  play: 'M8 5v14l11-7z',
  plus: 'M12 5v14M5 12h14',
  popup: 'M3 4h18v16H3zm5 5h8v7H8z',
  printer: 'M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z',
  projector: 'M2 4h20M4 4v11h16V4m-8 11v3m-4 3 4-3 4 3',
  redo: 'm15 5 5 5-5 5m5-5H9a5 5 0 0 0 0 10h2',
  restart: 'M5 12a7 7 0 1 0 2.5-5.4L5 9m0-5v5h5',
  school: 'm2 9 10-5 10 5-10 5zm4 2.5V17c4 3 8 3 12 0v-5.5',
  sound: 'M4 10v4h3l5 4V6l-5 4zm12-1a4 4 0 0 1 0 6m2.5-9a8 8 0 0 1 0 12',
  undo: 'm9 5-5 5 5 5m-5-5h11a5 5 0 0 1 0 10h-2',
};

export type Icon = keyof typeof PATHS;

/** These are mirrored in a language that runs from right to left. */
const POINTING: readonly Icon[] = ['back', 'next', 'redo', 'undo'];

export const icon = (name: Icon): TemplateResult =>
  html`<svg
    class="icon"
    viewBox="0 0 24 24"
    aria-hidden="true"
    ?data-pointing=${POINTING.includes(name)}
  >
    <path d=${PATHS[name]} />
  </svg>`;
