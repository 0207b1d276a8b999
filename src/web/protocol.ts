import type { Captions } from '../narration/captions.ts';
import type { Cue, ToDo } from '../narration/news.ts';
import type { Outstanding } from '../narration/todos.ts';
import type { Key } from '../panel/keys.ts';
import type {
  Action,
  ActionOf,
  Board,
  Card,
  Explanation,
  Explorer,
  Figure,
  FigureFacts,
  GameEvent,
  HauntId,
  Origin,
  RefusalCode,
  Tile,
  View,
} from '../rules/index.ts';
import type { SoundOrder } from '../sound/orders.ts';
import type { Score } from '../sound/score.ts';
import type { PairedAs, Role, SheetReport } from '../table/api.ts';
import type { DisplaySize } from '../text/layout.ts';
import type { BookEndpoints } from './book-protocol.ts';
import type { BoothEndpoints } from './booth-protocol.ts';
import type { RevealEndpoints } from './reveal-protocol.ts';
import type { NamedSetup, StudioEndpoints } from './studio-protocol.ts';

/** Each is served the app's one index.html. */
export const PAGES = [
  '/',
  '/join',
  '/seat',
  '/editor',
  '/studio',
  '/book',
  '/booth',
  '/watch',
  '/tray',
] as const;

export const MAX_JSON_BYTES = 64 * 1024;
/** A stream is never silent for longer, so a page can tell that it has lost the box. */
export const PING_MS = 3000;

/** Names one tap, so that it counts once however often it arrives, and can be asked after. */
export const TAP_HEADER = 'haunt-table-tap';

export type * from './reveal-protocol.ts';
export type * from './studio-protocol.ts';
export type { PairedAs, Role };

/** `GET /api/table`. `game` is always the public view. */
export interface TableReply {
  revision: number;
  display: string[];
  /** As `#rrggbb`. */
  leds: string[];
  game: View | null;
}

/** A `reveal` may name a haunt file by its id. */
export type NamedAction = Action | (Omit<ActionOf<'reveal'>, 'haunt'> & { haunt: string });

/** Sentences are worded on the box, since a script bundle that could word a secret would hold it. */
export interface Offer {
  action: Action;
  label: string;
  /** It costs an explorer, as its label says. Such offers come last. */
  fatal?: boolean;
}

/** The table as one role may see it. Only a seat's differs from the public one in what it tells. */
export interface Snapshot {
  revision: number;
  role: Role;
  /** As sent to the LCD, so our own glyphs are the characters of text/glyphs.ts. */
  display: string[];
  /** For an operator, while one side keys in its secrets: the true rows, which `display` then covers. */
  secretDisplay?: string[] | undefined;
  /** The big button's lamp. */
  lamp: boolean;
  size: DisplaySize;
  /** Holding the big button would let the box roll. */
  holdRolls: boolean;
  /** How many dice the tray is being listened to for. Null while a throw would not count. */
  trayDice: number | 'any' | null;
  /** The box has left `game` to set up another, and refuses actions until it goes back. */
  setAside: boolean;
  /** The lights are set not to flash, so a screen should not either. */
  calm: boolean;
  /** Null at home. `attract` is the time between groups, when `game` is the last group's. */
  booth: 'attract' | 'playing' | null;
  /** Faults of the box, for an operator. Others hear only that the game is not being saved. */
  warnings: { source: string; cause: string; remedy: string }[];
  /** Changes when another game begins. */
  gameId: string | null;
  game: View | null;
  captions: Captions | null;
  /** The haunt's music is playing. */
  music: boolean;
  /** Changes whenever the game does: the time to fetch the log or the rulebook again. */
  version: number;
  /** The id of the game's latest log entry, or 0. Unlike `version`, it holds across a restart. */
  entry: number;
  /** What the game is waiting for, as a sentence. */
  prompt: string | null;
  /** What is still to be done on the cardboard, oldest first. */
  todos: Outstanding[];
  /** What a seat may do or report now, but for rolls (`game.roll`), moves, new rooms and the reveal. An operator gets the choices. */
  offers: Offer[];
  /**
   * The moves that a seat's figures could make now. A hero may also report a stop anywhere.
   * An operator gets those that carry someone.
   */
  moves: ActionOf<'move'>[];
  /** What a seat may report about its sheet now. */
  sheetReports: SheetReport[];
  /** With a house: the rooms that each figure can get to. A seat is told of its own figures only. */
  reach: Partial<Record<Figure, string[]>>;
  /** The figures that this role answers for. */
  figures: Figure[];
  /** The places that have a paired device. */
  paired: PairedAs[];
}

/** Sent just before the snapshot that it led to, unless the page has fallen behind. An undo has no events. */
export interface Happening extends LogEntry {
  events: GameEvent[];
  cues: Cue[];
}

/** `GET /api/events`, as server-sent events with JSON data. `frame` needs `?frames=1`. */
export interface StreamEvents {
  snapshot: Snapshot;
  happening: Happening;
  /** The very frame that the strip's driver got: six hex digits for each LED, run together. */
  frame: string;
  /** The very order that the box's speaker got, or would get. */
  sound: SoundOrder;
  ping: null;
}

/** `POST /api/restore`: what was done, a sentence a line. */
export interface RestoreReply {
  report: string[];
}

export type ProblemCode =
  | 'bad-request'
  | 'unpaired'
  | 'forbidden'
  | 'not-found'
  | 'wrong-method'
  | 'stale'
  | 'exists'
  | 'in-use'
  | 'too-large'
  | 'too-many'
  | 'no-game'
  | 'bad-backup'
  | 'bad-board'
  | 'bad-haunt'
  | 'bad-preset'
  | 'not-saved'
  | 'bad-setup'
  | 'not-yours'
  | 'fault'
  /** The action was sent with `askFirst`, and `error` is the question to put to the player. */
  | 'unconfirmed'
  /** Made by the page, when the box did not answer. */
  | 'offline'
  /** Made by the page, when a tap got no reply and is not known to have counted. */
  | 'lost'
  | RefusalCode;

/** The body of every reply that is not 2xx. `error` is a sentence for the player. */
export interface Problem {
  code: ProblemCode;
  error: string;
  rule?: string;
}

export interface CatalogueReply {
  tiles: Tile[];
  cards: Card[];
  explorers: Explorer[];
  haunts: { id: HauntId; number: number; name: string; figures: FigureFacts[]; score: Score }[];
  /** How each origin of a rule is named to players. */
  /** The sounds of a haunt that has none of its own. */
  score: Score;
  origins: Record<Origin, string>;
  /** What each run of the strip's LEDs is for. */
  zones: { name: string; from: number; length: number }[];
  /** The same, by the LEDs' numbers. No room can have these. */
  zoneLeds: { name: string; first: number; last: number }[];
}

export interface LogEntry {
  /** Grows within a game. */
  id: number;
  kind: 'start' | 'step' | 'undo' | 'redo';
  /** What happened, in sentences, each with the rule behind it. */
  lines: { text: string; rule: string | null }[];
  /** It only passed the turn on, and is no news by itself. */
  routine: boolean;
  /** What it left to be done on the cardboard. */
  todo: ToDo[];
}

export interface BoardEntry {
  id: string;
  name: string;
  rooms: number;
  /** Shipped boards cannot be overwritten. */
  shipped: boolean;
}

export interface BoardReply {
  board: Board;
  warnings: string[];
}

export interface Invitation {
  /** Addresses of the join page that another device can reach. None while the box listens on loopback. */
  urls: string[];
  /** The first of them as a QR code, with its quiet zone: rows of `1` (dark) and `0`. */
  qr: string[] | null;
  /** The box's own Wi-Fi, with the QR code by which a phone's camera joins it. */
  hotspot?: { name: string; password: string; qr: string[] };
}

/** A request to join. The box shows `code` and waits for `key`. The token works once it is admitted. */
export interface Knock {
  token: string;
  place: PairedAs;
  code: string;
  key: Key;
}

export interface JoinStatus {
  /** `queued`: the box is still asking about another device. `asking`: it shows this one's code. */
  status: 'queued' | 'asking' | 'paired' | 'none';
  role: Role;
  /** With `none`: why the token's request or pairing ended. Absent when the box has no record of it. */
  ended?: {
    why: 'refused' | 'unanswered' | 'asked-again' | 'new-game' | 'put-away' | 'replaced' | 'revoked' | 'left';
    place: PairedAs;
  };
}

export interface Revised {
  revision: number;
}

/** A tap that got no reply, with what the page had on show when it was made. */
export interface LostTap {
  revision: number;
  /** Left out by a page whose last tap had not come back in a snapshot yet. */
  seen?: Pick<Snapshot, 'gameId' | 'entry'> | undefined;
  action?: NamedAction | undefined;
}

/** `missed` is final: should the tap still arrive, it does nothing. */
export type Receipt = Revised &
  ({ fate: 'counted' | 'undone' | 'missed' | 'unknown' } | { fate: 'refused'; refusal: Problem });

/** Every JSON route. A token goes in `Authorization: Bearer`. docs/api.md says who may call each. */
export interface Endpoints extends BookEndpoints, BoothEndpoints, RevealEndpoints, StudioEndpoints {
  'GET /api/table': { reply: TableReply };
  'GET /api/snapshot': { reply: Snapshot };
  'GET /api/catalogue': { reply: CatalogueReply };
  /** The game's latest entries, oldest first. */
  'GET /api/log': { reply: { entries: LogEntry[] } };
  'GET /api/rulebook': { reply: { rules: Explanation[] } };

  'POST /api/keys': { body: { key: Key; revision?: number }; reply: TableReply };
  /** A throw into the virtual tray: the game's faces, 0 to 2. */
  'POST /api/throws': {
    body: { faces: number[]; revision?: number };
    reply: Revised & { counted?: boolean };
  };
  'POST /api/actions': {
    body: { action: NamedAction; revision: number; askFirst?: boolean };
    reply: Revised;
  };
  /** Marks to-dos as done. To send it twice is harmless. */
  'POST /api/done': { body: { todos: string[]; gameId: string }; reply: Revised };
  /** Starts a game at once. The one it replaces can be reopened from the menu. */
  'POST /api/games': { body: { setup: NamedSetup; revision: number }; reply: Revised };
  /** What became of the tap that was sent with this id in `TAP_HEADER`. */
  'POST /api/receipts/:id': { body: LostTap; reply: Receipt };

  'GET /api/boards': { reply: { boards: BoardEntry[] } };
  'GET /api/boards/:id': { reply: BoardReply };
  /** Saves to the user's folder, under an id made from its name. `exists` unless `overwrite`. */
  'POST /api/boards': { body: { board: Board; overwrite?: boolean }; reply: { id: string } & BoardReply };
  /** A board as the text of a board file, to download. Nothing is saved. */
  'POST /api/board-files/write': { body: { board: Board }; reply: { fileName: string; text: string } };
  /** The body is a board file's own bytes. Nothing is saved. */
  'POST /api/board-files/read': { body: Blob; reply: BoardReply };

  'GET /api/invitation': { reply: Invitation };
  'POST /api/pairings': { body: { place: PairedAs }; reply: Knock };
  /** How the token sent with it stands. */
  'GET /api/pairing': { reply: JoinStatus };
  /** Gives up the token sent with it. */
  'DELETE /api/pairing': { reply: JoinStatus };
  /** Revokes a place's pairing. */
  'DELETE /api/pairings/:id': { reply: { paired: PairedAs[] } };
}
