import { colourAt, medianColour } from './colour.ts';
import { doubtAboutFace } from './face-doubts.ts';
import type { Face } from './faces.ts';
import { type Leftover, placeOf, pointsOf } from './leftovers.ts';
import { isLonePip } from './light-dots.ts';
import { distance, ratio } from './measure.ts';
import { remoteness } from './outline.ts';
import type { Doubt, DoubtKind } from './reading.ts';
import type { Scene } from './scene.ts';
import { looksLikeShadow } from './shadows.ts';
import { contrastOf, type Spot } from './spots.ts';
import { doubtAboutBody } from './strangers.ts';
import type { Findings } from './survey.ts';

const WEIGHTIEST_FIRST: DoubtKind[] = ['hand', 'light', 'small', 'edge', 'pips', 'blank', 'object'];

/** As opposed to a speck, a stain or the gleam on a corner. */
function isFitForFace(spot: Spot, { pips, half }: Face, faces: readonly Face[]): boolean {
  const [pip] = pips;
  if (pip)
    return (
      spot.radius > 0.65 * pip.radius && contrastOf(spot) > 0.55 * contrastOf(pip) && spot.roundness > 0.6
    );
  // Where the other dice's pips are pale, a blank's may be paler.
  const palest = Math.min(...faces.flatMap((face) => face.pips.map(contrastOf)));
  return (
    spot.radius > 0.115 * half &&
    contrastOf(spot) > (palest < 0.6 ? 0.45 * palest : 0.5) &&
    spot.roundness > 0.7
  );
}

/** Whether a spot that no face claims looks like a pip: of a die that was missed, or misread. */
function isStrayPip(spot: Spot, faces: readonly Face[]): boolean {
  const under = faces.find((face) => remoteness(face, spot) < 0.8);
  if (under) return isFitForFace(spot, under, faces);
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
  // Pale dice are read on any surface, and a cloth's flecks would pass for such pips.
  for (const dot of inGrey ? [] : scene.lightDots())
    if (isLonePip(dot, faces)) doubts.push({ kind: 'pips', at: dot });
  for (const body of scene.bodies) {
    const doubt = doubtAboutBody(body, faces, scene, inGrey);
    if (doubt && !doubts.some(({ at }) => at && distance(at, body) < body.radius)) doubts.push(doubt);
  }
  for (const face of faces) {
    const kind = doubtAboutFace(face, findings, scene, inGrey);
    if (kind) doubts.push({ kind, at: { x: face.x, y: face.y, radius: 1.5 * face.half } });
  }
  if (faces.length === 0 && floor > 150) doubts.push({ kind: 'light' });
  return doubts.sort((a, b) => WEIGHTIEST_FIRST.indexOf(a.kind) - WEIGHTIEST_FIRST.indexOf(b.kind));
}
