import { type Body, isRim, mayBeShadow } from './bodies.ts';
import { colourAt, difference, hueGap } from './colour.ts';
import type { Face, UsualDie } from './faces.ts';
import { colourOfFace } from './marks.ts';
import { centreOf, distance } from './measure.ts';
import { remoteness } from './outline.ts';
import type { Colour, Doubt, Picture, Point } from './reading.ts';

/** A picture, and the plain colours in it. */
export interface Scene {
  picture: Picture;
  tray: Colour;
  bodies: readonly Body[];
  usual: UsualDie | undefined;
}

/** A gap in hue that no uneven lamp makes. */
const FOREIGN_HUE = 28;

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
function isShadow({ points, colour }: Body, faces: readonly Face[], { picture, tray }: Scene): boolean {
  const shade = 0.6 * tray[0] + 0.4 * colour[0];
  return besideOthers(points, faces, picture).some(
    (colours) => colours.filter(([grey]) => grey < shade).length >= colours.length / 3,
  );
}

/** On wood a shadow has a hue of its own, and on a weave light flecks. Then every other die must have its like. */
function isOddShadow({ points, colour }: Body, faces: readonly Face[], { picture, tray }: Scene): boolean {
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

/** What reaches in from outside is a hand or a die if it has a colour of its own, or a die's. */
function doubtAtEdge(
  body: Body,
  faces: readonly Face[],
  { picture, tray }: Scene,
  inGrey: boolean,
): Doubt | undefined {
  const isDieColoured = faces.some((face) => difference(colourOfFace(picture, face), body.colour) < 20);
  const gap = body.look === 'darker' ? 0 : hueGap(body.colour, tray);
  // In grey, what is merely lighter has been weighed already.
  const counts =
    body.look === 'lighter' ? !inGrey || gap > 1.6 * FOREIGN_HUE : isDieColoured || gap > FOREIGN_HUE;
  if (!counts) return undefined;
  const large = Math.PI * body.radius ** 2 > 0.03 * picture.pixels.length;
  return { kind: large ? 'hand' : 'edge', at: { x: body.x, y: body.y, radius: body.radius } };
}

/** All that shows of a glossy black die whose top mirrors the lamp in the tray's own grey. */
function isBlackRim(body: Body, half: number, tray: Colour): boolean {
  return isRim(body) && body.girth > 0.8 * half && body.sharpness > 0.75 && body.colour[0] < 0.45 * tray[0];
}

/** A lamp makes lighter and darker patches of about the tray's own hue, so such a one must be shaped like a die. */
function isPlayOfLight(body: Body, faces: readonly Face[], { tray }: Scene, inGrey: boolean): boolean {
  const { colour, girth, radius } = body;
  // In colour, nothing else would see a pale die that was missed.
  if (!mayBeShadow(body) && (!inGrey || hueGap(colour, tray) > FOREIGN_HUE)) return false;
  const halves = faces.map(({ half }) => half);
  if (isBlackRim(body, Math.min(...halves), tray)) return false;
  if (girth < 0.65 * Math.min(...halves) || radius < 0.75 * Math.min(...halves)) return true;
  if (colour[0] < 0.45 * tray[0] || (body.hasLightPips && body.sharpness > 0.85)) return false;
  // A grey die has no sharp rim where it meets its own shadow.
  const mayBeDie = mayBeShadow(body) && girth > 0.8 * Math.min(...halves) && girth < radius;
  return (body.sharpness < 0.8 && !mayBeDie) || girth > 1.15 * radius || radius > 1.9 * Math.max(...halves);
}

/** A face has only its own colour and its pips. A pale mat with dice and their shadows on it can pass for one. */
function liesOn(face: Face, body: Body, { picture }: Scene): boolean {
  if (remoteness(face, body) > 0.85 || face.pips.some((pip) => distance(pip, body) < pip.radius))
    return false;
  return body.radius < 0.5 * face.half && difference(body.colour, colourOfFace(picture, face)) > 50;
}

/** Doubts a plain colour that no die accounts for, which the view that was read may not even show. */
export function doubtAboutBody(
  body: Body,
  faces: readonly Face[],
  scene: Scene,
  inGrey: boolean,
): Doubt | undefined {
  const isWithin = (reach: number): boolean =>
    body.points.filter((point) => faces.some((face) => remoteness(face, point) < reach)).length >
    0.75 * body.points.length;
  const half = faces.length > 0 ? Math.min(...faces.map((face) => face.half)) : 0;
  const isFlank = Math.min(body.girth, 0.9 * body.radius) < 0.75 * half && isWithin(2);
  const at = { x: body.x, y: body.y, radius: body.radius };
  if (isWithin(0.85) && faces.some((face) => liesOn(face, body, scene))) return { kind: 'object', at };
  if (isWithin(1.6) || isFlank || body.girth < 0.45 * half) return undefined;
  if (body.atEdge) return doubtAtEdge(body, faces, scene, inGrey);
  if (faces.length > 0 && isPlayOfLight(body, faces, scene, inGrey)) return undefined;
  if (body.look === 'darker' && isShadow(body, faces, scene) && !body.hasLightPips) return undefined;
  if (isOddShadow(body, faces, scene)) return undefined;
  return { kind: body.hasLightPips ? 'pips' : 'object', at };
}

/** With no pips in the picture to vouch for it, a square of a colour that the tray never learnt is no blank. */
export function isStrangeBlank(face: Face, faces: readonly Face[], { picture, usual }: Scene): boolean {
  if (!usual || faces.some(({ pips }) => pips.length > 0)) return false;
  const colour = colourOfFace(picture, face);
  return usual.colours.every((known) => hueGap(known, colour) > FOREIGN_HUE);
}
