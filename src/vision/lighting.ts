import { indexAt, medianColourAt } from './colour.ts';
import { median } from './measure.ts';
import type { Colour, Picture } from './reading.ts';

/** The tray is sampled on a grid of this many to a side. */
const SAMPLES = 20;

/** The tray's colour, and how much lighter than that each column and row of the picture is lit. */
export interface Lighting {
  tray: Colour;
  columns: Float64Array;
  rows: Float64Array;
}

/** Each line takes the median of its neighbours, so that a row of dice does not pass for a lamp. */
function spreadOver(length: number, gains: readonly number[]): Float64Array {
  const steady = gains.map((_, at) => median(gains.slice(Math.max(0, at - 2), at + 3)));
  const spread = new Float64Array(length);
  for (let at = 0; at < length; at++) spread[at] = steady[Math.floor((at * SAMPLES) / length)] as number;
  return spread;
}

/** Most of a picture is tray, and so is most of each row and column. A lens darkens its corners. */
export function lightingOf(picture: Picture): Lighting {
  const { width, height, pixels } = picture;
  const steps = Array.from({ length: SAMPLES }, (_, step) => (step + 0.5) / SAMPLES);
  const grid = steps.map((y) => steps.map((x) => indexAt(picture, x * width, y * height)));
  const tray = medianColourAt(picture, grid.flat());
  const gainOf = (line: readonly number[]): number =>
    (median(line.map((at) => pixels[at] as number)) + 1) / (tray[0] + 1);
  const columns = steps.map((_, column) => gainOf(grid.map((row) => row[column] as number)));
  return { tray, columns: spreadOver(width, columns), rows: spreadOver(height, grid.map(gainOf)) };
}
