import { type Frame, isInAny, median } from './measure.ts';
import { pixelAt } from './picture.ts';
import type { Circle, Picture } from './reading.ts';

/** The grey of a face between its pips, and its darkest and brightest marks as shares of that. */
export interface Evenness {
  ground: number;
  darkest: number;
  brightest: number;
}

const STEPS = [-4, -3, -2, -1, 0, 1, 2, 3, 4].map((step) => step * 0.16);
const GRID = STEPS.flatMap((u) => STEPS.map((v) => ({ u, v }))).filter(({ u, v }) => u * u + v * v < 0.45);

interface Sample {
  u: number;
  v: number;
  grey: number;
}

function greyAround(picture: Picture, x: number, y: number, nudge: number): number {
  let sum = 0;
  for (let dy = -1; dy <= 1; dy++) {
    for (let dx = -1; dx <= 1; dx++) sum += pixelAt(picture, x + dx * nudge, y + dy * nudge);
  }
  return sum / 9;
}

/** The light's fall along each axis is fitted and taken away first. */
function evennessOfSamples(samples: readonly Sample[]): Evenness {
  const ground = median(samples.map(({ grey }) => grey));
  let byU = 0;
  let byV = 0;
  let spreadU = 0.01 * samples.length;
  let spreadV = spreadU;
  for (const { u, v, grey } of samples) {
    byU += u * (grey - ground);
    byV += v * (grey - ground);
    spreadU += u * u;
    spreadV += v * v;
  }
  let darkest = -Infinity;
  let brightest = -Infinity;
  for (const { u, v, grey } of samples) {
    const mark = (grey - (byU / spreadU) * u - (byV / spreadV) * v) / ground - 1;
    darkest = Math.max(darkest, -mark);
    brightest = Math.max(brightest, mark);
  }
  return { ground, darkest, brightest };
}

/** Finds marks too pale to be spots. Light that falls off steadily across the face is no mark. */
export function evennessOf(
  picture: Picture,
  { x, y, angle, half }: Frame & { half: number },
  pips: readonly Circle[],
): Evenness {
  const nudge = 0.07 * half;
  const cos = half * Math.cos(angle);
  const sin = half * Math.sin(angle);
  const samples: Sample[] = [];
  for (const { u, v } of GRID) {
    const atX = x + u * cos - v * sin;
    const atY = y + u * sin + v * cos;
    if (!isInAny(pips, atX, atY, 1.35, nudge + 1.5))
      samples.push({ u, v, grey: greyAround(picture, atX, atY, nudge) });
  }
  if (samples.length < 3) return { ground: pixelAt(picture, x, y), darkest: 0, brightest: 0 };
  return evennessOfSamples(samples);
}
