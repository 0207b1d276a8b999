import { type StripLayout, stretchOf } from './layout.ts';

/** Each from 0 to 1. */
export type Rgb = readonly [number, number, number];
/** The colour at `x`, which runs from 0 at the first LED to 1 at the last. `led` is one LED's width in `x`. */
export type Shader = (x: number, led: number) => Rgb;

export const DARK: Rgb = [0, 0, 0];

export function clamp(value: number): number {
  return Math.min(1, Math.max(0, value));
}

export function dim([red, green, blue]: Rgb, level: number): Rgb {
  return [red * level, green * level, blue * level];
}

export function mix(from: Rgb, to: Rgb, part: number): Rgb {
  return add(dim(from, 1 - part), dim(to, part));
}

export function add(...colours: Rgb[]): Rgb {
  return colours.reduce((a, b) => [a[0] + b[0], a[1] + b[1], a[2] + b[2]], DARK);
}

/** Eases from 0 to 1 as `value` goes from `from` to `to`, which may be the lower. */
export function ramp(value: number, from: number, to: number): number {
  const part = clamp((value - from) / (to - from));
  return part * part * (3 - 2 * part);
}

/** From 0 up to 1 and back, once for each whole number. */
export function wave(phase: number): number {
  return 0.5 - 0.5 * Math.cos(2 * Math.PI * phase);
}

/** 1 at no distance, and 0 from `reach` on. */
export function glow(distance: number, reach: number): number {
  return ramp(Math.abs(distance), reach, 0);
}

/** A sharp head and a long tail. `behind` is how far the head has gone past. */
export function comet(behind: number, head: number, tail: number): number {
  return behind < 0 ? glow(behind, head) : clamp(1 - behind / tail) ** 2;
}

/** From 0 to 1 with no pattern, and always the same for one seed. */
export function scatter(seed: number): number {
  const value = Math.sin(seed * 12.9898 + 1) * 43758.5453;
  return value - Math.floor(value);
}

/** A picture of the strip, before brightness and limits. */
export class Canvas {
  readonly layout: StripLayout;
  readonly picture: Float64Array;
  /** Every LED, from the first to the last. */
  readonly all: readonly number[];

  constructor(layout: StripLayout) {
    const { length, reversed } = layout;
    this.layout = layout;
    this.picture = new Float64Array(length * 3);
    this.all = stretchOf(0, length, reversed);
  }

  /** Where an LED lies along the strip, as a shader's `x`. */
  placeOf(index: number): number {
    return (this.all.indexOf(index) + 0.5) / this.all.length;
  }

  fill(leds: readonly number[], colour: Rgb, opacity = 1): void {
    this.shade(leds, () => colour, opacity);
  }

  shade(leds: readonly number[], shader: Shader, opacity = 1): void {
    leds.forEach((index, at) => {
      shader((at + 0.5) / leds.length, 1 / leds.length).forEach((level, channel) => {
        const under = this.picture[index * 3 + channel] as number;
        this.picture[index * 3 + channel] = under + (clamp(level) - under) * opacity;
      });
    });
  }
}
