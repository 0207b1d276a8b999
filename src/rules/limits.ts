import { type Game, MAX_TURN } from './game.ts';
import { FURTHEST_CELL, type House, isOnGrid, MAX_ROOM_NUMBER, type Room, roomId } from './house/house.ts';
import { isWhole, quoted, UNPRINTABLE } from './values.ts';

// One set of limits for files, actions and setups. They hold for new input: what was stored earlier may pass them.

export const MAX_LED = 9999;
export const MAX_LINKS = 1000;
export const MAX_NAME_LENGTH = 200;
/** Play may go on past the highest turn that can be typed in, but never gets this far. */
const UNREACHABLE_TURN = 10 * MAX_TURN;

/** The numbers of a setup that count rounds, each with its lowest and highest value. */
export const ROUND_LIMITS = {
  turn: [1, MAX_TURN],
  safeRounds: [0, MAX_TURN],
  turnLimit: [1, MAX_TURN],
} as const;

/** A name with one spelling for what looks the same: composed letters, and single plain spaces. */
export function tidyName(name: string): string {
  return name
    .replace(/[\u200b\ufeff]/g, '')
    .normalize('NFC')
    .replace(/[\p{Zs}]+/gu, ' ')
    .trim();
}

/** The name of a house whose board gives none. */
export const UNNAMED_HOUSE = 'Unnamed house';

function* textPastLimits(what: string, text: string): Generator<string> {
  // The limit counts characters, and one may take two places in a string.
  const { length } = text.length > MAX_NAME_LENGTH ? [...text] : text;
  if (length > MAX_NAME_LENGTH)
    yield `${what} has ${length} characters, and the limit is ${MAX_NAME_LENGTH}.`;
  if (text.search(UNPRINTABLE) >= 0)
    yield `${what} holds a line break or another character that is not text.`;
}

function* roomPastLimits({ id, name, at, number, led }: Room, called: string): Generator<string> {
  const room = quoted(tidyName(name));
  yield* textPastLimits(`The name ${room}`, tidyName(name));
  if (!called) yield `The name ${room} needs more than spaces and apostrophes.`;
  if (id !== called) {
    yield* textPastLimits(`The id of ${room}`, id);
    if (id !== tidyName(id)) yield `The id of ${room} holds stray spaces or loose accents.`;
  }
  if (!isWhole(number, 1, MAX_ROOM_NUMBER))
    yield `The number of ${room} is ${number}, and numbers are 1 to ${MAX_ROOM_NUMBER}.`;
  if (led !== undefined && !isWhole(led, 1, MAX_LED))
    yield `The LED of ${room} is ${led}, and LEDs are 1 to ${MAX_LED}.`;
  if (!isOnGrid(at))
    yield `${room} lies at [${at.join(', ')}], and columns and rows are -${FURTHEST_CELL} to ${FURTHEST_CELL}.`;
}

/** Each way in which a sound house goes past the limits, as a sentence. */
export function housePastLimits({ name, rooms, links }: House): string[] {
  const past = [...textPastLimits('The name of the house', tidyName(name))];
  const names = new Set<string>();
  for (const room of rooms) {
    const called = roomId(tidyName(room.name));
    past.push(...roomPastLimits(room, called));
    if (names.has(called)) past.push(`Two rooms are called ${quoted(tidyName(room.name))}.`);
    names.add(called);
  }
  if (links.length > MAX_LINKS) past.push(`The house has more links than the limit of ${MAX_LINKS}.`);
  return past;
}

/** The first way in which a house passes the limits that it did not before, so that a stored one can be edited. */
export function newlyPastLimits(before: House | null, after: House): string | undefined {
  const known = new Set(before && housePastLimits(before));
  // Where a stored house lies off the grid, tiles may still be laid beside it.
  const far = before?.rooms.filter(({ at }) => !isOnGrid(at)) ?? [];
  const adjoinsFar = ({ at }: Room): boolean =>
    far.some((room) => Math.abs(room.at[0] - at[0]) + Math.abs(room.at[1] - at[1]) <= 1);
  const rooms = after.rooms.map((room): Room => (adjoinsFar(room) ? { ...room, at: [0, 0] } : room));
  return housePastLimits({ ...after, rooms }).find((sentence) => !known.has(sentence));
}

/** Every undo asks, and a game's house has seldom changed. */
const known = new WeakMap<House, readonly string[]>();

function knownPastLimits(house: House): readonly string[] {
  const past = known.get(house) ?? housePastLimits(house);
  known.set(house, past);
  return past;
}

/** Each way in which a stored game, or a view of it, goes past the limits, as a sentence. */
export function pastLimits(
  game: Pick<Game, 'haunt' | 'turn' | 'safeRounds' | 'turnLimit'> & { house?: House | null },
): string[] {
  const { haunt, house, turn, safeRounds, turnLimit } = game;
  const past = house ? [...knownPastLimits(house)] : [];
  if (typeof haunt !== 'string') past.push('The haunt was given as a list, and not by its id alone.');
  if (turn > UNREACHABLE_TURN) past.push(`The turn is ${turn}, and a game is joined at 1 to ${MAX_TURN}.`);
  if (safeRounds > MAX_TURN) past.push(`There are ${safeRounds} safe rounds, and the limit is ${MAX_TURN}.`);
  if ((turnLimit ?? 0) > MAX_TURN) past.push(`The last round is ${turnLimit}, and the limit is ${MAX_TURN}.`);
  return past;
}
