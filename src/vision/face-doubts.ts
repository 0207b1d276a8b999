import { colourAt, difference } from './colour.ts';
import { type Face, isUnbounded } from './faces.ts';
import { SMALLEST_HALF } from './leftovers.ts';
import { colourOfFace, hasUncountedPips, mayBeBlock } from './marks.ts';
import type { DoubtKind } from './reading.ts';
import type { Scene } from './scene.ts';
import { isShadowyBlank } from './shadows.ts';
import { contrastOf, type Spot } from './spots.ts';
import { isStrangeBlank } from './strangers.ts';
import type { Findings } from './survey.ts';

/** Too much light leaves nothing of pale pips. A white blank is trusted only if all else is still dark. */
function mayBeBurntOut(face: Face, faces: readonly Face[], { picture, tray }: Scene): boolean {
  if (face.pips.length > 0) return false;
  const pipped = faces.filter(({ pips }) => pips.length > 0);
  const [grey] = colourOfFace(picture, face);
  const isFading = (other: Face): boolean =>
    other.pips.every((pip) => contrastOf(pip) < 0.4) && colourOfFace(picture, other)[0] < grey;
  if (pipped.some(isFading)) return true;
  // A die of another size may have paler pips than those that show.
  const isLargest = faces.every((other) => other === face || face.half > 1.2 * other.half);
  if (grey > 240 && pipped.length > 0 && isLargest) return true;
  const inks = pipped.flatMap(({ pips }) => pips.map((pip) => colourAt(picture, pip)[0]));
  return grey >= 250 && (tray[0] > 170 || inks.some((ink) => ink > 115));
}

/** A stain near the middle of a blank is a faint one. A pip that glare has faded is still well within its face. */
function mayBeStain(face: Face, faces: readonly Face[], { picture }: Scene, inGrey: boolean): boolean {
  const [pip, second] = face.pips;
  if (!pip || second) return false;
  if (contrastOf(pip) < 0.33 && (!inGrey || face.edges < 3 || face.nearest < 0.85)) return true;
  // In the picture itself, since a view by colour makes a stain as dark as a pip.
  const body = colourOfFace(picture, face);
  const depthOf = (spot: Spot): number => difference(colourAt(picture, spot), body);
  return faces.some(
    (other) =>
      other.pips.some((bolder) => depthOf(bolder) > 3 * depthOf(pip)) &&
      difference(colourOfFace(picture, other), body) < 30,
  );
}

/** A large face can be cut up into small ones, each of which has only the two edges of its corner. */
function mayBeQuarter(face: Face, faces: readonly Face[]): boolean {
  if (face.edges > 2 || faces.length === 1) return false;
  return !faces.some(({ edges, half }) => edges > 2 && half < 1.5 * face.half);
}

/** Why a face that was found may not be what it seems. */
export function doubtAboutFace(
  face: Face,
  { faces, floor }: Findings,
  scene: Scene,
  inGrey: boolean,
): DoubtKind | undefined {
  if (face.half < SMALLEST_HALF) return 'small';
  // On a pale surface a blank could lie unseen.
  if (face.ground < 1.3 * floor || mayBeBurntOut(face, faces, scene)) return 'light';
  if (faces.some(({ half }) => half > 1.9 * face.half) || mayBeQuarter(face, faces)) return 'object';
  if (isUnbounded(face, faces) || isStrangeBlank(face, faces, scene)) return 'object';
  if (isShadowyBlank(face, faces, scene)) return 'blank';
  if (mayBeStain(face, faces, scene, inGrey)) return 'pips';
  if (hasUncountedPips(scene.picture, face) || mayBeBlock(scene.picture, face, faces))
    return face.pips.length > 0 ? 'pips' : 'blank';
  return undefined;
}
