import type { Death } from '../blows.ts';
import { type Draft, emit, type GameContext, heroesOf, stateOf } from '../context.ts';
import type { Colour } from '../figures.ts';
import { noteLeftBehind } from './left-behind.ts';
import { dropEverything } from './piles.ts';

/** H6. */
export function isSpared({ game }: GameContext, figure: Colour): boolean {
  return game.round <= game.safeRounds && stateOf(game, figure).status === 'hero';
}

export function kill(draft: Draft, figure: Colour, { cause, by, rule }: Death): void {
  if (isSpared(draft, figure)) {
    emit(draft, 'H6', { type: 'spared', figure });
    return;
  }
  const state = stateOf(draft.game, figure);
  const { status: was, room } = state;
  noteLeftBehind(draft, figure);
  state.status = 'dead';
  emit(draft, rule, { type: 'died', figure, was, cause, by, room, heroesLeft: heroesOf(draft.game).length });
  dropEverything(draft, figure, 'B3');
  draft.haunt.died?.(draft, figure, was);
}
