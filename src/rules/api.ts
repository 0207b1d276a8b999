import type { Action, ActionOf, Fixable } from './actions.ts';
import type { GameEvent } from './events.ts';
import type { Exploring } from './exploring/state.ts';
import type { FileCard, Gauges, HauntFacts } from './facts.ts';
import type { Colour, Figure, FigureKind, Status, Steps, Team, Trait } from './figures.ts';
import type {
  ChoicePurpose,
  Chore,
  Ending,
  Game,
  PhaseName,
  RollPurpose,
  Rulings,
  Setup,
  Sheet,
} from './game.ts';
import type { FileId, HauntId, HauntSubject, HauntView } from './haunt-types.ts';
import type { House } from './house/house.ts';
import type { Refusal } from './refusals.ts';
import type { HauntSeed, Origin, RuleId, Seeds } from './seeds.ts';
import type { Badge, Token } from './tokens.ts';

export type Viewer = 'public' | 'referee' | Colour;

export type Choice = Extract<Awaiting, { kind: 'choice' }>;
export type Roll = Extract<Awaiting, { kind: 'roll' }>;

export type StepResult = { ok: true; game: Game; events: GameEvent[] } | Refusal;

export type Awaiting =
  | { kind: 'advance' | 'nothing' }
  | { kind: 'roll'; by: Figure; purpose: RollPurpose; dice: number | null; optional: boolean }
  | { kind: 'choice'; by: Figure; purpose: ChoicePurpose; options: string[] };

export interface FigureView extends Token {
  kind: FigureKind;
  side: Team;
  status: Status;
  /** Monsters of one breed share a movement roll. */
  breed?: string;
  /** Its name takes no article. */
  proper?: boolean;
  room?: string;
  /** Printed values, as they are now. */
  traits?: Partial<Record<Trait, number>>;
  steps?: Steps;
  items?: string[];
  explorer?: string;
  /** Marks an explorer of the haunt's own status. */
  badge?: Badge;
  /** The trait on which this explorer takes every loss. */
  takesAllOn?: Trait;
  /** For a monster whose phase it is: the movement roll of its kind, once made. */
  movement?: number;
  /** For a figure whose phase it is, when the box knows. */
  movesLeft?: number;
  attacked?: boolean;
}

export interface View extends HauntView, Gauges {
  haunt: HauntId | FileId;
  /** For a haunt from a file. */
  file?: FileCard;
  seats: Colour[];
  rulings: Rulings;
  houseRules: Record<string, number>;
  tracks: { house: boolean; sheets: boolean };
  turn: number;
  round: number;
  turnLimit: number | null;
  /** Until this round is over, no hero is lost. */
  safeRounds: number;
  phase: PhaseName;
  /** Whose phase it is. Stunned monsters are listed too. */
  acting: Figure[];
  /** In setup, once every question is answered. */
  chore?: { id: Chore; number: number; of: number };
  awaiting: Awaiting;
  /** What the awaited roll or choice is about, where its purpose does not say all. */
  about?: HauntSubject;
  /** The rule behind what is awaited. */
  rule: RuleId;
  /** While a roll is awaited: the totals allowed, and the trait if it is an explorer's. */
  roll?: { min: number; max: number; trait: Trait | null; extraDice?: number };
  /** The fight being worked out. `attack` is the attacker's roll, once made. */
  fight?: { figure: Figure; target: Figure; trait: Trait; weapon: string | null; attack: number | null };
  /** The movement roll of the first kind of monster, once made. */
  movement?: number;
  /** By figure. */
  figures: Record<string, FigureView>;
  house?: House;
  /** By room id. */
  piles?: Record<string, string[]>;
  /** For a seat: its side's instructions. */
  brief?: string[];
  /** While exploring: whether the haunt roll has come up. */
  hauntDue?: boolean;
  /** `chance` is that of the next haunt roll, from 0 to 1: the one that is awaited, or else the next omen's. */
  exploring?: Pick<Exploring, 'omens' | 'cardDue' | 'picks'> & { chance: number };
  /** Its house was carried over from exploring. */
  explored?: boolean;
  winners: Colour[];
  ending?: Ending & { text: string[] };
}

/** A rule as one viewer may read it. `withheld` says that a secret part is left out. */
export interface Explanation {
  id: RuleId;
  title: string;
  parts: { origin: Origin; text: string }[];
  withheld: boolean;
  /** That part is on the heroes' sheet, and not on the traitor's. */
  byHeroes?: boolean;
}

export interface Rules {
  seeds: Seeds;
  /** The coded ones. */
  haunts: readonly (HauntFacts & { id: HauntId })[];
  /** Any haunt's facts and texts, secrets included. Throws an Error for what is no haunt. */
  hauntOf(haunt: Setup['haunt']): { facts: HauntFacts; seed: HauntSeed };
  /** The same, for the haunt of a game. */
  hauntIn(game: Game): { facts: HauntFacts; seed: HauntSeed };
  /** Throws an Error that names what is wrong. */
  newGame(setup: Setup): Game;
  /** `newGame`, with the events of setting up. */
  begin(setup: Setup): { game: Game; events: GameEvent[] };
  /** Never throws, and never changes its arguments. */
  step(game: Game, action: Action): StepResult;
  view(game: Game, viewer: Viewer): View;
  /** What a player could do now. Reports, edits and fixes are not listed. */
  legalActions(game: Game): Action[];
  /** Every `declare`, without `by`, that `step` would accept now. */
  declarations(game: Game): ActionOf<'declare'>[];
  /** By id: the tasks of the side whose turn it is, for a player who asks. No view holds these names. */
  taskNames(game: Game): Record<string, string>;
  fixables(game: Game): Fixable[];
  /** The rooms that a figure can still get to in this phase, or in its next. Empty when unknown. */
  reach(game: Game, figure: Figure): string[];
  /** The same rooms, each with the movement that it takes. */
  costs(game: Game, figure: Figure): Map<string, number>;
  /** What `step` would refuse, without playing it. */
  check(game: Game, action: Action): Refusal | undefined;
  /** The seat that answers for a figure: its own, or the traitor's for a monster. */
  seatOf(game: Game, figure: Figure): Colour;
  /** The rules of this game, under its settings. */
  rulebook(game: Game, viewer: Viewer): Explanation[];
  /** A refusal as this viewer may hear it. */
  refusalFor(game: Game, refusal: Refusal, viewer: Viewer): Refusal;
  /** `legalActions` as this viewer may see it: where a gap would tell a secret, it is filled. */
  offeredActions(game: Game, viewer: Viewer): Action[];
  /** The haunt that an omen starts in a room, if it is one of ours. */
  lookUpHaunt(omen: string, room: string): HauntId | null;
  /** `seats` are clockwise from any seat. Gives them back with the traitor first, or null if that needs sheets or the players. */
  seatTraitor(
    haunt: Setup['haunt'],
    seats: readonly Colour[],
    revealer: Colour,
    sheets?: Partial<Record<Colour, Sheet>>,
  ): { seats: Colour[]; tied: Colour[] } | null;
}
