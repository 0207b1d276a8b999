import type { ActionOf } from './actions.ts';
import { checkNothingOwed } from './checks.ts';
import { type ActionRule, type Draft, emit, type GameContext } from './context.ts';
import { playableOf } from './given-haunt.ts';
import type { Playable } from './haunt.ts';
import type { HauntFile } from './haunt-types.ts';
import { type Refusal, refuse } from './refusals.ts';

type Amend = ActionOf<'amend'>;

/** The game takes another file in place of its own. Owed work names places in the old one, so none may be left. */
export const amendRule: ActionRule<Amend> = {
  check(context: GameContext, action: Amend): Refusal | undefined {
    const { amendments } = context.haunt;
    if (!amendments) return refuse('bad-action', 'Only a haunt from the book can be changed in play.');
    const next = checkNothingOwed(context) ?? playableOf(context, action.haunt);
    return 'ok' in next ? next : amendments.check(context, next);
  },
  apply(draft: Draft, action: Amend): void {
    const { haunt, seed, seeds, file } = playableOf(draft, action.haunt) as Playable;
    const before = draft.game.file as HauntFile;
    Object.assign(draft, { haunt, seed, seeds });
    Object.assign(draft.game, { haunt: haunt.facts.id, file });
    emit(draft, 'H0', { type: 'amended' });
    haunt.amendments?.apply(draft, before);
  },
};
