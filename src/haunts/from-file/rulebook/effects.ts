import { capitalised, count, listOf, pluralOf } from '../../../text/words.ts';
import { damagePhrase, stepsPhrase, traitsPhrase } from '../phrases.ts';
import { SECRETS } from '../rules/secrets.ts';
import type { Amount, Bonus, Effect, Outcomes, ResultTable, Roll } from '../types.ts';
import { amountPhrase, counterPhrase, dicePhrase, quantityPhrase, settled } from './amounts.ts';
import { conditionPhrase, isOfYou, proviso } from './conditions.ts';
import {
  does,
  isAlone,
  kindName,
  nameIn,
  nounOf,
  oneOf,
  type Pen,
  placePhrase,
  quotedFor,
  THEY,
  whose,
} from './pen.ts';

type Of<Does> = Effect & { do: Does };

/** What follows a roll, under the totals that lead to it. */
export interface Outcome {
  key: 'pass' | 'fail' | number;
  totals: string;
  effects: readonly Effect[];
}

function changed(pen: Pen, how: 'add' | 'subtract' | 'set', what: string, amount: Amount): string {
  const by = amountPhrase(pen, amount);
  return `${what} ${{ add: 'goes up by', subtract: 'goes down by', set: 'goes to' }[how]} ${by}`;
}

function damage(pen: Pen, { amount, dice, kind }: Of<'damage'>): string {
  const what = damagePhrase(kind);
  const points =
    settled(pen, amount) === null
      ? quantityPhrase(pen, amount, what, what)
      : `${amountPhrase(pen, amount)} ${what}`;
  if (!dice) return `${does(pen.you, 'take')} ${points}`;
  const thrown = dicePhrase(pen, amount);
  return `${does(pen.you, 'take')} ${settled(pen, amount) === null ? `${what}, on ${thrown}` : `${thrown} of ${what}`}`;
}

function steps(pen: Pen, { do: verb, steps: amount, traits, pick, fatal }: Of<'gain' | 'lose'>): string {
  const value = settled(pen, amount);
  const what =
    value === null
      ? `${quantityPhrase(pen, amount, 'step')} in ${traitsPhrase(traits, pick)}`
      : stepsPhrase(Math.max(0, value), traits, pick);
  return `${does(pen.you, verb)} ${what}${verb === 'lose' && !fatal ? ' (stopping above the skull)' : ''}`;
}

function arrival(pen: Pen, { kind, count: amount, at }: Of<'arrive'>): string {
  const [name, value] = [kindName(pen, kind), settled(pen, amount)];
  const one = oneOf(pen, { of: 'monsters', kind });
  const many =
    value === null
      ? `as many ${pluralOf(name)} as ${amountPhrase(pen, amount)}`
      : `${Math.max(0, value)} ${pluralOf(name)}`;
  const who = { name: value === 1 ? one : many, plural: value !== 1 };
  return `${does(who, 'arrive')} in ${placePhrase(pen, at)}`;
}

/** "adds 2 dice if ...", after its subject. */
export function bonusPhrase(pen: Pen, { amount, dice, when }: Bonus, roller = pen.you): string {
  const value = settled(pen, amount);
  const size = Math.abs(value ?? 0);
  let what: string;
  if (value === null)
    what = dice ? `add ${dicePhrase(pen, amount)}` : `add ${amountPhrase(pen, amount)} to the roll`;
  else if (dice) what = `roll ${count(size, 'die', 'dice')} ${value < 0 ? 'fewer' : 'more'}`;
  else what = value < 0 ? `take ${size} off the roll` : `add ${size} to the roll`;
  return `${does(roller, what)}${proviso(pen, when)}`;
}

/** "Knowledge", or "3 dice". */
export function poolPhrase(pen: Pen, { traits, dice }: Roll): string {
  return dice ? dicePhrase(pen, dice) : traitsPhrase(traits, 'one');
}

export function outcomesOf(pen: Pen, need: Amount | null, { pass, fail, results }: Outcomes): Outcome[] {
  const least = need && amountPhrase(pen, need);
  const rows = results.map(({ from, to, effects }, key) => {
    const span = to === null ? `${from} or more` : to === from ? `${from}` : `${from} to ${to}`;
    return { key, totals: `on ${span}`, effects };
  });
  const all: Outcome[] = [
    { key: 'pass', totals: least === null ? 'then' : `on ${least} or more`, effects: pass },
    { key: 'fail', totals: 'on less', effects: fail },
  ];
  // "On less" needs its number where nothing comes of a pass.
  if (pass.length === 0) all[1] = { key: 'fail', totals: `on less than ${least}`, effects: fail };
  return [...all.filter(({ effects }) => effects.length > 0), ...rows];
}

function rolled(outside: Pen, effect: Of<'roll'>): string {
  const { roll } = effect;
  const bonuses = roll.bonuses.map((bonus) => bonusPhrase(outside, bonus));
  const after = outcomesOf({ ...outside, rollsAgain: true }, roll.need, effect).map(
    ({ totals, effects }) =>
      `${totals}${totals === 'then' ? '' : ','} ${clausesOf({ ...outside, inFight: false }, effects)}`,
  );
  const thrown = `${does(outside.you, 'roll')} ${poolPhrase(outside, roll)}`;
  return `${thrown}${bonuses.length > 0 ? ` (${listOf(bonuses)})` : ''}${after.length > 0 ? ': ' : ''}${after.join('; ')}`;
}

function forGroup(pen: Pen, { group, pick, here, others, where, effects }: Of<'for'>): string {
  const within = (name: string): Pen => ({ ...pen, you: { name }, outer: pen.you });
  const isOne = isAlone(pen, group);
  const noun = `${others ? 'other ' : ''}${nounOf(pen, group)}`;
  const which = isOne ? oneOf(pen, group) : `${pick === 'each' ? 'each' : 'any one'} ${noun}`;
  const whom = `${which}${here ? `${isOne ? ', if' : ''} in ${whose(pen.you)} room${isOne ? ',' : ''}` : ''}`;
  const [only] = effects;
  const isSubject = only && effects.length === 1 && !isCompound(only) && !NOT_ABOUT_YOU.includes(only.do);
  if (!where && isSubject) return clausesOf(within(whom), effects);
  if (isOne && !here) {
    const clauses = clausesOf(within(which), effects);
    return where ? `if ${conditionPhrase(within(which), where)}, ${clauses}` : clauses;
  }
  const that = within(oneOf(pen, group, 'that'));
  const relative = { ...that, you: { name: group.of === 'monsters' ? 'that' : 'who' } };
  const fitting =
    where && isOfYou(where) && !isOne
      ? ` ${conditionPhrase(relative, where)}`
      : proviso({ ...that, you: THEY }, where, 'where');
  return `for ${whom}${fitting}, ${clausesOf(that, effects)}`;
}

/** Their clauses have another subject, or none. */
const NOT_ABOUT_YOU: readonly Effect['do'][] = ['add', 'subtract', 'set', 'track', 'arrive', 'win', 'say'];

function isCompound(effect: Effect): boolean {
  return effect.do === 'if' || effect.do === 'roll' || effect.do === 'for';
}

function clauseOf(pen: Pen, effect: Effect): string {
  const { you, file } = pen;
  switch (effect.do) {
    case 'if': {
      if (effect.effects.length === 0)
        return `if ${conditionPhrase(pen, effect.when, false)}, ${clausesOf(pen, effect.otherwise, true)}`;
      const otherwise = effect.otherwise.length > 0 ? `; otherwise ${clausesOf(pen, effect.otherwise)}` : '';
      return `if ${conditionPhrase(pen, effect.when)}, ${clausesOf(pen, effect.effects, otherwise !== '')}${otherwise}`;
    }
    case 'for':
      return forGroup(pen, effect);
    case 'add':
    case 'subtract':
    case 'set':
      return changed(pen, effect.do, counterPhrase(pen, effect.counter), effect.amount);
    case 'track':
      return changed(pen, effect.how, 'the track', effect.amount);
    case 'mark':
    case 'unmark':
      return `${does(you, effect.do === 'mark' ? 'are' : 'are no longer')} marked "${nameIn(file.marks, effect.mark)}"`;
    case 'damage':
      return damage(pen, effect);
    case 'gain':
    case 'lose':
      return steps(pen, effect);
    case 'restore':
      return `${does(you, 'go')} back up to the starting step in ${traitsPhrase(effect.traits, 'each')}`;
    case 'kill':
      return does(you, 'die');
    case 'stun':
      return does(you, 'are stunned');
    case 'escape':
      return does(you, 'escape from the house alive');
    case 'leave':
      return does(you, 'leave the house');
    case 'join':
      return does(you, `join the ${effect.side}`);
    case 'move':
      return `${does(you, 'go')} straight to ${placePhrase(pen, effect.to)}`;
    case 'arrive':
      return arrival(pen, effect);
    case 'roll':
      return rolled(pen, effect);
    case 'table': {
      const table = file.tables.find(({ id }) => id === effect.table) as ResultTable;
      return `${does(you, 'roll')} on ${quotedFor(pen, table.name, SECRETS.table(file, table), 'table')}`;
    }
    case 'win':
      return effect.side === 'heroes' ? 'the heroes win' : 'the traitor wins';
    case 'say':
      return `"${effect.text.replace(/\.$/, '')}"`;
  }
}

/** Several effects within one sentence. One with clauses of its own is bracketed, if more `follows` it. */
function clausesOf(pen: Pen, effects: readonly Effect[], follows = false): string {
  const clauses = effects.map((effect, at) => {
    const clause = clauseOf(pen, effect);
    const runsOn = isCompound(effect) && /^(if|for) |: /.test(clause) && (follows || at < effects.length - 1);
    return runsOn ? `(${clause})` : clause;
  });
  // A subject that goes on is named once.
  const subject = `${pen.you.name} `;
  const isRunOn = (at: number): boolean =>
    [at - 1, at].every((each) => clauses[each]?.startsWith(subject) && !isCompound(effects[each] as Effect));
  const joined = clauses.map((clause, at) =>
    at === 0 ? clause : isRunOn(at) ? ` and ${clause.slice(subject.length)}` : `, and ${clause}`,
  );
  return joined.join('') || 'nothing happens';
}

/** One sentence for plain effects, and else one for each. The first follows a `lead`, such as "On a pass:". */
export function sentencesOf(pen: Pen, effects: readonly Effect[], lead?: string): string {
  if (lead && effects.every((effect) => !isCompound(effect) && effect.do !== 'say'))
    return `${lead} ${clausesOf(pen, effects)}.`;
  const sentences = effects.map((effect, at) => {
    if (effect.do === 'say') return /[.!?]["')]?$/.test(effect.text) ? effect.text : `${effect.text}.`;
    const clause = clauseOf(pen, effect);
    return `${lead && at === 0 ? clause : capitalised(clause)}.`;
  });
  // The author's own sentence starts with a capital, so it cannot follow a comma.
  const opening = effects[0]?.do === 'say' ? lead?.replace(/,$/, ':') : lead;
  return [opening ?? [], sentences.length > 0 ? sentences : 'nothing happens.'].flat().join(' ');
}
