import type { Declaration } from './actions.ts';
import type { Figure, FigureKind, Trait } from './figures.ts';
import type { PhaseName } from './game.ts';
import type { FileId, HauntFile, HauntId } from './haunt-types.ts';
import type { Floor } from './house/house.ts';
import type { Token } from './tokens.ts';

/** One of a haunt's own figures. */
export interface FigureFacts extends Token {
  id: Figure;
  kind: FigureKind;
  /** The only one that it may stand on. */
  floor?: Floor;
  /** Monsters of one breed share a movement roll. Those that name none are one breed. */
  breed?: string;
  /** Its name takes no article. */
  proper?: boolean;
  /** It moves by the haunt's own rules alone, and never at the traitor's will. */
  scripted?: boolean;
}

/** The revealer, unless a field says otherwise. */
export interface TraitorRule {
  /** Whoever else has most of this trait, or least. */
  highest: Trait | null;
  lowest?: Trait;
  /** The revealer's own trait counts too. */
  withRevealer?: boolean;
  leftOfRevealer?: boolean;
  /** The author's words, by which the players pick. */
  told?: string;
  /** The traitor is hidden, or there is none. Every explorer plays as a hero, and the revealer moves the monsters. */
  sideless?: 'hidden' | 'none';
}

/** What anyone may know of a haunt that comes from a file. */
export interface FileCard {
  name: string;
  /** The author's name for it on a narrow display. */
  short: string | null;
  /** The coded haunt that it rests on. */
  basedOn: HauntId | null;
  /** It has the heroes' wins, in place of that haunt's. */
  ownHeroes: boolean;
  /** It comes with the box. */
  ours: boolean;
  /** For everyone to hear as it begins. */
  opening: readonly string[];
  traitor: TraitorRule;
  /**
   * Its rules are on a printed page, so the box hands out no sheets and the table says who has won.
   * These are what started it, as far as it knows.
   */
  fromBook?: { omen: string | null; room: string | null };
}

/** Why a file's haunt is played with no sides, if it is. */
export function sidelessOf({ traitor: { who } }: HauntFile): TraitorRule['sideless'] {
  return who.is === 'hidden' || who.is === 'none' ? who.is : undefined;
}

/** For a `View`, or a haunt's facts. */
export function isSideless({ file }: { file?: FileCard | undefined }): boolean {
  return file?.traitor.sideless !== undefined;
}

/** Why neither the bots nor a booth can take a haunt from the book. */
export const NEEDS_THE_BOOK = 'A haunt from the book is won by its printed page, so only people can play it.';

/** What a haunt is, before any game of it. */
export interface HauntFacts {
  id: HauntId | FileId;
  file?: FileCard;
  /** The settings that matter to it, each with its default first. */
  rulings: Record<string, readonly string[]>;
  /** The lowest and highest value of each of our house-rule numbers. */
  houseRules: Record<string, [min: number, max: number]>;
  /** All that any game of it may hold. */
  figures: FigureFacts[];
  /** Its own reports that a player makes of another's figure: anyone in set-up, or else whoever plays that phase. */
  reportedIn?: Partial<Record<Declaration, PhaseName>>;
  traitor: TraitorRule;
}

/** A number that the table keeps an eye on. One with a `figure` is the damage that it has taken. */
export interface Meter {
  id: string;
  label: string;
  value: number;
  limit: number | null;
  figure?: Figure;
  /** The figure's number counts defeats, and not damage. */
  hits?: boolean;
}

export interface Gauges {
  meters: Meter[];
  /** With a house, in a haunt where rooms can kill: the chance, 0 to 1, that a hero in each dies this round. */
  risk?: Record<string, number>;
}

export function everyFigure(haunts: readonly HauntFacts[]): FigureFacts[] {
  return haunts.flatMap(({ figures }) => figures);
}

/** Every setting of any haunt, each with its default first. */
export function everyRuling(haunts: readonly HauntFacts[]): HauntFacts['rulings'] {
  return Object.assign({}, ...haunts.map(({ rulings }) => rulings));
}
