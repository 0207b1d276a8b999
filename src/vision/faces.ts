import { evennessOf } from './evenness.ts';
import { distance, mean, median, outOfFrame, ratio } from './measure.ts';
import { type Outline, overlap, remoteness, traceOutline } from './outline.ts';
import { findPatterns, type Pattern, pipRadius, suitsFace } from './patterns.ts';
import { greyAtShare, pixelAt } from './picture.ts';
import { CASTS, type Cast } from './rays.ts';
import type { Colour, Picture } from './reading.ts';
import { contrastOf, type Spot } from './spots.ts';

/** The top of a die. */
export interface Face extends Outline {
  pips: Spot[];
  ground: number;
}

/** The dice that the tray has learnt, in pixels of the picture being read. */
export interface UsualDie {
  half: number;
  pipRadius: number;
  colours: readonly Colour[];
}

/** Not a spread, which would give each face a hidden class of its own and slow all that handles them. */
export function faceOf(outline: Outline, pips: Spot[], ground: number): Face {
  return Object.assign({}, outline, { pips, ground });
}

/** A quick look that spares most false patterns their rays: a face is light between its pips. */
function lightBetween(picture: Picture, pattern: Pattern, ground: number): boolean {
  const radius = Math.max(0.8 * pattern.reach, 1.7 * pipRadius(pattern) + 1);
  let dark = 0;
  for (let step = 0; step < 24; step++) {
    const at = outOfFrame({ x: pattern.x, y: pattern.y, angle: (step * Math.PI) / 12 }, { x: radius, y: 0 });
    if (pattern.pips.some((pip) => distance(pip, at) < 1.4 * pip.radius + 1.5)) continue;
    if (Math.abs(pixelAt(picture, at.x, at.y) / ground - 1) > 0.25) dark++;
  }
  return dark <= 4;
}

function asFace(picture: Picture, pattern: Pattern, ground: number, cast: Cast): Face | undefined {
  const { pips } = pattern;
  const half = pips.length === 1 ? 5.5 * pipRadius(pattern) : 1.45 * pattern.reach;
  const outline = traceOutline(picture, pattern, { ground, half, pips }, cast);
  if (!outline || outline.edges < 2 || outline.floor > 0.85 * ground) return undefined;
  if (!suitsFace(pattern, outline.half, outline.angle)) return undefined;
  // The fewer the pips, the less they prove, and the more the outline must.
  if (pips.length <= 4 && outline.nearest < 0.7) return undefined;
  if (pips.length <= 2 && outline.half < 9) return undefined;
  if (pips.length === 1 && !outline.corners.some((reach) => reach > 1.14 && reach < 1.7)) return undefined;
  // Four pips this close could be part of a six, unless the die ends squarely all around them.
  const crowded = pips.length === 4 && pattern.reach < 2.6 * pipRadius(pattern);
  if (crowded && (outline.edges < 4 || Math.max(...outline.sides) > 1.15 * outline.half)) return undefined;
  const { darkest } = evennessOf(picture, outline, pips);
  if (darkest > Math.max(0.06, 0.7 * mean(pips.map(contrastOf)))) return undefined;
  return faceOf(outline, pips, ground);
}

function bestFace(picture: Picture, pattern: Pattern): Face | undefined {
  const ground = median(pattern.pips.map((pip) => pip.ground));
  if (!lightBetween(picture, pattern, ground)) return undefined;
  let best: Face | undefined;
  // A lone pale spot is not worth a second look: a cloth has hundreds.
  const bold =
    pattern.pips.length > 1 || pattern.pips.some((pip) => contrastOf(pip) > 0.3 && pip.clutter < 0.15);
  for (const cast of bold ? CASTS : CASTS.slice(0, 1)) {
    const face = asFace(picture, pattern, ground, cast);
    if (face && face.edges > (best?.edges ?? 0)) best = face;
    if (best?.edges === 4) break;
  }
  return best;
}

/** Whether a one or a two is rather a blank with specks: too slight for its die, or beside the pips of dice of its size. */
function isSpeckled({ pips, half }: Face, faces: readonly Face[], usual: UsualDie | undefined): boolean {
  const radius = mean(pips.map((pip) => pip.radius));
  // Some dice have a one far larger than their other pips.
  if (pips.length > 2 || (pips.length === 2 && radius > 0.15 * half)) return false;
  if (radius < 0.14 * half && radius < 3.5) return true;
  if (usual && ratio(usual.half, half) < 1.3 && radius < 0.58 * usual.pipRadius) return true;
  const peers = faces.filter((face) => ratio(face.half, half) < 1.3);
  return peers.some((peer) => peer.pips.every((other) => radius < 0.58 * other.radius));
}

/** Two holes in a cloth can pass for a two, but one with hardly an outline, and far dimmer than any die. */
function isWeave({ pips, edges, ground }: Face, faces: readonly Face[]): boolean {
  const firm = faces.filter((face) => face.edges === 4);
  return (
    pips.length <= 2 && edges <= 2 && firm.length > 0 && firm.every((face) => ground < 0.72 * face.ground)
  );
}

/** The faces that have pips. Where touching dice can be read in two ways, the better edged wins. */
export function findFaces(picture: Picture, spots: readonly Spot[], usual: UsualDie | undefined): Face[] {
  const floor = greyAtShare(picture, 0.4);
  const candidates: Face[] = [];
  let usualRadius = 0;
  const settled = new Set<Spot>();
  for (const pattern of findPatterns(spots)) {
    if (pattern.pips.some((pip) => settled.has(pip))) continue;
    if (pattern.pips.every((pip) => pip.ground < 1.15 * floor || pip.clutter > 0.25)) continue;
    // Dice in one tray are roughly of a size, and on a rough cloth this saves most of the work.
    if (pattern.pips.length <= 2 && pipRadius(pattern) < 0.4 * usualRadius) continue;
    const face = bestFace(picture, pattern);
    if (!face) continue;
    candidates.push(face);
    if (face.edges < 4) continue;
    for (const pip of face.pips) settled.add(pip);
    if (face.pips.length > 1) usualRadius ||= pipRadius(pattern);
  }
  const merit = (face: Face): number => face.edges + 0.6 * face.pips.length;
  const faces: Face[] = [];
  for (const face of candidates.sort((a, b) => merit(b) - merit(a))) {
    if (!faces.some((other) => overlap(face, other))) faces.push(face);
  }
  // The weave of a cloth has holes that pass for tiny ones and twos.
  const largest = Math.max(...faces.map(({ half }) => half));
  const large = faces.filter(({ half, pips }) => pips.length > 2 || half > 0.42 * largest);
  return large.filter((face) => !isSpeckled(face, large, usual) && !isWeave(face, large));
}

/** A side with no edge needs a neighbour to explain it. Otherwise this may be part of a larger face. */
export function isUnbounded(face: Face, faces: readonly Face[]): boolean {
  // A face that is as large as a sound one is whole, and what runs on beyond one side is its flank.
  const isWhole =
    face.edges === 3 &&
    faces.some(({ edges, half, pips }) => edges === 4 && pips.length > 0 && ratio(half, face.half) < 1.15);
  const open = face.sides.filter((away, side) => {
    if (away < (isWhole ? 2.3 : 1.8) * face.half) return false;
    const facing = { x: face.x, y: face.y, angle: face.angle + (side * Math.PI) / 2 };
    const beyond = outOfFrame(facing, { x: 1.4 * face.half, y: 0 });
    return !faces.some((other) => other !== face && remoteness(other, beyond) < 1.3);
  });
  return open.length > (face.pips.length <= 4 ? 0 : 1);
}
