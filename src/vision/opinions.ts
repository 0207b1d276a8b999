import { isRough } from './bare-tray.ts';
import { type Body, findBodies, mayBeShadow, topsAmong } from './bodies.ts';
import { colourAt, exposed } from './colour.ts';
import { doubtsAbout } from './doubts.ts';
import { exposureOver, isFixture, maskFixtures } from './empty-tray.ts';
import type { Face, UsualDie } from './faces.ts';
import { findLightDots, lightPipLevel } from './light-dots.ts';
import { lightingOf } from './lighting.ts';
import { likenessTo } from './likeness.ts';
import { distance } from './measure.ts';
import { remoteness } from './outline.ts';
import { greyAtShare, noiseOf, shrink, smooth } from './picture.ts';
import type { Circle, Colour, Doubt, Picture } from './reading.ts';
import type { Scene } from './scene.ts';
import { shadesOf } from './sheen.ts';
import { survey } from './survey.ts';

/** What one view of a picture makes of it. */
export interface Opinion {
  faces: readonly Face[];
  doubts: Doubt[];
}

type Way = 'grey' | 'colour' | 'broad colour';

function denoised(source: Picture): Picture {
  const once = smooth(source);
  const noisy = noiseOf(source) > 0.025 * Math.max(48, greyAtShare(once, 0.999));
  const picture = noisy ? smooth(smooth(once)) : once;
  if (source.chroma) picture.chroma = source.chroma;
  return picture;
}

function greyView({ picture: { width, height, pixels } }: Scene, empty: Picture | undefined): Picture {
  const view = { width, height, pixels };
  return empty ? maskFixtures(view, smooth(empty)) : view;
}

function colourView(
  { picture, tray }: Scene,
  tops: readonly Body[],
  empty: Picture | undefined,
  broad: boolean,
): Picture {
  const shaded = tops.map((top) => Object.assign({}, top, shadesOf(top, picture, tray)));
  const view = likenessTo(shaded, picture, tray, broad);
  if (!empty) return view;
  const gain = exposureOver(empty, picture);
  const asThen = shaded.map((body) => ({
    ...body,
    colour: exposed(body.colour, gain),
    paint: exposed(body.paint, gain),
    top: exposed(body.top, gain),
  }));
  return maskFixtures(view, likenessTo(asThen, empty, exposed(tray, gain), broad));
}

function isPale({ look, colour: [, blue, red] }: Body): boolean {
  return look === 'lighter' && Math.hypot(blue - 128, red - 128) < 35;
}

/** The likeliest first. */
function waysFor(tops: readonly Body[], small: Picture): Way[] {
  if (tops.length === 0) return ['grey'];
  const pale = tops.filter((top) => isPale(top) && !top.hasLightPips);
  const lightPipped = tops.filter(({ hasLightPips }) => hasLightPips);
  const bright = pale.filter(({ colour }) => colour[0] > 150);
  const mostlyPale = (lightPipped.length > 0 ? bright : pale).length > 2 * lightPipped.length;
  // On a pale carpet, colour would take long and see no more.
  const onCarpet = greyAtShare(small, 0.5) > 70 && isRough(small);
  if (onCarpet && mostlyPale && tops.every((top) => top.look === 'lighter')) return ['grey'];
  // A dark patch with no pips may be the shadow of a pale die whose own patch its pips broke up.
  if (mostlyPale || tops.every(mayBeShadow)) return ['grey', 'colour'];
  const showInGrey = tops.some(({ look }) => look === 'lighter');
  return showInGrey ? ['colour', 'broad colour', 'grey'] : ['colour', 'broad colour'];
}

/** Whether a small face was only a part of this larger one. A blank may swallow a speck, but no pip. */
function outgrows(larger: Face, face: Face): boolean {
  const hidesPip = larger.pips.length === 0 && face.pips.some(({ radius }) => radius > 0.14 * larger.half);
  return face.half < 0.75 * larger.half && !hidesPip;
}

/**
 * A second opinion stands only if it keeps the first one's pips, and finds a die wherever that had a doubt.
 * Shadows are spared that: the second has weighed them too, and with more dice that could have cast them.
 */
function settles(second: Opinion, first: Opinion, bodies: readonly Body[]): boolean {
  const keeps = (face: Face): boolean =>
    second.faces.some(
      (other) =>
        remoteness(other, face) < 1.3 &&
        (other.pips.length === face.pips.length || face.pips.length === 0 || outgrows(other, face)),
    );
  const shadows = second.faces.length > first.faces.length ? bodies.filter(mayBeShadow) : [];
  const explains = ({ at }: Doubt): boolean =>
    !at ||
    second.faces.some((face) => remoteness(face, at) < 1.5) ||
    shadows.some(({ x, y }) => x === at.x && y === at.y);
  return second.doubts.length === 0 && first.faces.every(keeps) && first.doubts.every(explains);
}

function isDoubtedBlack(body: Body, { doubts }: Opinion, tray: Colour): boolean {
  const isDoubted = doubts.some(({ at }) => at && distance(at, body) < body.radius);
  return isDoubted && mayBeShadow(body) && !body.atEdge && body.colour[0] < 0.3 * tray[0];
}

/** Reads a picture in grey if it has pale dice and otherwise by colour, and in other ways too if that is unsure. */
export function bestOpinion(
  source: Picture,
  empty: Picture | undefined,
  usual: UsualDie | undefined,
): Opinion {
  const small = shrink(source, 2);
  const lighting = lightingOf(small);
  const { tray } = lighting;
  const gain = empty ? exposureOver(source, empty) : 1;
  const bodies = findBodies(small, lighting).filter((body) => !empty || !isFixture(body, empty, gain));
  const lightDots = (): Circle[] =>
    findLightDots(small, tray).filter(
      (dot) => !empty || gain * colourAt(empty, dot)[0] < 0.7 * lightPipLevel(tray),
    );
  const scene = { picture: denoised(source), tray, bodies, lightDots, usual };
  const tops = topsAmong(bodies);

  function opinionOf(way: Way, painted = tops): Opinion {
    const inGrey = way === 'grey';
    const view = inGrey ? greyView(scene, empty) : colourView(scene, painted, empty, way === 'broad colour');
    const findings = survey(view, { masked: empty !== undefined, inGrey }, usual);
    return { faces: findings.faces, doubts: doubtsAbout(findings, scene, inGrey) };
  }

  const [likeliest = 'grey', ...others] = waysFor(tops, small);
  const first = opinionOf(likeliest);
  if (first.doubts.length === 0) return first;
  // A black die among others was taken for a shadow, until no die was found that could have cast it.
  const black = bodies.filter((body) => !tops.includes(body) && isDoubtedBlack(body, first, tray));
  if (black.length > 0) {
    const second = opinionOf('colour', [...tops, ...black]);
    if (settles(second, first, bodies)) return second;
  }
  for (const way of others) {
    const second = opinionOf(way);
    if (settles(second, first, bodies)) return second;
  }
  return first;
}
