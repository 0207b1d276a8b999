import { colourAt, difference, hueGap, medianColour } from './colour.ts';
import { lightingOf } from './lighting.ts';
import { median, quantile } from './measure.ts';
import type { Colour, Die, KnownDice, Picture } from './reading.ts';

/** One thing that the set-up says of the tray. `short` fits one row of the smallest display. */
export interface Judgement {
  ok: boolean;
  short: string;
  advice: string;
}

const WIDE_ENOUGH = 40;
export const MOST_COLOURS = 8;
const SAME_HUE = 14;

/** From dice whose reading a player has confirmed. Undefined until one of them has shown a pip. */
export function learnDice(dice: readonly Die[], pictureWidth: number): KnownDice | undefined {
  const pipped = dice.filter(({ pips }) => pips.length > 0);
  if (pipped.length === 0) return undefined;
  const kinds: Colour[][] = [];
  for (const { colour } of dice) {
    const kind = kinds.find(([first]) => first && hueGap(first, colour) < SAME_HUE);
    if (kind) kind.push(colour);
    else kinds.push([colour]);
  }
  const rounded = (value: number): number => Math.round(10 * value) / 10;
  return {
    pictureWidth,
    size: rounded(median(pipped.map(({ size }) => size))),
    pipRadius: rounded(median(pipped.flatMap(({ pips }) => pips.map(({ radius }) => radius)))),
    colours: kinds.slice(0, MOST_COLOURS).map(medianColour),
  };
}

function poor(short: string, advice: string): Judgement {
  return { ok: false, short, advice };
}

export function judgeDistance(dice: readonly Die[], { width, height }: Picture): Judgement {
  if (dice.length === 0) return poor('No dice found', `Each die must be ${WIDE_ENOUGH} pixels wide or more.`);
  const size = Math.round(median(dice.map((die) => die.size)));
  const measured = `A die is ${size} pixels wide.`;
  if (size < WIDE_ENOUGH)
    return poor('Camera too far', `${measured} Lower the camera until it is ${WIDE_ENOUGH} or more.`);
  if (size > Math.min(width, height) / 4)
    return poor('Camera too near', `${measured} Raise the camera to make room for 8 dice.`);
  return { ok: true, short: 'Distance is good', advice: measured };
}

/** Between the lighter and the darker parts of the floor, leaving out the walls. */
function unevenness(empty: Picture): number {
  const shares = [0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8];
  const greys = shares.flatMap((x) =>
    shares.map((y) => colourAt(empty, { x: x * empty.width, y: y * empty.height })[0]),
  );
  return (quantile(greys, 0.9) + 20) / (quantile(greys, 0.1) + 20);
}

export function judgeLight(dice: readonly Die[], empty: Picture): Judgement {
  const { tray } = lightingOf(empty);
  const greys = dice.map(({ colour }) => colour[0]);
  const stands = dice.length > 0 ? median(dice.map(({ colour }) => difference(colour, tray))) : 0;
  if (Math.max(tray[0], ...greys) < 80 && stands < 70)
    return poor('Light is too dim', 'Add a lamp, or bring it nearer.');
  if (median(greys) > 250 || tray[0] > 245)
    return poor('Light too strong', 'It may wash out the pips. Soften the lamp.');
  if (unevenness(empty) > 1.8)
    return poor('Light is uneven', 'Move the lamp until no glare or shadow lies on the tray.');
  if (stands < 50) return poor('Dice match tray', 'Line the tray with a very different colour.');
  return { ok: true, short: 'Light is good', advice: 'The dice stand out well.' };
}
