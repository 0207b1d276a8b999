import type { Body } from './bodies.ts';
import { chromaOf, difference, exposed, squaredGap } from './colour.ts';
import { wordsOf } from './picture.ts';
import type { Colour, Picture } from './reading.ts';
import type { Shades } from './sheen.ts';

/** A body, and the range of its colours. */
export type Top = Body & Shades;

/** How far towards white the gleam along an edge is forgiven. */
const GLEAM = 0.2;
const WHITE: Colour = [255, 128, 128];
/** A row of a cell is one word. */
const CELL = 4;
/** No part of a die is as dark as this in the view. */
const BARE = 64;
const STEPS = 64;
/** The grey for each difference from a body's colour, in `STEPS` to the square of its reach. */
const FADE = Uint8Array.from({ length: 16 * STEPS }, (_, step) => 20 + 210 / (1 + step / STEPS) ** 1.2);

/** For each cell, the index of the body that is nearest, by spreading out from them all at once. */
function territories(columns: number, rows: number, bodies: readonly Body[]): Int8Array {
  const owners = new Int8Array(columns * rows).fill(-1);
  const queue = new Int32Array(owners.length);
  let end = 0;
  const claim = (cell: number, owner: number): void => {
    if (owners[cell] !== -1) return;
    owners[cell] = owner;
    queue[end++] = cell;
  };
  for (const [owner, { points }] of bodies.entries()) {
    for (const { x, y } of points) claim(Math.floor(y / CELL) * columns + Math.floor(x / CELL), owner);
  }
  for (let next = 0; next < end; next++) {
    const cell = queue[next] as number;
    const owner = owners[cell] as number;
    if (cell % columns > 0) claim(cell - 1, owner);
    if (cell % columns < columns - 1) claim(cell + 1, owner);
    if (cell >= columns) claim(cell - columns, owner);
    if (cell + columns < owners.length) claim(cell + columns, owner);
  }
  return owners;
}

/** The colours that count as a die's: a line from one colour, by so much in each plane. The factors are in 1024ths. */
interface Paint {
  fromGrey: number;
  fromBlue: number;
  fromRed: number;
  byGrey: number;
  byBlue: number;
  byRed: number;
  /** From a colour's gap in each plane to its place along the line. */
  placeGrey: number;
  placeBlue: number;
  placeRed: number;
  /** From a squared gap to a step of `FADE`. */
  toStep: number;
}

function paintFor({ colour, look, paint, top }: Top, tray: Colour, broad: boolean): Paint {
  const fromTray = difference(colour, tray);
  const fromShadow = look === 'darker' ? 0.7 * fromTray : difference(colour, exposed(tray, 0.5));
  const nearest = Math.min(fromTray, fromShadow);
  const reach = Math.max(18, broad ? 0.66 * nearest : Math.min(60, 0.5 * nearest));
  const gleam = broad && top[0] === paint[0] ? GLEAM : 0;
  const [grey, blue, red] = top.map((value, plane) =>
    Math.round(value + gleam * ((WHITE[plane] as number) - value) - (paint[plane] as number)),
  ) as Colour;
  const scale = (16 * 1024) / Math.max(1, squaredGap(grey, blue, red));
  return {
    fromGrey: paint[0] | 0,
    fromBlue: paint[1] | 0,
    fromRed: paint[2] | 0,
    byGrey: grey | 0,
    byBlue: blue | 0,
    byRed: red | 0,
    placeGrey: (scale * grey) | 0,
    placeBlue: (2.25 * scale * blue) | 0,
    placeRed: (2.25 * scale * red) | 0,
    toStep: ((1024 * STEPS) / reach ** 2) | 0,
  };
}

interface Planes {
  greys: Uint8Array;
  blues: Uint8Array;
  reds: Uint8Array;
}

function likenessAt({ greys, blues, reds }: Planes, paint: Paint, at: number): number {
  let grey = (greys[at] as number) - paint.fromGrey;
  let blue = (blues[at] as number) - paint.fromBlue;
  let red = (reds[at] as number) - paint.fromRed;
  if (paint.byGrey !== 0) {
    const along = grey * paint.placeGrey + blue * paint.placeBlue + red * paint.placeRed;
    const place = Math.max(0, Math.min(1024, along >> 4));
    grey -= (place * paint.byGrey) >> 10;
    blue -= (place * paint.byBlue) >> 10;
    red -= (place * paint.byRed) >> 10;
  }
  return FADE[Math.min(16 * STEPS - 1, (squaredGap(grey, blue, red) * paint.toStep) >> 10)] as number;
}

/** What is being painted, from what, and with which paint in each cell. */
interface Painting {
  view: Picture;
  planes: Planes;
  paints: readonly Paint[];
  owners: Int8Array;
  /** One pixel of the view for each cell. */
  sketch: Picture;
}

function sketchRow({ view, planes, paints, owners, sketch }: Painting, row: number): void {
  const start = Math.min(view.height - 1, row * CELL + 1) * view.width;
  for (let column = 0, cell = row * sketch.width; column < sketch.width; column++, cell++) {
    const at = start + Math.min(view.width - 1, column * CELL + 1);
    sketch.pixels[cell] = likenessAt(planes, paints[owners[cell] as number] as Paint, at);
  }
}

/** Whether a cell and its neighbours are all far from any die's colour, or fairly far and alike. */
function isBare({ width, height, pixels }: Picture, column: number, row: number): boolean {
  if (column < 1 || row < 1 || column >= width - 1 || row >= height - 1) return false;
  let least = 255;
  let most = 0;
  for (let at = (row - 1) * width + column; at <= (row + 1) * width + column; at += width) {
    const left = pixels[at - 1] as number;
    const middle = pixels[at] as number;
    const right = pixels[at + 1] as number;
    least = Math.min(least, left, middle, right);
    most = Math.max(most, left, middle, right);
  }
  return most <= BARE || (most <= 1.7 * BARE && least > 0.75 * most);
}

function paintRow(
  { view: { width, height, pixels }, planes, paints, owners, sketch }: Painting,
  row: number,
): void {
  const words = wordsOf(pixels);
  const bottom = Math.min(height, (row + 1) * CELL);
  for (let column = 0, cell = row * sketch.width; column < sketch.width; column++, cell++) {
    const left = column * CELL;
    if (isBare(sketch, column, row)) {
      const word = Math.imul(sketch.pixels[cell] as number, 0x01010101);
      for (let y = row * CELL; y < bottom; y++) words.setInt32(y * width + left, word, true);
      continue;
    }
    const paint = paints[owners[cell] as number] as Paint;
    const across = Math.min(CELL, width - left);
    for (let y = row * CELL; y < bottom; y++) {
      for (let at = y * width + left, end = at + across; at < end; at++)
        pixels[at] = likenessAt(planes, paint, at);
    }
  }
}

/**
 * A grey picture of how like the nearest body each pixel is. Dice of any colour, and of several, come out
 * light, and their pips and the tray come out dark, whether they were lighter, darker or only another hue.
 * A `broad` likeness forgives the gleam along an edge too, at the cost of paler pips.
 */
export function likenessTo(bodies: readonly Top[], picture: Picture, tray: Colour, broad: boolean): Picture {
  const { width, height, pixels: greys } = picture;
  const [blues, reds] = chromaOf(picture);
  const columns = Math.ceil(width / CELL);
  const rows = Math.ceil(height / CELL);
  const painting: Painting = {
    view: { width, height, pixels: new Uint8Array(greys.length) },
    planes: { greys, blues, reds },
    paints: bodies.map((body) => paintFor(body, tray, broad)),
    owners: territories(columns, rows, bodies),
    sketch: { width: columns, height: rows, pixels: new Uint8Array(columns * rows) },
  };
  // Most cells are bare tray, for which one pixel can stand.
  for (let row = 0; row < rows; row++) sketchRow(painting, row);
  for (let row = 0; row < rows; row++) paintRow(painting, row);
  return painting.view;
}
