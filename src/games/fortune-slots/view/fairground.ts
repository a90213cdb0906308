import { html } from 'lit';

/** The night fair behind the machine. Dashed strokes make its bulbs, stars, cabins and stripes. */
export const fairground = html`
  <svg
    class="fairground"
    part="scenery"
    viewBox="0 0 1400 600"
    preserveAspectRatio="xMidYMid slice"
    aria-hidden="true"
  >
    <path
      stroke-width="2"
      stroke-dasharray="0 97 0 61 0 143"
      opacity=".6"
      d="M20 250 90 70l130 130 60-110 200 60 160-80h160l170 110 90-100 100 190 90-180 130 170L1000 240"
    />
    <g opacity=".2" stroke-width="3">
      <circle cx="370" cy="296" r="136" />
      <circle cx="370" cy="296" r="84" />
      <circle cx="370" cy="296" r="68" stroke-width="136" pathLength="480" stroke-dasharray="2 38" stroke-linecap="butt" />
      <path stroke-width="7" d="m306 468 64-172 64 172m-108-54h88" />
      <path d="M0 340q50-70 100 10t130 60M20 320v148m34-150v150m34-134v134m34-88v88m34-60v60m34-52v52M1076 270v-38" />
    </g>
    <g class="canvas" stroke="none">
      <path d="M1076 262q-44 70-134 104h12l-10 102h264l-10-102h12q-90-34-134-104m0-30 30 10-30 10M1310 350l-66 50h10v68h112v-68h10z" />
      <path class="stripe" d="M1076 262q-36 70-96 104l-6 102h38l6-102q42-40 58-104-8 64-20 104v102h40V366q-12-40-20-104 16 64 58 104l6 102h38l-6-102q-60-34-96-104M1310 350l-40 50h26zl14 50h26z" />
    </g>
    <circle class="cabins" cx="370" cy="306" r="136" pathLength="12" />
    <path class="ground" d="M0 468h1400v132H0z" />
    <path opacity=".25" d="M0 80q175 90 350 6 175 80 350-6 175 86 350 6 175 84 350-6" />
    <g class="lights">
      <path stroke-width="18" opacity=".14" d="M0 84q175 90 350 6 175 80 350-6 175 86 350 6 175 84 350-6" />
      <path stroke-width="7" d="M0 84q175 90 350 6 175 80 350-6 175 86 350 6 175 84 350-6" />
      <g stroke-width="4" stroke-dasharray="0 14.66">
        <circle cx="370" cy="296" r="84" />
        <path d="M944 366h268m38 34h126" />
      </g>
      <path stroke="none" opacity=".75" fill="currentColor" d="M1076 396q-6 46-30 72h60q-24-26-30-72m190 16h88v26h-88zM370 286a10 10 0 1 0 1 0" />
    </g>
  </svg>
`;
