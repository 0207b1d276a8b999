import { describe, expect, it } from 'vitest';
import { readPicture } from '../../src/vision/read.ts';
import type { Colour, Picture } from '../../src/vision/reading.ts';
import { verdictOn } from '../support/dice-photos.ts';
import { draw, randomThrow, type Scene } from '../support/drawn-dice.ts';
import { blurred, lit, paint } from '../support/pictures.ts';

const WHITE: Colour = [235, 128, 128];
const BLACK: Colour = [25, 128, 128];
const BLUE: Colour = [57, 180, 108];
const RED: Colour = [80, 105, 200];
const GREEN: Colour = [90, 120, 85];
const GREY: Colour = [105, 129, 129];
const CREAM: Colour = [165, 118, 133];
const CREAM_IN_SHADE: Colour = [105, 122, 131];
const IVORY_DICE = { body: [200, 116, 133] as Colour, ink: BLACK, felt: BLACK };

/** How much of a pixel a mark covers. */
type Shape = (x: number, y: number) => number;

const box =
  (left: number, top: number, width: number, height = width): Shape =>
  (x, y) =>
    Number(x >= left && x < left + width && y >= top && y < top + height);
const dot =
  (atX: number, atY: number, radius: number, cover = 1): Shape =>
  (x, y) =>
    cover * Math.max(0, Math.min(1, radius + 0.5 - Math.hypot(x - atX, y - atY)));

/** Dice 56 pixels wide, with their middles at x = 70, 190 and 310, and y = 70. */
const row = (...faces: number[]) => faces.map((pips, at) => ({ x: 70 + 120 * at, y: 70, pips }));

function marked(scene: Scene, ...marks: [Colour, Shape][]): Picture {
  const { width, height, pixels, chroma } = draw({ width: 400, height: 200, vignette: 0, blur: 0, ...scene });
  const [grey, blue, red] = [pixels, ...(chroma ?? [])].map((plane, index) =>
    paint(width, height, (x, y) =>
      marks.reduce(
        (value, [colour, shape]) => value + shape(x, y) * (colour[index] - value),
        plane[y * width + x],
      ),
    ),
  );
  return blurred({ ...grey, chroma: [blue.pixels, red.pixels] }, 1);
}

const facesIn = (scene: Scene, ...marks: [Colour, Shape][]) => readPicture(marked(scene, ...marks)).faces;

describe('on glossy dice, the reader sees past', () => {
  const colours = { body: BLUE, ink: WHITE, felt: BLACK };

  it('a top that mirrors the lamp', () => {
    expect(facesIn({ colours, dice: row(1, 0) }, [[135, 168, 116], box(170, 50, 41)])).toEqual([0, 1]);
  });

  it("a black die's top that mirrors the lamp in the tray's own grey", () => {
    const dice = [...row(1, 0), { x: 310, y: 70, pips: 0, body: BLACK }];
    const pips = [-14, 14].map((by): [Colour, Shape] => [WHITE, dot(310 + by, 70 + by, 5)]);
    const picture = marked(
      { colours: { body: RED, ink: WHITE, felt: GREY }, dice },
      [GREY, box(287, 47, 46)],
      ...pips,
    );
    expect(verdictOn(readPicture(picture), [0, 1, 2])).not.toBe('wrong');
  });

  it('a gleam along an edge that touches a pip', () => {
    const gleam: Shape = (x, y) => box(166, 87, 46, 5)(x, y) * (1 - dot(204, 84, 6)(x, y));
    expect(facesIn({ colours, dice: row(1, 2), pip: 0.22 }, [[135, 160, 116], gleam])).toEqual([1, 2]);
  });
});

describe('on dirty dice, the reader does not take', () => {
  const colours = IVORY_DICE;

  it('two specks for a two', () => {
    const picture = marked(
      { colours, dice: row(1, 0) },
      [BLACK, dot(178, 58, 2.8)],
      [BLACK, dot(202, 82, 2.8)],
    );
    expect(verdictOn(readPicture(picture), [0, 1])).not.toBe('wrong');
  });

  it('a one between two stains for a three', () => {
    const stains = [-14, 14].map((by): [Colour, Shape] => [BLACK, dot(190 + by, 70 + by, 5, 0.22)]);
    expect(verdictOn(readPicture(marked({ colours, dice: row(2, 1) }, ...stains)), [1, 2])).not.toBe('wrong');
  });

  it('a stain in the middle of a blank for a one', () => {
    const picture = marked({ colours, dice: row(2, 0) }, [BLACK, dot(190, 70, 5, 0.27)]);
    expect(verdictOn(readPicture(picture), [0, 2])).not.toBe('wrong');
  });

  it('the clean part of a blank for pale pips', () => {
    expect(facesIn({ colours, dice: row(1, 0) }, [BLACK, dot(197, 70, 2.4)])).toEqual([0, 1]);
  });
});

describe('among shadows, the reader', () => {
  it("does not take a grey die's shadow for a blank", () => {
    const scene = { colours: { body: GREY, ink: WHITE, felt: CREAM }, dice: row(1) };
    expect(verdictOn(readPicture(marked(scene, [CREAM_IN_SHADE, box(100, 60, 52)])), [1])).not.toBe('wrong');
  });

  it('does not overlook a grey blank that runs into its own shadow', () => {
    const dice = [...row(1, 2), { x: 310, y: 70, pips: 0, body: GREY }];
    const fading: Shape = (x, y) => box(338, 42, 22, 56)(x, y) * (1 - (x - 338) / 22);
    const picture = marked({ colours: { body: GREEN, ink: WHITE, felt: CREAM }, dice, bevel: 0 }, [
      GREY,
      fading,
    ]);
    expect(verdictOn(readPicture(picture), [0, 1, 2])).not.toBe('wrong');
  });

  it('reads a black blank among coloured dice', () => {
    const dice = [...row(1, 2), { x: 310, y: 70, pips: 0, body: [12, 128, 128] as Colour }];
    expect(facesIn({ colours: { body: RED, ink: WHITE, felt: GREY }, dice })).toEqual([0, 1, 2]);
  });

  it('does not overlook a grey die where the lamp is brightest', () => {
    const dice = row(0, 2, 1).with(1, { x: 190, y: 70, pips: 2, body: [130, 121, 132] });
    const scene = marked({ colours: { body: RED, ink: WHITE, felt: CREAM }, dice, bevel: 0 });
    const picture = lit(scene, (_, x) => 1.2 - ((x - 190) / 330) ** 2);
    expect(verdictOn(readPicture(picture), [0, 1, 2])).not.toBe('wrong');
  });

  it('ignores a shadow that runs out of the picture, though another lies all around a die', () => {
    const dice = [...row(1), { x: 220, y: 110, pips: 2 }];
    const shade: Colour = [44, 128, 128];
    const ring: Shape = (x, y) => box(172, 62, 84)(x, y) * (1 - box(192, 82, 56)(x, y));
    const colours = { body: GREEN, ink: WHITE, felt: CREAM_IN_SHADE };
    expect(facesIn({ colours, dice }, [shade, box(42, 0, 56, 42)], [shade, ring])).toEqual([1, 2]);
  });

  it('ignores shadows with a hue of their own, if every die has one', () => {
    const scene = { colours: { ...IVORY_DICE, felt: [67, 101, 162] as Colour }, dice: row(1, 2, 0) };
    const shadows = scene.dice.map(({ x }): [Colour, Shape] => [[34, 111, 159], box(x - 25, 99, 50)]);
    expect(facesIn(scene, ...shadows)).toEqual([0, 1, 2]);
    // A patch that only one die has may be a dark blank.
    expect(verdictOn(readPicture(marked(scene, shadows[0])), [0, 0, 1, 2])).not.toBe('wrong');
  });
});

describe('the reader knows', () => {
  it('two holes in a cloth from a two', () => {
    const scene = { colours: { ...IVORY_DICE, felt: [70, 122, 131] as Colour }, dice: row(2, 1) };
    const fleck: Shape = (x, y) =>
      box(290, 120, 90, 80)(x, y) * Math.max(0, Math.min(1, (380 - x) / 50, (200 - y) / 40));
    const holes = [-9, 9].map((by): [Colour, Shape] => [[60, 122, 131], dot(308 + by, 138 + by, 3)]);
    expect(facesIn(scene, [[90, 122, 131], fleck], ...holes)).toEqual([1, 2]);
  });

  it('the light that sharpening leaves between pips from a pip', () => {
    const halos = [-16, 16].map((by): [Colour, Shape] => [
      [255, 116, 133],
      (x, y) => 0.22 * box(185, 62 + by, 10, 16)(x, y),
    ]);
    expect(facesIn({ colours: IVORY_DICE, dice: row(1, 4), pip: 0.22 }, ...halos)).toEqual([1, 4]);
  });

  it('that a pure white face may have lost its pips, where the others have faded to grey', () => {
    const colours = { body: [255, 128, 128] as Colour, ink: [130, 128, 128] as Colour, felt: GREY };
    expect(facesIn({ colours, dice: row(2, 0) })).toBeNull();
    expect(facesIn({ colours: { ...colours, ink: BLACK }, dice: row(2, 0) })).toEqual([0, 2]);
  });

  it('a pip on a flank from the second pip of a two', () => {
    const scene = { colours: IVORY_DICE, dice: row(2, 1), bevel: 0, corner: 0.1 };
    const slanted: Shape = (x, y) => dot(0, 0, 5)((x - 224) / 0.66, y - 70);
    expect(facesIn(scene, [IVORY_DICE.body, box(216, 42, 22, 56)], [BLACK, slanted])).toEqual([1, 2]);
  });

  it.each([1021, 1131, 1189, 1203])('a disc that is wedged among dice from a blank (seed %i)', (seed) => {
    const { scene } = randomThrow(seed, { sides: 3, touching: true, disc: true });
    expect(readPicture(draw(scene)).faces).toBeNull();
  });

  it('a flank that is nearly as deep as half its die', () => {
    const scene = { colours: IVORY_DICE, dice: row(2, 1), bevel: 0, corner: 0.1 };
    expect(facesIn(scene, [IVORY_DICE.body, box(216, 42, 27, 56)])).toEqual([1, 2]);
  });
});
