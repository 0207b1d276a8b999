import type { ActionOf } from '../actions.ts';
import { checkFigure, checkRoom } from '../checks.ts';
import { type ActionRule, type Draft, emit, type GameContext, graphIn, next, stateOf } from '../context.ts';
import { playableOf } from '../given-haunt.ts';
import type { HauntFinder, Playable } from '../haunt.ts';
import { type Refusal, refuse } from '../refusals.ts';
import { clockwiseFrom } from '../reveal.ts';
import { draftFor, setOut } from '../setup.ts';
import { hauntRollTask } from './omens.ts';
import { checkExploring, exploringIn } from './progress.ts';
import { EXPLORING } from './state.ts';

type Reveal = ActionOf<'reveal'>;

/** The house, the sheets and any damage still to be shared go on as they are. */
function carryOver(before: Draft, { game }: Draft, { room }: Reveal): void {
  const { omens, grown } = exploringIn(before);
  const last = omens.at(-1);
  const hauntRoom = room ?? last?.room ?? '';
  game.house = before.game.house;
  game.piles = before.game.piles;
  for (const seat of game.seats) {
    const { room: stands, sheet } = stateOf(before.game, seat);
    Object.assign(stateOf(game, seat), { room: (seat === last?.figure && room) || stands, sheet });
  }
  if (graphIn(before)?.has(hauntRoom)) game.hauntRoom = hauntRoom;
  if (game.house) game.explored = { grown };
}

/** B10. The draft becomes a game of that haunt. */
export const revealRule: ActionRule<Reveal> = {
  check(context: GameContext, action: Reveal): Refusal | undefined {
    const { haunt, traitor, room } = action;
    const found =
      checkExploring(context) ??
      checkFigure(context, traitor) ??
      (room === undefined ? undefined : checkRoom(context, room)) ??
      (haunt === EXPLORING
        ? refuse('unknown-haunt', 'Exploring is no haunt to reveal.')
        : playableOf(context, haunt));
    return 'ok' in found ? found : undefined;
  },
  apply(draft: Draft, action: Reveal): void {
    const { haunt, traitor } = action;
    const { seats, rulings, seed, safeRounds, turnLimit, tasks } = draft.game;
    const playable = playableOf(draft, haunt) as Playable;
    const setup = { haunt, seats: clockwiseFrom(seats, traitor), rulings, seed, safeRounds };
    const after = draftFor(draft.finder as HauntFinder, playable, {
      ...setup,
      turnLimit: turnLimit ?? undefined,
    });
    carryOver(draft, after, action);
    emit(after, 'B10', { type: 'revealed', name: playable.seed.name, traitor });
    setOut(after);
    next(after, ...tasks.filter((task) => task.do !== hauntRollTask.name));
    Object.assign(draft, after);
  },
};
