import type { DamageKind, Team, Trait } from '../../rules/figures.ts';
import type { Floor } from '../../rules/house/house.ts';
import type { TokenColour } from '../../rules/tokens.ts';

// A haunt file, checked, with its names resolved to ids and its defaults filled in. It is plain JSON, and a
// saved game holds it, so every shape and meaning here is a stored format.
//
// Numbers, conditions and effects are read for up to two figures, "you" and "the target":
//   in a task        you attempt it, and the target is whom it is done on
//   in a fight       you are the hero, and the target is the monster or traitor, whoever attacked
//   in an event      you are the figure that its trigger names, and there is no target
//   inside a group   you are each of its figures in turn, and the target stays
// The reader refuses what needs a figure, a roll or a fight where there is none.

export const HAUNT_FILE_VERSION = 1;

export const HAUNT_LIMITS = {
  bytes: 256 * 1024,
  kinds: 8,
  /** The sum of every kind's `most`, at the head count where that is largest. */
  monsters: 40,
  /** Marks included. */
  counters: 16,
  tasks: 32,
  events: 32,
  tables: 16,
  /** Entries in one list, and numbers, conditions and effects in all. */
  list: 100,
  parts: 5000,
  /** Of effects within effects, and of conditions within conditions. */
  depth: 24,
  /** Run by one action. The rest are dropped, and the box says so. */
  effectsInAStep: 500,
  /** No number is written higher, and no counter goes higher. */
  number: 999,
  /** Letters in a name, in an instruction or a question, and in a paragraph of story. */
  name: 60,
  sentence: 400,
  paragraph: 4000,
} as const;

/** In the order that kinds with no colour of their own are given them. */
export const MONSTER_COLOURS = [
  'orange',
  'magenta',
  'green',
  'blue',
  'red',
  'yellow',
  'purple',
  'white',
  'brass',
] as const satisfies readonly TokenColour[];

/** Stands among room ids for the room where the haunt was revealed. */
export const HAUNT_ROOM = 'haunt-room';

/** Something that the box can count. It always knows it, whatever is tracked. */
export type Source =
  /** The seats, and the seats less one. Neither changes during a game. */
  | { of: 'players' | 'heroes' }
  /** Heroes now: in the house, out of it by `escape`, and dead. One who changed sides is none of these. */
  | { of: 'living-heroes' | 'escaped-heroes' | 'dead-heroes' }
  /** The Turn/Damage Track. */
  | { of: 'turn' }
  /** Your own, if it is kept for each figure. */
  | { of: 'counter'; counter: string }
  /** Those of a kind in the house now, stunned or not. */
  | { of: 'monsters'; kind: string }
  /** The total of the nearest roll around this, bonuses included. In a fight it is the winner's. */
  | { of: 'roll' }
  /** How far that roll was from what it needed, either way, or the gap in a fight. Never below 0. */
  | { of: 'margin' };

/** Worked out afresh whenever it is used. Its user holds it to what makes sense: no more than 8 dice, no damage below 0. */
export type Amount =
  | { is: 'fixed'; value: number }
  /** The source times `times` (which may be negative), then halved and rounded as `half` says, then `plus`. */
  | { is: 'scaled'; source: Source; times: number; half: 'up' | 'down' | null; plus: number }
  /** The last row whose `from` the source has reached, or else the first row. Rows rise. */
  | { is: 'table'; source: Source; rows: { from: number; value: number }[] };

/** Figures in the house: explorers in the order of play, then monsters by number. */
export type Group =
  | { of: 'heroes' | 'explorers' }
  /** The traitor, and every explorer who has joined them. */
  | { of: 'traitor' }
  /** With no kind, every monster. */
  | { of: 'monsters'; kind: string | null }
  | { of: 'target' };

export type Comparison = 'at-least' | 'at-most' | 'exactly';

/**
 * True, false or unknown. Rooms are unknown without a house, and cards and traits without sheets. An unknown is put to the
 * table as a yes-or-no question, but only when the known parts leave the whole undecided.
 */
export type Condition =
  /** `all` of none is always true. */
  | { is: 'all' | 'any'; of: Condition[] }
  | { is: 'not'; of: Condition }
  | { is: Comparison; value: Amount; limit: Amount }
  /** The value of a trait of yours, which is 0 for a monster that lacks it. */
  | { is: 'trait'; trait: Trait; how: Comparison; bound: Amount }
  /** The counter is at its goal or past it: at or under it, if it `falls`. */
  | { is: 'reached'; counter: string }
  /** Anyone has passed this task at least once. */
  | { is: 'done'; task: string }
  /**
   * Monsters: none is in the house, and at least one lies destroyed, so those yet to arrive are not gone.
   * The traitor: no explorer of that side is in the house.
   */
  | { is: 'gone'; group: Group }
  /** You are in one of these rooms, which may include HAUNT_ROOM. */
  | { is: 'in'; rooms: string[] }
  | { is: 'on'; floors: Floor[] }
  /** You hold one of these cards. A monster holds none. */
  | { is: 'holding'; cards: string[] }
  /** Another figure, of this group, is in your room. */
  | { is: 'with'; group: Group }
  | { is: 'marked'; mark: string }
  /** You are a stunned monster. */
  | { is: 'stunned' }
  /** `are` holds for at least this many of the group. `all` is false of an empty group. */
  | { is: 'count'; group: Group; least: Amount | 'all'; are: Condition }
  /** In a fight: it is fought with one of these traits, or your attack names one of these cards. Always known. */
  | { is: 'using'; traits: Trait[]; cards: string[] }
  /** In a fight: you, the hero, began it. */
  | { is: 'hero-attacks' }
  /** The author's own question, which is always unknown. */
  | { is: 'ask'; question: string };

/** Where figures are put. Without a house it is announced, and nothing is asked. */
export type Place =
  /** Dealt one each, round and round, to those of these rooms that are in the house. With none there, as `chosen`. */
  | { at: 'rooms'; rooms: string[] }
  /** Your room, or where you fell. */
  | { at: 'here' }
  /** The first traitor's room, or the haunt room if they are not in the house. */
  | { at: 'traitor' }
  /** The traitor picks a room for each, shown the author's words if there are any. The box allows any room. */
  | { at: 'chosen'; words: string | null };

/** Added to a roll while `when` holds: dice before the throw, or points after it. It may be negative. */
export interface Bonus {
  amount: Amount;
  dice: boolean;
  when: Condition | null;
}

/** A throw by you, or by the traitor's player where there is no you. No dice make 0 unasked. */
export interface Roll {
  /** You pick one of these. Empty when it is a throw of `dice`. A monster that lacks the trait throws none. */
  traits: Trait[];
  dice: Amount | null;
  bonuses: Bonus[];
  /** It passes on this total or more, and with null always. Worked out before the throw, so `roll` here is an outer one. */
  need: Amount | null;
}

/** What follows a roll: `pass` or `fail`, and then the row that holds its total, if one does. */
export interface Outcomes {
  pass: Effect[];
  fail: Effect[];
  /** Rising, and never overlapping. A `to` of null has no top. */
  results: { from: number; to: number | null; effects: Effect[] }[];
}

/**
 * Effects run in order, each to its end, deaths and the events that it sets off included. One that does not fit
 * you, such as damage to a monster or to the dead, does nothing. Without sheets, damage and changes of trait are
 * announced, and a death is the players' to report. H6's safe rounds hold off `kill` and `join` as any other death.
 */
export type Effect =
  | { do: 'if'; when: Condition; effects: Effect[]; otherwise: Effect[] }
  /**
   * For each figure of the group as it stands now, or for one that your side picks (the traitor, with no you; unasked
   * if there is only one). `here` keeps to those in your room, you included, `others` leaves you out, and `where` keeps
   * to those of whom it holds.
   */
  | {
      do: 'for';
      group: Group;
      pick: 'each' | 'one';
      here: boolean;
      others: boolean;
      where: Condition | null;
      effects: Effect[];
    }
  /** Counters stay from 0 to HAUNT_LIMITS.number, and may pass their goal. */
  | { do: 'add' | 'subtract' | 'set'; counter: string; amount: Amount }
  /** Moves the Turn/Damage Track, never below 0. The count of rounds is not touched. */
  | { do: 'track'; how: 'add' | 'subtract' | 'set'; amount: Amount }
  | { do: 'mark' | 'unmark'; mark: string }
  /** To you: the amount, or a throw of that many dice. With a trait, it all comes off that, past Armor and the Skull. */
  | { do: 'damage'; amount: Amount; dice: boolean; kind: DamageKind | Trait }
  /** Steps on each of these traits, or on one that you pick. A loss that is not `fatal` stops above the skull. */
  | { do: 'gain' | 'lose'; steps: Amount; traits: Trait[]; pick: 'each' | 'one'; fatal: boolean }
  /** Each of these traits of yours that is under its starting step goes back to it. */
  | { do: 'restore'; traits: Trait[] }
  /** You die, or are destroyed if a monster, whatever your immunity. */
  | { do: 'kill' }
  /** You, a monster, are stunned as by B7. */
  | { do: 'stun' }
  /** You, a hero, leave the house alive with your cards, take no more turns, and win if the heroes do. */
  | { do: 'escape' }
  /** You, a monster or an explorer of the traitor's side, leave the house, neither dead nor destroyed. Cards are dropped. */
  | { do: 'leave' }
  /** You change to this side, keep your sheet and marks, and get its brief. The first traitor never changes. */
  | { do: 'join'; side: Team }
  /** You are put there, at no cost in movement. */
  | { do: 'move'; to: Place }
  /**
   * Monsters of this kind that are out of the house come in, unhurt, unmarked and awake, while any are left: the lowest
   * numbers first, whether new, gone by `leave` or destroyed. They act in the monsters' turn, even one under way.
   */
  | { do: 'arrive'; kind: string; count: Amount; at: Place }
  | ({ do: 'roll'; roll: Roll } & Outcomes)
  /** Makes the roll of one of the file's `tables`. */
  | { do: 'table'; table: string }
  | { do: 'win'; side: Team }
  /** An instruction for the cardboard, shown to the table until it is dismissed. The box does nothing else with it. */
  | { do: 'say'; text: string };

/** What losing a fight does to a monster or a traitor. */
export type Fate =
  /** The base game: a monster is stunned, and an explorer takes the damage. */
  | { is: 'usual' }
  /** A monster is destroyed, and an explorer dies. */
  | { is: 'destroyed' }
  | { is: 'nothing' }
  /** A monster leaves the house as by `leave`. */
  | { is: 'leaves' }
  /**
   * A monster's own tally rises, by 1 for `hits` and for `damage` by the margin less `soak`. At `limit` it is destroyed.
   * Short of that it is stunned only if `stuns`. A kind has one tally, so its rules agree on `is` and `limit`.
   */
  | { is: 'hits' | 'damage'; limit: Amount; soak: number; stuns: boolean };

/** How a kind of monster, or the traitor's explorers, fight heroes. */
export interface Fighting {
  /** The traits that it may attack with. Empty if it never attacks. An explorer's cards may offer more. */
  attacks: Trait[];
  /** Traits that a hero may attack it with, beyond what the base game allows. */
  attackedWith: { trait: Trait; when: Condition | null }[];
  /** What a hero who loses to it takes. With null, the kind that goes with the fight's trait. */
  deals: DamageKind | Trait | null;
  /** On its rolls, and on those of a hero who fights it. */
  bonuses: Bonus[];
  heroBonuses: Bonus[];
  /** While this holds, a hero's attack is refused, and losing its own attack does nothing to it. */
  immune: Condition | null;
  /** While this holds, a hero who loses to it takes no damage. `wins` still runs. */
  harmless: Condition | null;
  /** The first whose `when` holds decides, and then its effects run. With none, `usual`. It applies to the stunned too. */
  beaten: { when: Condition | null; fate: Fate; effects: Effect[] }[];
  /** After it beats a hero, attacking or defending, and any damage is taken. Not when it is stunned or was shot at from afar. */
  wins: Effect[];
}

/** Its figures are `id` if `most` is 1 in this game, and else `id-1`, `id-2` and so on. */
export interface MonsterKind extends Fighting {
  id: string;
  name: string;
  /** Its name takes no article. */
  proper?: true;
  colour: TokenColour;
  /** In the house after set-up. It may be 0. It hangs on the head count alone, as does `most`. */
  count: Amount;
  /** The figures that there are, never fewer than `count`. The rest wait for `arrive`. */
  most: Amount;
  /** Never below 0. It cannot be attacked with a trait that it lacks, and with no Speed it does not move. */
  traits: Partial<Record<Trait, Amount>>;
  start: Place;
}

/** Shown as the players take their seats. `highest` and `lowest` break ties by B10. */
export type TraitorChoice =
  | { is: 'revealer' | 'left-of-revealer' }
  | { is: 'highest' | 'lowest'; trait: Trait; exceptRevealer: boolean }
  | { is: 'told'; words: string }
  /** Only in a haunt from the book. It is played with no sides. */
  | { is: 'hidden' | 'none' };

export interface Traitor extends Fighting {
  who: TraitorChoice;
  /** As by `leave`, before the set-up's effects. Their player still moves the monsters. */
  leaves: boolean;
}

export interface Counter {
  id: string;
  name: string;
  /** One for the table, which is a meter, or one for each figure. */
  each: boolean;
  /** By head count alone. */
  start: Amount;
  goal: Amount | null;
  /** It starts above its goal. */
  falls: boolean;
  /** The side that knows its goal from the start, or null for both. Its value is public. */
  side: Team | null;
}

/** On a figure or not, for all to see. Nobody starts with one. */
export interface Mark {
  id: string;
  name: string;
  /** What its bearer cannot do. */
  stops: ('moving' | 'attacking' | 'tasks')[];
}

/**
 * Attempted in your own side's turn, and never by a stunned monster. What is known to be unmet refuses the attempt. Of what is
 * unknown, rooms, company and cards are announced and not asked, since to attempt it is to claim them. An `ask` is asked, and
 * a no costs nothing. With no roll it passes.
 */
export interface HauntTask extends Outcomes {
  id: string;
  name: string;
  by: Group;
  /** It is done on another figure in your room, of whom `where` holds. You pick, if there may be several. */
  on: { group: Group; where: Condition | null } | null;
  /** Its places: you must be in one of the rooms, or hold one of the cards. With both empty, anywhere. */
  rooms: string[];
  cards: string[];
  when: Condition | null;
  roll: Roll | null;
  /**
   * A pass uses up the task, or the place, or the task for you. If several unused places may apply, you pick one before
   * the roll, even without a house. Places are used up for this task alone.
   */
  once: 'game' | 'place' | 'figure' | null;
  /** Your one task of the turn, or that and your attack too. One that costs nothing is still tried only once a turn. */
  costs: 'task' | 'attack' | 'nothing';
}

export type Trigger =
  /**
   * As that side's phase opens or closes, once for each of its explorers in the house, who is you. Heroes share a phase, so
   * all their starts come together, and all their ends. With nobody of the traitor's side in the house, theirs never runs.
   */
  | { on: 'turn-starts' | 'turn-ends'; side: Team }
  /** Once a round, even with no monster in the house. There is no you. `round-ends` comes before the track moves. */
  | { on: 'round-starts' | 'monsters-start' | 'monsters-end' | 'round-ends' }
  /** Once in a game, when play has begun and this is first true. It is tested as a win is. There is no you. */
  | { on: 'first'; when: Condition }
  /** One of the group, who is you, has died or been destroyed, by a rule or a report but not by a fix. */
  | { on: 'death'; group: Group };

/** Events with the same trigger run in the file's order. */
export interface HauntEventRule {
  id: string;
  name: string;
  trigger: Trigger;
  when: Condition | null;
  effects: Effect[];
  /** The side whose sheet has it, or null for both. The other learns of it when it first does something. */
  side: Team | null;
}

export interface ResultTable extends Outcomes {
  id: string;
  name: string;
  roll: Roll;
}

/** The coded haunt that a file rests on. The file then has no `monsters`, and its `traitor` and `track` are not read. */
export interface CodedBase {
  haunt: string;
  /** In full, in place of its seed's. */
  numbers: Record<string, unknown>;
  houseRules: Record<string, number>;
  /** Its figures, as the kinds that the file's groups name. */
  kinds: { id: string; name: string; figures: string[] }[];
  /** The file has the heroes' wins, so it plays as under `heroRules: own`, and those stand in place of ours. */
  ownHeroes: boolean;
}

export interface HauntFile {
  version: typeof HAUNT_FILE_VERSION;
  id: string;
  name: string;
  /** For a narrow display. */
  short: string | null;
  author: string | null;
  /**
   * Its rules are on a printed page. No sheets are handed out, a monster's trait is the traitor's secret until it is
   * used, and the game goes on with no hero left. Absent in any other file.
   */
  fromBook?: true;
  /** A file that rests on another file is merged with it as it is read, and has none. */
  base: CodedBase | null;
  /** The omen that starts it, in one of these rooms or, with none, in any. */
  starts: { omen: string; rooms: string[] } | null;
  traitor: Traitor;
  /** It rises by 1 after each round, or moves only by effects. */
  track: { start: number; rises: boolean };
  /** Lists of room ids. Set-up has the players add one of each list, if the house has none of it. */
  needs: string[][];
  /** Run once, when the monsters are placed. You are the traitor. */
  setup: Effect[];
  monsters: MonsterKind[];
  counters: Counter[];
  marks: Mark[];
  tasks: HauntTask[];
  events: HauntEventRule[];
  tables: ResultTable[];
  /**
   * Any one is enough. They are tested once play has begun, whenever no effect or blow is still owed, the heroes' first.
   * An unknown is asked only as a phase closes. With no hero left in the house the traitor wins, unless some hero has
   * escaped and one of the heroes' wins holds.
   */
  wins: Record<Team, Condition[]>;
  /** Read aloud to everyone as it begins, so it holds no secret. */
  opening: string[];
  /** Paragraphs of story. The rules on a sheet are written from the mechanics. With a `base`, empty keeps its own. */
  briefs: Record<Team, string[]>;
  endings: Record<Team, string[]>;
}
