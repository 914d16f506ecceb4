/** The monsters' manner: a 120-unit grid, one 3-unit outline, the same eyes and cheeks. */

export const INK = "#2b2140";
export const WHITE = "#fff";
export const CREAM = "#fff6e5";
export const PINK = "#ff6f91";
export const SUN = "#ffc93c";
export const SKY = "#6cc8ff";

export function drawing(shapes: string, viewBox = "0 0 120 120"): string {
  const outline = `stroke="${INK}" stroke-width="3" stroke-linejoin="round" stroke-linecap="round"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}" ${outline}>${shapes}</svg>`;
}

export function shape(path: string, fill: string): string {
  return `<path d="${path}" fill="${fill}"/>`;
}

export function oval(x: number, y: number, across: number, down: number, fill: string): string {
  return `<ellipse cx="${x}" cy="${y}" rx="${across}" ry="${down}" fill="${fill}"/>`;
}

export function disc(x: number, y: number, radius: number, fill: string): string {
  return oval(x, y, radius, radius, fill);
}

export function line(path: string, width = 3, colour = INK): string {
  return `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;
}

/** A thick line with an outline. Lines in one path share it. */
export function tube(path: string, width: number, colour: string): string {
  return line(path, width + 5.5) + line(path, width, colour);
}

/** Shapes with no outline. */
export function flat(shapes: string): string {
  return `<g stroke="none">${shapes}</g>`;
}

export function moved(transform: string, shapes: string): string {
  return `<g transform="${transform}">${shapes}</g>`;
}

/** From the left half of the grid to the right. */
export function flipped(shapes: string): string {
  return moved("matrix(-1 0 0 1 120 0)", shapes);
}

export function both(shapes: string): string {
  return shapes + flipped(shapes);
}
