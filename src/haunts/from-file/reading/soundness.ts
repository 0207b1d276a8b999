import { COLOURS, quoted, roomId, sidelessOf } from '../../../rules/index.ts';
import { atHeadCount, HEAD_COUNTS } from '../head-count.ts';
import { type Part, partsOfTable, type Scope } from '../parts.ts';
import { type Group, HAUNT_LIMITS, type HauntFile, type MonsterKind, type ResultTable } from '../types.ts';
import { faultOfPart } from './misuse.ts';

// What must hold of a whole haunt, whether it was typed or came as JSON.

export interface Finding {
  /** The thing at fault, after all that it lies within. */
  at: readonly object[];
  message: string;
}

/** Words that stand where a monster's or a counter's name may. */
const RESERVED = new Set([
  ...COLOURS,
  ...['hero', 'heroes', 'traitor', 'explorer', 'explorers', 'monster', 'monsters', 'target', 'you', 'none'],
  ...['players', 'living-heroes', 'escaped-heroes', 'dead-heroes', 'turn', 'roll', 'margin'],
]);

function* nameFaults(haunt: HauntFile): Generator<Finding> {
  const { base, monsters, counters, marks, tasks, events, tables } = haunt;
  const counted = [...(base?.kinds ?? []), ...monsters, ...counters, ...marks];
  for (const entries of [[haunt], counted, tasks, events, tables]) {
    const seen = new Set<string>();
    for (const entry of entries) {
      const { id, name } = entry;
      const says = (words: string): Finding => ({ at: [entry], message: `${quoted(name)} ${words}` });
      const numbered = monsters.find(
        (kind) => entries === counted && id.replace(/-\d+$/, '') === kind.id && kind.id !== id,
      );
      if (id !== roomId(name)) yield says(`must have the id ${quoted(roomId(name))}`);
      else if (id in Object.prototype || (entries === counted && RESERVED.has(id)))
        yield says('is a word that the box keeps for itself. Choose another name');
      else if (seen.has(id)) yield says('is already the name of something else. Choose another name');
      else if (numbered) yield says(`is what one ${numbered.name} of several is called. Choose another name`);
      seen.add(id);
    }
  }
}

function* kindFaults(kind: MonsterKind): Generator<Finding> {
  const says = (node: object, words: string): Finding => ({
    at: [kind, node],
    message: `${kind.name}: ${words}`,
  });
  const sizes = HEAD_COUNTS.map(
    (players) => [atHeadCount(kind.count, players), atHeadCount(kind.most, players), players] as const,
  );
  const short = sizes.find(([count, most]) => Number(most) < Number(count));
  const under = sizes.find(([count]) => Number(count) < 0);
  if (sizes.some(([count, most]) => count === null || most === null))
    yield says(kind.count, '"count" and "most" can go only by players or heroes');
  else if (under) yield says(kind.count, `"count" is below 0 with ${under[2]} players`);
  else if (short) yield says(kind.most, `"most" is less than "count" with ${short[2]} players`);
  for (const trait of [...kind.attacks, ...kind.attackedWith.map((each) => each.trait)]) {
    if (!kind.traits[trait])
      yield says(
        kind.attacks.includes(trait) ? kind.attacks : kind.attackedWith,
        `it cannot fight with ${trait}, which is not among its traits`,
      );
  }
  const tallies = kind.beaten.flatMap(({ fate }) =>
    'limit' in fate ? JSON.stringify([fate.is, fate.limit]) : [],
  );
  if (new Set(tallies).size > 1)
    yield says(
      kind.beaten,
      'a monster has one tally, so its rules must agree on "hits" or "damage", and how many',
    );
}

function* wholeFaults(haunt: HauntFile): Generator<Finding> {
  const { monsters, counters, marks, traitor } = haunt;
  for (const kind of monsters) yield* kindFaults(kind);
  const figures = Math.max(
    ...HEAD_COUNTS.map((players) =>
      monsters.reduce((sum, { most }) => sum + (atHeadCount(most, players) ?? 0), 0),
    ),
  );
  if (figures > HAUNT_LIMITS.monsters)
    yield {
      at: [monsters],
      message: `there can be ${figures} monsters at once, and the limit is ${HAUNT_LIMITS.monsters}`,
    };
  if (counters.length + marks.length > HAUNT_LIMITS.counters)
    yield {
      at: [marks],
      message: `there are ${counters.length + marks.length} counters and marks, and the limit is ${HAUNT_LIMITS.counters}`,
    };
  for (const counter of counters) {
    if (atHeadCount(counter.start, HEAD_COUNTS[0] as number) === null)
      yield {
        at: [counter, counter.start],
        message: `${counter.name}: "start" can go only by players or heroes. Use "set" under "setup"`,
      };
  }
  for (const rule of traitor.beaten) {
    if ('limit' in rule.fate || rule.fate.is === 'leaves')
      yield {
        at: [traitor, rule],
        message:
          'beaten: the traitor is hurt, killed or unharmed. To count blows, add to a counter under "do"',
      };
  }
}

function namesTheTraitor(node: object): boolean {
  const { group, by, on, trigger, at, do: deed } = node as Record<string, Record<string, unknown> | string>;
  const groups = [group, by, ...[on, trigger].map((part) => typeof part === 'object' && part?.group)];
  const isGroup = groups.some((each) => (each as Group | undefined)?.of === 'traitor');
  return (
    isGroup ||
    at === 'traitor' ||
    deed === 'join' ||
    (typeof trigger === 'object' && trigger.side === 'traitor')
  );
}

function* bookFaults(haunt: HauntFile, parts: readonly Part[]): Generator<Finding> {
  const { fromBook, base, traitor, tasks, events } = haunt;
  if (fromBook && base)
    yield { at: [], message: '"fromTheBook" cannot go with a coded haunt under "basedOn"' };
  if (!sidelessOf(haunt)) return;
  if (!fromBook)
    yield {
      at: [traitor],
      message: 'a haunt with no sides needs "fromTheBook: yes", since the table must say who has won',
    };
  const { who: _, attacks, ...rest } = traitor;
  const message = 'with no sides, the box knows no traitor for this to be about';
  if (
    `${attacks}` !== 'might' ||
    Object.values(rest).some((value) => (Array.isArray(value) ? value.length > 0 : value))
  )
    yield { at: [traitor], message };
  for (const entry of [...tasks, ...events]) if (namesTheTraitor(entry)) yield { at: [entry], message };
  for (const { node, scope } of parts)
    if (namesTheTraitor(node)) yield { at: [...scope.within, node], message };
}

/** The tables that lead from this one back to itself, if any do. */
function circleFrom(
  start: ResultTable,
  calls: ReadonlyMap<object, readonly ResultTable[]>,
): ResultTable[] | undefined {
  const ways = new Map<ResultTable, ResultTable[]>([[start, [start]]]);
  for (const [table, way] of ways) {
    for (const next of calls.get(table) ?? []) {
      if (next === start) return [...way, next];
      if (!ways.has(next)) ways.set(next, [...way, next]);
    }
  }
  return undefined;
}

const tableOf = ({ sort, node }: Part, { tables }: HauntFile): ResultTable | undefined =>
  sort === 'effect' && node.do === 'table' ? tables.find(({ id }) => id === node.table) : undefined;

function* circles(haunt: HauntFile, parts: readonly Part[]): Generator<Finding> {
  const calledBy = (table: ResultTable): ResultTable[] =>
    parts.flatMap((part) => (part.scope.within[0] === table && tableOf(part, haunt)) || []);
  const calls = new Map(haunt.tables.map((table) => [table, calledBy(table)]));
  const told = new Set<ResultTable>();
  for (const table of haunt.tables) {
    const circle = told.has(table) ? undefined : circleFrom(table, calls);
    for (const each of circle ?? []) told.add(each);
    if (circle)
      yield {
        at: [table],
        message: `these tables call each other in a circle: ${circle.map(({ name }) => quoted(name)).join(', then ')}`,
      };
  }
}

/** A table is checked again for each kind of place that it is rolled from. */
function* partFaults(haunt: HauntFile, own: readonly Part[]): Generator<Finding> {
  const parts = [...own];
  const rolledFrom = new Set<string>();
  const faulty = new Set<object>();
  for (const part of parts) {
    const { node, scope } = part;
    const message = faulty.has(node) ? undefined : faultOfPart(part, haunt);
    if (message) {
      faulty.add(node);
      yield { at: [...scope.within, node], message };
    }
    const table = tableOf(part, haunt);
    const from = table && JSON.stringify([table.id, { ...scope, within: [] } satisfies Scope]);
    if (!table || !from || rolledFrom.has(from)) continue;
    rolledFrom.add(from);
    parts.push(...partsOfTable(table, scope));
  }
}

export function faultsOf(haunt: HauntFile, parts: readonly Part[]): Finding[] {
  if (parts.length > HAUNT_LIMITS.parts)
    return [
      {
        at: [],
        message: `the haunt has ${parts.length} numbers, conditions and effects, and the limit is ${HAUNT_LIMITS.parts}`,
      },
    ];
  return [
    ...nameFaults(haunt),
    ...wholeFaults(haunt),
    ...bookFaults(haunt, parts),
    ...circles(haunt, parts),
    ...partFaults(haunt, parts),
  ];
}
