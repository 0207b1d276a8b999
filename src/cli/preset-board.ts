import { basename, dirname, resolve } from 'node:path';
import { openBoardLibrary } from '../content/board-library.ts';
import { didYouMean, quote } from '../content/fields.ts';
import { refuse } from '../content/user-file.ts';
import type { Rules } from '../rules/index.ts';
import { makeFolder, replaceFile } from '../storage/files.ts';
import { presetSuitability, type Suitability } from './check-board.ts';
import { boardOf, folderNear, type NamedPreset, ownFolder, type Whereabouts } from './named-file.ts';

/**
 * Checks a preset against the board that a booth would play it on, and throws a FileError if that has faults.
 * One that is not found is only a warning, since a config may keep boards elsewhere.
 */
export async function checkBoardOf(
  { preset, file }: NamedPreset,
  line: number,
  where: Whereabouts,
  rules: Rules,
): Promise<Suitability> {
  const isTold = where.config !== undefined || where.data !== undefined;
  const liesInDataFolder = !isTold && basename(dirname(resolve(file))) === 'presets';
  const folder = liesInDataFolder ? folderNear('board', file) : await ownFolder('board', where);
  const entries = await openBoardLibrary(folder, { makeFolder, replaceFile }, rules).list();
  const entry = entries.find(({ id }) => id === preset.board);
  if (entry?.board) return presetSuitability(preset, entry.board, where, rules);
  if (entry) refuse(line, `its board has faults. Check ${entry.file}`);
  const slip = didYouMean(
    preset.board,
    entries.map(({ id }) => id),
  );
  const missing = {
    line,
    message: `the board ${quote(preset.board)} is neither shipped nor in ${folder}. ${slip}`,
  };
  // `print` and `simulate` look further, and what they would find is worth checking.
  const loose = await boardOf({ preset, file }, where, rules).catch(() => undefined);
  const checked = loose && (await presetSuitability(preset, loose, where, rules));
  return { lines: [], ...checked, warnings: [missing, ...(checked?.warnings ?? [])] };
}
