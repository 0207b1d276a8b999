import { type Draft, type GameContext, stands, stateOf } from '../context.ts';
import type { Colour } from '../figures.ts';
import { moveCard } from './cards.ts';
import { usesItems } from './handling.ts';
import { pileIn } from './piles.ts';

export function companionsIn({ game, seeds }: GameContext, room: string): string[] {
  return pileIn(game, room).filter((card) => seeds.cards.get(card)?.kind === 'companion');
}

/** B3: a companion with no keeper goes with whoever enters. One whom the Madman kills falls in his room. */
export function meetCompanions(draft: Draft, figure: Colour, entered: readonly string[]): void {
  if (!usesItems(draft, figure)) return;
  const state = stateOf(draft.game, figure);
  const { room: end } = state;
  for (const room of entered) {
    state.room = room;
    for (const card of companionsIn(draft, room)) {
      moveCard(draft, card, figure, 'follow', 'B3');
      if (!stands(draft.game, figure)) return;
    }
  }
  state.room = end;
}
