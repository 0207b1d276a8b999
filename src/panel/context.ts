import type { Narrator } from '../narration/news.ts';
import type { Setup } from '../rules/index.ts';
import { type Display, displayOf } from '../text/display.ts';
import type { HauntScreens } from './haunt-screens.ts';
import type { PublicGame, PublicHaunt, World } from './world.ts';

/** What a screen is written from. */
export interface Context extends Display {
  world: World;
}

/** A context with a game in play. */
export interface InGame extends Context, Narrator {
  game: PublicGame;
  haunt: HauntScreens;
}

export function contextOf(world: World): Context {
  return { world, ...displayOf(world.size, world.game?.view, world.contents.cards) };
}

export function publicHauntOf({ world }: Context, haunt: Setup['haunt']): PublicHaunt {
  return world.contents.hauntOf(haunt);
}

export function inGameOf(context: Context): InGame | null {
  const { game, contents } = context.world;
  if (!game) return null;
  const { screens, words } = contents.packageOf(game.view);
  return Object.assign({}, context, {
    game,
    view: game.view,
    haunt: screens,
    words,
    cards: contents.cards,
    tiles: contents.tiles,
  });
}
