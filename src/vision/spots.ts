import { type Blob, findBlobs } from './blobs.ts';
import { distance } from './measure.ts';
import { pixelAt } from './picture.ts';
import type { Circle, Picture } from './reading.ts';

/** A dark, roundish mark on something lighter: it may be a pip. */
export interface Spot extends Circle {
  /** 1 for a circle. Pips on a die's side are seen at a slant and fall well below that. */
  roundness: number;
  ink: number;
  /** The grey around it. */
  ground: number;
  /** How much the grey around it varies, as a share of its contrast. */
  clutter: number;
}

export function contrastOf({ ink, ground }: Spot): number {
  return 1 - ink / ground;
}

const RING = Array.from({ length: 16 }, (_, step) => ({
  x: Math.cos((step * Math.PI) / 8),
  y: Math.sin((step * Math.PI) / 8),
}));
const greys = new Int16Array(RING.length);
const FAINTEST = 0.13;
/** Far more than eight dice have, and few enough to try in pairs. */
const MOST_SPOTS = 160;

/** Sorted, and only good until the next call: this runs thousands of times on a rough surface. */
function ringAround(picture: Picture, { x, y }: Blob, radius: number): Int16Array {
  let count = 0;
  for (const step of RING) {
    const grey = pixelAt(picture, x + step.x * radius, y + step.y * radius);
    let at = count++;
    for (; at > 0 && (greys[at - 1] as number) > grey; at--) greys[at] = greys[at - 1] as number;
    greys[at] = grey;
  }
  return greys;
}

function asSpot(picture: Picture, blob: Blob): (Spot & { misfit: number }) | undefined {
  const roundness = blob.minor / blob.major;
  // A glint bites a piece out of a pip, so it need not fill its ellipse.
  const fill = blob.area / (Math.PI * blob.major * blob.minor);
  if (roundness < 0.5 || fill < 0.6) return undefined;
  const radius = Math.sqrt(blob.major * blob.minor);
  const ink = ringAround(picture, blob, radius * 0.5)[4] as number;
  const ring = ringAround(picture, blob, blob.major * 1.3 + 1.5);
  const ground = ring[10] as number;
  const contrast = ground - ink;
  if (contrast < Math.max(8, FAINTEST * ground)) return undefined;
  const depth = (blob.level - ink) / contrast;
  const clutter = ((ring[13] as number) - (ring[6] as number)) / contrast;
  if (depth < 0.25 || depth > 0.85 || clutter > 0.7) return undefined;
  const misfit = Math.abs(depth - 0.55) + 2 * (1 - fill) + (1 - roundness);
  return { x: blob.x, y: blob.y, radius, roundness, ink, ground, clutter, misfit };
}

/**
 * Tries every grey level, so that a pip in shadow is found as well as one in the light. A pip darker than `bold`
 * is far darker than its die, so fewer levels do there. `searched` may have parts blacked out.
 */
export function findSpots(picture: Picture, searched: Picture, white: number, bold: number): Spot[] {
  const levels: number[] = [];
  for (let level = 0.95 * white; level > 0.07 * white; ) {
    levels.push(level);
    level -= Math.max(0.07 * level, (level < bold ? 0.06 : 0.03) * white);
  }
  const area = { least: 9, most: picture.pixels.length / 40 };
  const candidates = findBlobs(searched, 'darker', levels, area)
    .flatMap((blob) => asSpot(picture, blob) ?? [])
    .sort((a, b) => a.misfit - b.misfit);
  const weight = (spot: Spot): number => spot.radius * (spot.ground - spot.ink) * (1 - spot.clutter);
  const likeliest = candidates.map(weight).sort((a, b) => b - a)[MOST_SPOTS * 8] ?? 0;
  const spots: Spot[] = [];
  for (const spot of candidates) {
    if (weight(spot) <= likeliest) continue;
    if (spots.every((other) => distance(spot, other) > Math.max(spot.radius, other.radius))) spots.push(spot);
  }
  return spots.sort((a, b) => weight(b) - weight(a)).slice(0, MOST_SPOTS);
}
