import type { ActionOf } from '../actions.ts';
import { checkHouse, checkNothingOwed } from '../checks.ts';
import { type ActionRule, type Draft, emit, type GameContext, stateOf } from '../context.ts';
import type { Colour } from '../figures.ts';
import { type Refusal, refuse } from '../refusals.ts';
import type { Explorer } from '../seeds.ts';
import { moveCard } from '../sheets/cards.ts';
import { replaceHouse } from '../sheets/piles.ts';
import { stepsOf } from '../sheets/traits.ts';
import { quoted } from '../values.ts';
import { checkExploring, exploringIn, note } from './progress.ts';

// Sheets and a house can be taken up, or dropped, in the middle of exploring.

type Pick = ActionOf<'pick-explorers'>;
type Stop = ActionOf<'stop-tracking'>;

/** Its clips start afresh, and move for the cards that it holds: at first, the omens that it drew. */
function openSheet(draft: Draft, seat: Colour, explorer: string): void {
  const state = stateOf(draft.game, seat);
  if (state.sheet?.explorer === explorer) return;
  const drawn = exploringIn(draft).omens.flatMap(({ figure, card }) => (figure === seat ? card : []));
  const cards = state.sheet?.items ?? drawn;
  state.sheet = { explorer, steps: stepsOf(draft.seeds, { explorer }), items: [] };
  // These were told of when they were drawn.
  const quiet: Draft = { ...draft, events: [] };
  for (const card of cards) moveCard(quiet, card, seat, 'draw', 'B11');
}

export const pickExplorersRule: ActionRule<Pick> = {
  check(context: GameContext, { explorers }: Pick): Refusal | undefined {
    const refusal = checkExploring(context);
    if (refusal) return refusal;
    if (!Array.isArray(explorers) || explorers.length === 0)
      return refuse('bad-action', '"explorers" is a list of one or more.');
    const free = new Set(context.game.seats);
    for (const id of explorers) {
      const explorer = context.seeds.explorers.get(id);
      if (!explorer) return refuse('bad-action', `There is no explorer ${quoted(id)}.`);
      if (!free.delete(explorer.colour))
        return refuse('unknown-figure', `${explorer.name} needs a ${explorer.colour} seat of their own.`);
    }
    return undefined;
  },
  apply(draft: Draft, { explorers }: Pick): void {
    const { game, seeds } = draft;
    const picked = explorers.map((id) => seeds.explorers.get(id) as Explorer);
    const picks = { ...exploringIn(draft).picks };
    for (const { id, colour } of picked) picks[colour] = id;
    note(draft, { picks });
    const waiting = game.seats.filter((seat) => !picks[seat]);
    emit(draft, 'E3', {
      type: 'explorers-picked',
      explorers: picked.map(({ colour, name }) => ({ figure: colour, name })),
      waiting,
    });
    if (waiting.length > 0) return;
    game.piles ??= {};
    for (const seat of game.seats) openSheet(draft, seat, picks[seat] as string);
  },
};

export const stopTrackingRule: ActionRule<Stop> = {
  check(context: GameContext, { what }: Stop): Refusal | undefined {
    const refusal = checkExploring(context);
    if (refusal) return refusal;
    if (what === 'house') return checkHouse(context);
    if (what !== 'sheets') return refuse('bad-action', `"what" is "house" or "sheets", not ${quoted(what)}.`);
    if (Object.keys(exploringIn(context).picks).length === 0)
      return refuse('no-sheets', 'This game does not track traits and cards.');
    return context.game.asking?.question.kind === 'choice' ? checkNothingOwed(context) : undefined;
  },
  apply(draft: Draft, { what }: Stop): void {
    const { game } = draft;
    for (const seat of game.seats) stateOf(game, seat)[what === 'house' ? 'room' : 'sheet'] = null;
    if (what === 'house') replaceHouse(game, null);
    else game.piles = null;
    note(draft, what === 'house' ? { cardDue: null, grown: false } : { picks: {} });
    emit(draft, 'E3', { type: 'tracking-stopped', what });
  },
};
