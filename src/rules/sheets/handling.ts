import { type GameContext, mark, nameOf, stateOf } from '../context.ts';
import type { Figure } from '../figures.ts';
import type { FigureState } from '../game.ts';
import { type Refusal, refuse } from '../refusals.ts';

// B11: in a turn, an explorer does one thing with each item. The card's id is the mark of it.

export const ATTACKED = 'attacked';
const WIELDED = 'wielded:';

export function usesItems({ game, haunt }: GameContext, figure: Figure): boolean {
  return haunt.usesItems?.(stateOf(game, figure)) ?? true;
}

export function markHandled(state: FigureState, card: string): void {
  mark(state, card);
}

/** It has a mark of its own, so that a fix which gives back the attack gives back the weapon. */
export function markAttack(state: FigureState, card: string | undefined): void {
  state.marks = state.marks.filter((deed) => !deed.startsWith(WIELDED));
  mark(state, ATTACKED);
  if (card) mark(state, WIELDED + card);
}

export function hasHandled({ game }: GameContext, figure: Figure, card: string): boolean {
  const { marks } = stateOf(game, figure);
  return marks.includes(card) || (marks.includes(ATTACKED) && marks.includes(WIELDED + card));
}

export function checkUnhandled(context: GameContext, figure: Figure, card: string): Refusal | undefined {
  if (!hasHandled(context, figure, card)) return undefined;
  const name = context.seeds.cards.get(card)?.name;
  return refuse(
    'already-used',
    `${nameOf(context, figure)} has done this turn's one thing with the ${name}.`,
    'B11',
  );
}
