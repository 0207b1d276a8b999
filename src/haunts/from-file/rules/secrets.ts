import { bringToLight, type Draft } from '../../../rules/context.ts';
import { sidelessOf } from '../../../rules/facts.ts';
import type { Team, Trait } from '../../../rules/figures.ts';
import { secretOf } from '../../../rules/secrets.ts';
import { partsOf } from '../parts.ts';
import type { Counter, HauntEventRule, HauntFile, HauntTask, MonsterKind, ResultTable } from '../types.ts';

// The name of each secret of a file, for a rule's text to bear. Undefined is what both sides know.

type Secret = string | undefined;

/** Where a roll may lead: a row of its results goes by its place in the list. */
export type Outcome = 'pass' | 'fail' | number;

export function sideOf({ by }: HauntTask): Team {
  return by.of === 'heroes' ? 'heroes' : 'traitor';
}

const keptBy = (side: Team | null, name: string): Secret => (side ? secretOf(side, name) : undefined);

const keeperOf = (task: HauntTask): Team | null => (task.by.of === 'explorers' ? null : sideOf(task));

/** The one side whose rules roll on it, if only one's do. */
function keeperOfTable(file: HauntFile, table: ResultTable): Team | null {
  const rolls = [...partsOf(file)].flatMap(({ sort, node, scope }) =>
    sort === 'effect' && node.do === 'table' ? [{ table: node.table, within: scope.within[0] }] : [],
  );
  const keepers = new Set<Team | null>();
  const tables = new Set([table.id]);
  for (const id of tables) {
    for (const { within } of rolls.filter((roll) => roll.table === id)) {
      const isIt = (part: object): boolean => part === within;
      const [outer, task, event] = [file.tables.find(isIt), file.tasks.find(isIt), file.events.find(isIt)];
      if (outer) tables.add(outer.id);
      else if (task) keepers.add(keeperOf(task));
      else keepers.add(event ? event.side : 'traitor');
    }
  }
  return keepers.size > 1 || keepers.has(null) ? null : ([...keepers][0] ?? 'traitor');
}

const tableKeepers = new WeakMap<ResultTable, Team | null>();

export const SECRETS = {
  /** Its name, places, conditions and roll. They come up when it is first attempted. */
  task: (task: HauntTask): Secret => keptBy(keeperOf(task), `task ${task.id}`),
  outcome: (task: HauntTask, outcome: Outcome): Secret =>
    keptBy(keeperOf(task), `task ${task.id} ${outcome}`),
  event: ({ id, side }: HauntEventRule): Secret => keptBy(side, `event ${id}`),
  /** A table's roll, or one of its outcomes. */
  table(file: HauntFile, table: ResultTable, outcome?: Outcome): Secret {
    if (!tableKeepers.has(table)) tableKeepers.set(table, keeperOfTable(file, table));
    return keptBy(
      tableKeepers.get(table) ?? null,
      `table ${table.id}${outcome === undefined ? '' : ` ${outcome}`}`,
    );
  },
  /** It comes up when it is reached. */
  goal: ({ id, side }: Counter): Secret => keptBy(side, `goal ${id}`),
  /** They never come up in play. */
  wins: (side: Team): Secret => keptBy(side, 'wins'),
  /** A kind of which none starts in the house comes up when the first arrives. */
  kind: ({ id }: MonsterKind): Secret => keptBy('traitor', `kind ${id}`),
  /** In a haunt from the book, each comes up when it is first rolled. With null, the rule that lists them all. */
  trait: (file: HauntFile, { id }: MonsterKind, trait: Trait | null): Secret =>
    keptBy(file.fromBook && !sidelessOf(file) ? 'traitor' : null, `${trait ?? 'traits'} of ${id}`),
  /** Of a kind, or with null of the traitor. How it is attacked and what beats it are on both sheets. */
  fighting: (
    kind: MonsterKind | null,
    part: 'bonuses' | 'heroBonuses' | 'harmless' | 'deals' | 'wins',
  ): Secret =>
    keptBy(part === 'heroBonuses' ? 'heroes' : 'traitor', `${part} ${kind ? `of ${kind.id}` : 'traitor'}`),
};

export function comeUp(draft: Draft, secret: Secret): void {
  if (secret !== undefined) bringToLight(draft, secret);
}
