import { centreOf, distance, intoFrame, mean, ratio } from './measure.ts';
import type { Point } from './reading.ts';
import { contrastOf, type Spot } from './spots.ts';

/** Spots that lie as the pips of one face do. */
export interface Pattern extends Point {
  pips: Spot[];
  /** From the middle to a corner pip. */
  reach: number;
}

const ROUND_ENOUGH = 0.62;

function alike(a: Spot, b: Spot): boolean {
  return ratio(a.radius, b.radius) < 1.5 && ratio(a.ground, b.ground) < 1.8;
}

/** Two stains on either side of a one do not make it a three. */
function isOneInk(pips: readonly Spot[]): boolean {
  const contrasts = pips.map(contrastOf);
  return Math.min(...contrasts) > 0.4 * Math.max(...contrasts);
}

/** A pip on a die's flank is seen at a slant, so it is narrower and smaller than the one on its top. */
function isSlantedBeside(spot: Spot, top: Spot): boolean {
  return spot.roundness < 0.82 * top.roundness && spot.radius < 0.87 * top.radius;
}

/** Every face is the same upside down: pairs of pips about the middle, and one on it if odd. */
function isFace(pips: Spot[], middle: Point, reach: number): boolean {
  const slack = 0.2 * reach;
  const outer = pips.filter((pip) => distance(pip, middle) > slack);
  if (pips.length - outer.length !== pips.length % 2) return false;
  const mirrored = outer.every((pip) =>
    outer.some((other) => distance(centreOf([pip, other]), middle) < slack * 0.7),
  );
  // Part of a fuller face is more crowded than a two or a four ever is.
  const room = reach / mean(pips.map(({ radius }) => radius));
  if (!mirrored || room < (pips.length === 4 ? 1.8 : 2.05)) return false;
  if (pips.length <= 3) return true;

  const corners = outer.toSorted((p, q) => distance(q, middle) - distance(p, middle));
  const halfway = corners.splice(4);
  const a = corners.shift() as Spot;
  const [b, c] = corners.sort((p, q) => distance(p, a) - distance(q, a)) as [Spot, Spot];
  if (ratio(distance(b, middle), distance(a, middle)) > 1.3) return false;
  const oblong = ratio(distance(a, b), distance(a, c));
  if (oblong > (pips.length === 6 ? 2.1 : room < 2.6 ? 1.1 : 1.35)) return false;
  return (
    halfway.length === 0 ||
    [b, c].some((end) => halfway.some((pip) => distance(pip, centreOf([a, end])) < slack * 0.8))
  );
}

/** The face, if any, that has these two as its furthest pips. */
function patternAcross(a: Spot, b: Spot, spots: readonly Spot[]): Pattern | undefined {
  const reach = distance(a, b) / 2;
  const radius = (a.radius + b.radius) / 2;
  const middle = centreOf([a, b]);
  // What is far smaller or paler than these two is a speck or a stain.
  const palest = 0.5 * Math.min(contrastOf(a), contrastOf(b));
  const pips = within(spots, middle, 1.2 * reach).filter(
    (spot) => spot.radius > 0.62 * radius && contrastOf(spot) > palest,
  );
  if (pips.length > 6 || !pips.every((pip) => alike(pip, a) || alike(pip, b))) return undefined;
  if (pips.length === 2 && (isSlantedBeside(a, b) || isSlantedBeside(b, a))) return undefined;
  if (!isOneInk(pips) || !isFace(pips, middle, reach)) return undefined;
  const { x, y } = centreOf(pips);
  return { x, y, pips, reach };
}

function within(spots: readonly Spot[], { x, y }: Point, reach: number): Spot[] {
  const near: Spot[] = [];
  for (const spot of spots) {
    if ((spot.x - x) * (spot.x - x) + (spot.y - y) * (spot.y - y) < reach * reach) near.push(spot);
  }
  return near;
}

/** The spots after this one that could be across a face from it. */
function partnersOf(spots: readonly Spot[], index: number): Spot[] {
  const a = spots[index] as Spot;
  const partners: Spot[] = [];
  for (let other = index + 1; other < spots.length; other++) {
    const b = spots[other] as Spot;
    const radii = Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y)) / (a.radius + b.radius);
    if (radii >= 1.4 && radii <= 8 && alike(a, b)) partners.push(b);
  }
  return partners;
}

/** Every way to read the spots as faces, parts of fuller faces included. The fullest come first. */
export function findPatterns(spots: readonly Spot[]): Pattern[] {
  const round = spots.filter((spot) => spot.roundness >= ROUND_ENOUGH);
  const patterns = new Map<string, Pattern>();
  for (const [index, a] of round.entries()) {
    patterns.set(`${index}`, { x: a.x, y: a.y, pips: [a], reach: 0 });
    for (const b of partnersOf(round, index)) {
      const pattern = patternAcross(a, b, round);
      if (pattern) patterns.set(pattern.pips.map((pip) => round.indexOf(pip)).join(), pattern);
    }
  }
  return [...patterns.values()].sort((a, b) => b.pips.length - a.pips.length);
}

export function pipRadius({ pips }: Pattern): number {
  return mean(pips.map(({ radius }) => radius));
}

/** Whether the pips are as large and as far apart as they would be on a face of this size and angle. */
export function suitsFace(pattern: Pattern, half: number, angle: number): boolean {
  const radius = pipRadius(pattern) / half;
  if (radius < 0.105 || radius > (pattern.pips.length === 1 ? 0.5 : 0.36)) return false;
  if (pattern.pips.length === 1) return true;
  const places = pattern.pips.map((pip) => intoFrame({ x: pattern.x, y: pattern.y, angle }, pip));
  const furthest = Math.max(...places.flatMap(({ x, y }) => [Math.abs(x), Math.abs(y)]));
  // A two may lie straight. Three in a straight row are half of a six.
  const inCorner = places.some(({ x, y }) => Math.min(Math.abs(x), Math.abs(y)) > 0.4 * furthest);
  return (inCorner || places.length === 2) && pattern.reach > 0.35 * half && furthest < 0.8 * half;
}
