import { isDeepStrictEqual } from 'node:util';
import { type Action, plainAction } from '../../rules/index.ts';
import type { GameEntry, Outcome, Table } from '../../table/api.ts';
import type { LostTap, ProblemCode, Receipt } from '../protocol.ts';

/** Far more than a table taps while one phone finds its link again. After that the game's log is asked. */
export const KEPT_TAPS = 256;

interface Kept {
  outcome: Promise<Outcome>;
  /** The table's, when the tap arrived. */
  revision: number;
  /** The log's entry that it made, once it has been played. */
  entry?: number | undefined;
}

/** Whether this entry is a step that has been taken back, and not done again. */
function isUndone(log: readonly GameEntry[], step: number | undefined): boolean {
  const at = log.findIndex(({ id, kind }) => id === step && kind === 'step');
  if (at < 0) return false;
  let stepsSince = 0;
  for (const { kind } of log.slice(at + 1)) {
    // A new step leaves nothing to redo.
    if (kind === 'step' && stepsSince < 0) return true;
    stepsSince += kind === 'undo' ? -1 : 1;
  }
  return stepsSince < 0;
}

/** What became of the latest taps, so that none counts twice and a page that got no reply can ask. */
export class Receipts {
  readonly #table: Table;
  readonly #taps = new Map<string, Kept>();
  /** Every tap that was made on this revision or a later one, and has arrived, is kept. */
  #keptFrom: number;

  constructor(table: Table) {
    this.#table = table;
    this.#keptFrom = table.snapshot().revision;
  }

  /** A browser may send a request again by itself, when a connection that it had kept open breaks. */
  once(tap: string | undefined, play: () => Promise<Outcome>): Promise<Outcome> {
    if (tap === undefined) return play();
    const kept = this.#taps.get(tap) ?? this.#keep(play);
    this.#taps.set(tap, kept);
    for (const [oldest, { revision }] of this.#taps) {
      if (this.#taps.size <= KEPT_TAPS) break;
      this.#taps.delete(oldest);
      this.#keptFrom = revision + 1;
    }
    return kept.outcome;
  }

  async find(tap: string, lost: LostTap): Promise<Receipt> {
    const snapshot = this.#table.snapshot();
    const wouldBeKept = lost.revision >= this.#keptFrom && lost.revision <= snapshot.revision;
    const kept = this.#taps.get(tap);
    // The tap may still be on its way, and must not count after the player has been told that it did not.
    if (!kept) void this.once(tap, async () => ({ status: 'stale', snapshot }));
    const outcome = await kept?.outcome.catch(() => undefined);
    const { revision, gameId } = this.#table.snapshot();
    if (outcome?.status === 'done') {
      const after = outcome.snapshot;
      if (after.gameId === gameId && isUndone(this.#table.log(), kept?.entry))
        return { fate: 'undone', revision };
      return { fate: 'counted', revision: after.revision };
    }
    if (outcome?.status === 'refused') {
      return {
        fate: 'refused',
        refusal: { code: outcome.code as ProblemCode, error: outcome.reason },
        revision,
      };
    }
    const failed = kept && !outcome;
    return { fate: wouldBeKept && !failed ? 'missed' : this.#fateInLog(lost), revision };
  }

  #keep(play: () => Promise<Outcome>): Kept {
    const lastEntry = (): number | undefined => this.#table.log().at(-1)?.id;
    const before = lastEntry();
    const kept: Kept = {
      revision: this.#table.snapshot().revision,
      outcome: play().then((outcome) => {
        if (lastEntry() !== before) kept.entry = lastEntry();
        return outcome;
      }),
    };
    return kept;
  }

  /** An action counts only on the very game that it was made on, so it is the next entry or none. */
  #fateInLog({ seen, action }: LostTap): Exclude<Receipt['fate'], 'refused'> {
    if (seen?.gameId !== this.#table.snapshot().gameId) return 'unknown';
    const next = this.#table.log().find(({ id }) => id > seen.entry);
    if (!next) return 'missed';
    if (!action || next.id !== seen.entry + 1) return 'unknown';
    if (next.kind !== 'step' || !this.#isStoredAs(action as Action, next.action)) return 'missed';
    return isUndone(this.#table.log(), next.id) ? 'undone' : 'counted';
  }

  /** The log holds only the fields that the rules read. One that cannot be made plain was never played. */
  #isStoredAs(sent: Action, stored: Action | null): boolean {
    try {
      return (
        isDeepStrictEqual(plainAction(sent, this.#table.rules.haunts), stored) ||
        isDeepStrictEqual(sent, stored)
      );
    } catch {
      return false;
    }
  }
}
