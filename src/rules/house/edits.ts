import type { HouseEdit } from '../actions.ts';
import { checkHouse, checkRoom } from '../checks.ts';
import {
  type ActionRule,
  type Draft,
  emit,
  factsOf,
  figuresIn,
  figuresOf,
  type GameContext,
  next,
  roomName,
  stands,
  stateOf,
} from '../context.ts';
import { type Figure, titleOf } from '../figures.ts';
import { placeEveryone, roomsFor } from '../placing.ts';
import { type Refusal, refuse } from '../refusals.ts';
import { pileIn, replaceHouse } from '../sheets/piles.ts';
import { quoted } from '../values.ts';
import { editHouse } from './edit-house.ts';
import { cellBeside, FLOORS, type House, joinedBy, type Room, roomAt, SIDES } from './house.ts';

function checkEmpty(context: GameContext, room: string): Refusal | undefined {
  const name = roomName(context, room);
  const inside = figuresIn(context.game, room).find((figure) => !factsOf(context, figure)?.floor);
  if (inside) return refuse('room-in-use', `${titleOf(inside)} is in ${name}. Move that figure first.`);
  return pileIn(context.game, room).length > 0
    ? refuse('room-in-use', `Items lie in ${name}. Move them first.`)
    : undefined;
}

function checkSubject(context: GameContext, edit: HouseEdit): Refusal | undefined {
  switch (edit.type) {
    case 'set-house':
      return undefined;
    case 'add-room':
      return checkHouse(context);
    case 'move-room':
      return checkRoom(context, edit.room);
    case 'remove-room':
      return checkRoom(context, edit.room) ?? checkEmpty(context, edit.room);
    case 'set-north':
      if (!FLOORS.includes(edit.floor))
        return refuse('bad-house', `There is no ${quoted(edit.floor)} floor.`);
      return checkHouse(context);
    case 'set-link':
      if (!Array.isArray(edit.rooms) || edit.rooms.length !== 2 || typeof edit.open !== 'boolean') {
        return refuse('bad-action', 'A link needs its two rooms, and whether it is open.');
      }
      return checkRoom(context, edit.rooms[0]) ?? checkRoom(context, edit.rooms[1]);
  }
}

/** The rooms that a tile was joined to, or else those that it touched. */
function adjoining(house: House, room: Room): string[] {
  const joined = joinedBy(house, room);
  const touched = SIDES.flatMap((side) => roomAt(house, room.floor, cellBeside(room.at, side)) ?? []);
  return (joined.length > 0 ? joined : touched).map(({ id }) => id);
}

function changeHouse(draft: Draft, edit: HouseEdit): void {
  const { game } = draft;
  const before = game.house;
  const house = editHouse(before as House, edit) as House;
  replaceHouse(game, house);
  const room = edit.type === 'add-room' ? (house.rooms.at(-1) as Room).id : 'room' in edit ? edit.room : null;
  emit(draft, 'B9', { type: 'house-changed', edit: edit.type, room });

  const leftAmong: Partial<Record<Figure, string[]>> = {};
  for (const figure of figuresOf(game)) {
    const state = stateOf(game, figure);
    const was = before?.rooms.find(({ id }) => id === state.room);
    if (!was || roomsFor(draft, figure).includes(was.id)) continue;
    state.room = null;
    if (stands(game, figure)) leftAmong[figure] = adjoining(before as House, was);
  }
  if (edit.type === 'set-house') next(draft, ...(draft.haunt.rehoused?.(draft) ?? []));
  placeEveryone(draft, leftAmong);
}

export const editRule: ActionRule<HouseEdit> = {
  check(context: GameContext, edit: HouseEdit): Refusal | undefined {
    const refusal = checkSubject(context, edit);
    if (refusal) return refusal;
    const house = editHouse(context.game.house as House, edit);
    return 'ok' in house ? house : undefined;
  },
  apply: changeHouse,
};
