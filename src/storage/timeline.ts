import type { Action, Game, GameEvent, Setup } from '../rules/index.ts';
import type { Line } from './lines.ts';

/** This many of the latest lines are at hand, for the log. */
export const RECENT = 100;
/** And this many steps, for a quick undo. */
const TRAIL = 60;

export interface Opening {
  setup: Setup;
  game: Game;
  events: GameEvent[];
}

/** The id of the `start` or `step` whose state holds after this line. */
export function stateOf(line: Line): number {
  return line.to ?? line.id;
}

export function firstLineOf({ setup, events, game }: Opening): Line {
  return { id: 1, kind: 'start', parent: null, setup, action: null, events, game };
}

/** How one game steps, undoes and redoes, wherever its lines are kept. One call at a time. */
export abstract class Timeline {
  /** The recent lines, and every line not yet saved. */
  readonly #lines: Line[];
  #last: Line;
  #trail: Line[];
  #undone: Line | null = null;

  /** At least one line. Unless the game has only just begun, `resume` comes next. */
  protected constructor(latest: readonly Line[]) {
    this.#lines = latest.slice(-RECENT);
    this.#last = latest.at(-1) as Line;
    this.#trail = this.#last.kind === 'start' ? [this.#last] : [];
  }

  abstract get id(): number;

  get game(): Game {
    return this.#last.game;
  }

  /** Oldest first. */
  get recent(): readonly Line[] {
    return this.#lines.slice(-RECENT);
  }

  /** The latest steps that led to the game as it stands, oldest first. Empty if the last is damaged. */
  get trail(): readonly Line[] {
    return this.#trail;
  }

  /** The `undo` line that a redo would reverse. Null if there is none, or it is damaged. */
  get undone(): Line | null {
    return this.#undone;
  }

  get canUndo(): boolean {
    return stateOf(this.#last) > 1;
  }

  get canRedo(): boolean {
    return this.#last.redo !== undefined;
  }

  /** The to-dos marked as done. To undo a step forgets its marks, as the cardboard is put back too. */
  get done(): ReadonlySet<string> {
    let done: string[] = [];
    for (const line of this.#lines) {
      if (line.kind === 'undo' && done.length > 0)
        done = done.filter((todo) => !todo.startsWith(`${line.parent}.`));
      if (line.done) done.push(...line.done);
    }
    return new Set(done);
  }

  markDone(todos: readonly string[]): void {
    this.#last = { ...this.#last, done: [...(this.#last.done ?? []), ...todos] };
    this.#lines.splice(-1, 1, this.#last);
    this.writeMarker?.(todos);
  }

  step(action: Action, events: GameEvent[], game: Game): Line {
    const line = this.#add({ ...this.#next('step'), action, events, game });
    this.#trail = [...this.#trail, line].slice(-TRAIL);
    this.#undone = null;
    return line;
  }

  /** Null at the start of the game. */
  async undo(): Promise<Line | null> {
    if (!this.canUndo) return null;
    const step = this.#trail.at(-1);
    // The line before a step holds its parent's state too, so it stands in for a damaged parent.
    const back = (await this.#find(step?.parent)) ?? (await this.#atOrBefore(stateOf(this.#last) - 1));
    if (!back) return null;
    const next = this.#next('undo');
    const { action = null, events = [] } = step ?? {};
    const line = this.#add({ ...next, to: stateOf(back), redo: next.id, action, events, game: back.game });
    await this.#findNeighbours(back);
    return line;
  }

  /** Puts everything as it was on the line before the undo, what could be redone then included. */
  async redo(): Promise<Line | null> {
    const back = this.#last.redo === undefined ? null : await this.#atOrBefore(this.#last.redo - 1);
    if (!back) return null;
    const { action = null, events = [] } = this.#undone ?? {};
    const further = back.redo === undefined ? {} : { redo: back.redo };
    const line = this.#add({
      ...this.#next('redo'),
      to: stateOf(back),
      ...further,
      action,
      events,
      game: back.game,
    });
    await this.#findNeighbours(back);
    return line;
  }

  protected abstract write(line: Line): void;

  protected writeMarker?(todos: readonly string[]): void;

  /** For a line that is no longer at hand: the one with this id, or the last sound one before it. */
  protected abstract readAtOrBefore(id: number): Promise<Line | null>;

  protected async resume(): Promise<void> {
    await this.#findNeighbours(this.#last);
    for (const line of this.#lines.toReversed())
      if (line.id === this.#trail[0]?.parent && this.#trail.length < TRAIL) this.#trail.unshift(line);
  }

  protected forgetOldLines(): void {
    this.#lines.splice(0, this.#lines.length - RECENT);
  }

  #next(kind: Line['kind']): Pick<Line, 'id' | 'kind' | 'parent'> {
    return { id: this.#last.id + 1, kind, parent: stateOf(this.#last) };
  }

  #add(line: Line): Line {
    this.write(line);
    this.#lines.push(line);
    this.#last = line;
    return line;
  }

  /** `from` is a line that holds the present state. */
  async #findNeighbours(from: Line): Promise<void> {
    const step = from.to === undefined ? from : await this.#find(from.to);
    this.#trail = step ? [...this.#trail.filter(({ id }) => id < step.id), step].slice(-TRAIL) : [];
    this.#undone = await this.#find(this.#last.redo);
  }

  async #find(id: number | null | undefined): Promise<Line | null> {
    const line = id ? await this.#atOrBefore(id) : null;
    return line?.id === id ? line : null;
  }

  async #atOrBefore(id: number): Promise<Line | null> {
    const held = this.#trail.find((line) => line.id === id) ?? this.#lines.findLast((line) => line.id <= id);
    return held ?? this.readAtOrBefore(id);
  }
}
