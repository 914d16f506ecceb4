export type Fit = { columns: number; width: number; height: number };

const SQUATTEST = 1.08;
const TALLEST = 1.42;
/** Below this a flap is too small to tap, and the board scrolls instead. */
const NARROWEST = 46;

/** The grid whose cells, gaps included, are the largest that fit. */
export function fitGrid(count: number, width: number, height: number, least = NARROWEST): Fit {
  let best: Fit = { columns: 1, width: 0, height: 0 };
  for (let columns = 1; columns <= count; columns++) {
    const tall = height / Math.ceil(count / columns);
    const wide = Math.min(width / columns, tall / SQUATTEST);
    const fit = { columns, width: wide, height: Math.min(tall, wide * TALLEST) };
    if (fit.width * fit.height > best.width * best.height) best = fit;
  }
  if (best.width >= least) return best;
  const columns = Math.max(1, Math.floor(width / least));
  return { columns, width: width / columns, height: least * TALLEST };
}
