import { sidelessOf, type Team } from '../../../rules/index.ts';
import { keeperOf, secretOf } from '../../../rules/secrets.ts';
import { eitherOf, SHEET_NAMES, SIDELESS_WINS, WINS } from '../../../text/words.ts';
import { doersOf } from '../parts.ts';
import { isOurs, OUR_OWN, roomsPhrase } from '../phrases.ts';
import { FILE_RULES, ruleOf } from '../rules/rule-ids.ts';
import { SECRETS } from '../rules/secrets.ts';
import { type Counter, HAUNT_LIMITS, type Mark } from '../types.ts';
import { amountPhrase } from './amounts.ts';
import { conditionPhrase } from './conditions.ts';
import { eventRule, tableRule, taskRule } from './deeds.ts';
import { sentencesOf } from './effects.ts';
import { monsterRule, traitorRule } from './fighting.ts';
import { partsOf, type Rule } from './parts.ts';
import type { Pen } from './pen.ts';

const BY_THE_BOOK = 'The book says when, and the table declares it: MENU, Winner.';

const STOPPED = { moving: 'move', attacking: 'attack', tasks: 'try a task' };

/** Its tasks and events that win outright, but for those that the other side keeps secret. */
function winningDeeds({ file }: Pen, side: Team): string[] {
  const doers = doersOf(file, 'win', side);
  const deeds = [
    ...file.tasks.map((task) => [task, SECRETS.task(task)] as const),
    ...file.events.map((event) => [event, SECRETS.event(event)] as const),
  ];
  return deeds.flatMap(([deed, secret]) =>
    doers.includes(deed) && (!secret || keeperOf(secret) === side) ? `"${deed.name}" says so` : [],
  );
}

function winRule(outside: Pen, side: Team): Rule {
  const pen = { ...outside, reader: side };
  const { wins, base, fromBook } = pen.file;
  const id = side === 'heroes' ? FILE_RULES.heroesWin : FILE_RULES.traitorWins;
  const title = (sidelessOf(pen.file) ? SIDELESS_WINS : WINS)[side];
  if (fromBook && wins[side].length === 0)
    return { id, title, parts: [{ text: BY_THE_BOOK, pointer: true }] };
  const ways = [...wins[side].map((win) => conditionPhrase(pen, win)), ...winningDeeds(pen, side)];
  if (side === 'traitor' && !fromBook && (!base || ways.length > 0))
    ways.push('no hero is left in the house');
  const text =
    ways.length > 0
      ? `You win${base && !base.ownHeroes ? ' also' : ''} when ${ways.join(', or when ')}.`
      : '';
  return {
    id,
    title,
    heading: { [side]: 'To win' },
    parts: partsOf(text !== '' && { text: `Only ${SHEET_NAMES[side]} says how.`, pointer: true }, {
      text,
      secret: SECRETS.wins(side),
      taught: true,
    }),
  };
}

function setupRule(pen: Pen): Rule {
  const { file } = pen;
  return {
    id: FILE_RULES.setup,
    title: 'Setting up',
    parts: partsOf(
      {
        text: isOurs(file)
          ? OUR_OWN
          : `The haunt is ${file.name}${file.author ? `, by ${file.author}` : ''}.`,
        pointer: true,
      },
      ...file.needs.map((rooms) => ({
        text: `The house needs ${roomsPhrase(pen, rooms)}. If it has ${rooms.length > 1 ? 'none of them, add one' : 'none, add it'}.`,
        pointer: true,
      })),
      file.setup.length > 0 && { text: sentencesOf(pen, file.setup), secret: secretOf('traitor', 'set-up') },
    ),
  };
}

function trackRule({ file: { track } }: Pen): Rule {
  const text = `It starts at ${track.start}, and ${track.rises ? 'goes up by 1 after each round' : 'moves only when a rule says so'}.`;
  return { id: FILE_RULES.track, title: 'The track', parts: [{ text }] };
}

function counterRule(outside: Pen, counter: Counter): Rule {
  const pen = { ...outside, you: { name: 'the figure' } };
  const { name, each, start, goal, falls } = counter;
  const text = `${each ? 'Each figure has its own count, which starts' : 'This count starts'} at ${amountPhrase(pen, start)}.`;
  return {
    id: ruleOf(pen.file, 'counters', counter),
    title: name,
    parts: partsOf(
      { text },
      goal && {
        text: `Its goal is ${falls ? 'to fall to ' : ''}${amountPhrase(pen, goal)}.`,
        secret: SECRETS.goal(counter),
      },
    ),
  };
}

function markRule({ file }: Pen, mark: Mark): Rule {
  const stopped = eitherOf(mark.stops.map((deed) => STOPPED[deed]));
  const text = stopped ? `A figure with this mark cannot ${stopped}.` : 'Everyone can see who has this mark.';
  return { id: ruleOf(file, 'marks', mark), title: mark.name, parts: [{ text, pointer: !stopped }] };
}

const CAP: Rule = {
  id: FILE_RULES.cap,
  title: 'Too much at once',
  parts: [
    { text: `The box stops after ${HAUNT_LIMITS.effectsInAStep} effects of one action.`, pointer: true },
  ],
};

/** Every rule of a file, in the order of a sheet. A coded base has its own traitor and track. */
export function rulesOf(pen: Pen): Rule[] {
  const { base, monsters, counters, marks, tasks, events, tables } = pen.file;
  const rules = [
    winRule(pen, 'heroes'),
    winRule(pen, 'traitor'),
    setupRule(pen),
    ...tasks.map((task) => taskRule(pen, task)),
    ...monsters.map((kind) => monsterRule(pen, kind)),
    ...(base ? [] : [traitorRule(pen)]),
    ...events.map((event) => eventRule(pen, event)),
    ...tables.map((table) => tableRule(pen, table)),
    ...counters.map((counter) => counterRule(pen, counter)),
    ...marks.map((mark) => markRule(pen, mark)),
    ...(base ? [] : [trackRule(pen)]),
    ...(events.length + tables.length > 0 ? [CAP] : []),
  ];
  return rules.filter(({ parts }) => parts.length > 0);
}
