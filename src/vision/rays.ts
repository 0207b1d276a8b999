import type { Circle, Picture, Point } from './reading.ts';

export interface Search {
  /** The grey of the face, and roughly how far off its edge is. */
  ground: number;
  half: number;
  /** Rays pass over these. */
  pips: readonly Circle[];
}

export interface Ray extends Point, Search {
  /** One pixel long. */
  heading: Point;
  /** Once it has met an edge, the grey just beyond. */
  beyond: number;
}

/** Follows a ray to an edge, and gives how far off that is, or Infinity. */
export type Cast = (view: Picture, ray: Ray) => number;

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
function follow(view: Picture, ray: Ray, stride: number): number {
  const dx = ray.heading.x * stride;
  const dy = ray.heading.y * stride;
  const { width, height, pixels } = view;
  const inside = Math.min(stepsWithin(ray.x, dx, width), stepsWithin(ray.y, dy, height));
  const steps = Math.min(inside, Math.ceil((3 * ray.half) / stride)) | 0;
  let x = ray.x + 0.5;
  let y = ray.y + 0.5;
  for (let step = 0; step < steps; step++, x += dx, y += dy) {
    greys[step] = pixels[(y | 0) * width + (x | 0)] as number;
    nearPip[step] = 0;
  }
  for (const pip of ray.pips) {
    const aside = Math.abs((pip.x - ray.x) * dy - (pip.y - ray.y) * dx) / stride;
    if (aside >= HALO * pip.radius) continue;
    const along = ((pip.x - ray.x) * dx + (pip.y - ray.y) * dy) / stride ** 2;
    const halo = Math.sqrt((HALO * pip.radius) ** 2 - aside ** 2) / stride;
    const core = Math.sqrt(Math.max(0, pip.radius ** 2 - aside ** 2)) / stride;
    for (let step = Math.max(0, Math.ceil(along - halo)); step < along + halo && step < steps; step++) {
      nearPip[step] = 1;
      if (Math.abs(step - along) < core)
        greys[step] = Math.max(step > 0 ? (greys[step - 1] as number) : ray.ground, 0.8 * ray.ground);
    }
  }
  return steps;
}

/** Stops at the first steep fall, which finds the top of a die beside its flank, and the seam where two touch. */
const toFirstFall: Cast = (view, ray) => {
  const { ground, half } = ray;
  const stride = Math.max(0.5, half / 30);
  const span = Math.max(2, (Math.max(1.5, half / 12) / stride + 0.5) | 0);
  const steps = follow(view, ray, stride);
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
  if (steepest === 0) return Infinity;
  ray.beyond = greys[Math.min(step, steps - 1, edge + 2 * span)] as number;
  return Math.max(0, edge) * stride;
};

/** Stops only where it stays dark, so it passes over specks, stains and the gleam along an edge. */
const toLastingDark: Cast = (view, ray) => {
  const stride = Math.max(0.7, ray.half / 30);
  const lasting = Math.round((0.3 * ray.half) / stride);
  const steps = follow(view, ray, stride);
  let darkest = 255;
  for (let step = 0; step < steps; step++) darkest = Math.min(darkest, greys[step] as number);
  const level = Math.ceil(Math.min(0.75 * ray.ground, (ray.ground + darkest) / 2)) | 0;
  let dark = 0;
  for (let step = 0; step < steps; step++) {
    dark = (greys[step] as number) < level ? dark + 1 : 0;
    if (dark < lasting && (dark <= 2 || step < steps - 1)) continue;
    ray.beyond = greys[step] as number;
    return (step + 1 - dark) * stride;
  }
  return Infinity;
};

/** The ways to look for a die's edge, the more exact first. */
export const CASTS = [toFirstFall, toLastingDark];
