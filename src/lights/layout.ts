import { COLOURS } from '../rules/index.ts';

export const ZONE_NAMES = ['track', 'seats', 'monsters', 'status'] as const;
export const TRACK_TURNS = 12;

export type ZoneName = (typeof ZONE_NAMES)[number];
type Spans = Partial<Record<ZoneName, readonly [first: number, last: number]>>;

/** A strip as its owner describes it. LEDs count from 1. */
export interface StripPlan {
  length: number;
  /** LED 1 is at the end away from the wire. */
  reversed?: boolean;
  milliamps?: number;
  /** In place of all the default zones. One whose first LED is past its last runs backward. */
  zones?: Spans;
}

/** `from` is its lowest index in a frame. */
export interface Zone {
  name: ZoneName;
  from: number;
  length: number;
  backward: boolean;
}

export interface StripLayout {
  length: number;
  reversed: boolean;
  milliamps: number;
  zones: readonly Zone[];
}

export const DEFAULT_PLAN = { length: 30, reversed: false, milliamps: 1000 } as const satisfies StripPlan;

/** Three for each of three monsters. */
const MONSTER_LEDS = 9;
const FEWEST_LEDS: Readonly<Record<ZoneName, number>> = {
  track: 1,
  seats: COLOURS.length,
  monsters: 3,
  status: 1,
};

/** A short strip gives its LEDs to the track, seats, status, monsters and gaps, in that order. */
function defaultSpans(length: number): Spans {
  let spare = length;
  const take = (most: number, unit: number): number => {
    const taken = Math.min(most, spare - (spare % unit));
    spare -= taken;
    return taken;
  };
  const sizes = {
    track: take(TRACK_TURNS, 1),
    seats: take(FEWEST_LEDS.seats, FEWEST_LEDS.seats),
    status: take(1, 1),
    monsters: take(MONSTER_LEDS, FEWEST_LEDS.monsters),
  };
  const spans: Spans = {};
  let used = 0;
  for (const name of ZONE_NAMES) {
    if (sizes[name] === 0) continue;
    if (name === 'seats' || name === 'monsters') used += take(1, 1);
    spans[name] = [used + 1, used + sizes[name]];
    used += sizes[name];
  }
  return spans;
}

export function layoutOf(plan: StripPlan): StripLayout {
  const { length, reversed = DEFAULT_PLAN.reversed, milliamps = DEFAULT_PLAN.milliamps } = plan;
  const spans = plan.zones ?? defaultSpans(length);
  const zones = ZONE_NAMES.flatMap((name): Zone[] => {
    const span = spans[name];
    if (!span) return [];
    const [first, last] = [indexOf({ length, reversed }, span[0]), indexOf({ length, reversed }, span[1])];
    return [
      { name, from: Math.min(first, last), length: Math.abs(last - first) + 1, backward: first > last },
    ];
  });
  return { length, reversed, milliamps, zones };
}

export function planFaults(plan: StripPlan): { zone: ZoneName; message: string }[] {
  return layoutOf(plan).zones.flatMap((zone, index, zones) => {
    const end = zone.from + zone.length;
    const other = zones.slice(0, index).find(({ from, length }) => from < end && zone.from < from + length);
    const fewest = FEWEST_LEDS[zone.name];
    return [
      (zone.from < 0 || end > plan.length) && `runs off the strip, whose LEDs are 1 to ${plan.length}`,
      other && `overlaps the ${other.name} zone`,
      zone.length < fewest && `needs at least ${fewest} LEDs`,
    ].flatMap((cause) => (cause ? [{ zone: zone.name, message: `the ${zone.name} zone ${cause}` }] : []));
  });
}

function indexOf({ length, reversed }: Pick<StripLayout, 'length' | 'reversed'>, led: number): number {
  return reversed ? length - led : led - 1;
}

/** Frame indexes, from a zone's first LED to its last. */
export function ledsOf(layout: StripLayout, name: ZoneName): number[] {
  const zone = layout.zones.find((each) => each.name === name);
  return zone ? stretchOf(zone.from, zone.length, zone.backward) : [];
}

/** The indices of LEDs in a row. Every frame asks for several. */
export function stretchOf(from: number, length: number, backward: boolean): number[] {
  const leds: number[] = [];
  for (let at = 0; at < length; at++) leds.push(from + (backward ? length - 1 - at : at));
  return leds;
}

/** Each zone's lowest and highest LED, counting from 1. */
export function zoneLedsOf(layout: StripLayout): { name: ZoneName; first: number; last: number }[] {
  return layout.zones.map(({ name, from, length }) => {
    const first = layout.reversed ? layout.length - from - length + 1 : from + 1;
    return { name, first, last: first + length - 1 };
  });
}

/** The zone that has an LED, counting from 1. */
export function zoneOfLed(layout: StripLayout, led: number): ZoneName | undefined {
  const index = indexOf(layout, led);
  return layout.zones.find(({ from, length }) => index >= from && index < from + length)?.name;
}

/** The frame index of a room's light, unless it is off the strip or a zone has it. */
export function roomLed(layout: StripLayout, led: number | undefined): number[] {
  if (led === undefined || led < 1 || led > layout.length) return [];
  return zoneOfLed(layout, led) ? [] : [indexOf(layout, led)];
}

/** One of several equal parts, with any spare LEDs left dark between them. */
export function shareOf(leds: readonly number[], index: number, parts: number): number[] {
  const width = Math.floor(leds.length / parts);
  const start = parts > 1 ? Math.round((index * (leds.length - width)) / (parts - 1)) : 0;
  return index < 0 ? [] : leds.slice(start, start + width);
}
