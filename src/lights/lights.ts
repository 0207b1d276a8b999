import type { News } from '../narration/news.ts';
import type { View } from '../rules/index.ts';
import type { HauntLights } from './animations.ts';
import { type Animation, sceneNamed, withCues, withSparkle } from './animations.ts';
import { paintAttract } from './attract.ts';
import { Canvas, clamp } from './canvas.ts';
import { byteBudget, toFrame } from './current.ts';
import { darkGuard, type Guard, guardFlashes } from './flash-guard.ts';
import type { StripLayout } from './layout.ts';
import { paintAnimations, schedule } from './playback.ts';
import { type Backdrop, breathAt, breathes, paintGame, paintHome, paintStatus } from './resting.ts';

export const FRAME_MS = 20;
/** A slow pulse can go on for hours, and looks no worse with fewer frames. */
const BREATH_FRAME_MS = 80;

/** Opaque, and never changed in place. */
export interface Lights {
  layout: StripLayout;
  animations: readonly Animation[];
  /** Null until the first frame is drawn. */
  guard: Guard | null;
  /** When the attract show began, or the last moment without it. */
  showFrom: number;
  attract: boolean;
}

export interface Drawn {
  lights: Lights;
  /** Red, green and blue for each LED. */
  frame: Uint8Array;
  /** Milliseconds until the next frame. Null: it stays as it is until the scene changes or a cue comes. */
  nextIn: number | null;
}

export function startLights(layout: StripLayout, now: number): Lights {
  return { layout, animations: [], guard: null, showFrom: now, attract: false };
}

/** `view` is the public view after the news. */
export function cueNews(
  lights: Lights,
  news: readonly News[],
  view: View,
  haunt: HauntLights,
  now: number,
): Lights {
  return {
    ...lights,
    animations: withCues(
      lights.animations,
      news.flatMap(({ cue }) => cue ?? []),
      { view, haunt, layout: lights.layout },
      now,
    ),
  };
}

/** When the latest scene of this name begins, or began. */
export function sceneStart(lights: Lights, name: string, haunt: HauntLights): number | undefined {
  const scene = sceneNamed(name, haunt);
  return lights.animations.findLast((one) => one.type === 'scene' && one.scene === scene)?.start;
}

/** For a press that does nothing else. */
export function cueSparkle(lights: Lights, now: number): Lights {
  return { ...lights, animations: withSparkle(lights.animations, now) };
}

export function cancelCues(lights: Lights): Lights {
  return { ...lights, animations: [] };
}

export function drawLights(lights: Lights, backdrop: Backdrop, now: number): Drawn {
  const { layout } = lights;
  if (!lights.guard) {
    const guard = darkGuard(layout.length);
    return { lights: { ...lights, guard }, frame: guard.frame, nextIn: FRAME_MS };
  }
  const { attract, calm, status } = backdrop;
  const view = attract ? null : backdrop.view;
  const animations = schedule(lights.animations, calm, now);
  const showFrom = attract && lights.attract ? lights.showFrom : now;

  const breath = breathAt(now, calm);
  const canvas = new Canvas(layout);
  const doomed = animations.flatMap((animation) =>
    animation.type === 'scene' && animation.start > now ? animation.figures : [],
  );
  if (attract) paintAttract(canvas, now - showFrom, calm);
  else if (view) paintGame(canvas, view, backdrop.haunt, doomed, breath);
  else paintHome(canvas);
  if (!attract || status !== 'ok') paintStatus(canvas, status, breath);
  paintAnimations(canvas, animations, view, calm, now);

  const brightness = clamp(backdrop.brightness);
  const budget = byteBudget(layout);
  const wanted = toFrame(canvas.picture, brightness, budget);
  const guard =
    brightness > 0
      ? guardFlashes(lights.guard, wanted, { calm, full: 255 * brightness, budget }, now)
      : { ...lights.guard, frame: wanted };

  const heldBack = guard.frame.some((value, at) => value !== wanted[at]);
  let nextIn: number | null = null;
  if (brightness > 0 && breathes(canvas, backdrop)) nextIn = BREATH_FRAME_MS;
  if (brightness > 0 && (attract || heldBack || animations.length > 0)) nextIn = FRAME_MS;
  return { lights: { layout, animations, guard, showFrom, attract }, frame: guard.frame, nextIn };
}

const HEX = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, '0'));

/** Each LED as `#rrggbb`. */
export function hexOf(frame: Uint8Array): string[] {
  const leds: string[] = [];
  for (let at = 0; at < frame.length; at += 3)
    leds.push(`#${HEX[frame[at] as number]}${HEX[frame[at + 1] as number]}${HEX[frame[at + 2] as number]}`);
  return leds;
}
