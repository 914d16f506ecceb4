// Our own pieces of a portrait, on the 280-unit grid of Avataaars, whose face is centred on x = 140.
import { painted } from "./palette.ts";
import { INK, mirrored } from "./svg.ts";

function pair(shape: string): string {
  return mirrored(140, shape);
}

function eye(x: number, inward: number): string {
  return `<ellipse cx="${x}" cy="114" rx="10" ry="10.5" fill="#fff"/>
    <circle cx="${x + inward}" cy="114.5" r="7" fill="${INK}"/>
    <circle cx="${x + inward + 2.5}" cy="111.5" r="2.2" fill="#fff"/>`;
}

export const EYES = eye(115, 1) + eye(165, -1);
export const CHEEKS = pair(
  `<ellipse cx="102" cy="141" rx="10" ry="6.5" fill="#ff6f91" opacity=".35"/>`,
);
export const LASHES = pair(
  `<path d="M124 108q-9-9-18 1-4 1-8-3m10 1-5-6m11 3-2-6" stroke="${INK}" stroke-width="3"/>`,
);
export const LIPS = `<path d="M118 148q12-5 19-4l3 1 3-1q7-1 19 4-4 21-22 21t-22-21z" fill="#d92e5c"/>
  <path d="M124 150h32q-5 11-16 11t-16-11z" fill="#fff"/>`;

export const MARKS = {
  freckles: pair(
    `<path d="M104 135h.1m8 3h.1m-7 5h.1m-7-4h.1" stroke="#b9683a" stroke-width="3"/>`,
  ),
  wrinkles: pair(
    `<path d="M107 129q7 4 14 1m-4 10q-7 6-6 15M98 116l-6-1m6 6-5 3" stroke="#5c2e12" stroke-opacity=".4" stroke-width="2.4"/>`,
  ),
};

export const SHINE = `<path d="M103 70q7-17 24-21" fill="none" stroke="#fff" stroke-opacity=".65" stroke-width="8"/>`;

function spectacles(lens: string): string {
  return `<g stroke="${INK}" stroke-width="6.5" fill="#eaf8ff" fill-opacity=".55">${pair(`${lens}<path d="m91 110-8-3m51 4 6-2"/>`)}</g>`;
}

export const GLASSES = {
  round: spectacles(`<circle cx="112" cy="115" r="21"/>`),
  square: spectacles(`<rect x="91" y="98" width="42" height="35" rx="10"/>`),
};

/** Drawn in the hair's paint, with a smile of its own. */
export const BEARDS = {
  round: beard("c6 54-20 86-57 86s-63-32-57-86"),
  pointed: beard("c9 54-19 80-57 96-38-16-66-42-57-96"),
};

function beard(chin: string): string {
  return `<path d="M83 118q8 28 24 28 33-12 66 0 16 0 24-28${chin}z"/>
    <path d="M122 154h36q-2 21-18 21t-18-21z" fill="#5c1a2b" stroke="none"/>
    <path d="M123 154h34l-2 9h-30z" fill="#fff" stroke="none"/>
    <path d="M131 172q9-9 18 0-9 6-18 0z" fill="#ff6f91" stroke="none"/>`;
}

export const MOUSTACHE = pair(`<path d="M140 139c-9-8-21-3-28 3q-8 6-15 0c1 17 29 21 43 9"/>`);

/** Gold with a dark rim and a bright stone, to stand out from any hair behind it. */
export const EARRING = `<circle cx="77" cy="151" r="13" stroke="${INK}" stroke-width="10.5"/>
  <circle cx="77" cy="151" r="13" stroke="#ffcf26" stroke-width="6.5"/>
  <circle cx="78" cy="134" r="7" fill="#3fe0e8" stroke="${INK}" stroke-width="2"/>`;
export const EARRINGS = pair(EARRING);

/** Cuts that are plainly short, yet full enough to show their colour below a hat. */
export const OWN_CUTS = {
  pixie: `<path d="M84 118q-12-4-18-15 7 0 7-6C64 52 92 22 134 22q16 0 26 6c36 2 55 32 47 69 0 6 2 7 8 7q-7 11-19 14-4-28-26-50-26 22-76 24-8 10-10 26z"/>`,
  curls: `<path d="M85 108a16 16 0 0 1-19-24 18 18 0 0 1 6-32 20 20 0 0 1 27-24 23 23 0 0 1 41-8 23 23 0 0 1 41 8 20 20 0 0 1 27 24 18 18 0 0 1 6 32 16 16 0 0 1-19 24q-7-8-6-20-14-1-18-14-17 8-31-3-14 11-31 3-4 13-18 14 1 12-6 20z"/>`,
  mop: `<path d="M85 120q-4-14-11-18l-7 1 4-12C66 50 96 26 140 26s74 24 69 65l4 12-7-1q-7 4-11 18l-9-34-9-9-8 7-13-9-11 9-13-10-12 10-12-8-14 10z"/>`,
};

/** Hair above this line is inside the hat. */
export const HAT_LINE = 52;

// No hat shares a colour with any shirt or hair, so neither question can be misread.
const PURPLE = painted({ fill: "#8a55d9", line: "#55309a" });
const LILAC = painted({ fill: "#d5bcff", line: "#55309a" });
const PINK = painted({ fill: "#ff7fb4", line: "#b83672" });
const ROSE = painted({ fill: "#ffd9e9", line: "#b83672" });
const SLATE = painted({ fill: "#77809c", line: "#3f455c" });

export const HATS = {
  sun: `<path d="M92 46C92 14 112 5 140 5s48 9 48 41z" ${PINK}/>
    <path d="m94 31-2 15h96l-2-15q-46-8-92 0z" ${ROSE}/>
    <path d="M32 70q24-29 108-29t108 29q-8 12-40 1-68-22-136 0-32 11-40-1z" ${PINK}/>`,
  bobble: `<path d="M78 56q6-40 62-40t62 40z" ${PURPLE}/>
    <circle cx="140" cy="15" r="12" ${LILAC}/>
    <path d="M70 50q70-22 140 0 6 10 1 21-71-19-142 0-5-11 1-21z" ${LILAC}/>
    <path d="M88 50v11m21-15v11m21-13v11m20-11v11m21-9v11m21-7v11" stroke="#8a55d9" stroke-width="3"/>`,
  cap: `<path d="M73 60C74 24 104 10 140 10s66 14 67 50z" ${PURPLE}/>
    <circle cx="140" cy="9" r="5" ${LILAC}/>
    <path d="m140 20 4 8 9 1-7 6 2 9-8-5-8 5 2-9-7-6 9-1z" fill="#fff"/>
    <path d="M71 58q60-15 124-10 38 3 52 19-12 8-42 1-62-12-134-1z" ${LILAC}/>`,
  fedora: `<path d="m88 52 9-38q4-11 18-8 25 8 50 0 14-3 18 8l9 38z" ${SLATE}/>
    <path d="m92 34-4 18h104l-4-18q-48 6-96 0z" ${PURPLE}/>
    <path d="M44 44q30 5 96 5t96-5q0 22-40 22H84q-40 0-40-22z" ${SLATE}/>`,
};
