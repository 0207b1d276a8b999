import { greyAtShare, noiseOf, shrink } from './picture.ts';
import type { Picture } from './reading.ts';

const CELL = 8;
/** A cloth is rough when its grain, at half size, is this share of its grey. */
const ROUGH = 0.022;
/** Where a cell's surroundings are sampled, in cells. */
const AROUND = [-7, -3, 3, 7];

export function isRough(small: Picture): boolean {
  return noiseOf(small) >= ROUGH * greyAtShare(small, 0.5);
}

function standsOut({ width, height, pixels }: Picture, x: number, y: number, floor: number): boolean {
  const grey = pixels[y * width + x] as number;
  if (grey > 1.7 * floor) return true;
  let sum = 0;
  for (let down = 0; down < 4; down++) {
    const row = Math.max(0, Math.min(height - 1, y + (AROUND[down] as number))) * width;
    for (let across = 0; across < 4; across++)
      sum += pixels[row + Math.max(0, Math.min(width - 1, x + (AROUND[across] as number)))] as number;
  }
  return 16 * grey > 1.22 * sum;
}

/** Marks a cell, and those within `reach` of it. */
function keep({ width, height, pixels }: Picture, x: number, y: number, reach: number): void {
  const right = Math.min(width - 1, x + reach);
  for (let row = Math.max(0, y - reach); row <= Math.min(height - 1, y + reach); row++) {
    for (let column = Math.max(0, x - reach); column <= right; column++) pixels[row * width + column] = 1;
  }
}

/** On a rough cloth, what lies near anything lighter than its surroundings, and larger than a fleck. */
function keepLight(kept: Picture, quarter: Picture, floor: number): void {
  const cells = shrink(quarter, 2);
  const light = new Uint8Array(cells.pixels.length);
  for (let y = 0, at = 0; y < cells.height; y++) {
    for (let x = 0; x < cells.width; x++, at++) {
      if (!standsOut(cells, x, y, floor)) continue;
      light[at] = 1;
      if (x === 0 || y === 0 || !light[at - 1] || !light[at - cells.width]) continue;
      keep(kept, x, y, 2);
      keep(kept, x - 1, y - 1, 2);
    }
  }
}

/** On a smooth tray, what lies near any change of grey that the faintest pip could make. */
function keepChanging(kept: Picture, { width, height, pixels }: Picture): void {
  for (let y = 1; y < height - 1; y++) {
    for (let x = 1, at = y * width + 1; x < width - 1; x++, at++) {
      const across = Math.abs((pixels[at - 1] as number) - (pixels[at + 1] as number));
      const down = Math.abs((pixels[at - width] as number) - (pixels[at + width] as number));
      if (across + down > 6 + ((pixels[at] as number) >> 4)) keep(kept, x >> 1, y >> 1, 1);
    }
  }
}

/**
 * Blacks out what can hold no pip. A carpet's weave has thousands of dark spots, and so has a sensor's noise,
 * which would take longer than all else. `small` is the half-size view.
 */
export function withoutBareTray(view: Picture, small: Picture): Picture {
  const { width, height } = view;
  const columns = Math.ceil(width / CELL);
  const rows = Math.ceil(height / CELL);
  const kept = { width: columns, height: rows, pixels: new Uint8Array(columns * rows) };
  const quarter = shrink(small, 2);
  if (isRough(small)) keepLight(kept, quarter, greyAtShare(small, 0.5));
  else keepChanging(kept, quarter);
  const pixels = new Uint8Array(view.pixels);
  for (let row = 0; row < rows; row++) blackOut({ width, height, pixels }, kept, row);
  return { width, height, pixels };
}

function blackOut({ width, height, pixels }: Picture, kept: Picture, row: number): void {
  const first = row * kept.width;
  for (let from = 0, to = 0; from < kept.width; from = ++to) {
    while (to < kept.width && !kept.pixels[first + to]) to++;
    for (let y = row * CELL; to > from && y < Math.min(height, (row + 1) * CELL); y++)
      pixels.fill(0, y * width + from * CELL, y * width + Math.min(width, to * CELL));
  }
}
