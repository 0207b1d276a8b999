import { type Blob, findBlobs, type Run, runsOf } from './blobs.ts';
import type { Face } from './faces.ts';
import { distance } from './measure.ts';
import { remoteness, silhouette } from './outline.ts';
import { medianGrey } from './picture.ts';
import type { Circle, Picture, Point } from './reading.ts';

/** Something bright and sharp-edged that no die accounts for. In pixels of the half-size picture. */
export interface Leftover extends Blob {
  grey: number;
  atEdge: boolean;
}

/** The greys of the tray and of the brightest things in it, and whether its fixtures are masked. */
export interface Light {
  floor: number;
  white: number;
  masked: boolean;
}

/** The least a die's half edge can be, when there is no die to compare with. */
export const SMALLEST_HALF = 11;

export function placeOf({ x, y, area }: Leftover): Circle {
  return { x: 2 * x + 0.5, y: 2 * y + 0.5, radius: 2 * Math.sqrt(area / Math.PI) };
}

/** A sample of a blob's pixels, as places in the full-size picture. */
export function pointsOf(blob: Blob): Point[] {
  return runsOf(blob).flatMap(({ y, from, to }) =>
    [0.2, 0.5, 0.8].map((share) => ({ x: 2 * (from + share * (to - 1 - from)) + 0.5, y: 2 * y + 0.5 })),
  );
}

function without(small: Picture, faces: readonly Face[]): Picture {
  const { width, height } = small;
  const pixels = small.pixels.slice();
  for (const face of faces) {
    const crossing = silhouette(face, 0.1);
    const bottom = Math.min(height, face.y / 2 + 1.3 * face.half);
    for (let y = Math.max(0, Math.floor(face.y / 2 - 1.3 * face.half)); y < bottom; y++) {
      const { from, to } = crossing(2 * y + 0.5);
      const left = Math.max(0, Math.ceil((from - 0.5) / 2));
      const right = Math.min(width, Math.ceil((to - 0.5) / 2));
      if (left < right) pixels.fill(0, y * width + left, y * width + right);
    }
  }
  return { width, height, pixels };
}

/**
 * The share of a blob's rim where the grey falls steeply, and its own grey. A thing has a steep rim;
 * a sheen on the tray fades away. The picture's border and pure black, which is how dice are taken
 * away, say nothing either way, and a blob with no other rim counts as a thing.
 */
function inspect(
  rest: Picture,
  blob: Blob,
  span: number,
  fall: number,
  black: number,
): Leftover & { steep: number } {
  const { width, height, pixels } = rest;
  const greys: number[] = [];
  let atEdge = false;
  let steep = 0;
  let rim = 0;
  const cross = (x: number, y: number, dx: number, dy: number): void => {
    const outX = x + dx * span;
    const outY = y + dy * span;

    if (outX < 0 || outX >= width || outY < 0 || outY >= height) return;
    const outside = pixels[outY * width + outX] as number;
    if (outside <= black) return;
    const inside = pixels[(y - dy * (span - 1)) * width + x - dx * (span - 1)] ?? 0;
    rim++;
    if (outside < (1 - fall) * inside) steep++;
  };
  const top = new Int16Array(width).fill(-1);
  const bottom = new Int16Array(width);
  const runs = runsOf(blob);
  // A sample of its columns is enough for a large blob.
  const every = 1 + (blob.area >> 11);
  for (let index = 0; index < runs.length; index++) {
    const { y, from, to } = runs[index] as Run;
    if (from === 0 || to === width || y === 0 || y === height - 1) atEdge = true;
    if (y % every === 0 && runs[index - 1]?.y !== y) cross(from, y, -1, 0);
    if (y % every === 0 && runs[index + 1]?.y !== y) cross(to - 1, y, 1, 0);
    for (let x = Math.ceil(from / every) * every; x < to; x += every) {
      if ((top[x] as number) < 0) top[x] = y;
      bottom[x] = y;
    }
    for (let x = from + (y % 7); x < to && y % every === 0; x += 7 + (blob.area >> 9))
      greys.push(pixels[y * width + x] as number);
  }
  for (let x = 0; x < width; x += every) {
    const y = top[x] as number;
    if (y < 0) continue;
    cross(x, y, 0, -1);
    cross(x, bottom[x] as number, 0, 1);
  }
  return Object.assign({}, blob, { grey: medianGrey(greys), atEdge, steep: rim > 0 ? steep / rim : 1 });
}

/** What a blob is held against. `half` is that of the smallest die, in the half-size picture. */
interface Yardstick extends Light {
  faces: readonly Face[];
  half: number;
  dimmest: number;
}

function isOnFlank(blob: Blob, face: Face): boolean {
  return (
    blob.area < 0.6 * face.half ** 2 &&
    remoteness(face, { x: 2 * blob.x, y: 2 * blob.y }) < (blob.minor < 0.3 * face.half ? 1.8 : 1.65)
  );
}

/** The flanks of dice that lie close run together into one strip, which is too narrow to be a die. */
function isAlongFlanks(blob: Blob, { faces, half }: Yardstick): boolean {
  return (
    blob.minor < 0.6 * half && pointsOf(blob).every((at) => faces.some((face) => remoteness(face, at) < 2.2))
  );
}

function isDieLike({ area, major, minor }: Blob, half: number): boolean {
  const dice = area / (4 * half * half);
  return area > 0.6 * Math.PI * major * minor && major < 1.6 * minor && dice > 0.4 && dice < 3;
}

function asLeftover(rest: Picture, blob: Blob, yardstick: Yardstick): Leftover | undefined {
  const { faces, half, dimmest, floor, masked } = yardstick;
  if (blob.minor < 0.4 * half || faces.some((face) => isOnFlank(blob, face))) return undefined;
  const dieLike = isDieLike(blob, half);
  if (!dieLike && blob.level < 1.1 * floor) return undefined;

  // What has a die's shape and is as bright as one is suspect even where it barely stands out.
  const fall = dieLike && blob.level > 0.7 * dimmest ? 0.11 : 0.22;
  const thing = inspect(rest, blob, Math.max(2, Math.round(half / 7)), fall, 0.12 * floor);
  if (thing.steep < 0.65 || blob.level > (1 - 0.7 * fall) * thing.grey) return undefined;

  // A die in shadow is dim but keeps its shape. Anything else must stand well out from the tray.
  const mayBeInShadow = dieLike && !thing.atEdge && faces.length > 0;
  const least = mayBeInShadow ? 0.45 * dimmest : floor + (masked ? 0.12 : 0.4) * (dimmest - floor);
  return thing.grey < least || isAlongFlanks(blob, yardstick) ? undefined : thing;
}

/** What stands out from the tray once the dice are taken away. `small` is the half-size picture. */
export function findLeftovers(small: Picture, faces: readonly Face[], light: Light): Leftover[] {
  const { floor, white } = light;
  const rest = without(small, faces);
  const half = (faces.length > 0 ? Math.min(...faces.map((face) => face.half)) : SMALLEST_HALF) / 2;
  const dimmest = faces.length > 0 ? Math.min(...faces.map((face) => face.ground)) : 1.5 * floor + 25;
  const yardstick = { faces, half, dimmest, ...light };
  const lowest = Math.max(0.15 * white, 0.7 * floor);
  const levels: number[] = [];
  for (let level = 0.9 * white; level > lowest; level *= 0.87) levels.push(level);
  const area = { least: half * half, most: 0.6 * rest.pixels.length };

  const found: Leftover[] = [];
  for (const blob of findBlobs(rest, 'brighter', levels, area)) {
    const thing = asLeftover(rest, blob, yardstick);
    if (!thing) continue;
    // Of one thing seen at several levels, keep the cut nearest to halfway up its edge.
    const same = found.findIndex(
      (other) => distance(other, thing) < other.minor && thing.area > 0.6 * other.area,
    );
    if (same < 0) found.push(thing);
    else if (blob.level < 0.35 * floor + 0.65 * thing.grey) found[same] = thing;
  }
  return found;
}
