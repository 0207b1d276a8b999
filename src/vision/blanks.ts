import { type Run, runsOf } from './blobs.ts';
import { evennessOf } from './evenness.ts';
import { type Face, faceOf, type UsualDie } from './faces.ts';
import { type Leftover, SMALLEST_HALF } from './leftovers.ts';
import { distance, outOfFrame, ratio } from './measure.ts';
import { type Outline, overlap, remoteness, steadiestArc, traceOutline } from './outline.ts';
import { CASTS, type Cast } from './rays.ts';
import type { Circle, Picture, Point } from './reading.ts';
import { contrastOf, type Spot } from './spots.ts';

/** What a blank is held against: the dice found so far, those learnt, and the spots that are no die's pips. */
interface Company {
  dice: readonly Face[];
  usual: UsualDie | undefined;
  unclaimed: readonly Spot[];
}

const WIDEST_HOLE = 4;

/** Closes the narrow gaps in each row that specks and gleams leave. */
function withoutHoles(runs: readonly Run[]): Run[] {
  const closed: Run[] = [];
  for (const run of runs) {
    const last = closed.at(-1);
    if (last?.y === run.y && run.from - last.to <= WIDEST_HOLE) last.to = run.to;
    else closed.push({ y: run.y, from: run.from, to: run.to });
  }
  return closed;
}

/** One sweep, forwards or back, of a chamfer distance transform. Gives the greatest depth. */
function sweep(depth: Float32Array, width: number, way: number): number {
  let deepest = 0;
  for (let at = way > 0 ? 0 : depth.length - 1; at >= 0 && at < depth.length; at += way) {
    if (depth[at] === 0) continue;
    const row = at - way * width;
    const straight = Math.min(depth[at - way] as number, depth[row] as number) + 1;
    const slanted = Math.min(depth[row - 1] as number, depth[row + 1] as number) + Math.SQRT2;
    depth[at] = Math.min(depth[at] as number, straight, slanted);
    deepest = Math.max(deepest, depth[at] as number);
  }
  return deepest;
}

function deeperThan(depth: Float32Array, least: number): number[] {
  const deep: number[] = [];
  for (let at = 0; at < depth.length; at++) if ((depth[at] as number) >= least) deep.push(at);
  return deep;
}

/** The deepest pixels of a leftover, each as the largest circle around it that the leftover holds. In full-size pixels. */
function depths(thing: Leftover): Circle[] {
  const runs = withoutHoles(runsOf(thing));
  const left = runs.reduce((least, { from }) => Math.min(least, from), Infinity) - 1;
  const top = (runs[0]?.y ?? 0) - 1;
  const width = runs.reduce((most, { to }) => Math.max(most, to), 0) - left + 1;
  const depth = new Float32Array(width * ((runs.at(-1)?.y ?? 0) - top + 2));
  for (const { y, from, to } of runs)
    depth.fill(1e6, (y - top) * width + from - left, (y - top) * width + to - left);
  sweep(depth, width, 1);
  return deeperThan(depth, 0.7 * sweep(depth, width, -1))
    .map((at) => ({
      x: 2 * (left + (at % width)) + 0.5,
      y: 2 * (top + Math.floor(at / width)) + 0.5,
      radius: 2 * (depth[at] as number) - 1,
    }))
    .sort((a, b) => b.radius - a.radius);
}

/** The middle between two facing sides, or a half from the nearer if the other is a neighbour's. */
function shift(ahead: number, behind: number, half: number): number {
  if (ahead + behind < 2.7 * half) return (ahead - behind) / 2;
  if (Math.min(ahead, behind) > 1.5 * half) return 0;
  return ahead < behind ? ahead - half : half - behind;
}

function squareNear(
  picture: Picture,
  seed: Circle,
  expected: number | undefined,
  cast: Cast,
): Outline | undefined {
  const search = {
    ground: evennessOf(picture, { x: seed.x, y: seed.y, angle: 0, half: seed.radius }, []).ground,
    half: seed.radius,
    pips: [],
  };
  const rough = traceOutline(picture, seed, search, cast);
  if (!rough) return undefined;
  const [right, down, left, up] = rough.sides as [number, number, number, number];
  const across = Math.min(right + left, down + up) / 2;
  const half = across < 1.4 * seed.radius ? across : (expected ?? seed.radius);
  const middle: Point = outOfFrame(rough, { x: shift(right, left, half), y: shift(down, up, half) });
  return traceOutline(picture, middle, search, cast);
}

/** A cube that shows two flanks has six corners, of which two opposite ones are still a square's. */
function isCubeAtASlant({ edges, corners }: Outline): boolean {
  return edges === 4 && corners.filter((reach) => reach > 1.17 && reach < 1.5).length >= 2;
}

/** Dice that lie against a disc lend it their corners. Its arc still shows, if only in another tracing of it. */
function mayBeDisc(outline: Outline, tracings: readonly Outline[], usual: UsualDie | undefined): boolean {
  const { edges, corners } = outline;
  if (edges === 4 && (usual || corners.every((reach) => reach > 1.12))) return false;
  const isRound = (other: Outline): boolean =>
    remoteness(outline, other) < 0.3 && steadiestArc(other, 26) < 1.075;
  return steadiestArc(outline, 13) < 1.075 || tracings.some(isRound);
}

/** Nothing on a blank says that it is a die, so it must be as square, even, large and light as one. */
function asBlank(picture: Picture, outline: Outline, { dice, usual }: Company): Face | undefined {
  const { ground, darkest, brightest } = evennessOf(picture, outline, []);
  const isOfSize = ({ half }: { half: number }): boolean => ratio(1.05 * half, outline.half) < 1.22;
  const familiar = usual !== undefined && isOfSize(usual);
  // A disc has no corners. A ray that runs on into a neighbour is no proof of one.
  const corners = outline.corners.filter((reach) => reach > (familiar ? 1.08 : 1.12));
  const square =
    outline.edges >= (dice.length > 0 ? 2 : 3) &&
    outline.nearest > 0.85 &&
    (corners.length >= 3 || isCubeAtASlant(outline)) &&
    corners.filter((reach) => reach < 1.65).length >= (dice.length > 0 ? 1 : 2);
  const even = darkest < 0.6 && brightest < 0.25;
  const likeTheRest =
    dice.length === 0
      ? familiar || !usual
      : dice.some((die) => (familiar || isOfSize(die)) && ratio(die.ground, ground) < 1.4);
  const clear = outline.floor < 0.7 * ground && !dice.some((die) => overlap(die, outline));
  return square && even && likeTheRest && clear ? faceOf(outline, [], ground) : undefined;
}

/** Whether a square is so good, and fills the seed's circle so well, that more rays would find no better. */
function isPlainly(outline: Outline, seed: Circle): boolean {
  const square =
    outline.edges === 4 &&
    outline.nearest > 0.9 &&
    outline.corners.every((reach) => reach > 1.15 && reach < 1.5);
  return square && outline.half > 0.85 * seed.radius && remoteness(outline, seed) < 0.7;
}

/** Such a seed is only the room between the pips of a die that could not be read. */
function isPipBeside(spot: Spot, seed: Circle): boolean {
  const bold = spot.roundness > 0.85 && contrastOf(spot) > 0.6 && spot.clutter < 0.25;
  return bold && spot.radius > 0.35 * seed.radius && distance(spot, seed) < 1.3 * (seed.radius + spot.radius);
}

/** The blank dice in a leftover, which may be several that touch. */
export function findBlanks(picture: Picture, thing: Leftover, company: Company): Face[] {
  const { dice, usual, unclaimed } = company;
  const seeds: Circle[] = [];
  for (const circle of depths(thing)) {
    if (seeds.length < 16 && seeds.every((seed) => distance(seed, circle) > 0.8 * seed.radius))
      seeds.push(circle);
  }
  const blanks: Face[] = [];
  const outlines: Outline[] = [];
  const halves = dice.map(({ half }) => half);
  const least = 0.45 * (dice.length > 0 ? Math.min(...halves) : SMALLEST_HALF);
  const clear = seeds.filter(
    (seed) => seed.radius > least && !unclaimed.some((spot) => isPipBeside(spot, seed)),
  );
  for (const cast of CASTS) {
    for (const seed of clear) {
      const isFound = outlines.some((outline) => isPlainly(outline, seed));
      const outline = isFound ? undefined : squareNear(picture, seed, dice[0]?.half, cast);
      if (outline) outlines.push(outline);
    }
  }
  for (const outline of outlines.sort((a, b) => b.edges - a.edges || b.half - a.half)) {
    const blank = asBlank(picture, outline, { dice: [...dice, ...blanks], usual, unclaimed });
    if (blank && !mayBeDisc(outline, outlines, usual)) blanks.push(blank);
  }
  return blanks;
}
