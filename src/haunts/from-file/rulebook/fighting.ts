import { sidelessOf, TRAITS, titleOf } from '../../../rules/index.ts';
import { capitalised, count, eitherOf, listOf, times } from '../../../text/words.ts';
import { damagePhrase } from '../phrases.ts';
import { FILE_RULES, ruleOf } from '../rules/rule-ids.ts';
import { SECRETS } from '../rules/secrets.ts';
import type { Fate, Fighting, MonsterKind, TraitorChoice } from '../types.ts';
import { amountPhrase, settled } from './amounts.ts';
import { conditionPhrase, proviso } from './conditions.ts';
import { bonusPhrase, sentencesOf } from './effects.ts';
import { type Part, partsOf, type Rule } from './parts.ts';
import { isAlone, oneOf, type Pen, placePhrase, severalOf, TRAITOR } from './pen.ts';

function tallyPhrase(pen: Pen, fate: Fate & { is: 'hits' | 'damage' }): string {
  const [limit, value] = [amountPhrase(pen, fate.limit), settled(pen, fate.limit)];
  const stun = fate.stuns ? 'is stunned' : 'is not stunned';
  if (fate.is === 'hits')
    return `it takes a hit, and ${stun}. It is destroyed once it has been hit ${value === null ? `as often as ${limit}` : times(value)}`;
  const soak = fate.soak > 0 ? `, less ${fate.soak}` : '';
  return `it takes the gap between the rolls as damage${soak}, and ${stun}. It is destroyed once its damage reaches ${limit}`;
}

function fatePhrase(pen: Pen, fate: Fate, isMonster: boolean): string {
  if ('limit' in fate) return tallyPhrase(pen, fate);
  if (fate.is === 'nothing') return 'no harm is done';
  if (isMonster)
    return { usual: 'it is stunned', destroyed: 'it is destroyed', leaves: 'it leaves the house' }[fate.is];
  return { usual: 'they take the damage', destroyed: 'they die', leaves: 'they leave the house' }[fate.is];
}

function beatenText(pen: Pen, { beaten }: Fighting, foe: string, isMonster: boolean): string {
  const last = beaten.findIndex(({ when }) => when === null);
  const usual = { when: null, fate: { is: 'usual' }, effects: [] } satisfies Fighting['beaten'][number];
  const rules = last < 0 ? [...beaten, usual] : beaten.slice(0, last + 1);
  const sentences = rules.map(({ when, fate, effects }, at) => {
    const lead =
      at === 0
        ? `When ${foe} is beaten${when ? `: if ${conditionPhrase(pen, when)}` : ''}`
        : `Otherwise${proviso(pen, when)}`;
    const more = effects.length > 0 ? ` ${sentencesOf(pen, effects, 'Also,')}` : '';
    return `${lead}, ${fatePhrase(pen, fate, isMonster)}.${more}`;
  });
  return sentences.join(' ');
}

/** `hidden` is the secret of a kind that has yet to show itself. */
function fightParts(outside: Pen, fighting: Fighting, kind: MonsterKind | null, hidden?: string): Part[] {
  const group = kind ? ({ of: 'monsters', kind: kind.id } as const) : ({ of: 'traitor' } as const);
  const foe = oneOf(outside, group);
  const target = { name: oneOf(outside, group, 'the') };
  const pen: Pen = { ...outside, you: { name: 'the hero' }, target, inFight: true };
  const { attacks, attackedWith, immune, harmless, deals, bonuses, heroBonuses, wins, beaten } = fighting;
  const known = (text: string): Part => ({ text, secret: hidden, taught: true });
  const kept = (part: Parameters<typeof SECRETS.fighting>[1], text: string): Part => ({
    text,
    secret: SECRETS.fighting(kind, part),
  });
  const means = attacks.length > 0 ? `attacks with ${eitherOf(attacks.map(titleOf))}` : 'never attacks';
  const isUntouchable =
    (immune !== null && proviso(pen, immune) === '') ||
    (kind !== null && Object.keys(kind.traits).length === 0);
  const isUsual = !kind && `${attacks}` === 'might';
  return partsOf(
    !isUsual && { text: `${capitalised(foe)} ${means}.`, secret: hidden },
    ...attackedWith.map(({ trait, when }) =>
      known(`A hero may attack ${foe} with ${titleOf(trait)}${proviso(pen, when)}.`),
    ),
    immune && known(`${capitalised(foe)} cannot be harmed${proviso(pen, immune)}.`),
    ...bonuses.map((bonus) => kept('bonuses', `In a fight, ${bonusPhrase(pen, bonus, target)}.`)),
    ...heroBonuses.map((bonus) => ({
      ...kept('heroBonuses', `Against ${foe}, ${bonusPhrase(pen, bonus)}.`),
      taught: true,
    })),
    deals && kept('deals', `A hero who loses to ${foe} takes ${damagePhrase(deals)}.`),
    harmless && kept('harmless', `A hero who loses to ${foe} takes no damage${proviso(pen, harmless)}.`),
    wins.length > 0 && kept('wins', sentencesOf(pen, wins, `When ${foe} beats a hero:`)),
    (kind !== null || beaten.length > 0) &&
      !isUntouchable &&
      known(beatenText(pen, fighting, foe, kind !== null)),
  );
}

export function monsterRule(pen: Pen, kind: MonsterKind): Rule {
  const group = { of: 'monsters', kind: kind.id } as const;
  const [first, most] = [kind.count, kind.most].map((amount) => Math.max(0, settled(pen, amount) ?? 0)) as [
    number,
    number,
  ];
  const secret = first > 0 ? undefined : SECRETS.kind(kind);
  const ofTraits = SECRETS.trait(pen.file, kind, null) ?? secret;
  const alone = isAlone(pen, group);
  const place = placePhrase({ ...pen, you: TRAITOR }, kind.start);
  const start =
    first > 0
      ? `Set out ${count(first, `${kind.colour} token`)} in ${place}.`
      : `None is in the house at first. Use ${kind.colour} tokens.`;
  const its = { ...pen, you: { name: 'it' } };
  const traits = TRAITS.flatMap((trait) => {
    const amount = kind.traits[trait];
    if (!amount) return [];
    return `${titleOf(trait)} ${settled(pen, amount) === null && amount.is === 'scaled' ? 'equal to ' : ''}${amountPhrase(its, amount)}`;
  });
  const subject = capitalised(oneOf(pen, group, 'each'));
  return {
    id: ruleOf(pen.file, 'monsters', kind),
    title: capitalised(alone ? oneOf(pen, group) : `the ${severalOf(pen, group)}`),
    parts: partsOf(
      { text: start, secret },
      most > Math.max(1, first) && {
        text: `There can be up to ${most} at once.`,
        secret: SECRETS.kind(kind),
      },
      traits.length > 0 && { text: `${subject} has ${listOf(traits)}.`, secret: ofTraits, taught: true },
      !kind.traits.speed && { text: 'It never moves.', secret: ofTraits },
      !kind.traits.might && {
        text: `It cannot be attacked${traits.length > 0 ? ' with a trait that it lacks' : ''}.`,
        secret,
        taught: true,
      },
      ...fightParts(pen, kind, kind, secret),
    ),
  };
}

const NO_SIDES =
  'The box takes every explorer for a hero. Anyone may attack anyone, but only monsters slow an explorer. The revealer moves the monsters, after everyone has had a turn.';

function traitorPhrase(who: TraitorChoice): string {
  if (who.is === 'told') return who.words;
  if (!('trait' in who))
    return who.is === 'revealer'
      ? 'The revealer is the traitor.'
      : "The traitor sits on the revealer's left.";
  return `The traitor has the ${who.is} ${titleOf(who.trait)}${who.exceptRevealer ? ', but is not the revealer' : ''}.`;
}

export function traitorRule(pen: Pen): Rule {
  const { traitor } = pen.file;
  if (sidelessOf(pen.file)) return { id: FILE_RULES.traitor, title: 'No sides', parts: [{ text: NO_SIDES }] };
  return {
    id: FILE_RULES.traitor,
    title: 'The traitor',
    parts: partsOf(
      { text: traitorPhrase(traitor.who), pointer: true },
      traitor.leaves && {
        text: "The traitor's figure leaves the house, and its player moves only the monsters.",
      },
      ...fightParts(pen, traitor, null),
    ),
  };
}
