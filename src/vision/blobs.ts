import { wordsOf } from './picture.ts';
import type { Picture, Point } from './reading.ts';

/** Pixels `from` up to, but without, `to`. */
export interface Run {
  y: number;
  from: number;
  to: number;
}

/** Connected pixels on one side of a grey level. */
export interface Blob extends Point {
  level: number;
  area: number;
  /** The half axes of the ellipse with the same moments. */
  major: number;
  minor: number;
  /** Its runs, as a list threaded through all those of its level. `runsOf` unpacks them. */
  ends: Int32Array;
  next: Int32Array;
  start: number;
}

/** For each level, the places where its runs start and end, and how many of them there are so far. */
interface Ends {
  lists: Int32Array[];
  lengths: Int32Array;
}

/** A picture, and for each grey how many of the levels it is beyond. */
interface Scan {
  width: number;
  pixels: Uint8Array;
  words: DataView;
  depthOf: Uint8Array;
}

/** One pass serves all the levels, since a pixel only has work to do for those between it and its neighbour. */
function addRow({ lists, lengths }: Ends, { width, pixels, words, depthOf }: Scan, y: number): void {
  const row = y * width;
  let before = 0;
  for (let x = 0; x <= width; x++) {
    // Most of a picture has been blacked out.
    if (before === depthOf[0]) while (x + 4 <= width && words.getInt32(row + x, true) === 0) x += 4;
    while (x < width && depthOf[pixels[row + x] as number] === before) x++;
    const depth = x < width ? (depthOf[pixels[row + x] as number] as number) : 0;
    const last = Math.max(depth, before);
    for (let level = depth + before - last; level < last; level++)
      (lists[level] as Int32Array)[(lengths[level] as number)++] = (y << 16) | x;
    before = depth;
  }
}

function makeRoom({ lists, lengths }: Ends, more: number): void {
  for (let level = 0; level < lists.length; level++) {
    const list = lists[level] as Int32Array;
    if ((lengths[level] as number) + more < list.length) continue;
    const longer = new Int32Array(2 * list.length + more);
    longer.set(list);
    lists[level] = longer;
  }
}

function runEnds({ width, height, pixels }: Picture, depthOf: Uint8Array, count: number): Int32Array[] {
  const ends = {
    lists: Array.from({ length: count }, () => new Int32Array(4096)),
    lengths: new Int32Array(count),
  };
  const scan = { width, pixels, words: wordsOf(pixels), depthOf };
  for (let y = 0; y < height; y++) {
    makeRoom(ends, width + 1);
    addRow(ends, scan, y);
  }
  return ends.lists.map((list, level) => list.subarray(0, ends.lengths[level]));
}

function headOf(first: Int32Array, start: number): number {
  let run = start;
  while (first[run] !== run) {
    first[run] = first[first[run] as number] as number;
    run = first[run] as number;
  }
  return run;
}

/** For each run, the first run of its blob. */
function join(ends: Int32Array): Int32Array {
  const first = new Int32Array(ends.length >> 1);
  for (let run = 0, above = 0; run < first.length; run++) {
    const from = (ends[2 * run] as number) - 0x10000;
    const to = (ends[2 * run + 1] as number) - 0x10000;
    let head = run;
    first[run] = run;
    while ((ends[2 * above + 1] as number) <= from) above++;
    for (let other = above; (ends[2 * other] as number) < to; other++) {
      const its = headOf(first, other);
      first[Math.max(head, its)] = Math.min(head, its);
      head = Math.min(head, its);
    }
  }
  for (let run = 0; run < first.length; run++) first[run] = first[first[run] as number] as number;
  return first;
}

function measure(ends: Int32Array, next: Int32Array, start: number, level: number, area: number): Blob {
  let sumX = 0;
  let sumY = 0;
  let sumXX = 0;
  let sumYY = 0;
  let sumXY = 0;
  for (let run = start; run >= 0; run = next[run] as number) {
    const from = ends[2 * run] as number;
    const length = (ends[2 * run + 1] as number) - from;
    const x = (from & 0xffff) + (length - 1) / 2;
    const y = from >> 16;
    sumX += length * x;
    sumY += length * y;
    sumXX += length * (x * x + (length * length) / 12);
    sumYY += length * (y * y + 1 / 12);
    sumXY += length * x * y;
  }
  const x = sumX / area;
  const y = sumY / area;
  const across = sumXX / area - x * x;
  const down = sumYY / area - y * y;
  const skew = Math.sqrt((across - down) ** 2 + 4 * (sumXY / area - x * y) ** 2);
  const major = Math.sqrt(2 * (across + down + skew));
  return { x, y, level, area, major, minor: Math.sqrt(2 * (across + down - skew)), ends, next, start };
}

export function runsOf({ ends, next, start }: Blob): Run[] {
  const runs: Run[] = [];
  for (let run = start; run >= 0; run = next[run] as number) {
    const from = ends[2 * run] as number;
    runs.push({ y: from >> 16, from: from & 0xffff, to: (ends[2 * run + 1] as number) & 0xffff });
  }
  return runs;
}

/** In pixels. */
interface AreaRange {
  least: number;
  most: number;
}

function blobsAt(level: number, ends: Int32Array, { least, most }: AreaRange): Blob[] {
  const first = join(ends);
  const areas = new Int32Array(first.length);
  const next = new Int32Array(first.length).fill(-1);
  const blobs: Blob[] = [];
  for (let run = first.length - 1; run >= 0; run--) {
    const head = first[run] as number;
    const total = (areas[head] as number) + (ends[2 * run + 1] as number) - (ends[2 * run] as number);
    areas[head] = total;
    if (head !== run) {
      next[run] = next[head] as number;
      next[head] = run;
    } else if (total >= least && total <= most) blobs.push(measure(ends, next, run, level, total));
  }
  return blobs;
}

/** The blobs darker or brighter than each level, in order of level, the largest blobs' level first. */
export function findBlobs(
  picture: Picture,
  side: 'darker' | 'brighter',
  levels: readonly number[],
  area: AreaRange,
): Blob[] {
  const sign = side === 'darker' ? -1 : 1;
  const ordered = levels.toSorted((a, b) => sign * (a - b));
  const depthOf = new Uint8Array(256);
  for (const [index, level] of ordered.entries()) {
    if (side === 'darker') depthOf.fill(index + 1, 0, Math.ceil(level));
    else depthOf.fill(index + 1, Math.floor(level) + 1);
  }
  const ends = runEnds(picture, depthOf, ordered.length);
  return ordered.flatMap((level, index) => blobsAt(level, ends[index] as Int32Array, area));
}
