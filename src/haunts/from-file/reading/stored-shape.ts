import { array as list, literal, strictObject as object, discriminatedUnion as union, z } from 'zod';
import { type BaseSeeds, FLOORS, TRAITS, UNPRINTABLE } from '../../../rules/index.ts';
import {
  type Amount,
  type Condition,
  type Effect,
  type Group,
  HAUNT_FILE_VERSION,
  HAUNT_LIMITS,
  HAUNT_ROOM,
  type HauntFile,
  MONSTER_COLOURS,
  type Place,
  type Roll,
} from '../types.ts';

/** The shape of a `HauntFile`, as types.ts has it. It is made when first needed, and not at every start. */
export function storedShape({ tiles, cards }: BaseSeeds): z.ZodType<HauntFile> {
  const text = (most: number): z.ZodString =>
    z
      .string()
      .min(1)
      .max(most)
      .refine((words) => words.search(UNPRINTABLE) < 0, 'holds a hidden character');
  const idAmong = (ids: readonly string[], what: string): z.ZodString =>
    z.string().refine((id) => ids.includes(id), `is no ${what}`);
  const bySide = <Item>(item: z.ZodType<Item>): z.ZodType<Record<'heroes' | 'traitor', Item[]>> =>
    object({ heroes: list(item), traitor: list(item) });
  const [name, sentence, flag] = [text(HAUNT_LIMITS.name), text(HAUNT_LIMITS.sentence), z.boolean()];
  // Lower case can be the longer, and a default can add figures to the highest number that is written.
  const id = text(3 * HAUNT_LIMITS.name);
  const number = z
    .int()
    .min(-2 * HAUNT_LIMITS.number)
    .max(2 * HAUNT_LIMITS.number);
  const count = z.int().min(0).max(HAUNT_LIMITS.number);
  const [side, trait, pick] = [z.enum(['heroes', 'traitor']), z.enum(TRAITS), z.enum(['each', 'one'])];
  const traits = list(trait).max(TRAITS.length);
  const damageKind = z.enum(['physical', 'mental', ...TRAITS]);
  const tile = idAmong([...tiles.keys()], 'room');
  const room = idAmong([HAUNT_ROOM, ...tiles.keys()], 'room');
  const card = idAmong([...cards.keys()], 'card');
  const rising = (rows: { from: number; to?: number | null }[]): boolean =>
    rows.every(
      ({ from, to = from }, at) =>
        (to ?? Infinity) >= from && (to ?? Infinity) <= (rows[at + 1]?.from ?? Infinity) - 1,
    );

  const source = union('of', [
    object({
      of: z.enum([
        'players',
        'heroes',
        'living-heroes',
        'escaped-heroes',
        'dead-heroes',
        'turn',
        'roll',
        'margin',
      ]),
    }),
    object({ of: literal('counter'), counter: id }),
    object({ of: literal('monsters'), kind: id }),
  ]);
  const amount: z.ZodType<Amount> = union('is', [
    object({ is: literal('fixed'), value: number }),
    object({
      is: literal('scaled'),
      source,
      times: number,
      half: z.enum(['up', 'down']).nullable(),
      plus: number,
    }),
    object({
      is: literal('table'),
      source,
      rows: list(object({ from: count, value: number }))
        .min(1)
        .refine(rising, 'must rise'),
    }),
  ]);
  const group: z.ZodType<Group> = union('of', [
    object({ of: z.enum(['heroes', 'explorers', 'traitor', 'target']) }),
    object({ of: literal('monsters'), kind: id.nullable() }),
  ]);
  const place: z.ZodType<Place> = union('at', [
    object({ at: literal('rooms'), rooms: list(room).min(1) }),
    object({ at: z.enum(['here', 'traitor']) }),
    object({ at: literal('chosen'), words: sentence.nullable() }),
  ]);
  const comparison = z.enum(['at-least', 'at-most', 'exactly']);
  const condition: z.ZodType<Condition> = z.lazy(() =>
    union('is', [
      object({ is: z.enum(['all', 'any']), of: list(condition) }),
      object({ is: literal('not'), of: condition }),
      object({ is: comparison, value: amount, limit: amount }),
      object({ is: literal('trait'), trait, how: comparison, bound: amount }),
      object({ is: literal('reached'), counter: id }),
      object({ is: literal('done'), task: id }),
      object({ is: z.enum(['gone', 'with']), group }),
      object({ is: literal('in'), rooms: list(room).min(1) }),
      object({ is: literal('on'), floors: list(z.enum(FLOORS)).min(1) }),
      object({ is: literal('holding'), cards: list(card).min(1) }),
      object({ is: literal('marked'), mark: id }),
      object({ is: z.enum(['stunned', 'hero-attacks']) }),
      object({ is: literal('count'), group, least: z.union([literal('all'), amount]), are: condition }),
      object({ is: literal('using'), traits, cards: list(card) }),
      object({ is: literal('ask'), question: sentence }),
    ]),
  );
  const when = condition.nullable();
  const bonuses = list(object({ amount, dice: flag, when }));
  const roll: z.ZodType<Roll> = object({
    traits,
    dice: amount.nullable(),
    bonuses,
    need: amount.nullable(),
  }).refine((each) => (each.dice === null) === each.traits.length > 0, 'needs either traits or dice');
  const effects: z.ZodType<Effect[]> = z.lazy(() =>
    list(
      union('do', [
        object({ do: literal('if'), when: condition, effects, otherwise: effects }),
        object({ do: literal('for'), group, pick, here: flag, others: flag, where: when, effects }),
        object({ do: z.enum(['add', 'subtract', 'set']), counter: id, amount }),
        object({ do: literal('track'), how: z.enum(['add', 'subtract', 'set']), amount }),
        object({ do: z.enum(['mark', 'unmark']), mark: id }),
        object({ do: literal('damage'), amount, dice: flag, kind: damageKind }),
        object({ do: z.enum(['gain', 'lose']), steps: amount, traits: traits.min(1), pick, fatal: flag }),
        object({ do: literal('restore'), traits }),
        object({ do: z.enum(['kill', 'stun', 'escape', 'leave']) }),
        object({ do: z.enum(['join', 'win']), side }),
        object({ do: literal('move'), to: place }),
        object({ do: literal('arrive'), kind: id, count: amount, at: place }),
        object({ do: literal('roll'), roll, ...outcomes }),
        object({ do: literal('table'), table: id }),
        object({ do: literal('say'), text: sentence }),
      ]),
    ),
  );
  const results = list(object({ from: count, to: count.nullable(), effects })).refine(rising, 'must rise');
  const outcomes = { pass: effects, fail: effects, results };
  const fate = union('is', [
    object({ is: z.enum(['usual', 'destroyed', 'nothing', 'leaves']) }),
    object({ is: z.enum(['hits', 'damage']), limit: amount, soak: count, stuns: flag }),
  ]);
  const fighting = {
    attacks: traits,
    attackedWith: list(object({ trait, when })),
    deals: damageKind.nullable(),
    bonuses,
    heroBonuses: bonuses,
    immune: when,
    harmless: when,
    beaten: list(object({ when, fate, effects })),
    wins: effects,
  };
  const who = union('is', [
    object({ is: z.enum(['revealer', 'left-of-revealer', 'hidden', 'none']) }),
    object({ is: z.enum(['highest', 'lowest']), trait, exceptRevealer: flag }),
    object({ is: literal('told'), words: sentence }),
  ]);
  const trigger = union('on', [
    object({ on: z.enum(['turn-starts', 'turn-ends']), side }),
    object({ on: z.enum(['round-starts', 'monsters-start', 'monsters-end', 'round-ends']) }),
    object({ on: literal('first'), when: condition }),
    object({ on: literal('death'), group }),
  ]);
  const base = object({
    haunt: id,
    numbers: z.record(z.string(), z.unknown()),
    houseRules: z.record(z.string(), z.number()),
    kinds: list(object({ id, name, figures: list(id) })),
    ownHeroes: flag,
  });
  const kind = object({
    id,
    name,
    proper: literal(true).optional(),
    colour: z.enum(MONSTER_COLOURS),
    count: amount,
    most: amount,
    traits: z.partialRecord(trait, amount),
    start: place,
    ...fighting,
  });
  const task = object({
    id,
    name,
    by: group,
    on: object({ group, where: when }).nullable(),
    rooms: list(room),
    cards: list(card),
    when,
    once: z.enum(['game', 'place', 'figure']).nullable(),
    costs: z.enum(['task', 'attack', 'nothing']),
    roll: roll.nullable(),
    ...outcomes,
  }).refine(
    (each) => each.once !== 'place' || each.rooms.length + each.cards.length > 0,
    'has no place to use up',
  );
  const counter = object({
    id,
    name,
    each: flag,
    start: amount,
    goal: amount.nullable(),
    falls: flag,
    side: side.nullable(),
  });

  return object({
    version: literal(HAUNT_FILE_VERSION),
    id,
    name,
    short: name.nullable(),
    author: name.nullable(),
    fromBook: literal(true).optional(),
    base: base.nullable(),
    starts: object({ omen: card, rooms: list(tile) }).nullable(),
    traitor: object({ who, leaves: flag, ...fighting }),
    track: object({ start: count, rises: flag }),
    needs: list(list(tile).min(1)),
    setup: effects,
    monsters: list(kind).max(HAUNT_LIMITS.kinds),
    counters: list(counter).max(HAUNT_LIMITS.counters),
    marks: list(object({ id, name, stops: list(z.enum(['moving', 'attacking', 'tasks'])) })).max(
      HAUNT_LIMITS.counters,
    ),
    tasks: list(task).max(HAUNT_LIMITS.tasks),
    events: list(object({ id, name, trigger, when, effects, side: side.nullable() })).max(
      HAUNT_LIMITS.events,
    ),
    tables: list(object({ id, name, roll, ...outcomes })).max(HAUNT_LIMITS.tables),
    wins: bySide(condition),
    opening: list(text(HAUNT_LIMITS.paragraph)),
    briefs: bySide(text(HAUNT_LIMITS.paragraph)),
    endings: bySide(text(HAUNT_LIMITS.paragraph)),
  });
}
