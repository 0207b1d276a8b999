import { median } from './measure.ts';
import { medianGrey } from './picture.ts';
import type { Colour, Picture, Point } from './reading.ts';

/** From the gaps in each plane. Chroma counts for more than grey, since light and shade change it less. */
export function squaredGap(grey: number, blue: number, red: number): number {
  return grey * grey + ((9 * (blue * blue + red * red)) >> 2);
}

/** Both planes of chroma, which are neutral for a grey picture. */
export function chromaOf({ chroma, pixels }: Picture): [Uint8Array, Uint8Array] {
  if (chroma) return chroma;
  const neutral = new Uint8Array(pixels.length).fill(128);
  return [neutral, neutral];
}

/** Where in its planes a picture has the pixel nearest to a place, which may be outside it. */
export function indexAt({ width, height }: Picture, x: number, y: number): number {
  const row = Math.max(0, Math.min(height - 1, (y + 0.5) | 0));
  return row * width + Math.max(0, Math.min(width - 1, (x + 0.5) | 0));
}

export function colourAt(picture: Picture, { x, y }: Point): Colour {
  const { pixels, chroma } = picture;
  const at = indexAt(picture, x, y);
  return [pixels[at] as number, chroma?.[0][at] ?? 128, chroma?.[1][at] ?? 128];
}

/** The square of how far one pixel, by its index, is from a colour. */
export function squaredGapAt({ pixels, chroma }: Picture, at: number, colour: Colour): number {
  const grey = (pixels[at] as number) - colour[0];
  if (!chroma) return squaredGap(grey, 128 - colour[1], 128 - colour[2]);
  return squaredGap(grey, (chroma[0][at] as number) - colour[1], (chroma[1][at] as number) - colour[2]);
}

export function medianColour(colours: readonly Colour[]): Colour {
  const middle = (plane: 0 | 1 | 2): number => median(colours.map((colour) => colour[plane])) | 0;
  return [middle(0), middle(1), middle(2)];
}

function medianAt(plane: Uint8Array | undefined, indices: readonly number[]): number {
  return plane ? medianGrey(indices.map((at) => plane[at] as number)) : 128;
}

/** The median colour of some pixels, by their indices. */
export function medianColourAt({ pixels, chroma }: Picture, indices: readonly number[]): Colour {
  return [medianAt(pixels, indices), medianAt(chroma?.[0], indices), medianAt(chroma?.[1], indices)];
}

export function difference(a: Colour, b: Colour): number {
  const gap = (plane: 0 | 1 | 2): number => Math.floor(a[plane] - b[plane] + 0.5);
  return Math.sqrt(squaredGap(gap(0), gap(1), gap(2)));
}

/** The same colour under more light, or less. */
export function exposed([grey, blue, red]: Colour, gain: number): Colour {
  return [gain * grey, 128 + gain * (blue - 128), 128 + gain * (red - 128)];
}

/** The part of a difference that neither shade nor a brighter lamp would explain. */
export function hueGap(colour: Colour, from: Colour): number {
  return difference(colour, exposed(from, (colour[0] + 1) / (from[0] + 1)));
}
