import type { Body } from './bodies.ts';
import type { UsualDie } from './faces.ts';
import type { Circle, Colour, Picture } from './reading.ts';

/** A picture, and the plain colours in it. */
export interface Scene {
  picture: Picture;
  tray: Colour;
  bodies: readonly Body[];
  lightDots: readonly Circle[];
  usual: UsualDie | undefined;
}
