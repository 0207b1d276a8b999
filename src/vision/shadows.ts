import { type Body, mayBeShadow } from './bodies.ts';
import { colourAt, difference, hueGap } from './colour.ts';
import type { Face } from './faces.ts';
import { colourOfFace } from './marks.ts';
import { centreOf } from './measure.ts';
import { remoteness } from './outline.ts';
import type { Colour, Picture, Point } from './reading.ts';
import type { Scene } from './scene.ts';

/** A gap in hue that no uneven lamp makes. */
export const FOREIGN_HUE = 28;

/** A gap in hue that a shadow on a plain tray seldom has. */
const SHADOW_HUE = 6;

/** Whether a colour is the tray's with less light, though not the black of a black die. */
function isShadeOf(colour: Colour, tray: Colour): boolean {
  return colour[0] < 0.9 * tray[0] && colour[0] > 0.35 * tray[0] && hueGap(colour, tray) < SHADOW_HUE;
}

/** For each die that may have cast a patch, the colours that lie in the same place beside the other dice. */
function besideOthers(points: readonly Point[], faces: readonly Face[], picture: Picture): Colour[][] {
  return faces.flatMap((caster) => {
    const near = points.filter((point) => remoteness(caster, point) < 2.4);
    if (near.length === 0) return [];
    const beside = centreOf(near);
    const colours = faces.flatMap((other) => {
      // The nearer place may be on the other die's flank.
      const places = [1, 1.25]
        .map((reach) => ({
          x: other.x + reach * (beside.x - caster.x),
          y: other.y + reach * (beside.y - caster.y),
        }))
        .filter((place) => faces.every((face) => remoteness(face, place) > 1.1));
      if (other === caster || places.length < 2) return [];
      return places
        .map((place) => colourAt(picture, place))
        .sort((a, b) => a[0] - b[0])
        .slice(0, 1);
    });
    return [colours];
  });
}

/** One lamp gives every die the same shadow. A dark patch that only one die has is a dark die beside it. */
export function isShadow(
  { points, colour }: Body,
  faces: readonly Face[],
  { picture, tray }: Scene,
): boolean {
  const shade = Math.min(0.6 * tray[0] + 0.4 * colour[0], 2.2 * colour[0] + 10);
  return besideOthers(points, faces, picture).some(
    (colours) => colours.filter(([grey]) => grey < shade).length >= colours.length / 3,
  );
}

/** A grey die may lie just where another's shadow would. It is larger than the others' shadows, or of another hue. */
export function isUnlikeOtherShadows(
  body: Body,
  faces: readonly Face[],
  { bodies }: Scene,
  inGrey: boolean,
): boolean {
  const castersOf = ({ points }: Body): Face[] =>
    faces.filter((face) => points.some((point) => remoteness(face, point) < 1.8));
  const casters = castersOf(body);
  const others = bodies.filter(
    (other) => mayBeShadow(other) && castersOf(other).some((face) => !casters.includes(face)),
  );
  if (others.length === 0 || faces.every(({ half }) => body.girth < 0.8 * half)) return false;
  const usual = Math.max(...others.map(({ radius }) => radius)) * Math.sqrt(Math.max(1, casters.length));
  const isLarger = body.radius > 1.4 * usual && faces.every(({ half }) => body.girth > 0.95 * half);
  // Pale dice, which are read in grey, light up their own shadows with other hues.
  return isLarger || (!inGrey && others.every(({ colour }) => hueGap(body.colour, colour) > SHADOW_HUE));
}

/** On wood a shadow has a hue of its own, and on a weave light flecks. Then every other die must have its like. */
export function isOddShadow(
  { points, colour }: Body,
  faces: readonly Face[],
  { picture, tray }: Scene,
): boolean {
  if (colour[0] > 0.7 * tray[0] || hueGap(colour, tray) > FOREIGN_HUE) return false;
  return besideOthers(points, faces, picture).some(
    (colours) => colours.length > 1 && colours.every((other) => difference(other, colour) < 0.25 * tray[0]),
  );
}

/** In colour, the shadow of a grey die is much like the die. It has the tray's hue, and no die's colour. */
export function looksLikeShadow(colour: Colour, faces: readonly Face[], { picture, tray }: Scene): boolean {
  const pipped = faces.filter(({ pips }) => pips.length > 0);
  return (
    isShadeOf(colour, tray) &&
    pipped.length > 0 &&
    pipped
      .map((face) => colourOfFace(picture, face))
      .every(
        (die) =>
          difference(die, colour) > 2 * SHADOW_HUE || hueGap(colour, die) > hueGap(colour, tray) + SHADOW_HUE,
      )
  );
}

/** A blank in a shade of the tray must be of a die's colour, and have all four edges, which a shadow has not. */
export function isShadowyBlank(face: Face, faces: readonly Face[], scene: Scene): boolean {
  if (face.pips.length > 0) return false;
  const colour = colourOfFace(scene.picture, face);
  return looksLikeShadow(colour, faces, scene) || (face.edges < 4 && isShadeOf(colour, scene.tray));
}
