import { readdir } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { EXPLORING, GAME_VERSION, type Seeds } from '../rules/index.ts';
import { codeOf, messageOf } from '../runtime/errors.ts';
import type { Header, Line } from './lines.ts';
import { Reader } from './reader.ts';

const NAME = /^game-(\d{1,15})(?:\.reopened-(\d{1,15}))?\.jsonl$/;

/** One counter numbers new games and reopenings, so the names alone say which game was last in play. */
export interface GameFile {
  id: number;
  order: number;
  path: string;
}

export type SoundGame = GameFile & { is: 'sound'; header: Header | null; last: Line };
export type SavedGame = SoundGame | (GameFile & ({ is: 'newer' } | { is: 'damaged' }));

export function gameFile(dataFolder: string, id: number, order: number): GameFile {
  const padded = (number: number): string => String(number).padStart(4, '0');
  const name = `game-${padded(id)}${order === id ? '' : `.reopened-${padded(order)}`}.jsonl`;
  return { id, order, path: join(dataFolder, 'games', name) };
}

export function highestNumber(files: readonly GameFile[]): number {
  return files.reduce((highest, { id, order }) => Math.max(highest, id, order), 0);
}

/** A file copied in may bear another's number. The first keeps it, and the rest go by unused ones. */
export function numberApart(files: readonly GameFile[], highest: number = highestNumber(files)): GameFile[] {
  const taken = new Set<number>();
  let unused = highest;
  return files.map((file) => {
    if (taken.has(file.id)) return { ...file, id: ++unused };
    taken.add(file.id);
    return file;
  });
}

/** The last in play comes first, and no two have one number. */
export async function listGameFiles(dataFolder: string): Promise<GameFile[]> {
  return numberApart(await readGameFiles(dataFolder));
}

/** The last in play comes first, and each has the number in its name. */
export async function readGameFiles(dataFolder: string): Promise<GameFile[]> {
  const folder = join(dataFolder, 'games');
  const names = await readdir(folder).catch((error: unknown) => {
    const code = codeOf(error);
    if (code === 'ENOENT') return [];
    const why = code === 'ENOTDIR' ? 'it is not a folder' : messageOf(error);
    throw new Error(
      `The games in ${folder} cannot be read: ${why}. Choose another data folder with --data.`,
      { cause: error },
    );
  });
  return names
    .flatMap((name) => {
      const [, id, order = id] = NAME.exec(name) ?? [];
      return id ? [{ id: Number(id), order: Number(order), path: folder + sep + name }] : [];
    })
    .sort((a, b) => b.order - a.order || b.id - a.id);
}

/** The journals that no game is made of, because of their names: a file manager's copy, say. */
export async function misnamedGameFiles(dataFolder: string): Promise<string[]> {
  const names = await readdir(join(dataFolder, 'games')).catch((): string[] => []);
  return names.filter((name) => /^[^.].*\.jsonl$/i.test(name) && !NAME.test(name)).sort();
}

/** Reads its header and last sound line. Safe beside a running table. */
export function inspectGame(file: GameFile, { haunts }: Pick<Seeds, 'haunts'>): Promise<SavedGame> {
  return Reader.use(file.path, async (reader): Promise<SavedGame> => {
    const header = await reader.header();
    if (header === 'newer') return { ...file, is: 'newer' };
    for await (const last of reader.backwards()) {
      const { version, haunt, file: held } = last.game;
      return version > GAME_VERSION || !(held || haunt in haunts || haunt === EXPLORING)
        ? { ...file, is: 'newer' }
        : { ...file, is: 'sound', header, last };
    }
    return { ...file, is: 'damaged' };
  }).catch(() => ({ ...file, is: 'damaged' }));
}
