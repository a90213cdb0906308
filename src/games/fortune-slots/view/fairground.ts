import { html } from 'lit';

/** The night fair behind the machine. Dashes of no length make its bulbs and stars. */
export const fairground = html`
  <svg
    class="fairground"
    part="scenery"
    viewBox="0 0 1400 600"
    preserveAspectRatio="xMidYMid slice"
    aria-hidden="true"
  >
    <defs>
      <path id="garland" d="M0 76q175 80 350 4 175 70 350 0 175 70 350 0 175 76 350-4" />
      <marker id="cabin" overflow="visible" markerUnits="userSpaceOnUse">
        <path class="glow" d="M-10 8h20v10h-20z" />
        <path class="stripe" d="M-14 10q14-20 28 0M-1 8h2v10h12q0 12-11 12t-11-12h10" />
      </marker>
    </defs>
    <path
      stroke-width="2"
      stroke-dasharray="0 97 0 61 0 143"
      opacity=".6"
      d="M20 250 90 140l130 60 60-120 160 100 60-100h400l70 130 90-60 100 130 90-120 130 110-380 10"
    />
    <g class="steel" stroke-width="3">
      <circle cx="384" cy="296" r="120" />
      <circle cx="384" cy="296" r="76" />
      <path stroke-width="7" d="m324 468 60-172 60 172m-104-46h88" />
      <path stroke-width="6" d="M0 390c50 0 40-110 90-110s50 140 110 140q40 0 60 48" />
      <path d="M30 372v96l30-172v172l30-188v188l30-164v164l30-82v82l30-52v52M1040 270v-38" />
      <path
        marker-start="url(#cabin)"
        marker-mid="url(#cabin)"
        marker-end="url(#cabin)"
        stroke-width="2"
        d="M384 176v240m60-224L324 400m164-164L280 356m224-60H264m224 60L280 236m164 164L324 192"
      />
    </g>
    <path
      class="canvas"
      d="M1040 262q-40 70-124 104h12l-10 102h244l-10-102h12q-84-34-124-104m240 88-66 50h10v68h112v-68h10z"
    />
    <path
      class="stripe"
      d="M1040 262q-32 70-88 104l-6 102h36l6-102q38-40 52-104-6 64-18 104v102h36V366q-12-40-18-104 14 64 52 104l6 102h36l-6-102q-56-34-88-104m0-32 30 10-30 10m240 100-40 50h26l14-50 14 50h26zm-56 90h112v28h-112z"
    />
    <path class="ground" d="M-1 468h1402v134H-1z" />
    <use href="#garland" class="steel" />
    <g class="lights">
      <use href="#garland" y="4" stroke-width="18" opacity=".14" />
      <use href="#garland" y="4" stroke-width="7" />
      <g stroke-width="4" stroke-dasharray="0 13.27">
        <circle cx="384" cy="296" r="76" />
        <path d="M920 366h242m58 34h122" />
      </g>
      <path
        class="glow"
        d="M1040 400q-6 44-28 68h56q-22-24-28-68m196 12h88v22h-88zM384 287a9 9 0 1 0 1 0"
      />
    </g>
  </svg>
`;
