import type { GameContext } from './context.ts';
import type { Setup } from './game.ts';
import type { HauntFinder, Playable } from './haunt.ts';
import { type Refusal, refuse } from './refusals.ts';

/** The haunt that an action names or brings, or why it cannot be played. */
export function playableOf({ finder }: GameContext, haunt: Setup['haunt']): Playable | Refusal {
  try {
    return (finder as HauntFinder).given(haunt);
  } catch (error) {
    return refuse('unknown-haunt', (error as Error).message);
  }
}
