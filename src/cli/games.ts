import { basename } from 'node:path';
import { loadConfig } from '../content/config/index.ts';
import { loadRules } from '../content/rules.ts';
import { CATALOGUE } from '../haunts/index.ts';
import type { Rules } from '../rules/index.ts';
import { dataFolderOf } from '../storage/data-folder.ts';
import { inspectGame, listGameFiles, misnamedGameFiles, type SavedGame } from '../storage/game-files.ts';
import { publicViewOf } from '../table/position.ts';
import { resultOf, storyOf } from '../table/story.ts';

export interface GamesOptions {
  config?: string;
  data?: string;
  json?: boolean;
}

const UNREADABLE = {
  newer: 'was saved by a newer haunt-table',
  damaged: 'has no step that can be read',
};

type Row = { game: number; file: string } & (
  | { started: string | null; kind: string | null; haunt: string; seats: string[]; result: string }
  | { problem: string }
);

function passedOver(name: string): string {
  return `${name} is passed over. To bring it in, name it like game-0001.jsonl, with a number that no other game has.`;
}

function rowOf(saved: SavedGame, rules: Rules): Row {
  const known = { game: saved.id, file: saved.path };
  if (saved.is !== 'sound') return { ...known, problem: `${basename(saved.path)} ${UNREADABLE[saved.is]}` };
  const view = publicViewOf(rules, saved.last.game);
  if (!view) return { ...known, problem: `${basename(saved.path)} holds a game that cannot be shown` };
  const { started = null, kind = null } = saved.header ?? {};
  const haunt = rules.hauntIn(saved.last.game).seed.name;
  return { ...known, started, kind, haunt, seats: view.seats, result: resultOf(view) };
}

function tabulate(rows: readonly Row[]): string[] {
  const heading = ['Game', 'Started', 'Kind', 'Haunt', 'Players', 'Result'];
  const cells = rows.map((row) => {
    if ('problem' in row) return [row.game, '', '', '', '', row.problem].map(String);
    const started = row.started && new Date(row.started).toLocaleString('sv').slice(0, 16);
    return [row.game, started ?? '?', row.kind ?? '?', row.haunt, row.seats.length, row.result].map(String);
  });
  const all = [heading, ...cells];
  const widths = heading.map((_, column) =>
    all.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0),
  );
  return all.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join('  ')
      .trimEnd(),
  );
}

async function list(folder: string, rules: Rules, json: boolean): Promise<string[]> {
  const rows: Row[] = [];
  for (const file of await listGameFiles(folder))
    rows.push(rowOf(await inspectGame(file, rules.seeds), rules));
  for (const name of await misnamedGameFiles(folder)) process.stderr.write(`${passedOver(name)}\n`);
  if (json) return [JSON.stringify(rows, null, 2)];
  if (rows.length === 0) return [`No games are saved in ${folder}.`];
  return [...tabulate(rows), '', `To read one as a story: haunt-table games ${rows[0]?.game}`];
}

async function tell(folder: string, rules: Rules, which: string): Promise<string[]> {
  const name = basename(which.trim());
  if ((await misnamedGameFiles(folder)).includes(name)) throw new Error(passedOver(name));
  const files = await listGameFiles(folder);
  const number = Number(/^(?:game-)?(\d+)/.exec(name)?.[1]);
  const named = files.find(({ path }) => basename(path) === name);
  const file =
    which.trim().toLowerCase() === 'last' ? files[0] : (named ?? files.find(({ id }) => id === number));
  if (!file) throw new Error(`There is no game "${which}" in ${folder}. Run haunt-table games to list them.`);
  const saved = await inspectGame(file, rules.seeds);
  if (saved.is !== 'sound') throw new Error(`${file.path} ${UNREADABLE[saved.is]}.`);
  return storyOf(saved, rules, CATALOGUE);
}

/** Only reads, so it can run beside the table. */
export async function games(which: string | undefined, options: GamesOptions): Promise<number> {
  if (which !== undefined && options.json) throw new Error('--json is for the list. A story is plain text.');
  const folder = dataFolderOf(options.data ?? (await loadConfig(options.config)).data);
  const rules = loadRules(CATALOGUE);
  const lines = await (which === undefined
    ? list(folder, rules, options.json ?? false)
    : tell(folder, rules, which));
  process.stdout.write(`${lines.join('\n')}\n`);
  return 0;
}
