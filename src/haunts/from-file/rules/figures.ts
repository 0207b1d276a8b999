import type { FigureFacts } from '../../../rules/facts.ts';
import type { Figure } from '../../../rules/figures.ts';
import { shapeOf } from '../art.ts';
import { atHeadCount, HEAD_COUNTS } from '../head-count.ts';
import type { HauntFile, MonsterKind } from '../types.ts';
import type { Named } from './types.ts';

/** The figures that a kind has in a game of this many players, in the house or not. */
export function figuresOfKind({ id, most }: MonsterKind, players: number): Figure[] {
  const length = Math.max(0, atHeadCount(most, players) ?? 0);
  return length === 1 ? [id] : Array.from({ length }, (_, at) => `${id}-${at + 1}`);
}

/** Those that set-up puts out. */
export function firstOfKind(kind: MonsterKind, players: number): Figure[] {
  return figuresOfKind(kind, players).slice(0, Math.max(0, atHeadCount(kind.count, players) ?? 0));
}

/** At any head count. */
export function everyFigureOf(kind: MonsterKind): Figure[] {
  return [...new Set(HEAD_COUNTS.flatMap((players) => figuresOfKind(kind, players)))];
}

export function figureFactsOf({ monsters }: HauntFile): FigureFacts[] {
  return monsters.flatMap((kind, at) =>
    everyFigureOf(kind).map((id): FigureFacts => {
      const number = id.slice(kind.id.length + 1);
      return {
        id,
        kind: 'monster',
        breed: kind.id,
        name: number ? `${kind.name} ${number}` : kind.name,
        ...(kind.proper && { proper: true }),
        colour: kind.colour,
        shape: number ? { ...shapeOf(at), letter: number } : shapeOf(at),
      };
    }),
  );
}

/** A part's name, with nothing else of it. */
export function named({ id, name }: Named): Named {
  return { id, name };
}
