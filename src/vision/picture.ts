import type { Picture } from './reading.ts';

/** The pixel nearest to a place, or -1 outside the picture. */
export function pixelAt({ width, height, pixels }: Picture, x: number, y: number): number {
  if (x < -0.5 || y < -0.5 || x >= width - 0.5 || y >= height - 0.5) return -1;
  return pixels[((y + 0.5) | 0) * width + ((x + 0.5) | 0)] as number;
}

/** Every other pixel of a word of four, each with room above it for a sum. */
const EVEN = 0x00ff00ff;

/** For loops that take four pixels at a time, which is several times faster than one by one. */
export function wordsOf(plane: Uint8Array): DataView {
  return new DataView(plane.buffer, plane.byteOffset, plane.length);
}

/** Every read halves several planes, so this case has a loop of its own. */
function halvePlane(source: Uint8Array, stride: number, rows: number): Uint8Array {
  const width = stride >> 1;
  const pixels = new Uint8Array(width * (rows >> 1));
  const from = wordsOf(source);
  const to = wordsOf(pixels);
  for (let y = 0; y < rows >> 1; y++) {
    for (let next = 0; next < width; next += 2) {
      const x = Math.min(next, width - 2);
      const at = 2 * (y * stride + x);
      const upper = from.getInt32(at, true);
      const lower = from.getInt32(at + stride, true);
      const sums = (upper & EVEN) + ((upper >> 8) & EVEN) + (lower & EVEN) + ((lower >> 8) & EVEN) + 0x20002;
      to.setUint16(y * width + x, ((sums >> 2) & 0xff) | ((sums >> 10) & 0xff00), true);
    }
  }
  return pixels;
}

function shrinkPlane(source: Uint8Array, stride: number, rows: number, by: number): Uint8Array {
  if (by === 2 && stride >= 4) return halvePlane(source, stride, rows);
  const width = Math.floor(stride / by);
  const height = Math.floor(rows / by);
  const pixels = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      let sum = 0;
      for (let row = 0, at = (y * stride + x) * by; row < by; row++, at += stride) {
        for (let column = 0; column < by; column++) sum += source[at + column] as number;
      }
      pixels[y * width + x] = sum / (by * by) + 0.5;
    }
  }
  return pixels;
}

/** Averages squares of `by` pixels a side. */
export function shrink(picture: Picture, by: number): Picture {
  if (by === 1) return picture;
  const { width, height, pixels, chroma } = picture;
  const plane = (source: Uint8Array): Uint8Array => shrinkPlane(source, width, height, by);
  const small: Picture = {
    width: Math.floor(width / by),
    height: Math.floor(height / by),
    pixels: plane(pixels),
  };
  if (chroma) small.chroma = [plane(chroma[0]), plane(chroma[1])];
  return small;
}

/** A picture from its grey plane and its two of chroma, one after the other. */
export function fromPlanes(width: number, height: number, planes: Uint8Array): Picture {
  const size = width * height;
  const chroma: Picture['chroma'] = [planes.subarray(size, 2 * size), planes.subarray(2 * size)];
  return { width, height, pixels: planes.subarray(0, size), chroma };
}

/** A 3 by 3 binomial blur of the greys, but for those on the border. The colour is dropped. */
export function smooth({ width, height, pixels: source }: Picture): Picture {
  const pixels = new Uint8Array(source);
  const from = wordsOf(source);
  const to = wordsOf(pixels);
  // Sums down each column: of the word being written, and of the odd pixels of the word before it.
  let even = 0;
  let odd = 0;
  let oddBefore = 0;
  for (let at = width; at + width + 4 <= source.length; at += 4) {
    const above = from.getInt32(at - width, true);
    const here = from.getInt32(at, true);
    const below = from.getInt32(at + width, true);
    const evenAfter = (above & EVEN) + ((here & EVEN) << 1) + (below & EVEN);
    const evens = (((oddBefore >> 16) | (odd << 16)) + (even << 1) + odd + 0x80008) >> 4;
    const odds = (even + (odd << 1) + ((even >> 16) | (evenAfter << 16)) + 0x80008) >> 4;
    if (at > width) to.setInt32(at - 4, (evens & EVEN) | ((odds & EVEN) << 8), true);
    oddBefore = odd;
    even = evenAfter;
    odd = ((above >> 8) & EVEN) + (((here >> 8) & EVEN) << 1) + ((below >> 8) & EVEN);
  }
  // The loop ran on from each row into the next.
  for (let at = width; at < source.length; at += width) {
    pixels[at - 1] = source[at - 1] as number;
    pixels[at] = source[at] as number;
  }
  return { width, height, pixels };
}

function rank(counts: Uint32Array, share: number): number {
  let total = 0;
  for (let value = 0; value < counts.length; value++) total += counts[value] as number;
  let value = 0;
  for (let below = counts[0] as number; below < share * total; ) below += counts[++value] as number;
  return value;
}

function countGreys(pixels: Uint8Array, counts: Uint32Array): Uint32Array {
  for (let at = 0; at < pixels.length; at += 29) (counts[pixels[at] as number] as number)++;
  return counts;
}

function countBends(pixels: Uint8Array, counts: Uint32Array): Uint32Array {
  for (let at = 1; at < pixels.length - 1; at += 37) {
    const bend = (pixels[at - 1] as number) - 2 * (pixels[at] as number) + (pixels[at + 1] as number);
    (counts[Math.abs(bend)] as number)++;
  }
  return counts;
}

const tally = new Uint32Array(256);

/** Counting is quicker than sorting, and a read takes hundreds of these. NaN if there are none. */
export function medianGrey(greys: readonly number[]): number {
  tally.fill(0);
  for (const grey of greys) (tally[grey] as number)++;
  let below = 0;
  for (let grey = 0; grey < 256; grey++) {
    below += tally[grey] as number;
    if (2 * below > greys.length) return grey;
  }
  return Number.NaN;
}

/** The grey that this share of the picture is no brighter than. */
export function greyAtShare({ pixels }: Picture, share: number): number {
  return rank(countGreys(pixels, new Uint32Array(256)), share);
}

/** The standard deviation of the sensor's noise, from the median second difference along rows. */
export function noiseOf({ pixels }: Picture): number {
  return rank(countBends(pixels, new Uint32Array(512)), 0.5) / (0.6745 * Math.sqrt(6));
}
