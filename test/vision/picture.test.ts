import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { shrink, smooth } from '../../src/vision/picture.ts';
import { readPicture } from '../../src/vision/read.ts';
import { paint, seeded } from '../support/pictures.ts';

const RUNS = { seed: 1, numRuns: 200 };
/** Of any size, and starting anywhere in a larger buffer, as a camera's frame does. */
const pictures = fc
  .tuple(fc.integer({ min: 1, max: 23 }), fc.integer({ min: 1, max: 9 }), fc.nat(3), fc.nat())
  .map(([width, height, offset, seed]) => {
    const random = seeded(seed);
    const bytes = Uint8Array.from({ length: offset + width * height }, () =>
      random() < 0.4 ? 255 : 256 * random(),
    );
    return { width, height, pixels: bytes.subarray(offset) };
  });

describe('four pixels at a time', () => {
  it('halving gives the mean of each square', () => {
    fc.assert(
      fc.property(pictures, (picture) => {
        const { width, height, pixels } = picture;
        const mean = paint(width >> 1, height >> 1, (x, y) => {
          const at = 2 * (y * width + x);
          return (pixels[at] + pixels[at + 1] + pixels[at + width] + pixels[at + width + 1] + 2) >> 2;
        });
        expect(shrink(picture, 2)).toEqual(mean);
      }),
      RUNS,
    );
  });

  it('smoothing gives the binomial blur, short of the border and the last few pixels', () => {
    fc.assert(
      fc.property(pictures, (picture) => {
        const { width, pixels } = picture;
        const column = (at: number) => pixels[at - width] + 2 * pixels[at] + pixels[at + width];
        for (const [at, grey] of smooth(picture).pixels.entries()) {
          const blur = (column(at - 1) + 2 * column(at) + column(at + 1) + 8) >> 4;
          if (at < width || at >= pixels.length - width || (at + 1) % width < 2)
            expect(grey).toBe(pixels[at]);
          else if (at < pixels.length - width - 8) expect(grey).toBe(blur);
          else expect([blur, pixels[at]]).toContain(grey);
        }
      }),
      RUNS,
    );
  });

  it('a picture of a few pixels holds no dice', () => {
    fc.assert(
      fc.property(pictures, (picture) => {
        expect(readPicture(picture).faces ?? []).toEqual([]);
      }),
      RUNS,
    );
  });
});
