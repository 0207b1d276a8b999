import { type Body, isRim, mayBeShadow } from './bodies.ts';
import { difference, hueGap } from './colour.ts';
import type { Face } from './faces.ts';
import { colourOfFace } from './marks.ts';
import { distance } from './measure.ts';
import { remoteness } from './outline.ts';
import type { Colour, Doubt } from './reading.ts';
import type { Scene } from './scene.ts';
import { FOREIGN_HUE, isOddShadow, isShadow, isUnlikeOtherShadows } from './shadows.ts';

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
  if (mayBeShadow(body) && isUnlikeOtherShadows(body, faces, scene, inGrey)) return { kind: 'object', at };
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
