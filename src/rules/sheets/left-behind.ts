import { type Draft, stateOf } from '../context.ts';
import type { Colour, Steps } from '../figures.ts';
import type { FigureState } from '../game.ts';
import { usesItems } from './handling.ts';
import { notedOverTop, noteOverTop } from './over-top.ts';

// The cards that fall as an explorer leaves play move no clip. If a fix brings that explorer back, the clips still count them.

export function noteLeftBehind(draft: Draft, figure: Colour): void {
  const state = stateOf(draft.game, figure);
  const { sheet } = state;
  if (!sheet || !usesItems(draft, figure)) return;
  const notes = sheet.items
    .filter((card) => draft.seeds.cards.get(card)?.onGain)
    .map((card): [string, Partial<Steps>] => [card, notedOverTop(state, card)]);
  if (notes.length > 0)
    state.sheet = { ...sheet, leftBehind: { ...sheet.leftBehind, ...Object.fromEntries(notes) } };
}

/** For a card that has just come to hand. True if the clips count it already. */
export function reclaim(state: FigureState, card: string): boolean {
  if (!state.sheet?.leftBehind?.[card]) return false;
  const { leftBehind, ...sheet } = state.sheet;
  const { [card]: overTop = {}, ...others } = leftBehind;
  state.sheet = Object.keys(others).length > 0 ? { ...sheet, leftBehind: others } : sheet;
  noteOverTop(state, card, overTop);
  return true;
}
