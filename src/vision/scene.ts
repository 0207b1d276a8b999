import type { Body } from './bodies.ts';
import type { UsualDie } from './faces.ts';
import type { Circle, Colour, Picture } from './reading.ts';

/** A picture, and the plain colours in it. */
export interface Scene {
  picture: Picture;
  tray: Colour;
  bodies: readonly Body[];
  /** Looked for only when asked, since a view in grey never asks. */
  lightDots(): Circle[];
  usual: UsualDie | undefined;
}
