import { type Frame, intoFrame, outOfFrame } from './measure.ts';
import { medianGrey } from './picture.ts';
import type { Cast, Ray, Search } from './rays.ts';
import type { Picture, Point } from './reading.ts';

/** The square around a point, as rays from that point find it. */
export interface Outline extends Frame {
  /** Half the length of an edge. */
  half: number;
  /** How far off each side is: towards +x, +y, -x and -y of the frame. Infinity where there is none. */
  sides: number[];
  /** How many sides are straight and where the square would have them. */
  edges: number;
  /** How far the corners reach, in halves, the shortest first: 1 for a disc, 1.41 for a sharp square. */
  corners: number[];
  /** The length of each ray, in turn. */
  lengths: readonly number[];
  /** The shortest ray, in halves. */
  nearest: number;
  /** The grey just outside. */
  floor: number;
}

const RAYS = 64;
const QUARTER = RAYS / 4;
const STEP = (2 * Math.PI) / RAYS;
/** The rays that meet the straight part of a side, counted from the one that meets it squarely. */
const FAN = [-4, -3, -2, -1, 0, 1, 2, 3, 4];

const SLANTS = FAN.map((turn) => Math.cos(turn * STEP));
const depths = new Float64Array(FAN.length);

function sideAt(lengths: number[], ray: number): { away: number; stray: number } {
  for (let count = 0; count < FAN.length; count++) {
    const depth =
      (lengths[(ray + (FAN[count] as number) + RAYS) % RAYS] as number) * (SLANTS[count] as number);
    let at = count;
    for (; at > 0 && (depths[at - 1] as number) > depth; at--) depths[at] = depths[at - 1] as number;
    depths[at] = depth;
  }
  const away = depths[4] as number;
  if (away === Infinity || away === 0) return { away, stray: 0.15 };
  let stray = 0;
  for (let at = 0; at < FAN.length; at++)
    stray += Math.min(0.15, Math.abs((depths[at] as number) / away - 1));
  return { away, stray: stray / FAN.length };
}

const HEADINGS = Array.from({ length: RAYS }, (_, ray) => ({
  x: Math.cos(ray * STEP),
  y: Math.sin(ray * STEP),
}));

/** The length of every ray, and the grey beyond each that met an edge. */
function castAround(
  picture: Picture,
  { x, y }: Point,
  { ground, half, pips }: Search,
  cast: Cast,
): { lengths: number[]; beyond: number[] } {
  // One ray is turned about, since they are cast by the thousand.
  const grown = pips.map((pip) => ({ x: pip.x, y: pip.y, radius: pip.radius * 1.3 + 1.5 }));
  const ray: Ray = { x, y, heading: { x: 1, y: 0 }, ground, half, pips: grown, beyond: -1 };
  const lengths: number[] = [];
  const beyond: number[] = [];
  for (const heading of HEADINGS) {
    ray.heading = heading;
    const length = cast(picture, ray);
    lengths.push(length);
    if (length < Infinity) beyond.push(ray.beyond);
  }
  return { lengths, beyond };
}

/**
 * Two sides are enough to place the square, because the others may be hidden: by a die that touches
 * it, or by the die's own flank, which shows away from the middle of the picture.
 */
export function traceOutline(picture: Picture, from: Point, search: Search, cast: Cast): Outline | undefined {
  const { lengths, beyond } = castAround(picture, from, search, cast);
  const all = lengths.map((_, ray) => sideAt(lengths, ray));
  const around = <T>(list: T[], turn: number): T[] =>
    [0, 1, 2, 3].map((side) => list[(turn + side * QUARTER) % RAYS] as T);
  const strays = all
    .slice(0, QUARTER)
    .map((_, turn) => around(all, turn).reduce((sum, s) => sum + s.stray, 0));
  const turn = strays.indexOf(Math.min(...strays));
  const sides = around(all, turn);
  const [first, second] = sides.map(({ away }) => away).sort((a, b) => a - b) as [number, number];
  if (first === 0 || second === Infinity) return undefined;
  const half = (first + second) / 2;
  // A flank shows on one side only, so of two facing sides one is the face's own.
  const lopsided = [0, 1].some((side) => {
    const pair = [sides[side], sides[side + 2]].map((one) => (one?.away ?? 0) / first);
    return Math.min(...pair) > 1.3 && Math.max(...pair) < 2;
  });
  // Four dice in a block make a square too, but one with a notch in the middle of each side.
  const notched = sides.every(({ away }, side) =>
    [-1, 0, 1].some(
      (step) => (lengths[(turn + side * QUARTER + step + RAYS) % RAYS] as number) < 0.96 * away - 0.5,
    ),
  );
  if (lopsided || notched || second > 1.35 * first) return undefined;
  const straight = 0.045 + 0.4 / half;
  return {
    x: from.x,
    y: from.y,
    angle: turn * STEP,
    half,
    sides: sides.map(({ away }) => away),
    edges: sides.filter(({ away, stray }) => stray < straight && away < 1.7 * half).length,
    corners: around(lengths, turn + QUARTER / 2)
      .map((length) => length / half)
      .sort((a, b) => a - b),
    lengths,
    nearest: Math.min(...lengths) / half,
    floor: medianGrey(beyond),
  };
}

/**
 * How much the rays vary in length where they vary least over this many in a row, as a ratio. A square's
 * change all the way round. A disc's do not, even where dice hide most of it.
 */
export function steadiestArc({ lengths }: Outline, rays: number): number {
  let least = Infinity;
  for (let first = 0; first < RAYS; first++) {
    let shortest = Infinity;
    let longest = 0;
    for (let ray = first; ray < first + rays; ray++) {
      shortest = Math.min(shortest, lengths[ray % RAYS] as number);
      longest = Math.max(longest, lengths[ray % RAYS] as number);
    }
    if (longest / shortest < least) least = longest / shortest;
  }
  return least;
}

/** Where each row crosses the die as the camera sees it, flanks included, grown by `margin` halves. */
export function silhouette(outline: Outline, margin: number): (row: number) => { from: number; to: number } {
  const sides = outline.sides.map((away, side) => ({
    away: (away < 1.8 * outline.half ? away : outline.half) + margin * outline.half,
    cos: Math.cos(outline.angle + (side * Math.PI) / 2),
    sin: Math.sin(outline.angle + (side * Math.PI) / 2),
  }));
  return (row: number): { from: number; to: number } => {
    let from = -Infinity;
    let to = Infinity;
    for (const { away, cos, sin } of sides) {
      const crossing = outline.x + (away - (row - outline.y) * sin) / cos;
      if (cos > 0) to = Math.min(to, crossing);
      else from = Math.max(from, crossing);
    }
    return { from, to };
  };
}

/** How far out a point lies, in halves: 1 on the square itself. */
export function remoteness(outline: Outline, point: Point): number {
  const { x, y } = intoFrame(outline, point);
  return Math.max(Math.abs(x), Math.abs(y)) / outline.half;
}

/** Whether two dice would have to lie in each other. */
export function overlap(a: Outline, b: Outline): boolean {
  const pokes = (one: Outline, other: Outline): boolean =>
    [-0.6, 0, 0.6].some((u) =>
      [-0.6, 0, 0.6].some((v) => {
        const { x, y } = intoFrame(other, outOfFrame(one, { x: u * one.half, y: v * one.half }));
        return Math.max(Math.abs(x), Math.abs(y)) < 0.9 * other.half;
      }),
    );
  return pokes(a, b) || pokes(b, a);
}
