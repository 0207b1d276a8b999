import { type BookFacts, COUNTER_IDS, KIND_IDS, type KindFacts } from '../panel/book/facts.ts';
import { type HauntFile, sidelessOf, TRAITS } from '../rules/index.ts';
import { type Naming, usualName } from './book-text.ts';

// A game holds only its file, so the facts that were keyed in are read back from that.

type Kind = HauntFile['monsters'][number];

const numberIn = (amount: Kind['count'] | null | undefined): number | undefined =>
  amount?.is === 'fixed' ? amount.value : undefined;

function kindFacts({ count, traits, beaten: [rule] }: Kind): KindFacts {
  const fate = rule?.fate;
  return {
    count: numberIn(count),
    ...Object.fromEntries(TRAITS.map((trait) => [trait, numberIn(traits[trait])])),
    ...(fate && 'limit' in fate
      ? { beaten: fate.is, limit: numberIn(fate.limit) }
      : { beaten: fate?.is === 'destroyed' ? 'destroyed' : 'stunned' }),
  };
}

function limitIn({ events }: HauntFile): number | undefined {
  const limits = events.map(({ trigger }) => {
    const when = trigger.on === 'first' ? trigger.when : undefined;
    const isOfTurn = when && 'value' in when && when.value.is === 'scaled' && when.value.source.of === 'turn';
    return isOfTurn ? numberIn(when.limit) : undefined;
  });
  return limits.find((limit) => limit !== undefined);
}

/** Whatever else an author has put in the file is left out. */
export function factsIn(file: HauntFile, seeds: Naming): BookFacts {
  const { name, starts, track, monsters, counters, tasks } = file;
  const facts: BookFacts = {
    omen: starts?.omen,
    room: starts?.rooms[0],
    sideless: sidelessOf(file),
    track: { start: track.start, limit: limitIn(file) },
  };
  if (name !== usualName(facts, seeds)) facts.name = name;
  for (const id of KIND_IDS) {
    const kind = monsters.find((each) => each.id === id);
    if (kind) facts[id] = kindFacts(kind);
  }
  for (const id of COUNTER_IDS) {
    const counter = counters.find((each) => each.id === id);
    const roll = tasks.find(({ pass }) =>
      pass.some((effect) => 'counter' in effect && effect.counter === id),
    )?.roll;
    if (counter)
      facts[id] = { goal: numberIn(counter.goal), traits: roll?.traits, need: numberIn(roll?.need) };
  }
  return facts;
}

/** What `change` leaves out, at any depth, stays as it was. */
export function changed<Facts extends object>(facts: Facts | undefined, change: Facts): Facts {
  const given = Object.entries(change)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => [
      key,
      typeof value === 'object' && !Array.isArray(value)
        ? changed(facts?.[key as keyof Facts] as object, value)
        : value,
    ]);
  return { ...facts, ...Object.fromEntries(given) };
}
