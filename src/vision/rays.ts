import type { Circle, Picture, Point } from './reading.ts';

export interface Search {
  /** The grey of the face, and roughly how far off its edge is. */
  ground: number;
  half: number;
  /** Rays pass over these. */
  pips: readonly Circle[];
}

/** Follows a ray to an edge: how far off it is, or Infinity, and the grey just beyond. */
export type Cast = (
  view: Picture,
  from: Point,
  angle: number,
  search: Search,
) => [length: number, beyond: number];

/** An edge is a fall of this share of the face's grey. */
const FALL = 0.14;
/** A blurred pip dims the face this many radii out, so there an edge must fall twice as far. */
const HALO = 1.45;
/** One ray's greys, and how near a pip each is. Shared, since a picture takes thousands of rays. */
const greys = new Int16Array(200);
const nearPip = new Uint8Array(greys.length);

function stepsWithin(start: number, step: number, length: number): number {
  if (start < 0 || start > length - 1) return 0;
  return Math.floor((step > 0 ? length - 0.9 - start : start + 0.1) / Math.abs(step)) + 1;
}

/** Fills `greys`, carrying the face's grey across its pips, and gives the number of steps. */
function follow(view: Picture, from: Point, angle: number, stride: number, search: Search): number {
  const dx = Math.cos(angle) * stride;
  const dy = Math.sin(angle) * stride;
  const { width, height, pixels } = view;
  const inside = Math.min(stepsWithin(from.x, dx, width), stepsWithin(from.y, dy, height));
  const steps = Math.min(inside, Math.ceil((3 * search.half) / stride));
  let x = from.x + 0.5;
  let y = from.y + 0.5;
  for (let step = 0; step < steps; step++, x += dx, y += dy) {
    greys[step] = pixels[(y | 0) * width + (x | 0)] as number;
    nearPip[step] = 0;
  }
  for (const pip of search.pips) {
    const aside = Math.abs((pip.x - from.x) * dy - (pip.y - from.y) * dx) / stride;
    if (aside >= HALO * pip.radius) continue;
    const along = ((pip.x - from.x) * dx + (pip.y - from.y) * dy) / stride ** 2;
    const halo = Math.sqrt((HALO * pip.radius) ** 2 - aside ** 2) / stride;
    const core = Math.sqrt(Math.max(0, pip.radius ** 2 - aside ** 2)) / stride;
    for (let step = Math.max(0, Math.ceil(along - halo)); step < along + halo && step < steps; step++) {
      nearPip[step] = 1;
      if (Math.abs(step - along) < core)
        greys[step] = Math.max(step > 0 ? (greys[step - 1] as number) : search.ground, 0.8 * search.ground);
    }
  }
  return steps;
}

/** Stops at the first steep fall, which finds the top of a die beside its flank, and the seam where two touch. */
const toFirstFall: Cast = (view, from, angle, search) => {
  const { ground, half } = search;
  const stride = Math.max(0.5, half / 30);
  const span = Math.max(2, Math.round(Math.max(1.5, half / 12) / stride));
  const steps = follow(view, from, angle, stride, search);
  let steepest = 0;
  let edge = -1;
  let step = 0;
  for (; step < steps; step++) {
    const grey = greys[step] as number;
    const before = step < 2 * span ? ground : (greys[step - 2 * span] as number);
    const fall = Math.min(before, 1.1 * ground) - grey;
    if (fall > Math.max(steepest, (nearPip[step] ? 2 : 1) * FALL * ground)) {
      steepest = fall;
      edge = step - span;
    } else if (steepest > 0 && step > edge + 1.5 * span) {
      // A slight fall may be only the shading of a rounded corner, with the true edge just behind it.
      const slight = steepest < 2 * FALL * ground && grey > 0.55 * ground;
      if (!slight || step > edge + span + (0.4 * half) / stride) break;
    }
  }
  const beyond = greys[Math.min(step, steps - 1, edge + 2 * span)] as number;
  return steepest > 0 ? [Math.max(0, edge) * stride, beyond] : [Infinity, -1];
};

/** Stops only where it stays dark, so it passes over specks, stains and the gleam along an edge. */
const toLastingDark: Cast = (view, from, angle, search) => {
  const stride = Math.max(0.7, search.half / 30);
  const lasting = Math.round((0.3 * search.half) / stride);
  const steps = follow(view, from, angle, stride, search);
  let darkest = search.ground;
  for (let step = 0; step < steps; step++) darkest = Math.min(darkest, greys[step] as number);
  const level = Math.min(0.75 * search.ground, (search.ground + darkest) / 2);
  let dark = 0;
  for (let step = 0; step < steps; step++) {
    dark = (greys[step] as number) < level ? dark + 1 : 0;
    if (dark >= lasting || (dark > 2 && step === steps - 1))
      return [(step + 1 - dark) * stride, greys[step] as number];
  }
  return [Infinity, -1];
};

/** The ways to look for a die's edge, the more exact first. */
export const CASTS = [toFirstFall, toLastingDark];
