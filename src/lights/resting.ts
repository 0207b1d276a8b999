import {
  COLOURS,
  dangerIn,
  type Figure,
  type FigureView,
  isColour,
  isOnBoard,
  omensOut,
  type View,
} from '../rules/index.ts';
import type { HauntLights } from './animations.ts';
import { add, type Canvas, DARK, dim, glow, mix, type Rgb, type Shader, wave } from './canvas.ts';
import { ledsOf, roomLed, shareOf } from './layout.ts';
import { AMBER, BLOOD, CANDLE, IVORY, lightOf, SEAT_LIGHTS, TOKEN_LIGHTS, VIOLET } from './palette.ts';
import { figureLeds, figuresOf, trackCells } from './places.ts';

export interface Backdrop {
  /** The public view, or null when no game is open. */
  view: View | null;
  haunt: HauntLights;
  /** The booth's show, in place of the game. */
  attract: boolean;
  /** From 0 to 1. */
  brightness: number;
  calm: boolean;
  status: 'ok' | 'fault' | 'unsaved';
}

const EMBER = 0.07;
export const LOW = 0.18;
const RESTING = 0.4;

/** The level of whatever pulses for as long as something is so. */
export function breathAt(now: number, calm: boolean): number {
  return 0.3 + 0.7 * wave(now / (calm ? 12_000 : 2000));
}

/** Whether anything moves while no cue runs. */
export function breathes({ layout }: Canvas, { view, status }: Backdrop): boolean {
  const cells = trackCells(layout).length;
  return status === 'unsaved' || (view !== null && view.phase !== 'over' && cells > 0 && view.turn > cells);
}

export function paintStatus(canvas: Canvas, status: Backdrop['status'], breath: number): void {
  const colours = { ok: dim(TOKEN_LIGHTS.green, EMBER), fault: AMBER, unsaved: dim(BLOOD, breath) };
  canvas.fill(ledsOf(canvas.layout, 'status'), colours[status]);
}

/** With no game, the seats show which key is which colour. */
export function paintHome(canvas: Canvas): void {
  canvas.fill(ledsOf(canvas.layout, 'track'), dim(CANDLE, EMBER));
  const seats = ledsOf(canvas.layout, 'seats');
  COLOURS.forEach((colour, key) => {
    canvas.fill(shareOf(seats, key, COLOURS.length), dim(SEAT_LIGHTS[colour], RESTING));
  });
}

/** The `doomed` are dead, but keep their light until the strip has told of it. */
export function paintGame(
  canvas: Canvas,
  view: View,
  haunt: HauntLights,
  doomed: readonly Figure[],
  breath: number,
): void {
  paintTrack(canvas, view, breath);
  // Where a kind shares its lights, the liveliest of it is painted last.
  const rank = ([, { status }]: [Figure, FigureView]): number => ['stunned', 'ready'].indexOf(status);
  for (const [figure, state] of figuresOf(view).sort((a, b) => rank(a) - rank(b))) {
    const leds = figureLeds(canvas.layout, view, figure);
    if (!isColour(figure)) canvas.shade(leds, monsterLook(view, haunt, figure, state));
    else
      canvas.fill(
        leds,
        dim(lightOf(view, figure), doomed.includes(figure) ? RESTING : seatLevel(view, figure, state)),
      );
  }
  for (const { id, led } of view.house?.rooms ?? []) {
    if (led !== undefined) canvas.fill(roomLed(canvas.layout, led), roomColour(view, id));
  }
}

function paintTrack(canvas: Canvas, view: View, breath: number): void {
  const cells = trackCells(canvas.layout);
  if (view.exploring) {
    const omens = omensOut(view);
    cells.forEach((leds, index) => {
      canvas.fill(leds, index < omens ? dim(VIOLET, index + 1 === omens ? 1 : RESTING) : dim(CANDLE, EMBER));
    });
    return;
  }
  const current = Math.min(view.turn, cells.length);
  const level = view.turn > cells.length && view.phase !== 'over' ? breath : 1;
  cells.slice(0, current).forEach((leds, index) => {
    canvas.fill(leds, dim(IVORY, index + 1 === current ? level : LOW));
  });
}

function seatLevel(view: View, figure: Figure, state: FigureView): number {
  if (!isOnBoard(state)) return 0;
  if (view.phase === 'over') return view.winners.some((winner) => winner === figure) ? 1 : LOW;
  if (view.acting.includes(figure) && !view.exploring) return 1;
  return state.side === 'heroes' ? RESTING : LOW;
}

/** Each state has its own shape: full, hollow or a dot. */
function monsterLook(view: View, haunt: HauntLights, figure: Figure, { status }: FigureView): Shader {
  const colour = lightOf(view, figure);
  const own = status === 'ready' && haunt.resting?.(view, figure, colour);
  if (own) return own;
  return (x, led) => {
    const middle = glow(x - 0.5, Math.max(0.3, led));
    if (status === 'stunned') return Math.min(x, 1 - x) < led ? dim(colour, LOW) : DARK;
    if (status === 'waiting') return dim(colour, EMBER * middle);
    if (status !== 'ready') return DARK;
    // Dimmer at its ends, so that neighbours do not run together.
    return dim(colour, (view.acting.includes(figure) ? 0.8 : RESTING) * (1 - Math.abs(x - 0.5) * 1.3));
  };
}

function roomColour(view: View, room: string): Rgb {
  const here = figuresOf(view).filter(
    ([, state]) => state.room === room && state.kind !== 'object' && isOnBoard(state),
  );
  const danger = dangerIn(view) ?? {};
  const risk = Object.hasOwn(danger, room) ? (danger[room] as number) : 0;
  if (here.length === 0) return mix(dim(CANDLE, EMBER / 2), dim(BLOOD, LOW), risk);
  const colours = here.map(([figure, { status }]) =>
    dim(lightOf(view, figure), status === 'stunned' ? RESTING : 0.8),
  );
  return dim(add(...colours), 1 / here.length);
}
