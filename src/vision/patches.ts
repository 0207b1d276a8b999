import { chromaOf, squaredGap } from './colour.ts';
import type { Lighting } from './lighting.ts';
import type { Colour, Picture } from './reading.ts';

/** Connected pixels of one plain colour. */
export interface Patch {
  colour: Colour;
  /** Its pixels, as places in the picture's planes. */
  members: Int32Array;
  /** What `labels` holds for them. */
  label: number;
}

/** How far a pixel may be from a patch's colour and still belong to it. */
export function toleranceAt(grey: number): number {
  return 7 + 0.085 * grey;
}

/** A picture being split. `queue` holds every labelled pixel, patch by patch. */
interface Fill {
  /** From a pixel to each of its four neighbours. */
  ways: Int32Array;
  greys: Uint8Array;
  blues: Uint8Array;
  reds: Uint8Array;
  labels: Int32Array;
  queue: Int32Array;
}

/** Labels all that is joined to the seed and near its patch's mean colour so far. */
function grow({ ways, greys, blues, reds, labels, queue }: Fill, seed: number, start: number): Patch {
  const label = start + 1;
  let end = start;
  let greySum = 0;
  let blueSum = 0;
  let redSum = 0;
  let grey = 0;
  let blue = 0;
  let red = 0;
  let most = 0;
  labels[seed] = label;
  queue[end++] = seed;
  for (let next = start; next < end; next++) {
    const at = queue[next] as number;
    greySum += greys[at] as number;
    blueSum += blues[at] as number;
    redSum += reds[at] as number;
    const count = next - start + 1;
    if ((count & (count - 1)) === 0 || (count & 63) === 0) {
      grey = (greySum / count + 0.5) | 0;
      blue = (blueSum / count + 0.5) | 0;
      red = (redSum / count + 0.5) | 0;
      most = (toleranceAt(grey) * toleranceAt(grey)) | 0;
    }
    for (let way = 0; way < 4; way++) {
      const other = at + (ways[way] as number);
      if (labels[other] !== 0) continue;
      const gap = squaredGap(
        (greys[other] as number) - grey,
        (blues[other] as number) - blue,
        (reds[other] as number) - red,
      );
      if (gap > most) continue;
      labels[other] = label;
      queue[end++] = other;
    }
  }
  return { colour: [grey, blue, red], members: queue.subarray(start, end), label };
}

/** A patch that began on an edge would take the colour of neither side. */
function isFlat({ ways, greys, labels }: Fill, at: number): boolean {
  const grey = greys[at] as number;
  const most = 0.5 * toleranceAt(grey);
  for (let way = 0; way < 4; way++) {
    const other = at + (ways[way] as number);
    if (labels[other] !== 0 || Math.abs((greys[other] as number) - grey) > most) return false;
  }
  return true;
}

/** The next place in a row to start a patch. Most of a picture is tray, which need not be filled. */
function nextSeed(fill: Fill, y: number, from: number, { tray, columns, rows }: Lighting): number {
  const { greys, blues, reds, labels } = fill;
  const lit = tray[0] * (rows[y] as number);
  let x = from;
  for (; x < columns.length - 2; x += 2) {
    const at = y * columns.length + x;
    if (labels[at] !== 0) continue;
    const grey = (lit * (columns[x] as number)) | 0;
    const least = 0.17 * grey + 9;
    const gap = squaredGap(
      (greys[at] as number) - grey,
      (blues[at] as number) - tray[1],
      (reds[at] as number) - tray[2],
    );
    if (gap >= least * least && isFlat(fill, at)) break;
  }
  return x;
}

/** Splits what is not tray by colour alone, so it matters not whether dice are lighter than the tray or darker. */
export function findPatches(
  picture: Picture,
  lighting: Lighting,
  leastArea: number,
): { patches: Patch[]; labels: Int32Array } {
  const { width, height, pixels: greys } = picture;
  const [blues, reds] = chromaOf(picture);
  const labels = new Int32Array(greys.length);
  // A frame of pixels that are already taken spares the fill every check of bounds.
  labels.fill(-1, 0, width).fill(-1, -width);
  for (let at = width; at < labels.length; at += width) labels[at - 1] = labels[at] = -1;
  const ways = Int32Array.of(-1, 1, -width, width);
  const fill = { ways, greys, blues, reds, labels, queue: new Int32Array(greys.length) };
  const patches: Patch[] = [];
  let filled = 0;
  for (let y = 2; y < height - 2; y += 2) {
    for (let x = nextSeed(fill, y, 2, lighting); x < width - 2; x = nextSeed(fill, y, x, lighting)) {
      const patch = grow(fill, y * width + x, filled);
      filled += patch.members.length;
      if (patch.members.length >= leastArea) patches.push(patch);
    }
  }
  return { patches, labels };
}
