import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { NEEDS_THE_BOOK, type Rules } from '../rules/index.ts';
import { messageOf } from '../runtime/errors.ts';
import { fold } from './fields.ts';
import { filesIn } from './file-library.ts';
import type { HauntLibrary } from './haunt-library.ts';
import { idOfFile, readPreset } from './preset.ts';
import { SEEDS_FOLDER } from './seeds.ts';
import { refuse } from './user-file.ts';
import { YamlFile } from './yaml-file.ts';

export type HauntFileSource = Pick<HauntLibrary, 'haunt'>;

/** What a preset gives as its haunt, or else what its base does. */
async function hauntNamedIn(preset: YamlFile): Promise<unknown> {
  const [haunt, basedOn] = [preset.valueAt(['haunt']), preset.valueAt(['basedOn'])];
  if (haunt !== undefined || typeof basedOn !== 'string') return haunt;
  const shipped = [...(await filesIn(join(SEEDS_FOLDER, 'presets')))];
  const [, base] = shipped.find(([id]) => fold(id) === fold(idOfFile(basedOn.trim()))) ?? [];
  return base && hauntNamedIn(new YamlFile(await readFile(base)));
}

/** `readPreset`, for a preset whose haunt may be a file. Only that one haunt is read. */
export async function loadPreset(
  source: string | Uint8Array,
  rules: Rules,
  finder: HauntFileSource,
): Promise<ReturnType<typeof readPreset>> {
  const preset = new YamlFile(source);
  const typed = await hauntNamedIn(preset);
  if (typeof typed !== 'string' || rules.haunts.some(({ id }) => fold(id) === fold(typed)))
    return readPreset(source, rules);
  const found = await finder
    .haunt(typed.trim())
    .catch((error: unknown) => refuse(preset.lineOf(['haunt']), `haunt: ${messageOf(error)}`));
  if (found.file.fromBook) refuse(preset.lineOf(['haunt']), `haunt: ${NEEDS_THE_BOOK}`);
  return readPreset(source, rules, found);
}
