import { exposed, hueGap, indexAt, squaredGapAt } from './colour.ts';
import type { Lighting } from './lighting.ts';
import { centreOf, distance } from './measure.ts';
import { findPatches, type Patch, toleranceAt } from './patches.ts';
import type { Circle, Colour, Picture, Point } from './reading.ts';

/** A patch of plain colour that stands out from the tray: a die, dice that touch, or a stranger. */
export interface Body extends Circle {
  colour: Colour;
  /** A sample of its pixels. Like its place, they are in the full-size picture. */
  points: Point[];
  /** How it stands out. A `darker` one has the tray's own hue, and may be a shadow. */
  look: 'lighter' | 'darker' | 'tinted';
  hasLightPips: boolean;
  atEdge: boolean;
  /** The share of its rim where the colour changes at once. */
  sharpness: number;
  /** Half its width, across its narrower way. */
  girth: number;
}

/** In pixels of the half-size picture: half of what the smallest die covers. */
const LEAST_AREA = 70;
/** What is lighter still on a body paler than this is a gleam. */
const PALEST_BODY = 190;
const MOST_BODIES = 40;
const OTHER_HUE = 17;
const SAMPLES = 48;

interface Direction {
  dx: number;
  dy: number;
}

const WAYS: readonly Direction[] = [
  { dx: 1, dy: 0 },
  { dx: -1, dy: 0 },
  { dx: 0, dy: 1 },
  { dx: 0, dy: -1 },
];

function lookOf(colour: Colour, tray: Colour): Body['look'] | undefined {
  if (colour[0] > 1.25 * tray[0] + 12) return 'lighter';
  if (hueGap(colour, tray) > OTHER_HUE) return 'tinted';
  return colour[0] < 0.8 * tray[0] - 10 ? 'darker' : undefined;
}

/** The half-size picture, and the patch that each of its pixels is in. */
interface Patchwork {
  small: Picture;
  labels: Int32Array;
}

/** How many looks outwards met the patch's rim, and of those how many a sharp one, and a light pip's. */
interface Rim {
  all: number;
  sharp: number;
  lightPips: number;
  atEdge: boolean;
}

function inPatch(
  { small: { width, height }, labels }: Patchwork,
  label: number,
  x: number,
  y: number,
): boolean {
  return x >= 0 && x < width && y >= 0 && y < height && labels[y * width + x] === label;
}

function isEnclosed(patchwork: Patchwork, { label, members }: Patch, x: number, y: number): boolean {
  const pipReach = Math.ceil(0.3 * Math.sqrt(members.length));
  for (const { dx, dy } of WAYS) {
    let step = 1;
    while (step <= pipReach && !inPatch(patchwork, label, x + step * dx, y + step * dy)) step++;
    if (step > pipReach) return false;
  }
  return true;
}

/** Looks one way from a pixel of the patch for its rim: is it sharp, and is it the rim of a light pip? */
function lookOut(patchwork: Patchwork, patch: Patch, from: number, { dx, dy }: Direction, rim: Rim): void {
  const { small, labels } = patchwork;
  const { width, height } = small;
  const { colour, label } = patch;
  let at = from;
  while (labels[at] === label) at += dy * width + dx;
  const x = at % width;
  const y = (at / width) | 0;
  if (x < 1 || y < 1 || x > width - 2 || y > height - 2) {
    rim.atEdge = true;
    return;
  }
  const least = 1.9 * toleranceAt(colour[0]);
  const beyond = indexAt(small, x + 2 * dx, y + 2 * dy);
  const further = indexAt(small, x + 4 * dx, y + 4 * dy);
  const gap = Math.max(squaredGapAt(small, beyond, colour), squaredGapAt(small, further, colour) / 2.25);
  rim.all++;
  if (gap > least * least) rim.sharp++;
  const isLight = (small.pixels[beyond] as number) > colour[0] + least;
  if (isLight && isEnclosed(patchwork, patch, x + 2 * dx, y + 2 * dy)) rim.lightPips++;
}

function girthOf(points: readonly Point[], middle: Point): number {
  let across = 0;
  let down = 0;
  let skew = 0;
  for (const { x, y } of points) {
    across += (x - middle.x) * (x - middle.x);
    down += (y - middle.y) * (y - middle.y);
    skew += (x - middle.x) * (y - middle.y);
  }
  return Math.sqrt((1.5 * Math.max(0, across + down - Math.hypot(across - down, 2 * skew))) / points.length);
}

function sampleOf({ members }: Patch): number[] {
  const sample: number[] = [];
  for (let index = 0.5; index < SAMPLES; index++)
    sample.push(members[Math.floor((index * members.length) / SAMPLES)] as number);
  return sample;
}

function asBody(patchwork: Patchwork, patch: Patch, { tray, columns, rows }: Lighting): Body | undefined {
  const { colour, members } = patch;
  const { width } = patchwork.small;
  const seed = members[0] as number;
  const gain = (columns[seed % width] as number) * (rows[Math.floor(seed / width)] as number);
  const look = lookOf(colour, tray) ?? lookOf(colour, exposed(tray, gain));
  if (!look || members.length > 0.4 * patchwork.labels.length) return undefined;
  const sample = sampleOf(patch);
  const points = sample.map((at) => ({ x: 2 * (at % width) + 0.5, y: 2 * Math.floor(at / width) + 0.5 }));
  const middle = centreOf(points);
  const girth = girthOf(points, middle);
  if (girth < 9) return undefined;
  const rim = { all: 0, sharp: 0, lightPips: 0, atEdge: false };
  for (const at of sample) for (const way of WAYS) lookOut(patchwork, patch, at, way, rim);
  const { all, sharp, lightPips, atEdge } = rim;
  // A sheen splits a die into patches that fade into each other, so a bold colour needs less of a rim.
  const bold = colour[0] < 0.45 * tray[0] || hueGap(colour, tray) > 2.5 * OTHER_HUE;
  if (sharp < (bold ? 0.3 : 0.6) * all) return undefined;
  const radius = 2 * Math.sqrt(members.length / Math.PI);
  return {
    x: middle.x,
    y: middle.y,
    radius,
    colour,
    points,
    look,
    hasLightPips: lightPips > 2 && colour[0] < PALEST_BODY,
    atEdge,
    sharpness: sharp / all,
    girth,
  };
}

function adjoin(a: Body, b: Body): boolean {
  const gap = 0.75 * Math.min(a.girth, b.girth) + 6;
  if (distance(a, b) > 2.5 * (a.radius + b.radius)) return false;
  return a.points.some((one) => b.points.some((other) => distance(one, other) < gap));
}

/** A ring of paint, around a glossy top that mirrors the lamp. */
export function isRim({ girth, radius }: Body): boolean {
  return girth > 1.25 * radius;
}

export function mayBeShadow({ look, hasLightPips }: Body): boolean {
  return look === 'darker' && !hasLightPips;
}

/** A pip of `other`, a flank or its rounded rim. */
function isPartOf(body: Body, other: Body): boolean {
  if (body.radius >= other.radius || mayBeShadow(other)) return false;
  const isFlank = body.girth < 0.75 * other.girth && hueGap(body.colour, other.colour) < 2 * OTHER_HUE;
  return (
    (isFlank || body.radius < 0.65 * other.radius || distance(body, other) < other.radius) &&
    adjoin(body, other)
  );
}

/** The bodies that give dice their colours: not their pips, flanks and shadows, nor what reaches in from outside. */
export function topsAmong(bodies: readonly Body[]): Body[] {
  const inside = bodies.filter((body) => !body.atEdge);
  const allDark = inside.every(({ look }) => look === 'darker');
  const isShadow = (body: Body): boolean =>
    mayBeShadow(body) &&
    (!allDark ||
      inside.some(
        (other) => (other.hasLightPips || other.colour[0] < body.colour[0]) && adjoin(body, other),
      ));
  const solid = inside.filter((body) => !isShadow(body));
  return solid.filter((body) => !solid.some((other) => isPartOf(body, other)));
}

/** `small` is the half-size picture. The largest come first. */
export function findBodies(small: Picture, lighting: Lighting): Body[] {
  const { patches, labels } = findPatches(small, lighting, LEAST_AREA);
  return patches
    .flatMap((patch) => asBody({ small, labels }, patch, lighting) ?? [])
    .sort((a, b) => b.radius - a.radius)
    .slice(0, MOST_BODIES);
}
