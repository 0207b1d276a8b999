import type { EXPLORING, Exploring } from './exploring/state.ts';
import type { Colour, Figure, FigureKind, Status, Steps, Team, Trait } from './figures.ts';
import type {
  FileId,
  HauntChoicePurpose,
  HauntChore,
  HauntCounter,
  HauntFile,
  HauntId,
  HauntPhase,
  HauntRollPurpose,
  HauntRulings,
  HauntState,
  HauntSubject,
} from './haunt-types.ts';
import type { Board, House } from './house/house.ts';
import type { RuleId } from './seeds.ts';

export const GAME_VERSION = 1;
/** The highest turn that can be typed in. Play itself has no limit. */
export const MAX_TURN = 999;
/** Without a house, every pile is kept under this key. */
export const UNTRACKED_ROOM = 'untracked';

/** The key of the pile whose room is not known. It gives way to a room of that id, as no id ends in a space. */
export function loosePileKey({ house }: { house?: House | null | undefined }): string {
  return house?.rooms.some(({ id }) => id === UNTRACKED_ROOM) ? `${UNTRACKED_ROOM} ` : UNTRACKED_ROOM;
}

export type PhaseName = 'exploring' | 'setup' | 'heroes' | 'traitor' | 'monsters' | 'over' | HauntPhase;
export type Chore = HauntChore;
/** `card` is the roll that a card asks for, such as the Bell's. */
export type RollPurpose = 'move' | 'attack' | 'defend' | 'damage' | 'card' | 'haunt' | HauntRollPurpose;
export type ChoicePurpose =
  | 'place' // room ids: where does this figure stand?
  | 'split' // such as `might:2,speed:1`; `none` when the Skull and Armor leave nothing
  | 'steal' // card ids, or `none` to deal the damage
  | 'at-range' // yes or no: was the shot fired from another room?
  | 'pull' // room ids, or `none`
  | HauntChoicePurpose;

export interface Rulings extends HauntRulings {
  secrets: 'kept' | 'open';
  heroRules: 'house' | 'own';
}

export interface Sheet {
  explorer: string;
  /** 1 to 8, with the items already counted. */
  steps?: Partial<Record<Trait, number>>;
  items?: string[];
}

export interface Setup {
  haunt: HauntId | typeof EXPLORING | HauntFile;
  /** 3 to 6, clockwise, the traitor first. While exploring there is none. */
  seats: Colour[];
  /** To join a game under way. */
  turn?: number;
  rulings?: Partial<Rulings>;
  /** For the box's own dice. */
  seed?: number;
  /** Tracks the house. */
  board?: Board;
  /** Room ids as the haunt is revealed, over the board's `start`. */
  rooms?: Partial<Record<Figure, string>>;
  /** Tracks sheets: one for every seat, as the haunt is revealed. */
  sheets?: Partial<Record<Colour, Sheet>>;
  /** Over the haunt's own house-rule numbers in seeds/. */
  houseRules?: Record<string, number>;
  /** House rule H6: no hero dies or changes sides in this many first rounds. */
  safeRounds?: number;
  /** House rule H7: the traitor wins when this many rounds have been played. */
  turnLimit?: number;
}

export interface FigureState {
  kind: FigureKind;
  side: Team;
  status: Status;
  room: string | null;
  sheet: {
    explorer: string;
    steps: Readonly<Steps>;
    items: readonly string[];
    /** By card: what it added past the top step. Absent when no card did. */
    overTop?: Readonly<Record<string, Partial<Steps>>>;
    /** The cards that fell as it left play, which its clips still count, each with its `overTop`. */
    leftBehind?: Readonly<Record<string, Partial<Steps>>>;
  } | null;
  /** Movement used in this phase. */
  spent: number;
  /** What it has done, or begun as, in this phase. */
  marks: readonly string[];
}

/** Work that the rules still owe, as plain data so that a save can stop in the middle of it. */
export interface Task {
  do: string;
}

export interface RollQuestion {
  kind: 'roll';
  by: Figure;
  purpose: RollPurpose;
  rule: RuleId;
  dice: number | null;
  /** An explorer's trait, to which cards may add. */
  trait: Trait | null;
  optional: boolean;
  /** What the haunt adds to the dice, or takes. `dice` has it already. */
  extraDice?: number;
  about?: HauntSubject;
}

export interface ChoiceQuestion {
  kind: 'choice';
  by: Figure;
  purpose: ChoicePurpose;
  rule: RuleId;
  options: string[];
  about?: HauntSubject;
}

export type Question = RollQuestion | ChoiceQuestion;

export interface Phase {
  name: Exclude<PhaseName, 'over'>;
  /** In setup, the chore. Later, the last place in the round's order that this phase covers. */
  at: number;
  figures: readonly Figure[];
  /** The totals rolled in this phase: by one monster, or for the movement of a kind. */
  rolls: Readonly<Partial<Record<string, number>>>;
}

export interface Ending {
  side: Team;
  why: 'rules' | 'declared' | 'turn-limit';
  /** In a haunt with no sides: those whom the table named, if not every explorer. */
  winners?: Colour[];
}

/** Opaque to callers: read it through `view`. Plain JSON. */
export interface Game extends HauntState {
  version: typeof GAME_VERSION;
  haunt: HauntId | FileId;
  /** A file's game holds its own copy, so no edit to the file reaches it. */
  file?: HauntFile;
  seats: readonly Colour[];
  rulings: Readonly<Rulings>;
  houseRules: Readonly<Record<string, number>>;
  safeRounds: number;
  turnLimit: number | null;
  /** The Turn/Damage Track, which a haunt moves when it likes. */
  turn: number;
  /** Rounds begun. */
  round: number;
  phase: Phase;
  /** By figure. */
  figures: Record<string, FigureState>;
  house: House | null;
  /** Null without sheets. */
  piles: Readonly<Record<string, readonly string[]>> | null;
  counters: Readonly<Partial<Record<HauntCounter, number>>>;
  asking: { question: Question; task: Task } | null;
  tasks: readonly Task[];
  /** The secrets that have come to light. */
  known: readonly string[];
  seed: number;
  /** The rolls made in this round, counted by roller and purpose. */
  rolled: Readonly<Record<string, number>>;
  ending: Ending | null;
  /** Until the haunt is revealed. */
  exploring?: Exploring;
  /** Its house was carried over from exploring. */
  explored?: Pick<Exploring, 'grown'>;
  /** With a house, once it is known. */
  hauntRoom?: string;
}

/** The settings of every haunt, each with its default first. */
export const CORE_RULINGS = { secrets: ['kept', 'open'], heroRules: ['house', 'own'] } as const;
