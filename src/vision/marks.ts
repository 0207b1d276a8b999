import { colourAt, difference, indexAt, medianColourAt, squaredGapAt } from './colour.ts';
import { evennessOf } from './evenness.ts';
import type { Face } from './faces.ts';
import { isInAny, outOfFrame, quantile } from './measure.ts';
import type { Colour, Picture, Point } from './reading.ts';

/** A face is sampled on a grid of this many steps to its half edge, out to `REACH` steps. */
const STEPS = 10;
const REACH = 9;
const SIDE = 2 * REACH + 1;
const DISC = [0, -1, 1, -SIDE, SIDE];
const RING = [3, -3, 3 * SIDE, -3 * SIDE, 2 * SIDE + 2, 2 * SIDE - 2, 2 - 2 * SIDE, -2 - 2 * SIDE];
/** As shares of the face's brightness: a mark that is suspect where a pip belongs, and one that is anywhere. */
const FAINT = 0.045;
const BOLD = 0.3;
const TURNS = Array.from({ length: 16 }, (_, step) => (step * Math.PI) / 8);
/** In place of how far a sample is from the body's colour, where a pip covers it. */
const ON_A_PIP = -1;

/** The indices of a square grid of pixels on a face, `step` halves apart, with -1 for those near a pip. */
function gridOn(
  picture: Picture,
  face: Face,
  reach: number,
  step: number,
  pipFactor: number,
  pipMargin: number,
): number[] {
  const { x, y, angle, half, pips } = face;
  const cos = step * half * Math.cos(angle);
  const sin = step * half * Math.sin(angle);
  const indices: number[] = [];
  for (let v = -reach; v <= reach; v++) {
    for (let u = -reach; u <= reach; u++) {
      const atX = x + u * cos - v * sin;
      const atY = y + u * sin + v * cos;
      indices.push(isInAny(pips, atX, atY, pipFactor, pipMargin) ? -1 : indexAt(picture, atX, atY));
    }
  }
  return indices;
}

/** Its colour between the pips. */
export function colourOfFace(picture: Picture, face: Face): Colour {
  const clear = gridOn(picture, face, 3, 0.22, 1.2, 0).filter((at) => at >= 0);
  return medianColourAt(picture, clear.length > 0 ? clear : gridOn(picture, face, 3, 0.22, 0, 0));
}

/** Dirt never lightens a blank's middle, but pale pips that run together do. */
function isMottled(picture: Picture, face: Face): boolean {
  const { ground, brightest } = evennessOf(
    picture,
    { x: face.x, y: face.y, angle: face.angle, half: 0.55 * face.half },
    [],
  );
  const least = (ground > 240 ? 0.35 : 0.8) * FAINT * Math.max(ground, 150);
  if (brightest * ground <= least) return false;
  // Beside a stain the clean part looks light too, but it is no lighter than the rest of the face.
  const greysAt = (reaches: number[]): number[] =>
    reaches.flatMap((reach) =>
      TURNS.map(
        (angle) =>
          colourAt(picture, outOfFrame({ x: face.x, y: face.y, angle }, { x: reach * face.half, y: 0 }))[0],
      ),
    );
  return quantile(greysAt([0.1, 0.2, 0.3]), 0.9) - quantile(greysAt([0.45, 0.6]), 0.6) > 0.7 * least;
}

/** How far each sample is from the body's colour, as a share of its brightness. */
function offsOf(picture: Picture, samples: readonly number[], body: Colour): Float64Array {
  const offs = new Float64Array(samples.length).fill(ON_A_PIP);
  for (let index = 0; index < samples.length; index++) {
    const at = samples[index] as number;
    if (at >= 0) offs[index] = Math.sqrt(squaredGapAt(picture, at, body)) / Math.max(body[0], 150);
  }
  return offs;
}

function leastOnDisc(offs: Float64Array, index: number): number {
  let least = Infinity;
  for (const step of DISC) least = Math.min(least, offs[index + step] as number);
  return least;
}

/** How plainly the samples about one stand clear of the ring around them. */
function markAt(
  offs: Float64Array,
  index: number,
  faint: number,
  isLight: boolean,
): 'bold' | 'faint' | undefined {
  const inside = leastOnDisc(offs, index);
  if (inside < faint) return undefined;
  const ring = RING.map((step) => offs[index + step] as number).sort((a, b) => b - a);
  if (inside - Math.max(0, ring[2] as number) > BOLD) return 'bold';
  // Dirt only darkens, so a light mark need only stand clear of half of the neighbours that no pip hides.
  const rim = Math.max(0, ring[isLight ? ring.filter((off) => off !== ON_A_PIP).length >> 1 : 1] as number);
  return inside - rim > faint && inside > 2 * rim ? 'faint' : undefined;
}

/**
 * Whether a face may have pips that were not counted: faded, burnt out, or of the body's own grey. A speck is
 * too small to pass for one, and a stain too soft or in the wrong place.
 */
export function hasUncountedPips(picture: Picture, face: Face): boolean {
  if (face.pips.length === 0 && isMottled(picture, face)) return true;
  const samples = gridOn(picture, face, REACH, 1 / STEPS, 1.3, 1);
  const body = colourOfFace(picture, face);
  const offs = offsOf(picture, samples, body);
  const faint = body[0] > 250 ? FAINT / 2 : FAINT;
  const marks: Point[] = [];
  for (let y = 3 - REACH; y <= REACH - 3; y++) {
    for (let x = 3 - REACH; x <= REACH - 3; x++) {
      const index = (y + REACH) * SIDE + x + REACH;
      if ((offs[index] as number) < faint) continue;
      const mark = markAt(offs, index, faint, (picture.pixels[samples[index] as number] as number) > body[0]);
      if (mark === 'bold') return true;
      if (mark) marks.push({ x, y });
    }
  }
  const isCentral = ({ x, y }: Point): boolean => Math.hypot(x, y) < 0.2 * STEPS;
  const facesAnother = (mark: Point): boolean =>
    Math.hypot(mark.x, mark.y) > 0.4 * STEPS &&
    marks.some(({ x, y }) => isCentral({ x: x + mark.x, y: y + mark.y }));
  return marks.some((mark) => isCentral(mark) || facesAnother(mark));
}

/** Four blanks in a block look like one large one, but for the hole where they meet. */
export function mayBeBlock(picture: Picture, face: Face, faces: readonly Face[]): boolean {
  if (faces.some(({ pips }) => pips.length > 0) || face.half < 30) return false;
  const body = colourOfFace(picture, face);
  return difference(colourAt(picture, face), body) > 3 * FAINT * Math.max(body[0], 150);
}
