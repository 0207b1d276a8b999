import { rm } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Game, Seeds } from '../rules/index.ts';
import { NameTaken } from './appender.ts';
import { type GameFile, inspectGame, numberApart, type SavedGame, type SoundGame } from './game-files.ts';
import { GameFolder } from './game-folder.ts';
import { Journal } from './journal.ts';
import type { GameKind, Line } from './lines.ts';
import type { Opening } from './timeline.ts';

/** As many as one digit can choose from. */
const OFFERED = 9;
const NAMES_TRIED = 3;

type Worth = 'kept' | 'booth' | 'empty';

export interface EarlierGame extends GameFile {
  game: Game;
}

/** The games of one kind in a data folder, and the one in play. One call at a time, but for `pruneBooth`. */
export class Saves {
  /** What was wrong with the files at the start, in words for the user. */
  readonly notes: string[] = [];
  /** Awaited before anything is written to a folder that has changed. */
  onFolderChange: () => Promise<void> = async () => {};
  readonly #folder: GameFolder;
  readonly #kind: GameKind;
  readonly #seeds: Seeds;
  /** The booth games that the last pruning spared, by path, so that the next need not read them. */
  #spared = new Set<string>();
  #current: Journal | null = null;
  /** A new game's number holds from its first save, when the folder has been looked at. */
  #unnumbered: Journal | null = null;
  #earlier: EarlierGame[] = [];
  /** Replaced games, until their last lines are saved. */
  #replaced: Journal[] = [];

  private constructor(folder: GameFolder, kind: GameKind, seeds: Seeds) {
    this.#seeds = seeds;
    this.#folder = folder;
    this.#kind = kind;
  }

  /** Resumes the game of this kind that was last in play. The caller holds the folder's lock. */
  static async open(dataFolder: string, kind: GameKind, seeds: Seeds): Promise<Saves> {
    const saves = new Saves(new GameFolder(dataFolder), kind, seeds);
    await saves.#folder.read();
    await saves.#resume();
    await saves.#findEarlier();
    return saves;
  }

  get current(): Journal | null {
    return this.#current;
  }

  /** The latest games that can be reopened, as of the last `refresh`. */
  get earlier(): readonly EarlierGame[] {
    return this.#earlier;
  }

  /** Finds the games that were copied in, changed or removed. */
  async refresh(): Promise<void> {
    if (await this.#folder.hasChanged()) await this.#readFolder();
    await this.#findEarlier();
  }

  /** Whether something else has changed the folder, so that a `save` may have work to do. */
  async isDisturbed(): Promise<boolean> {
    return (await this.#folder.hasChanged()) || ((await this.#current?.isDisturbed()) ?? false);
  }

  begin(opening: Opening): Journal {
    const header = { kind: this.#kind, started: new Date().toISOString() };
    this.#unnumbered = Journal.create(this.#folder.nextFile(), header, opening);
    return this.#play(this.#unnumbered);
  }

  /** Null if it is not among the `earlier` games, or it can no longer be read. */
  async reopen(id: number): Promise<Journal | null> {
    if (id === this.#current?.id) return this.#current;
    const journal = this.#replaced.find((each) => each.id === id) ?? (await this.#openEarlier(id));
    if (!journal) return null;
    journal.rename(this.#folder.nextFile(id));
    return this.#play(journal);
  }

  /** Resolves once every game is synced. If it rejects nothing is lost, and it can be called again. */
  async save(): Promise<void> {
    const intact = !(await this.isDisturbed().catch(() => true));
    try {
      if (!intact && (await this.#folder.hasChanged())) await this.#readFolder();
    } finally {
      this.#unnumbered = null;
    }
    // The game in play goes first, so that trouble with an old file cannot hold it up.
    if (this.#current) await this.#saveGame(this.#current, intact);
    for (const journal of this.#replaced) {
      await this.#saveGame(journal);
      await journal.close();
      this.#replaced = this.#replaced.filter((other) => other !== journal);
    }
  }

  /**
   * Deletes all but the latest `keep` booth games, and any that `isEmpty`, so that false starts push no
   * real game out. Only a sound header, read just before, can mark a game as the booth's.
   */
  async pruneBooth(keep: number, isEmpty?: (last: Line) => boolean, signal?: AbortSignal): Promise<void> {
    const spared = new Set<string>();
    let room = keep - this.#open.length;
    for await (const file of this.#folder.mayBe('booth', await this.#folder.list())) {
      if (signal?.aborted) return;
      const known = room > 0 && this.#spared.has(file.path);
      const worth = known ? 'booth' : await this.#worthOf(file, isEmpty);
      if (worth === 'kept' || this.#isOpen(file)) continue;
      if (worth === 'booth' && room-- > 0) spared.add(file.path);
      else {
        this.#earlier = this.#earlier.filter(({ path }) => path !== file.path);
        await rm(file.path, { force: true });
      }
    }
    this.#spared = spared;
  }

  async close(): Promise<void> {
    for (const journal of this.#open) await journal.close();
  }

  get #open(): Journal[] {
    return this.#current ? [this.#current, ...this.#replaced.toReversed()] : [];
  }

  #isOpen({ path }: GameFile): boolean {
    return this.#open.some((journal) => journal.isAt(path));
  }

  /** A game that was copied in must not pass for the one in play at the next start. */
  async #readFolder(): Promise<void> {
    await this.onFolderChange();
    // A folder that cannot be listed may yet be written to, and if not the write says why.
    const arrived = await this.#folder.read().catch(() => []);
    const current = this.#current;
    if (!current || arrived.length === 0) return;
    const unnumbered = current === this.#unnumbered;
    const others = this.#folder.files.filter(({ path }) => unnumbered || !current.isAt(path));
    if (others.some(({ id, order }) => Math.max(id, order) >= current.file.order))
      current.rename(this.#folder.nextFile(unnumbered ? undefined : current.id));
  }

  async #saveGame(journal: Journal, intact = false): Promise<void> {
    for (let tries = 1; ; tries++) {
      try {
        await journal.save(intact && tries === 1);
        break;
      } catch (error) {
        if (!(error instanceof NameTaken) || tries === NAMES_TRIED) throw error;
        journal.rename(this.#folder.nextFile(journal.id));
      }
    }
    const current = this.#current;
    if (!current || journal.file.order <= current.file.order) return;
    current.rename(this.#folder.nextFile(current.id));
    await this.#saveGame(current);
  }

  async #worthOf(file: GameFile, isEmpty?: (last: Line) => boolean): Promise<Worth> {
    const saved = await inspectGame(file, this.#seeds);
    if (saved.is !== 'sound' || saved.header?.kind !== 'booth') return 'kept';
    return isEmpty?.(saved.last) ? 'empty' : 'booth';
  }

  #play(journal: Journal): Journal {
    const others = ({ id }: { id: number }): boolean => id !== journal.id;
    if (this.#current) {
      this.#replaced.push(this.#current);
      this.#earlier.unshift({ ...this.#current.file, game: this.#current.game });
    }
    this.#replaced = this.#replaced.filter(others);
    this.#earlier = this.#earlier.filter(others).slice(0, OFFERED);
    this.#current = journal;
    return journal;
  }

  #isPlayable(saved: SavedGame): saved is SoundGame {
    return saved.is === 'sound' && (saved.header?.kind ?? this.#kind) === this.#kind;
  }

  /** Another file may have taken its place since it was offered. */
  async #openEarlier(id: number): Promise<Journal | null> {
    const file = this.#earlier.find((game) => game.id === id);
    if (!file || !this.#isPlayable(await inspectGame(file, this.#seeds))) return null;
    return Journal.open(file).catch(() => null);
  }

  async #findEarlier(): Promise<void> {
    const open = this.#open;
    const closed = this.#folder.files.filter((file) => !this.#isOpen(file));
    const files = numberApart([...open.map(({ file }) => file), ...closed], this.#folder.counter);
    const earlier = open.slice(1, 1 + OFFERED).map(({ file, game }) => ({ ...file, game }));
    for await (const file of this.#folder.mayBe(this.#kind, files.slice(open.length))) {
      if (earlier.length === OFFERED) break;
      const saved = await inspectGame(file, this.#seeds);
      if (this.#isPlayable(saved)) earlier.push({ ...file, game: saved.last.game });
    }
    this.#earlier = earlier;
  }

  async #resume(): Promise<void> {
    for await (const file of this.#folder.mayBe(this.#kind, this.#folder.files)) {
      const saved = await inspectGame(file, this.#seeds);
      const name = basename(file.path);
      if (saved.is === 'newer') {
        // That was the game in play, and an older one must not pass for it.
        this.notes.push(`${name} was saved by a newer haunt-table, and is left alone.`);
        return;
      }
      this.#current = this.#isPlayable(saved) ? await Journal.open(file).catch(() => null) : null;
      if (this.#current?.lostStep) this.notes.push(`${name} ended in damage. Its last step is lost.`);
      if (this.#current) return;
      this.notes.push(`${name} has no step that can be read, and is left alone.`);
    }
  }
}
