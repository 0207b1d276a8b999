import type { Rules, View } from '../api.ts';
import type { Colour } from '../figures.ts';
import type { Setup, Sheet } from '../game.ts';
import type { BaseSeeds } from '../seeds.ts';

// B10, for whoever offers the reveal: which haunts fit, and who turns.

/** What starts a haunt. With no rooms, its omen does in any. */
export interface Start {
  omen: string;
  rooms: readonly string[];
}

/** Null is any room that none of them names. */
export function startedBy<Haunt extends Start>(
  haunts: readonly Haunt[],
  omen: string,
  room: string | null,
): Haunt[] {
  return haunts.filter(
    (each) => each.omen === omen && (each.rooms.length === 0 || each.rooms.includes(room ?? '')),
  );
}

/** The rooms that the players must be asked about, when the box does not know where an omen was drawn. */
export function roomsThatMatter(haunts: readonly Start[], omen: string): string[] {
  return [...new Set(haunts.flatMap((each) => (each.omen === omen ? each.rooms : [])))];
}

export function omensOut({ meters }: Pick<View, 'meters'>): number {
  return meters.find(({ id }) => id === 'omens')?.value ?? 0;
}

/** Where the last omen was drawn, unless the box had its drawer in a tile with no omen left to give. */
export function omenRoomIn({ exploring }: View, tiles: BaseSeeds['tiles']): string | null {
  const [room = null, ...earlier] = (exploring?.omens ?? []).map((omen) => omen.room).reverse();
  return room !== null && tiles.get(room)?.symbol === 'omen' && !earlier.includes(room) ? room : null;
}

/** Null where it takes an omen, sheets or the players to tell. */
export function traitorIn(
  { seatTraitor }: Pick<Rules, 'seatTraitor'>,
  { seats, figures, exploring }: View,
  haunt: Setup['haunt'],
): { traitor: Colour; tied: Colour[] } | null {
  const revealer = exploring?.omens.at(-1)?.figure;
  const sheets: Partial<Record<Colour, Sheet>> = {};
  for (const seat of seats) {
    const { explorer, steps } = figures[seat] ?? {};
    if (explorer) sheets[seat] = { explorer, steps };
  }
  const found = revealer && seatTraitor(haunt, seats, revealer, sheets);
  return found ? { traitor: found.seats[0] as Colour, tied: found.tied } : null;
}
