import { join } from 'node:path';
import type { Rules } from '../rules/index.ts';
import { type Sheet, titleOf } from '../rules/index.ts';
import { filesIn } from './file-library.ts';
import { HERO_COUNTS, type LineUp, type Preset, playedBy } from './preset.ts';
import { type HauntFileSource, loadPreset } from './preset-haunt.ts';
import { loadSeeds, SEEDS_FOLDER } from './seeds.ts';
import { readUserFile } from './user-file.ts';

export interface PresetEntry {
  /** Its file's name in lower case, without the extension. An operator's preset hides a shipped one. */
  id: string;
  file: string;
  /** Rejects with a FileError. */
  read(): Promise<Preset>;
}

/** The shipped presets, then the operator's. One is parsed again only when it, or its haunt, has changed. */
export class PresetFiles {
  readonly #userFolder: string;
  readonly #rules: Rules;
  readonly #haunts: HauntFileSource;
  readonly #parsed = new Map<string, { bytes: Uint8Array; preset: Preset }>();

  constructor(userFolder: string, rules: Rules, haunts: HauntFileSource) {
    this.#userFolder = userFolder;
    this.#rules = rules;
    this.#haunts = haunts;
  }

  async list(): Promise<PresetEntry[]> {
    const shipped = await filesIn(join(SEEDS_FOLDER, 'presets'));
    const files = new Map([...shipped, ...(await filesIn(this.#userFolder))]);
    return [...files].map(([id, file]) => ({ id, file, read: () => this.#read(id, file) }));
  }

  async #read(id: string, file: string): Promise<Preset> {
    const bytes = await readUserFile(file);
    const known = this.#parsed.get(id);
    if (known && Buffer.compare(bytes, known.bytes) === 0 && (await this.#hasSameHaunt(known.preset)))
      return known.preset;
    const { preset } = await loadPreset(bytes, this.#rules, this.#haunts);
    this.#parsed.set(id, { bytes, preset });
    return preset;
  }

  async #hasSameHaunt({ haunt, file }: Preset): Promise<boolean> {
    return !file || file === (await this.#haunts.haunt(haunt).catch(() => undefined))?.file;
  }
}

function pairsOf(values: object): string[] {
  return Object.entries(values).map(([name, value]) => `${name} ${value}`);
}

function describeSheet({ explorer, steps = {}, items = [] }: Sheet): string {
  const { explorers, cards } = loadSeeds();
  const clips = Object.entries(steps).map(([trait, step]) => `${titleOf(trait)} at step ${step}`);
  return [explorers.get(explorer)?.name, ...clips, ...items.map((id) => cards.get(id)?.name)].join(', ');
}

function describeTerms(heroes: number, { houseRules, turnLimit }: LineUp): string {
  const limit = turnLimit === undefined ? [] : [`${turnLimit} turns at most`];
  return [`${heroes} heroes`, ...limit, ...pairsOf(houseRules)].join(', ');
}

/** What was understood of a preset, with all that it takes from its base. */
export function describePreset(preset: Preset, rules: Rules): string[] {
  const { name, board, turnLimit, rulings, boxPlaces, buttonOnly, heroSeconds, lineUps } = preset;
  return [
    `${name}: ${rules.hauntOf(playedBy(preset)).seed.name} on the board "${board}", ${turnLimit} turns at most`,
    buttonOnly
      ? `Button only: the box rolls, and holds the heroes' turn for ${heroSeconds} s`
      : 'Visitors throw the dice',
    `Rulings: ${pairsOf(rulings).join(', ')}`,
    ...(boxPlaces.length > 0 ? [`The box places: ${boxPlaces.join(', ')}`] : []),
    ...HERO_COUNTS.flatMap((count) => [
      '',
      describeTerms(count, lineUps[count]),
      ...lineUps[count].seats.map(
        ({ colour, sheet }, at) =>
          `  ${at === 0 ? 'traitor' : 'hero   '} ${colour.padEnd(7)}${describeSheet(sheet)}`,
      ),
    ]),
  ];
}
