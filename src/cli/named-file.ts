import { existsSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { readBoard } from '../content/board.ts';
import { loadConfig } from '../content/config/index.ts';
import { didYouMean, fold, quote } from '../content/fields.ts';
import { filesIn } from '../content/file-library.ts';
import type { FoundHaunt } from '../content/haunt-library.ts';
import { idOfFile, type Preset } from '../content/preset.ts';
import { type HauntFileSource, loadPreset } from '../content/preset-haunt.ts';
import { SEEDS_FOLDER } from '../content/seeds.ts';
import { describeFault, FileError, type FileFault, readUserFile } from '../content/user-file.ts';
import {
  type Board,
  type HauntFile,
  type HauntId,
  type HauntSeed,
  type Rules,
  roomId,
} from '../rules/index.ts';
import { dataFolderOf } from '../storage/data-folder.ts';
import { openHauntLibrary } from './haunt-library.ts';

type Kind = 'board' | 'preset' | 'haunt';

/** The options that say where the user's own files are. */
export interface Whereabouts {
  config?: string;
  data?: string;
  haunt?: string;
}

export interface NamedPreset {
  preset: Preset;
  file: string;
}

const shippedFolder = (kind: Kind): string => join(SEEDS_FOLDER, `${kind}s`);

const isFile = (path: string): boolean => existsSync(path) && !statSync(path).isDirectory();

export async function ownFolder(kind: Kind, where: Whereabouts): Promise<string> {
  const config = await loadConfig(where.config);
  return (
    (kind === 'haunt' ? undefined : config[`${kind}s`]) ??
    join(dataFolderOf(where.data ?? config.data), `${kind}s`)
  );
}

/** By id. A file in an earlier folder hides its namesakes in the later ones. */
async function filesAmong(folders: readonly string[]): Promise<Map<string, string>> {
  const found = await Promise.all(folders.map((folder) => filesIn(folder)));
  return new Map(found.toReversed().flatMap((files) => [...files]));
}

function missing(kind: Kind, name: string, folders: readonly string[], ids: readonly string[]): Error {
  const own = [...new Set(folders)].filter((folder) => folder !== shippedFolder(kind));
  return new Error(
    `${name}: there is no such file, and no ${kind} ${quote(name)} is shipped or in ${own.join(' or ')}. ${didYouMean(name, ids)}`,
  );
}

/** A name that is typed may be an id or a path. Only a shipped id comes before a file of that very name. */
async function isPath(kind: Kind, name: string): Promise<boolean> {
  const isShipped = (await filesIn(shippedFolder(kind))).has(name.toLowerCase());
  return /[\\/]/.test(name) || (!isShipped && isFile(name));
}

async function fileNamed(kind: Kind, name: string, where: Whereabouts): Promise<string> {
  if (await isPath(kind, name)) return name;
  const folders = [await ownFolder(kind, where), shippedFolder(kind)];
  const files = await filesAmong(folders);
  // "booth.yaml" is a file that is not here, and never the shipped board.
  const file = files.get(name.toLowerCase()) ?? (await filesIn(folders[0] as string)).get(idOfFile(name));
  if (!file) throw missing(kind, name, folders, [...files.keys()]);
  return file;
}

/** Says the file's warnings on stderr, or throws an Error that lists its faults. */
async function read<Read extends { warnings: FileFault[] }>(
  file: string,
  parse: (bytes: Uint8Array, rules: Rules) => Read | Promise<Read>,
  rules: Rules,
): Promise<Read> {
  const told = (fault: FileFault): string => `${file}: ${describeFault(fault)}`;
  try {
    const result = await parse(await readUserFile(file), rules);
    for (const warning of result.warnings) process.stderr.write(`Warning: ${told(warning)}\n`);
    return result;
  } catch (error) {
    throw error instanceof FileError ? new Error(error.faults.map(told).join('\n')) : error;
  }
}

export async function boardNamed(name: string, where: Whereabouts, rules: Rules): Promise<Board> {
  return (await read(await fileNamed('board', name, where), readBoard, rules)).board;
}

/** Where a data folder keeps the boards or the haunts of a preset that lies in it. */
export function folderNear(kind: Kind, presetFile: string): string {
  return join(dirname(resolve(presetFile)), '..', `${kind}s`);
}

/** The user's folders in which to look for what a preset names, the likelier first. */
async function foldersFor(kind: Kind, presetFile: string, where: Whereabouts): Promise<string[]> {
  const [own, near] = [await ownFolder(kind, where), folderNear(kind, presetFile)];
  if (near === shippedFolder(kind)) return [own];
  return where.config !== undefined || where.data !== undefined ? [own, near] : [near, own];
}

async function looseFile(id: string, presetFile: string): Promise<string | undefined> {
  const beside = (await filesIn(dirname(presetFile))).get(id);
  return [beside, id].find((path) => path && isFile(path) && resolve(path) !== resolve(presetFile));
}

/** The board that a booth would play the preset on, or else one that lies beside the preset. */
export async function boardOf(
  { preset, file }: NamedPreset,
  where: Whereabouts,
  rules: Rules,
): Promise<Board> {
  const folders = [...(await foldersFor('board', file, where)), shippedFolder('board')];
  const files = await filesAmong(folders);
  const found = files.get(preset.board) ?? (await looseFile(preset.board, file));
  if (!found) throw missing('board', preset.board, folders, [...files.keys()]);
  return (await read(found, readBoard, rules)).board;
}

async function hauntIn(file: string, rules: Rules): Promise<HauntFile> {
  const { readHaunt } = await import('../haunts/files.ts');
  return (await read(file, readHaunt, rules)).haunt;
}

function codedHaunt(name: string, { haunts, seeds }: Rules): HauntId | undefined {
  const isNamed = ({ id, name: title, number }: HauntSeed): boolean =>
    [id, title, `${number}`].map(fold).includes(fold(name));
  return haunts.find(({ id }) => isNamed(seeds.haunts[id]))?.id;
}

/** A coded haunt by its id, name or number, or else a file by its id or its path. */
export async function hauntNamed(
  name: string,
  where: Whereabouts,
  rules: Rules,
): Promise<HauntId | HauntFile> {
  const coded = codedHaunt(name, rules);
  if (coded) return coded;
  if (await isPath('haunt', name)) return hauntIn(name, rules);
  const folder = await ownFolder('haunt', where);
  const entry = await openHauntLibrary(folder, rules).find(name);
  if (entry) return hauntIn(entry.file, rules);
  const ids = [
    ...rules.haunts.map(({ id }) => id),
    ...(await filesAmong([folder, shippedFolder('haunt')])).keys(),
  ];
  throw new Error(
    `There is no haunt ${quote(name)}: it is no file, and is neither shipped nor in ${folder}. ${didYouMean(name, ids)}`,
  );
}

/** Finds a preset's haunt: the file given as `--haunt`, or the one that a booth would play, or one beside the preset. */
export function hauntsOfPreset(preset: string, where: Whereabouts, rules: Rules): HauntFileSource {
  async function haunt(id: string): Promise<FoundHaunt> {
    const given = where.haunt;
    if (given !== undefined && !codedHaunt(given, rules) && (await isPath('haunt', given))) {
      const file = await hauntIn(given, rules);
      if (idOfFile(given) === idOfFile(id) || file.id === roomId(id)) return { id: idOfFile(id), file };
    }
    for (const folder of await foldersFor('haunt', preset, where)) {
      const library = openHauntLibrary(folder, rules);
      if ((await library.find(id))?.shipped === false) return library.haunt(id);
    }
    const beside = await looseFile(idOfFile(id), preset);
    if (beside) return { id: idOfFile(id), file: await hauntIn(beside, rules) };
    return openHauntLibrary(await ownFolder('haunt', where), rules).haunt(id);
  }
  return { haunt };
}

export async function presetNamed(name: string, where: Whereabouts, rules: Rules): Promise<NamedPreset> {
  const file = await fileNamed('preset', name, where);
  const haunts = hauntsOfPreset(file, where, rules);
  return { file, preset: (await read(file, (bytes) => loadPreset(bytes, rules, haunts), rules)).preset };
}

export function shippedPresetOf(haunt: HauntId, rules: Rules): Promise<NamedPreset> {
  return presetNamed(join(shippedFolder('preset'), `${haunt}.yaml`), {}, rules);
}
