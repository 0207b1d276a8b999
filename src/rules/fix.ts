import { actingIn } from './acting.ts';
import type { ActionOf, Fixable, FixField } from './actions.ts';
import {
  type ActionRule,
  type Draft,
  emit,
  figuresOf,
  type GameContext,
  mark,
  stands,
  stateOf,
} from './context.ts';
import { type Colour, type Figure, isColour, isOnBoard, type Status, TOP_STEP, TRAITS } from './figures.ts';
import { MAX_TURN, type Phase, UNTRACKED_ROOM } from './game.ts';
import type { Setter } from './haunt.ts';
import type { HauntCounter } from './haunt-types.ts';
import { placeEveryone, roomsFor } from './placing.ts';
import { type Refusal, refuse } from './refusals.ts';
import { openPhase, phaseAfter } from './round.ts';
import { ATTACKED } from './sheets/handling.ts';
import { reclaim } from './sheets/left-behind.ts';
import { holderOf, lift, pileIn, pileWith, setItems, setPile } from './sheets/piles.ts';
import { setSteps } from './sheets/traits.ts';
import { valueName, valueNames } from './value-names.ts';
import { isWhole, quoted } from './values.ts';

type Fix = ActionOf<'fix'>;

const PILE = 'pile:';

function phasesOfRound(context: GameContext): Phase[] {
  const phases: Phase[] = [];
  for (let phase = phaseAfter(context, -1); phase; phase = phaseAfter(context, phase.at)) phases.push(phase);
  return phases;
}

function* roundSetters(context: GameContext): Generator<Setter> {
  const { game, haunt } = context;
  yield {
    field: 'turn',
    value: game.turn,
    range: [haunt.track.lowest, MAX_TURN],
    set(draft: Draft, turn: number): void {
      draft.game.turn = turn;
    },
  };
  yield {
    field: 'phase',
    value: game.phase.name,
    options: [...new Set(phasesOfRound(context).map(({ name }) => name))],
    set(draft: Draft, name: string): void {
      draft.game.tasks = [];
      openPhase(draft, phasesOfRound(draft).find((phase) => phase.name === name) as Phase);
    },
  };
  for (const [field, range] of Object.entries(haunt.counters) as [HauntCounter, [number, number]][]) {
    yield {
      field,
      value: game.counters[field] ?? 0,
      range: [...range],
      set(draft: Draft, count: number): void {
        draft.game.counters = { ...game.counters, [field]: count };
      },
    };
  }
  for (const [name, options] of Object.entries(haunt.facts.rulings)) {
    yield {
      field: 'ruling',
      of: name,
      value: game.rulings[name as keyof typeof game.rulings],
      options: [...options],
      set(draft: Draft, value: string): void {
        draft.game.rulings = { ...game.rulings, [name]: value };
      },
    };
  }
}

function setStatus({ game }: Draft, figure: Figure, status: Status): void {
  const state = stateOf(game, figure);
  state.status = status;
  if (status === 'waiting') state.room = null;
  if (!isOnBoard(state)) return;
  state.side = status === 'hero' ? 'heroes' : 'traitor';
  for (const trait of TRAITS) if (state.sheet?.steps[trait] === 0) setSteps(state, { [trait]: 1 });
}

function* figureSetters(context: GameContext, of: Figure): Generator<Setter> {
  const { game, haunt } = context;
  const { status, room, sheet, marks } = stateOf(game, of);
  yield {
    field: 'status',
    of,
    value: status,
    options: haunt.statuses(context, of),
    set: (draft: Draft, value: Status): void => setStatus(draft, of, value),
  };
  if (!stands(game, of)) return;
  if (room !== null) {
    yield {
      field: 'room',
      of,
      value: room,
      options: roomsFor(context, of),
      set(draft: Draft, value: string): void {
        stateOf(draft.game, of).room = value;
      },
    };
  }
  if (actingIn(context).includes(of)) {
    yield {
      field: 'attacked',
      of,
      value: marks.includes(ATTACKED) ? 'yes' : 'no',
      options: ['yes', 'no'],
      set(draft: Draft, value: string): void {
        if (value === 'yes') mark(stateOf(draft.game, of), ATTACKED);
        else stateOf(draft.game, of).marks = marks.filter((deed) => deed !== ATTACKED);
      },
    };
  }
  for (const trait of sheet ? TRAITS : []) {
    yield {
      field: trait,
      of,
      value: sheet?.steps[trait] as number,
      range: [1, TOP_STEP],
      set: (draft: Draft, step: number): void => setSteps(stateOf(draft.game, of), { [trait]: step }),
    };
  }
}

function putCard({ game }: Draft, card: string, where: string): void {
  // Lifting it would lose its holder's note of what it put past the top step.
  if (holderOf(game, card) === where) return;
  lift(game, card);
  if (isColour(where)) {
    const state = stateOf(game, where);
    setItems(state, [...(state.sheet?.items ?? []), card]);
    reclaim(state, card);
  }
  const room = where.slice(PILE.length);
  if (where.startsWith(PILE)) setPile(game, room, [...pileIn(game, room), card]);
}

/** A card is in the `deck`, with a colour, or in a pile such as `pile:kitchen`. */
function* cardSetters({ game, seeds }: GameContext): Generator<Setter> {
  if (!game.piles) return;
  const rooms = game.house?.rooms.map(({ id }) => id) ?? [UNTRACKED_ROOM];
  const holders = game.seats.filter((seat: Colour) => stands(game, seat));
  const options = ['deck', ...holders, ...rooms.map((room) => PILE + room)];
  for (const of of seeds.cards.keys()) {
    const pile = pileWith(game, of);
    const value = holderOf(game, of) ?? (pile === undefined ? 'deck' : PILE + pile);
    yield {
      field: 'card',
      of,
      value,
      options,
      set: (draft: Draft, where: string): void => putCard(draft, of, where),
    };
  }
}

function* everySetter(context: GameContext): Generator<Setter> {
  yield* roundSetters(context);
  for (const figure of figuresOf(context.game)) yield* figureSetters(context, figure);
  yield* context.haunt.setters?.(context) ?? [];
  yield* cardSetters(context);
}

function* setters(context: GameContext): Generator<Setter> {
  for (const setter of everySetter(context))
    if (!context.haunt.unfixable?.includes(setter.field)) yield setter;
}

function setterOf(context: GameContext, field: FixField, of: string | undefined): Setter | undefined {
  for (const setter of setters(context)) if (setter.field === field && setter.of === of) return setter;
  return undefined;
}

export function fixablesIn(context: GameContext): Fixable[] {
  return [...setters(context)].map(({ set: _, ...fixable }) => fixable);
}

export const fixRule: ActionRule<Fix> = {
  check(context: GameContext, { field, of, value }: Fix): Refusal | undefined {
    const setter = setterOf(context, field, of);
    const what = quoted(field) + (of === undefined ? '' : ` of ${quoted(of)}`);
    if (!setter) return refuse('bad-fix', `This game has no ${what} to fix.`);
    if ('range' in setter ? isWhole(value, ...setter.range) : setter.options.includes(value as string))
      return undefined;
    const allowed = 'range' in setter ? setter.range.join(' to ') : valueNames(context, setter.options);
    return refuse('bad-fix', `That can be set to ${allowed}, but not ${valueName(context, value)}.`);
  },
  apply(draft: Draft, { field, of, value }: Fix): void {
    const { game } = draft;
    const setter = setterOf(draft, field, of) as Setter;
    emit(draft, 'H0', { type: 'fixed', field, ...(of !== undefined && { of }), value, was: setter.value });
    setter.set(draft, value as never);
    // The rules say again whether it is over, since the fix may have brought someone back.
    if (game.ending?.why === 'rules' || field === 'phase') game.ending = null;
    draft.haunt.fixed(draft);
    placeEveryone(draft);
  },
};
