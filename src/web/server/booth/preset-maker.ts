import type { BoardFinding } from '../../../board-check/finding.ts';
import type { BoardLibrary } from '../../../content/board-library.ts';
import { quote } from '../../../content/fields.ts';
import { FileLibrary, freeId } from '../../../content/file-library.ts';
import type { NamedHaunt } from '../../../content/first-preset.ts';
import { nameToSave } from '../../../content/namesakes.ts';
import type { Preset } from '../../../content/preset.ts';
import { loadPreset } from '../../../content/preset-haunt.ts';
import { FileError, readUserFile } from '../../../content/user-file.ts';
import { writePreset } from '../../../content/write-preset.ts';
import type { Board } from '../../../rules/index.ts';
import { messageOf } from '../../../runtime/errors.ts';
import type { JobRunner } from '../../../runtime/jobs.ts';
import { Queue } from '../../../runtime/queue.ts';
import { makeFolder, removeFile, replaceFile } from '../../../storage/files.ts';
import type { Jobs } from '../../../table/jobs.ts';
import type { RunningTable } from '../../../table/table.ts';
import type { BoothReply, PresetEntry, PresetReport } from '../../booth-protocol.ts';
import { Refused } from '../problem.ts';

/** The rules and the readers say by an Error why a game cannot be set up. */
async function refusing<Result>(work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    const causes =
      error instanceof FileError ? error.faults.map(({ message }) => message) : [messageOf(error)];
    throw new Refused('bad-preset', causes.join('\n'));
  }
}

/** What the booth page asks of presets. Each method rejects with `Refused` and the cause. */
export class PresetMaker {
  readonly #table: RunningTable;
  readonly #boardLibrary: BoardLibrary;
  readonly #files: FileLibrary<{ preset: Preset | null }>;
  readonly #jobs: JobRunner<Jobs>;
  readonly #saves = new Queue();

  constructor(table: RunningTable, boardLibrary: BoardLibrary, jobs: JobRunner<Jobs>) {
    this.#jobs = jobs;
    this.#table = table;
    this.#boardLibrary = boardLibrary;
    this.#files = new FileLibrary<{ preset: Preset | null }>(
      { folder: 'presets', nothing: { preset: null }, read: (bytes) => this.#read(bytes) },
      table.presetsFolder,
    );
  }

  /** One with faults goes by its id, and says what they are when it is opened. */
  async list(): Promise<PresetEntry[]> {
    return (await this.#files.list()).map(({ id, shipped, preset }) => ({
      id,
      shipped,
      name: preset?.name ?? id,
    }));
  }

  async haunts(): Promise<BoothReply['haunts']> {
    const { rules, hauntLibrary } = this.#table;
    return [
      ...rules.haunts.map(({ id }) => ({ id, name: rules.seeds.haunts[id].name })),
      ...(await hauntLibrary.list()).flatMap(({ id, haunt, shipped }) =>
        haunt && !haunt.fromBook ? { id, name: haunt.name, ...(shipped && { ours: true }) } : [],
      ),
    ];
  }

  /** As its file and its haunt's are now. */
  async find(id: string): Promise<Preset> {
    const entry = (await this.#files.files()).get(id);
    if (!entry) throw new Refused('not-found', `The box has no preset ${quote(id)}.`);
    return (await refusing(async () => this.#read(await readUserFile(entry.file)))).preset;
  }

  async first(haunt: string, id: string, minutes: number, from?: object): Promise<Preset> {
    const [named, board] = await Promise.all([this.#hauntOf(haunt), this.boardOf({ board: id })]);
    // Line-ups that an edit of the haunt has spoilt are no use to go on from.
    const before = from && (await this.sound(from).catch(() => undefined));
    const base = before?.haunt === named.haunt ? before : undefined;
    return refusing(() => this.#jobs.run('firstPreset', { haunt: named, id, board, minutes, from: base }));
  }

  /** Written and read back, so that nothing is used which could not be opened again. */
  async sound(draft: object): Promise<Preset> {
    return (await refusing(() => this.#read(this.#textOf(draft as Preset)))).preset;
  }

  async boardOf({ board }: Pick<Preset, 'board'>): Promise<Board> {
    const entry = await this.#boardLibrary.find(board);
    if (entry?.board) return entry.board;
    const cause = entry ? `The board ${quote(board)} has faults.` : `The box has no board ${quote(board)}.`;
    throw new Refused('bad-preset', cause);
  }

  async report(preset: Preset): Promise<Omit<PresetReport, 'kit'>> {
    const order = { preset, board: await this.boardOf(preset), strip: this.#table.strip };
    return { ...(await refusing(() => this.#jobs.run('checkPreset', order))), text: this.#textOf(preset) };
  }

  async findingsOn(board: Board, haunt: string): Promise<BoardFinding[]> {
    const named = await this.#hauntOf(haunt);
    return refusing(() => this.#jobs.run('checkBoard', { haunt: named, board, strip: this.#table.strip }));
  }

  async kit(preset: Preset): Promise<string> {
    return this.#jobs.run('kit', { preset, board: await this.boardOf(preset) });
  }

  /** A preset that a file holds already is not written again, so that its comments stay. */
  save(preset: Preset, overwrite: boolean): Promise<{ id: string; preset: Preset }> {
    return this.#saves.run(async () => {
      await this.boardOf(preset);
      const files = await this.#files.list();
      const { name, namesake } = nameToSave(preset.name, await this.list());
      const named = { ...preset, name };
      const sound = files.filter(({ faults }) => faults.length === 0);
      for (const wanted of [preset, named]) {
        const same = sound.find((file) => file.preset && this.#textOf(file.preset) === this.#textOf(wanted));
        if (same) return { id: same.id, preset: wanted };
      }
      if (namesake && !overwrite) throw new Refused('exists', `The box already has a preset called ${name}.`);
      const taken = files.map(({ id }) => id);
      const id = namesake ?? (await freeId(name, 'game', taken));
      await this.#files.write({ makeFolder, replaceFile }, id, this.#textOf(named));
      return { id, preset: named };
    });
  }

  /** A shipped preset that its file hid comes back. */
  remove(id: string): Promise<void> {
    return this.#saves.run(async () => {
      const entry = (await this.#files.files()).get(id);
      if (entry?.shipped !== false)
        throw new Refused('not-found', `The box has no preset ${quote(id)} of yours.`);
      if (id === this.#table.booth.preset)
        throw new Refused('in-use', 'That is the booth’s game. Choose another, or close the booth, first.');
      await removeFile(entry.file);
    });
  }

  #read(source: string | Uint8Array): ReturnType<typeof loadPreset> {
    return loadPreset(source, this.#table.rules, this.#table.hauntLibrary);
  }

  #textOf(preset: Preset): string {
    return writePreset(preset, this.#table.rules.seeds);
  }

  async #hauntOf(haunt: string): Promise<NamedHaunt> {
    const { rules, hauntLibrary } = this.#table;
    if (rules.haunts.some(({ id }) => id === haunt)) return { haunt };
    const { id, file } = await refusing(() => hauntLibrary.haunt(haunt));
    return { haunt: id, file };
  }
}
