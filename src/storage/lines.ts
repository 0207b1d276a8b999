import { crc32 } from 'node:zlib';
import type { Action, Game, GameEvent, Setup } from '../rules/index.ts';

const FORMAT = 'haunt-table-game';
const FORMAT_VERSION = 1;

export type GameKind = 'home' | 'booth';

export interface Header {
  kind: GameKind;
  /** For people only: a Pi may not know the date. */
  started: string;
}

export interface Line {
  /** Counts up through the file, from 1. */
  id: number;
  kind: 'start' | 'step' | 'undo' | 'redo';
  /** The `start` or `step` whose state this line follows. */
  parent: number | null;
  /** For `undo` and `redo`: the `start` or `step` whose state it returns to. */
  to?: number;
  /** The `undo` line that a redo would now reverse. */
  redo?: number;
  setup?: Setup;
  /** For `undo` and `redo`: those of the step taken back or done again. */
  action: Action | null;
  events: GameEvent[];
  /** The whole state after this line. */
  game: Game;
  /** The to-dos that were marked as done while this was the last line. */
  done?: readonly string[];
}

export const NEWLINE = 0x0a;
/** A header is within this much of the start. */
export const HEADER_BYTES = 1024;
const SEAL = /,"sum":"([0-9a-f]{8})"\}/g;
const SEAL_LENGTH = ',"sum":"00000000"}'.length;
const MARKER = '{"kind":"done",';
const OPENING = /\{"id":\d+,"kind":/g;

function sumOf(body: Buffer): string {
  return crc32(body).toString(16).padStart(8, '0');
}

/** Still JSON: the last field is the CRC-32 of every byte before it. */
function seal(value: object): Buffer {
  const body = Buffer.from(JSON.stringify(value)).subarray(0, -1);
  return Buffer.concat([body, Buffer.from(`,"sum":"${sumOf(body)}"}\n`)]);
}

function isSound(bytes: Buffer): boolean {
  const end = bytes.length - SEAL_LENGTH;
  return end > 0 && bytes.toString('latin1', end) === `,"sum":"${sumOf(bytes.subarray(0, end))}"}`;
}

export function encodeHeader(header: Header): Buffer {
  return seal({ format: FORMAT, version: FORMAT_VERSION, ...header });
}

export function encodeLine({ id, kind, ...rest }: Line): Buffer {
  return seal({ id, kind, ...rest });
}

/**
 * A marker has no id, so nothing that steps through a game ever lands on one. It repeats the state for
 * programs that take it from a file's last line.
 */
export function encodeMarker(todos: readonly string[], { file: _, ...game }: Game): Buffer {
  return seal({ kind: 'done', todos, action: null, events: [], game });
}

/** Null for anything but a marker on a line of its own. A damaged one marks nothing. */
export function decodeMarker(bytes: Buffer): string[] | null {
  if (bytes.toString('latin1', 0, MARKER.length) !== MARKER) return null;
  if (!isSound(bytes)) return decodeLines(bytes).length > 0 ? null : [];
  try {
    return JSON.parse(bytes.toString()).todos.map(String);
  } catch {
    return [];
  }
}

function decodeLine(bytes: Buffer): Line | null {
  if (!isSound(bytes)) return null;
  try {
    const { sum: _, ...line } = JSON.parse(bytes.toString());
    const whole = Number.isInteger(line.id) && Array.isArray(line.events) && line.game?.version > 0;
    return whole ? line : null;
  } catch {
    return null;
  }
}

/** The sound lines between two newlines. Damage to a newline joins two lines, and must cost neither. */
export function decodeLines(bytes: Buffer): Line[] {
  const only = decodeLine(bytes);
  if (only) return [only];
  const text = bytes.toString('latin1');
  const lines: Line[] = [];
  let from = 0;
  for (const { index } of text.matchAll(SEAL)) {
    const to = index + SEAL_LENGTH;
    const opening = [...text.slice(from, to).matchAll(OPENING)].at(-1);
    const line = opening && decodeLine(bytes.subarray(from + opening.index, to));
    if (line) lines.push(line);
    from = to;
  }
  return lines;
}

/** Reads a file's first bytes. Null is a damaged header, which costs no step. */
export function decodeHeader(bytes: Buffer): Header | 'newer' | null {
  const text = bytes.toString('latin1').split('\n', 1)[0] ?? '';
  const sealed = /\{"format":.*?,"sum":"[0-9a-f]{8}"\}/.exec(text)?.[0] ?? '';
  const version = Number(/"version":\s*(\d+)/.exec(text)?.[1]);
  if (version > FORMAT_VERSION) return isFlippedBit(sealed, version) ? null : 'newer';
  if (!isSound(Buffer.from(sealed, 'latin1'))) return null;
  const { kind, started } = JSON.parse(sealed);
  return { kind, started };
}

/** A later format may have another checksum, so a higher version is believed unless damage explains it. */
function isFlippedBit(header: string, version: number): boolean {
  const flipped = version ^ FORMAT_VERSION;
  const mended = header.replace(/"version":\d,/, `"version":${FORMAT_VERSION},`);
  return (flipped & (flipped - 1)) === 0 && isSound(Buffer.from(mended, 'latin1'));
}
