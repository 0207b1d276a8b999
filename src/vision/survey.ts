import { withoutBareTray } from './bare-tray.ts';
import { findBlanks } from './blanks.ts';
import { type Face, findFaces, isUnbounded, type UsualDie } from './faces.ts';
import { findLeftovers, type Leftover, placeOf } from './leftovers.ts';
import { outOfFrame, quantile } from './measure.ts';
import { remoteness } from './outline.ts';
import { greyAtShare, pixelAt, shrink } from './picture.ts';
import type { Picture } from './reading.ts';
import { contrastOf, findSpots, type Spot } from './spots.ts';

/** All that was found in a view. */
export interface Findings {
  view: Picture;
  floor: number;
  spots: readonly Spot[];
  faces: readonly Face[];
  leftovers: readonly Leftover[];
}

/** Whether a view has its fixtures masked, and whether it is the picture's own greys. */
interface ViewKind {
  masked: boolean;
  inGrey: boolean;
}

/** The tray's grey. Around the dice it may be lighter than most of the picture is. */
function floorOf(view: Picture, faces: readonly Face[]): number {
  const nearby = faces
    .flatMap((face) =>
      Array.from({ length: 16 }, (_, step) =>
        outOfFrame({ x: face.x, y: face.y, angle: (step * Math.PI) / 8 }, { x: 2.4 * face.half, y: 0 }),
      ),
    )
    .filter((point) => faces.every((face) => remoteness(face, point) > 1.3))
    .map(({ x, y }) => pixelAt(view, x, y));
  return Math.max(greyAtShare(view, 0.5), quantile(nearby, 0.45) || 0);
}

/** A speck on a blank can pass for a one, of a smaller die or with a smaller or paler pip than the others have. */
function mayBeSpeck({ pips: [pip, second], half, edges }: Face): boolean {
  return pip !== undefined && !second && (edges < 4 || pip.radius < 0.16 * half || contrastOf(pip) < 0.6);
}

/** Finds the dice in a view: a grey picture in which they are light, and their pips and the tray dark. */
export function survey(view: Picture, { masked, inGrey }: ViewKind, usual: UsualDie | undefined): Findings {
  const white = Math.max(48, greyAtShare(view, 0.999));
  const small = shrink(view, 2);
  // By colour every die comes out white. In grey, one may be only a little lighter than the tray.
  const bold = inGrey ? 1.1 * greyAtShare(small, 0.5) : 0.6 * white;
  const spots = findSpots(view, withoutBareTray(view, small), white, bold);

  function withBlanks(pipped: readonly Face[]): Findings {
    const faces = [...pipped];
    const unclaimed = spots.filter((spot) => !pipped.some(({ pips }) => pips.includes(spot)));
    // Taking one blank out of a cluster can lay the next one bare.
    for (;;) {
      const known = faces.length;
      const floor = floorOf(view, faces);
      const leftovers = findLeftovers(small, faces, { floor, white, masked });
      for (const thing of leftovers.slice(0, 12))
        faces.push(...findBlanks(view, thing, { dice: faces, usual, unclaimed }));
      if (faces.length === known) return { view, floor, spots, faces, leftovers };
    }
  }

  const pipped = findFaces(view, spots, usual);
  const findings = withBlanks(pipped);
  const isPartial = (face: Face): boolean =>
    findings.faces.some(({ half }) => face.half < 0.8 * half) ||
    isUnbounded(face, findings.faces) ||
    findings.leftovers.some((thing) => remoteness(face, placeOf(thing)) < 2);
  const firm = pipped.filter((face) => !(mayBeSpeck(face) && isPartial(face)));
  if (firm.length === pipped.length) return findings;
  const again = withBlanks(firm);
  const isOutgrown = (face: Face): boolean =>
    firm.includes(face) ||
    again.faces.some((blank) => remoteness(blank, face) < 1 && blank.half > 1.1 * face.half);
  return again.leftovers.length === 0 && pipped.every(isOutgrown) ? again : findings;
}
