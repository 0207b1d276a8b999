import { sidelessOf } from '../../../rules/index.ts';
import { capitalised, listOf } from '../../../text/words.ts';
import { roomsPhrase } from '../phrases.ts';
import { ruleOf } from '../rules/rule-ids.ts';
import { SECRETS } from '../rules/secrets.ts';
import type { Condition, HauntEventRule, HauntTask, Outcomes, ResultTable, Roll, Trigger } from '../types.ts';
import { amountPhrase } from './amounts.ts';
import { conditionPhrase, proviso, termPhrase } from './conditions.ts';
import { bonusPhrase, type Outcome, outcomesOf, poolPhrase, sentencesOf } from './effects.ts';
import { type Part, partsOf, type Rule } from './parts.ts';
import { cardsPhrase, does, keptPen, oneOf, type Pen, TRAITOR, type Who, whose, YOU } from './pen.ts';

// The rules of a file's tasks, events and tables.

function onceText({ once, rooms, cards }: HauntTask): string {
  if (once !== 'place') return once === 'game' ? 'It can be done only once.' : 'Nobody can do it twice.';
  const place = cards.length === 0 ? 'room' : rooms.length === 0 ? 'card' : 'room or card';
  return `Each ${place} can be used for it only once.`;
}

const DOERS = { heroes: 'You', traitor: 'As the traitor, you', explorers: 'On either side, you' };

const COSTS = {
  task: '',
  attack: "It also takes the turn's attack.",
  nothing: "It does not count as the turn's one task.",
};

function rollText(pen: Pen, roll: Roll): string {
  const need = roll.need ? `, needing ${amountPhrase(pen, roll.need)} or more` : '';
  const bonuses = roll.bonuses.map((bonus) => `${capitalised(bonusPhrase(pen, bonus))}.`);
  return [`${capitalised(does(pen.you, 'roll'))} ${poolPhrase(pen, roll)}${need}.`, ...bonuses].join(' ');
}

function outcomeParts(
  pen: Pen,
  rolled: Outcomes & { roll: Roll | null },
  secretOf: (outcome: Outcome['key']) => string | undefined,
): Part[] {
  const need = rolled.roll?.need ?? null;
  return outcomesOf(pen, need, rolled).map(({ key, totals, effects }) => {
    const lead = typeof key === 'number' || !need ? capitalised(totals) : `On a ${key}`;
    const colon = totals === 'then' && effects[0]?.do !== 'say' ? '' : ':';
    return { text: sentencesOf(pen, effects, lead + colon), secret: secretOf(key), taught: key !== 'fail' };
  });
}

function termsOf(pen: Pen, { by, rooms, cards, when, on }: HauntTask): string {
  const places = [
    ...(rooms.length > 0 ? [`${does(pen.you, 'are')} in ${roomsPhrase(pen, rooms)}`] : []),
    ...(cards.length > 0 ? [`${does(pen.you, 'hold')} ${cardsPhrase(pen, cards)}`] : []),
  ];
  const isSeveral = [places[0], when, on?.where].filter(Boolean).length > 1;
  const term = (you: Who, condition: Condition): string =>
    isSeveral ? termPhrase({ ...pen, you }, condition, 'and') : conditionPhrase({ ...pen, you }, condition);
  const anyPlace = places.join(', or ');
  const terms = [
    ...(places.length > 0 ? [isSeveral && places.length > 1 ? `(${anyPlace})` : anyPlace] : []),
    ...(when ? [term(pen.you, when)] : []),
    ...(on?.where ? [term(pen.target, on.where)] : []),
  ];
  const doers = sidelessOf(pen.file) ? { ...DOERS, explorers: DOERS.heroes } : DOERS;
  const who = by.of === 'monsters' || by.of === 'target' ? capitalised(oneOf(pen, by)) : doers[by.of];
  const anywhere = pen.file.fromBook ? ' where the book allows' : ' anywhere';
  const whom = on ? ` on ${oneOf(pen, on.group)} in ${whose(pen.you)} room` : '';
  return `${who} may try this${whom}${terms.length > 0 ? ` if ${listOf(terms)}` : on ? '' : anywhere}.`;
}

export function taskRule(outside: Pen, task: HauntTask): Rule {
  const you: Who = task.by.of === 'monsters' ? { name: 'it' } : YOU;
  const secret = SECRETS.task(task);
  const pen = {
    ...keptPen(outside, secret),
    you,
    target: { name: task.on ? oneOf(outside, task.on.group, 'that') : '' },
  };
  // Once another figure has been named, "it" could be either.
  const after = you !== YOU && task.on ? { ...pen, you: { name: oneOf(pen, task.by, 'the') } } : pen;
  return {
    id: ruleOf(pen.file, 'tasks', task),
    title: task.name,
    parts: partsOf(
      { text: termsOf(pen, task), secret, taught: true },
      task.roll && { text: rollText(pen, task.roll), secret, taught: true },
      ...outcomeParts(after, task, (outcome) => SECRETS.outcome(task, outcome)),
      task.once && { text: onceText(task), secret, taught: true },
      { text: COSTS[task.costs], secret },
    ),
  };
}

/** When it happens, and who is then "you". */
function momentOf(pen: Pen, trigger: Trigger): [when: string, you: Who] {
  switch (trigger.on) {
    case 'turn-starts':
    case 'turn-ends': {
      const [turn, you] =
        trigger.side === 'heroes' ? ["each hero's", { name: 'that hero' }] : ["the traitor's", TRAITOR];
      return [`At the ${trigger.on === 'turn-starts' ? 'start' : 'end'} of ${turn} turn`, you];
    }
    case 'first':
      return [`As soon as ${conditionPhrase(pen, trigger.when)}`, TRAITOR];
    case 'death': {
      const fate = trigger.group.of === 'monsters' ? 'is destroyed' : 'dies';
      return [`When ${oneOf(pen, trigger.group)} ${fate}`, { name: oneOf(pen, trigger.group, 'that') }];
    }
    default: {
      const span = trigger.on.startsWith('round') ? 'each round' : "the monsters' turn";
      return [`At the ${trigger.on.includes('start') ? 'start' : 'end'} of ${span}`, TRAITOR];
    }
  }
}

export function eventRule(outside: Pen, event: HauntEventRule): Rule {
  const kept = keptPen(outside, SECRETS.event(event));
  const [moment, you] = momentOf(kept, event.trigger);
  const pen = { ...kept, you };
  const text = sentencesOf(pen, event.effects, `${moment}${proviso(pen, event.when)},`);
  return {
    id: ruleOf(pen.file, 'events', event),
    title: event.name,
    parts: [{ text, secret: SECRETS.event(event), taught: event.side === 'heroes' }],
  };
}

export function tableRule(outside: Pen, table: ResultTable): Rule {
  const { file } = outside;
  const pen = {
    ...keptPen(outside, SECRETS.table(file, table)),
    you: YOU,
    target: { name: 'the other figure' },
  };
  const outcomes = outcomeParts(pen, table, (outcome) => SECRETS.table(file, table, outcome));
  return {
    id: ruleOf(file, 'tables', table),
    title: table.name,
    parts: [{ text: rollText(pen, table.roll), secret: SECRETS.table(file, table) }, ...outcomes].map(
      (part) => ({ ...part, taught: false }),
    ),
  };
}
