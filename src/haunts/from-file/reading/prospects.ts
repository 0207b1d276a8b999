import { MAX_DICE, quoted } from '../../../rules/index.ts';
import { theName } from '../../../text/words.ts';
import { amountOf, atHeadCount } from '../head-count.ts';
import type { Part } from '../parts.ts';
import type {
  Amount,
  Condition,
  Group,
  HauntEventRule,
  HauntFile,
  HauntTask,
  MonsterKind,
} from '../types.ts';
import { type EffectPart, type Range, type Reach, reachOf } from './reach.ts';

const ANY: Range = [-Infinity, Infinity];
const HIGHEST_THROW = 2 * MAX_DICE;
/** Of steps that wait on each other. Past it, everything is taken to be possible. */
const LONGEST_CHAIN = 20;

/**
 * What can ever happen in a game of so many players. It gives the benefit of every doubt, so what it rules out is
 * surely out. Each `why...` gives the cause, or undefined when there is hope.
 */
export class Prospects {
  readonly #haunt: HauntFile;
  readonly #players: number;
  /** What the effects that can run bring about, and the tasks that can be passed. Both grow until they stop. */
  reach: Reach;
  #passed: readonly HauntTask[] = [];

  constructor(haunt: HauntFile, parts: readonly Part[], players: number) {
    this.#haunt = haunt;
    this.#players = players;
    this.reach = reachOf([], haunt, players);
    const effects = parts.filter((part) => part.sort === 'effect');
    for (let [step, found] = [0, 0]; step < LONGEST_CHAIN; step++) {
      const shut = new Set(this.#shut(effects));
      const live = effects.filter(
        ({ node, scope }) => !shut.has(node) && !scope.within.some((each) => shut.has(each)),
      );
      this.#passed = haunt.tasks.filter((task) => !this.whyNeverPassed(task));
      this.reach = reachOf(live, haunt, players);
      if (found === live.length + this.#passed.length) return;
      found = live.length + this.#passed.length;
    }
    this.#passed = haunt.tasks;
    this.reach = reachOf(effects, haunt, players);
  }

  whyNeverPassed(task: HauntTask): string | undefined {
    const need = task.roll?.need && task.roll.bonuses.length === 0 ? this.#range(task.roll.need)[0] : 0;
    const most = task.roll?.dice
      ? Math.min(HIGHEST_THROW, 2 * this.#range(task.roll.dice)[1])
      : HIGHEST_THROW;
    return this.#whyNeverTried(task) ?? (need > most ? `its dice cannot make ${need}` : undefined);
  }

  whyNeverHappens({ trigger, when }: HauntEventRule): string | undefined {
    if (trigger.on === 'first') return this.whyNever(trigger.when) ?? this.whyNever(when);
    if (trigger.on === 'death') return this.#whyNeverFalls(trigger.group, 'one') ?? this.whyNever(when);
    const absent = 'side' in trigger ? this.whyAbsent({ of: trigger.side }) : undefined;
    return absent ? `${absent}, and has no turn. Use the monsters' turn` : this.whyNever(when);
  }

  whyNever(condition: Condition | null | undefined): string | undefined {
    switch (condition?.is) {
      case 'all':
        return condition.of.map((each) => this.whyNever(each)).find(Boolean);
      case 'any': {
        const causes = condition.of.map((each) => this.whyNever(each));
        return causes.every(Boolean) ? causes[0] : undefined;
      }
      case 'at-least':
      case 'at-most':
      case 'exactly':
        return this.#whyOutOfReach(condition.value, condition.is, condition.limit);
      case 'reached': {
        const { goal, falls } = this.#haunt.counters.find(({ id }) => id === condition.counter) ?? {};
        const value = amountOf({ of: 'counter', counter: condition.counter });
        return goal ? this.#whyOutOfReach(value, falls ? 'at-most' : 'at-least', goal) : undefined;
      }
      case 'done':
        return this.#passed.some(({ id }) => id === condition.task)
          ? undefined
          : `${this.#nameOf(condition.task, this.#haunt.tasks)} can never be passed`;
      case 'gone':
        return this.#whyNeverFalls(condition.group, 'all');
      case 'with':
        return this.whyAbsent(condition.group);
      case 'count':
        return this.whyAbsent(condition.group) ?? this.whyNever(condition.are);
      case 'marked':
        return this.reach.does('mark', condition.mark)
          ? undefined
          : `nothing gives the mark ${this.#nameOf(condition.mark, this.#haunt.marks)}`;
      default:
        return undefined;
    }
  }

  whyAbsent(group: Group): string | undefined {
    if (group.of === 'traitor' && this.#haunt.traitor.leaves && !this.reach.does('join'))
      return 'the traitor has left the house';
    const kind =
      group.of === 'monsters' ? this.#haunt.monsters.find(({ id }) => id === group.kind) : undefined;
    if (!kind || this.#range(kind.count)[1] > 0 || this.reach.does('arrive', kind.id)) return undefined;
    return `no ${kind.name} starts in the house or ever arrives`;
  }

  /** All that cannot happen yet, and so holds back the effects within it. */
  *#shut(effects: readonly EffectPart[]): Generator<object> {
    const { tasks, events, tables, monsters, traitor } = this.#haunt;
    yield* tasks.filter((task) => this.#whyNeverTried(task));
    yield* tasks.flatMap((task) => (this.whyNeverPassed(task) ? task.pass : []));
    yield* events.filter((event) => this.whyNeverHappens(event));
    yield* tables.filter(({ id }) => !this.reach.does('table', id));
    yield* monsters.filter(({ id }) => this.whyAbsent({ of: 'monsters', kind: id }));
    yield* [traitor, ...monsters].flatMap(({ beaten }) => beaten.filter(({ when }) => this.whyNever(when)));
    for (const { node } of effects) {
      if (node.do === 'if' && this.whyNever(node.when)) yield* node.effects;
      if (node.do === 'for' && (this.whyAbsent(node.group) ?? this.whyNever(node.where))) yield* node.effects;
    }
  }

  #nameOf(id: string, among: readonly { id: string; name: string }[]): string {
    return quoted(among.find((each) => each.id === id)?.name);
  }

  #whyNeverTried({ by, on, when }: HauntTask): string | undefined {
    return (
      this.whyAbsent(by) ??
      (on ? (this.whyAbsent(on.group) ?? this.whyNever(on.where)) : undefined) ??
      this.whyNever(when)
    );
  }

  #whyNeverFalls(group: Group, how: 'all' | 'one'): string | undefined {
    if (group.of !== 'monsters' || this.#haunt.base) return undefined;
    const kinds = this.#haunt.monsters.filter(
      ({ id }) => id === (group.kind ?? id) && !this.whyAbsent({ of: 'monsters', kind: id }),
    );
    const causes = kinds.map((kind) => this.#whyUndying(kind));
    if (causes.length === 0) return this.whyAbsent(group) ?? 'there are no monsters';
    return how === 'all' || causes.every(Boolean) ? causes.find(Boolean) : undefined;
  }

  #whyUndying(kind: MonsterKind): string | undefined {
    const { immune, beaten } = kind;
    if (this.reach.destroys(kind.id)) return undefined;
    const cause = `nothing destroys ${theName(kind)}`;
    if (immune?.is === 'all' && immune.of.length === 0) return `${cause}, which is always immune`;
    const lifted = immune?.is === 'not' ? this.whyNever(immune.of) : undefined;
    if (lifted) return `${cause}, since ${lifted}`;
    const decided = beaten.findIndex(({ when }) => when === null) + 1 || beaten.length;
    const isFatal = beaten
      .slice(0, decided)
      .some(({ when, fate }) => (fate.is === 'destroyed' || 'limit' in fate) && !this.whyNever(when));
    return isFatal ? undefined : cause;
  }

  #whyOutOfReach(value: Amount, test: 'at-least' | 'at-most' | 'exactly', limit: Amount): string | undefined {
    if (value.is !== 'scaled' || value.source.of === 'players' || value.source.of === 'heroes')
      return undefined;
    const [[least, most], [low, high]] = [this.#range(value), this.#range(limit)];
    const isShort = test !== 'at-most' && most < low;
    if (!isShort && !(test !== 'at-least' && least > high)) return undefined;
    const { source } = value;
    if (source.of === 'escaped-heroes' && most === 0) return 'nothing lets a hero escape';
    const name =
      source.of === 'counter'
        ? this.#nameOf(source.counter, this.#haunt.counters)
        : quoted(source.of.replace('-', ' '));
    return isShort ? `${name} never rises above ${most}` : `${name} never falls below ${least}`;
  }

  #range(amount: Amount): Range {
    const known = atHeadCount(amount, this.#players);
    if (known !== null) return [known, known];
    if (amount.is !== 'scaled' || amount.times !== 1 || amount.half || amount.plus !== 0) return ANY;
    const { source } = amount;
    const { track, counters, base } = this.#haunt;
    if (source.of === 'escaped-heroes') return [0, this.reach.does('escape') ? this.#players - 1 : 0];
    if (source.of === 'living-heroes' || source.of === 'dead-heroes') return [0, this.#players - 1];
    if (source.of === 'turn' && !base && !this.reach.does('track'))
      return [track.start, track.rises ? Infinity : track.start];
    const counter = source.of === 'counter' ? counters.find(({ id }) => id === source.counter) : undefined;
    if (!counter) return ANY;
    const start = atHeadCount(counter.start, this.#players) ?? 0;
    const [down, up] = this.reach.moves.get(counter.id) ?? [0, 0];
    return [Math.max(0, start + down), start + up];
  }
}
