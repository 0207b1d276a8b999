import {
  askChoice,
  askRoll,
  bringToLight,
  type Draft,
  emit,
  type GameContext,
  graphIn,
  mark,
  next,
  stands,
  stateOf,
} from '../../../rules/context.ts';
import type { Colour } from '../../../rules/figures.ts';
import type { Game, Question } from '../../../rules/game.ts';
import { moveCard } from '../../../rules/sheets/cards.ts';
import { damageRollTask } from '../../../rules/sheets/damage.ts';
import { hasHandled } from '../../../rules/sheets/handling.ts';
import { pileIn } from '../../../rules/sheets/piles.ts';
import { changeTraits } from '../../../rules/sheets/traits.ts';
import { taskKind } from '../../../rules/tasks.ts';
import { aliensOf, isWithPet, numbersOf } from './pet.ts';
import type { Secret, Trick } from './types.ts';

const TRICK_DICE = 2;
const TRIED = 'tried-trick';

/** C16. Without a house, rolling for a trick is the players' word that an Alien is there. */
export function mayTryTrick(game: Game, pet: Colour): boolean {
  return (
    !stateOf(game, pet).marks.includes(TRIED) &&
    aliensOf(game).some((alien) => isWithPet(game, alien) !== false)
  );
}

/** C16 and C17. Without a house the Pet's player judges what is near enough. */
function fetchable(context: GameContext, pet: Colour): string[] {
  const { game, seeds } = context;
  const here = graphIn(context)?.get(stateOf(game, pet).room ?? '');
  const near = here ? [here.room.id, ...Object.values(here.doors)] : [];
  const held = game.seats
    .filter(
      (seat) =>
        seat !== pet && stands(game, seat) && (!here || near.includes(stateOf(game, seat).room ?? '')),
    )
    .flatMap((seat) => stateOf(game, seat).sheet?.items ?? []);
  const lying = [...new Set([...near, null])].flatMap((room) => pileIn(game, room));
  return [...lying, ...held].filter(
    (card) => seeds.cards.get(card)?.kind === 'item' && !hasHandled(context, pet, card),
  );
}

export const fetchTask = taskKind<{ pet: Colour }>('fetch', {
  run(draft: Draft, { pet }: { pet: Colour }): Question | undefined {
    if (stateOf(draft.game, pet).status !== 'pet') return undefined;
    const cards = fetchable(draft, pet);
    if (cards.length > 0) return askChoice(pet, 'fetch', 'C16', [...cards, 'none']);
    emit(draft, 'C16', { type: 'nothing-to-fetch', figure: pet });
    return undefined;
  },
  chosen(draft: Draft, { pet }: { pet: Colour }, card: string): void {
    if (card !== 'none') moveCard(draft, card, pet, 'fetch', 'C17');
  },
});

export const trickTask = taskKind<{ pet: Colour }>('trick', {
  offered: true,
  run: (_: Draft, { pet }: { pet: Colour }): Question => askRoll(pet, 'trick', 'C16', TRICK_DICE, true),
  rolled(draft: Draft, { pet }: { pet: Colour }, total: number): void {
    const { game } = draft;
    const { tricks, treatSteps, scoldingDice } = numbersOf(draft);
    const trick = tricks[total] as Trick;
    const amount = { fetch: 1, sit: 0, treat: treatSteps, scolded: scoldingDice }[trick];
    const applied = trick === 'sit' || game.piles !== null;
    mark(stateOf(game, pet), TRIED);
    bringToLight(draft, `trick-${trick}` satisfies Secret);
    emit(draft, 'C16', { type: 'trick', figure: pet, total, trick, amount, applied });
    if (!applied) return;

    const death = { cause: 'scolding', by: null, rule: 'C16' } as const;
    if (trick === 'fetch') next(draft, fetchTask.of({ pet }));
    else if (trick === 'sit') game.counters = { ...game.counters, sit: 1 };
    else if (trick === 'treat') changeTraits(draft, pet, { sanity: amount }, death);
    else next(draft, damageRollTask.of({ figure: pet, kind: 'mental', dice: amount, onto: null, ...death }));
  },
});
