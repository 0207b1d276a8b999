import type { Balanced, HeadCountResult, Summary } from '../balance/api.ts';
import type { BoardFinding } from '../board-check/finding.ts';
import type { Preset } from '../content/preset-types.ts';
import type { Board, View } from '../rules/index.ts';

export type { Balanced, BoardFinding, HeadCountResult, Preset, Summary };

export interface PresetEntry {
  id: string;
  name: string;
  shipped: boolean;
}

export interface BoothReply {
  /** The id of the preset that the next group plays, or null while the box is not a booth. */
  preset: string | null;
  /** The box was started with `--booth`, so it comes up as one whatever it was left as. */
  isAlways: boolean;
  presets: PresetEntry[];
  haunts: { id: string; name: string; ours?: boolean }[];
}

/** What the box makes of a preset. */
export interface PresetReport {
  findings: BoardFinding[];
  /** With any room that the box adds. */
  board: Board;
  /** Where everyone starts, with five heroes. */
  figures: View['figures'];
  /** Its file, as it would be saved. */
  text: string;
  /** The address of its paper kit, for a while. */
  kit: string;
}

/** All are an operator's. */
export interface BoothEndpoints {
  'GET /api/booth': { reply: BoothReply };
  /** Makes a saved preset the booth's game, and the box a booth. A group that is playing finishes first, unless `now`. */
  'POST /api/booth': { body: { preset: string; now?: boolean }; reply: BoothReply };
  /** Back to game night. */
  'DELETE /api/booth': { reply: BoothReply };
  'GET /api/presets/:id': { reply: { preset: Preset } };
  /** Only an operator's own, and not the one that the booth is set to. */
  'DELETE /api/presets/:id': { reply: BoothReply };
  /** Saves under an id made from its name. `exists` unless `overwrite`. The reply has the name that it got. */
  'POST /api/presets': {
    body: { preset: Preset; overwrite?: boolean };
    reply: { id: string; preset: Preset };
  };
  /** A preset to start from, with the line-ups of `from` if that is of the same haunt. Nothing is saved. */
  'POST /api/first-presets': {
    body: { haunt: string; board: string; minutes: number; from?: Preset | undefined };
    reply: { preset: Preset };
  };
  'POST /api/preset-checks': { body: { preset: Preset }; reply: PresetReport };
  /** Begins a run, whose result is a `Balanced`. Nothing is saved. */
  'POST /api/balance': {
    body: { preset: Preset; easier?: boolean; games?: number; seed?: number };
    reply: { id: string };
  };
  'POST /api/board-checks': { body: { board: Board; haunt: string }; reply: { findings: BoardFinding[] } };
}
