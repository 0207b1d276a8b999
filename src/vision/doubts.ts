import { colourAt, medianColour } from './colour.ts';
import { type Face, isUnbounded } from './faces.ts';
import { type Leftover, placeOf, pointsOf, SMALLEST_HALF } from './leftovers.ts';
import { colourOfFace, hasUncountedPips, mayBeBlock } from './marks.ts';
import { distance, ratio } from './measure.ts';
import { remoteness } from './outline.ts';
import type { Circle, Doubt, DoubtKind } from './reading.ts';
import { contrastOf, type Spot } from './spots.ts';
import { doubtAboutBody, isStrangeBlank, looksLikeShadow, type Scene } from './strangers.ts';
import type { Findings } from './survey.ts';

const WEIGHTIEST_FIRST: DoubtKind[] = ['hand', 'light', 'small', 'edge', 'pips', 'blank', 'object'];

/** As opposed to a speck, a stain or the gleam on a corner. */
function isFitForFace(spot: Spot, { pips, half }: Face): boolean {
  const [pip] = pips;
  if (pip)
    return (
      spot.radius > 0.65 * pip.radius && contrastOf(spot) > 0.55 * contrastOf(pip) && spot.roundness > 0.6
    );
  return spot.radius > 0.115 * half && contrastOf(spot) > 0.5 && spot.roundness > 0.7;
}

/** Whether a spot that no face claims looks like a pip: of a die that was missed, or misread. */
function isStrayPip(spot: Spot, faces: readonly Face[]): boolean {
  const under = faces.find((face) => remoteness(face, spot) < 0.8);
  if (under) return isFitForFace(spot, under);
  if (spot.roundness < 0.7) return false;

  const [own, ...others] = faces.filter((face) => remoteness(face, spot) < 1.35);
  // The gap where several dice meet is dark and round too.
  if (others.length > 0) return false;
  if (own) {
    const twin = (pip: Spot): boolean =>
      ratio(pip.radius, spot.radius) < 1.25 && ratio(pip.ground, spot.ground) < 1.25;
    return remoteness(own, spot) < 1.2 && own.pips.some(twin);
  }

  const pips = faces.flatMap((face) => face.pips);
  if (pips.length === 0) return spot.clutter < 0.12 && contrastOf(spot) > 0.45 && spot.radius > 2.5;
  return pips.some(
    (pip) =>
      ratio(pip.radius, spot.radius) < 1.45 &&
      contrastOf(spot) > 0.6 * contrastOf(pip) &&
      spot.ground > 0.35 * pip.ground &&
      spot.clutter < (spot.ground > 0.75 * pip.ground ? 0.2 : 0.08),
  );
}

function kindOf(thing: Leftover, { view, faces, spots }: Findings): DoubtKind {
  const place = placeOf(thing);
  const area = 4 * thing.area;
  const dieArea = Math.max(...faces.map(({ half }) => 4 * half * half));
  const large = area > Math.max(2.5 * dieArea, 0.03 * view.pixels.length);
  if (thing.atEdge) return large ? 'hand' : 'edge';
  const marked = spots.some((spot) => Math.hypot(spot.x - place.x, spot.y - place.y) < 0.8 * place.radius);
  if (marked) return 'pips';
  return faces.length === 0 || ratio(area, dieArea) < 1.5 ? 'blank' : 'object';
}

/** Too much light leaves nothing of pale pips. A white blank is trusted only if all else is still dark. */
function mayBeBurntOut(face: Face, faces: readonly Face[], { picture, tray }: Scene): boolean {
  if (face.pips.length > 0 || colourOfFace(picture, face)[0] < 250) return false;
  const inks = faces.flatMap(({ pips }) => pips.map((pip) => colourAt(picture, pip)[0]));
  return tray[0] > 170 || inks.some((ink) => ink > 150);
}

/** A stain near the middle of a blank is a faint one. A pip that glare has faded is still well within its face. */
function mayBeStain(
  { pips: [pip, second], nearest }: Face,
  faces: readonly Face[],
  inGrey: boolean,
): boolean {
  if (!pip || second || contrastOf(pip) > 0.33) return false;
  const boldest = Math.max(...faces.flatMap(({ pips }) => pips.map(contrastOf)));
  return !inGrey || nearest < 0.85 || boldest > 3 * contrastOf(pip);
}

function around({ x, y, half }: Face): Circle {
  return { x, y, radius: 1.5 * half };
}

/** A reading stands only if it accounts for everything in the picture. */
export function doubtsAbout(findings: Findings, scene: Scene, inGrey: boolean): Doubt[] {
  const { floor, spots, faces, leftovers } = findings;
  const claimed = new Set(faces.flatMap((face) => face.pips));
  const things = leftovers.filter(
    (thing) =>
      inGrey ||
      !looksLikeShadow(medianColour(pointsOf(thing).map((at) => colourAt(scene.picture, at))), faces, scene),
  );
  const doubts: Doubt[] = things.map((thing) => ({ kind: kindOf(thing, findings), at: placeOf(thing) }));
  for (const spot of spots) {
    if (claimed.has(spot) || !isStrayPip(spot, faces)) continue;
    doubts.push({ kind: 'pips', at: { x: spot.x, y: spot.y, radius: 1.5 * spot.radius } });
  }
  for (const body of scene.bodies) {
    const doubt = doubtAboutBody(body, faces, scene, inGrey);
    if (doubt && !doubts.some(({ at }) => at && distance(at, body) < body.radius)) doubts.push(doubt);
  }
  const largest = Math.max(...faces.map(({ half }) => half));
  for (const face of faces) {
    if (face.half < SMALLEST_HALF) doubts.push({ kind: 'small', at: around(face) });
    // On a pale surface a blank could lie unseen.
    else if (face.ground < 1.3 * floor || mayBeBurntOut(face, faces, scene))
      doubts.push({ kind: 'light', at: around(face) });
    else if (largest > 1.9 * face.half || isUnbounded(face, faces) || isStrangeBlank(face, faces, scene))
      doubts.push({ kind: 'object', at: around(face) });
    else if (face.pips.length === 0 && looksLikeShadow(colourOfFace(scene.picture, face), faces, scene))
      doubts.push({ kind: 'blank', at: around(face) });
    else if (mayBeStain(face, faces, inGrey)) doubts.push({ kind: 'pips', at: around(face) });
    else if (hasUncountedPips(scene.picture, face) || mayBeBlock(scene.picture, face, faces))
      doubts.push({ kind: face.pips.length > 0 ? 'pips' : 'blank', at: around(face) });
  }
  if (faces.length === 0 && floor > 150) doubts.push({ kind: 'light' });
  return doubts.sort((a, b) => WEIGHTIEST_FIRST.indexOf(a.kind) - WEIGHTIEST_FIRST.indexOf(b.kind));
}
