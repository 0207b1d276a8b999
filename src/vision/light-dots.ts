import { isRough } from './bare-tray.ts';
import { findBlobs } from './blobs.ts';
import type { Face } from './faces.ts';
import { remoteness } from './outline.ts';
import type { Circle, Colour, Picture } from './reading.ts';

// Light pips are all that shows of a dark die whose top mirrors the lamp in the tray's own grey.

/** In pixels of the half-size picture. */
const PIP_AREA = { least: 6, most: 300 };

/** The grey that a light pip passes, and nothing on a plain tray does. */
export function lightPipLevel(tray: Colour): number {
  return Math.min(1.4 * tray[0] + 45, 0.4 * tray[0] + 150);
}

/** Small, round and far lighter than the tray. `small` is the half-size picture, and the places are in the full one. */
export function findLightDots(small: Picture, tray: Colour): Circle[] {
  if (isRough(small) && tray[0] > 70) return [];
  return findBlobs(small, 'brighter', [lightPipLevel(tray)], PIP_AREA)
    .filter(({ area, major, minor }) => minor > 0.75 * major && area > 0.85 * Math.PI * major * minor)
    .map(({ x, y, major }) => ({ x: 2 * x + 0.5, y: 2 * y + 0.5, radius: 2 * major }));
}

/** Whether a dot is of a pip's size, and on no die or flank. */
export function isLonePip(dot: Circle, faces: readonly Face[]): boolean {
  const suits = ({ half }: Face): boolean => dot.radius > 0.12 * half && dot.radius < 0.4 * half;
  return faces.some(suits) && faces.every((face) => remoteness(face, dot) > 1.9);
}
