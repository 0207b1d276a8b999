import {
  askChoice,
  type Draft,
  emit,
  type GameContext,
  graphIn,
  isInGame,
  newFigure,
  next,
  stands,
  stateOf,
  traitorOf,
} from '../../../rules/context.ts';
import { type Colour, type Figure, isColour, type Team } from '../../../rules/figures.ts';
import type { Question } from '../../../rules/game.ts';
import { place, roomsFor } from '../../../rules/placing.ts';
import type { RuleId } from '../../../rules/seeds.ts';
import { isSpared } from '../../../rules/sheets/death.ts';
import { noteLeftBehind } from '../../../rules/sheets/left-behind.ts';
import { dropEverything } from '../../../rules/sheets/piles.ts';
import { type TaskKind, taskKind } from '../../../rules/tasks.ts';
import { walk } from '../../../rules/walking.ts';
import { HAUNT_ROOM, type MonsterKind, type Place } from '../types.ts';
import { forgetFigure } from './counts.ts';
import { hauntRoomOf } from './facts.ts';
import { figuresOfKind, named } from './figures.ts';
import { fileOf } from './outline.ts';
import { comeUp, SECRETS } from './secrets.ts';
import type { Destination, Named, Scope } from './types.ts';

// Figures come into the house, are moved about it, leave it, and change sides.

export function destinationOf({ game }: GameContext, to: Place, you: Figure | null): Destination {
  if (to.at === 'rooms' || to.at === 'chosen') return to;
  const figure = to.at === 'here' ? you : stands(game, traitorOf(game)) && traitorOf(game);
  return figure ? { at: 'beside', figure } : { at: 'rooms', rooms: [HAUNT_ROOM] };
}

/** A room for each figure. Null without a house, and where the traitor must pick. */
function roomsAt(context: GameContext, to: Destination, figures: readonly Figure[]): string[] | null {
  const graph = graphIn(context);
  if (!graph || to.at === 'chosen') return null;
  const wanted = to.at === 'beside' ? [stateOf(context.game, to.figure).room] : to.rooms;
  const open = roomsFor(context, figures[0] as Figure);
  const rooms = wanted
    .map((room) => (room === HAUNT_ROOM ? hauntRoomOf(context) : room) ?? '')
    .filter((room) => open.includes(room));
  return rooms.length > 0 ? figures.map((_, at) => rooms[at % rooms.length] as string) : null;
}

function putIn(draft: Draft, figure: Figure, room: string, rule: RuleId): void {
  const from = stateOf(draft.game, figure).room;
  if (from === null) place(draft, figure, room, rule);
  else if (from !== room) walk(draft, figure, [from, room], { rule, forced: true });
}

export interface Putting {
  figures: Figure[];
  words: string | null;
  rule: RuleId;
}

/** Asks for a room for each in turn. */
export const putTask: TaskKind<Putting> = taskKind<Putting>('put', {
  blow: true,
  run(draft: Draft, { figures, words, rule }: Putting): Question | undefined {
    const figure = figures.find((each) => stands(draft.game, each));
    if (!figure) return undefined;
    return { ...askChoice(figure, 'place', rule, roomsFor(draft, figure)), about: { is: 'placing', words } };
  },
  chosen(draft: Draft, putting: Putting, room: string, { by }: Question): void {
    putIn(draft, by, room, putting.rule);
    next(draft, putTask.of({ ...putting, figures: putting.figures.filter((figure) => figure !== by) }));
  },
});

function askRooms(draft: Draft, figures: Figure[], to: Destination, rule: RuleId): void {
  if (draft.game.house)
    next(draft, putTask.of({ figures, words: to.at === 'chosen' ? to.words : null, rule }));
}

/** For monsters that are in the house, and have no room yet. */
export function setOut(draft: Draft, kind: Named, figures: Figure[], to: Destination, rule: RuleId): void {
  if (figures.length === 0) return;
  const rooms = roomsAt(draft, to, figures);
  for (const [at, figure] of figures.entries()) stateOf(draft.game, figure).room = rooms?.[at] ?? null;
  emit(draft, rule, { type: 'arrived', kind: named(kind), figures, to, rooms });
  if (!rooms) askRooms(draft, figures, to, rule);
}

export function arrive(draft: Draft, id: string, count: number, at: Place, { you, rule }: Scope): void {
  const { game } = draft;
  const kind = fileOf(draft).monsters.find((each) => each.id === id) as MonsterKind;
  const figures = figuresOfKind(kind, game.seats.length)
    .filter((figure) => !isInGame(game, figure) || !stands(game, figure))
    .slice(0, count);
  if (figures.length === 0) return;
  for (const figure of figures) {
    // One that comes back in the turn it went in gets no second move or attack by that.
    if (isInGame(game, figure)) stateOf(game, figure).status = 'ready';
    else game.figures[figure] = newFigure('monster', null);
    forgetFigure(draft, figure);
  }
  if (game.phase.name === 'monsters')
    game.phase = { ...game.phase, figures: [...new Set([...game.phase.figures, ...figures])] };
  comeUp(draft, SECRETS.kind(kind));
  setOut(draft, kind, figures, destinationOf(draft, at, you), rule);
}

/** To be sent to one's own room would be no move, so `here` is the room of whoever sends. */
export function send(draft: Draft, figure: Figure, at: Place, { outer, rule }: Scope): void {
  const to = destinationOf(draft, at, outer ?? figure);
  const [room] = roomsAt(draft, to, [figure]) ?? [];
  if (room !== undefined) putIn(draft, figure, room, rule);
  else if (draft.game.house) askRooms(draft, [figure], to, rule);
  else if (to.at !== 'beside' || to.figure !== figure) emit(draft, rule, { type: 'sent', figure, to });
}

export function leave(draft: Draft, figure: Figure, rule: RuleId): void {
  const state = stateOf(draft.game, figure);
  if (state.side !== 'traitor') return;
  if (isColour(figure)) noteLeftBehind(draft, figure);
  state.status = 'removed';
  emit(draft, rule, { type: 'left', figure });
  if (isColour(figure)) dropEverything(draft, figure, rule);
}

export function escapeAlive(draft: Draft, figure: Colour, rule: RuleId): void {
  const state = stateOf(draft.game, figure);
  if (state.status !== 'hero') return;
  state.status = 'escaped';
  emit(draft, rule, { type: 'escaped', figure });
}

export function join(draft: Draft, figure: Colour, side: Team, rule: RuleId): void {
  const state = stateOf(draft.game, figure);
  if (state.side === side || figure === traitorOf(draft.game)) return;
  if (isSpared(draft, figure)) {
    emit(draft, 'H6', { type: 'spared', figure });
    return;
  }
  state.side = side;
  state.status = side === 'heroes' ? 'hero' : 'traitor';
  emit(draft, rule, { type: 'joined', figure, side });
  emit(draft, rule, { type: 'brief-gained', seats: [figure], side });
}
