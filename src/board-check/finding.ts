import type { FigureView, Room } from '../rules/index.ts';
import { listOf, theName } from '../text/words.ts';

/** The gravest first. None stops a game that can be started. A note tells what the box will do about something. */
export const GRAVITIES = ['unwinnable', 'warning', 'note'] as const;

export interface BoardFinding {
  gravity: (typeof GRAVITIES)[number];
  cause: string;
  /** What to change. */
  remedy: string;
  /** The rooms to look at, by id. */
  rooms: string[];
}

const MOST_NAMED = 4;

export function called({ name, number }: Room): string {
  return `${name} (room ${number})`;
}

/** A figure with a letter or a number of its own takes no article. */
export function theFigure(figure: FigureView): string {
  return / (\p{Lu}|\d+)$/u.test(figure.name) ? figure.name : theName(figure);
}

/** A list that stays short in a large house. */
export function someOf(names: readonly string[]): string {
  const more = names.length - MOST_NAMED;
  return listOf(more > 1 ? [...names.slice(0, MOST_NAMED), `${more} more`] : names);
}
