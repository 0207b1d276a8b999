import { type Body, isRim } from './bodies.ts';
import { colourAt, hueGap, medianColour } from './colour.ts';
import { outOfFrame } from './measure.ts';
import type { Colour, Picture } from './reading.ts';

/** A glossy die has two colours: its paint, which shows on its rounded rim, and a top that mirrors the lamp. */
export interface Shades {
  paint: Colour;
  top: Colour;
}

const TURNS = Array.from({ length: 24 }, (_, step) => (step * Math.PI) / 12);
/** Below this much chroma, a colour has no hue to go by. */
const GREYISH = 12;

function around(picture: Picture, { x, y }: Body, radius: number): Colour[] {
  return TURNS.map((angle) => colourAt(picture, outOfFrame({ x, y, angle }, { x: radius, y: 0 })));
}

function saturation([, blue, red]: Colour): number {
  return Math.hypot(blue - 128, red - 128);
}

/** A sheen adds white: it lightens a colour and pales it, but keeps its hue. */
function isSheenOn(top: Colour, paint: Colour): boolean {
  if (top[0] < paint[0] + 12) return false;
  const [pale, deep] = [saturation(top), saturation(paint)];
  if (deep < GREYISH) return pale < GREYISH;
  const along = (top[1] - 128) * (paint[1] - 128) + (top[2] - 128) * (paint[2] - 128);
  return pale < deep && along > 0.95 * pale * deep;
}

/** The two are the same for a die with no sheen. The body that was found may be the rim, or the top. */
export function shadesOf(body: Body, picture: Picture, tray: Colour): Shades {
  const { colour, radius, girth } = body;
  if (isRim(body)) {
    const top = medianColour(around(picture, body, 0.4 * girth));
    return { paint: colour, top: isSheenOn(top, colour) ? top : colour };
  }
  // What lies around a grey top could as well be its shadow.
  if (saturation(colour) < GREYISH) return { paint: colour, top: colour };
  // Paint lies further from the tray's hue than its sheen does. Ivory on wood would pass for a sheen on the wood.
  const least = 0.7 * hueGap(colour, tray);
  const rim = [1.1, 1.3]
    .flatMap((reach) => around(picture, body, reach * radius))
    .filter((beside) => isSheenOn(colour, beside) && hueGap(beside, tray) > least);
  return { paint: rim.length >= TURNS.length / 2 ? medianColour(rim) : colour, top: colour };
}
