import {
  type BaseSeeds,
  type Origin,
  sidelessOf,
  type Team,
  type WrittenTexts,
} from '../../../rules/index.ts';
import { keeperOf } from '../../../rules/secrets.ts';
import { isOurs, OUR_OWN } from '../phrases.ts';
import { FILE_RULES } from '../rules/rule-ids.ts';
import type { HauntFile } from '../types.ts';
import type { Part, Rule } from './parts.ts';
import { TRAITOR } from './pen.ts';
import { rulesOf } from './rules.ts';

function partsFor(side: Team, { parts }: Rule): Part[] {
  return parts.filter(({ secret, pointer }) => !pointer && (!secret || keeperOf(secret) === side));
}

function sheetOf(rules: readonly Rule[], side: Team): string[] {
  return rules.flatMap((rule) => {
    const parts = partsFor(side, rule).map(({ text }) => text);
    return parts.length > 0 ? `${rule.heading?.[side] ?? rule.title}: ${parts.join(' ')}` : [];
  });
}

/** A task or an event is taught under its name. The other rules name what they are about. */
function gistOf({ tasks, events }: HauntFile, rules: readonly Rule[]): string[] {
  const named = new Set([...tasks, ...events].map(({ name }) => name));
  return rules.flatMap((rule) => {
    const taught = partsFor('heroes', rule).flatMap(({ text, taught }) => (taught ? text : []));
    return named.has(rule.title) && taught.length > 0
      ? [`${rule.title}: ${taught[0]}`, ...taught.slice(1)]
      : taught;
  });
}

/** A file's sheets and rules for a head count, written from its mechanics. */
export function textsOf(file: HauntFile, { tiles, cards }: BaseSeeds, players: number): WrittenTexts {
  const rulesFor = (reader?: Team): Rule[] =>
    rulesOf({
      file,
      reader,
      players,
      tiles,
      you: TRAITOR,
      target: TRAITOR,
      room: (id) => tiles.get(id)?.name ?? id,
      card: (id) => cards.get(id)?.name ?? id,
    });
  const [rules, forHeroes] = [rulesFor(), rulesFor('heroes')];
  const ours = isOurs(file) ? [`Our haunt: ${OUR_OWN}`] : [];
  const originOf = (id: string): Origin =>
    id === FILE_RULES.cap || (id === FILE_RULES.traitor && sidelessOf(file))
      ? 'ruling'
      : isOurs(file)
        ? 'house'
        : 'haunt';
  return {
    briefs: {
      heroes: [...ours, ...sheetOf(forHeroes, 'heroes')],
      traitor: [...ours, ...sheetOf(rulesFor('traitor'), 'traitor')],
    },
    rules: rules.map(({ id, title, parts }) => ({
      id,
      title,
      parts: parts.map(({ text, secret }) => ({
        origin: originOf(id),
        text,
        asWritten: true,
        ...(secret && { secret }),
      })),
    })),
    gist: gistOf(file, forHeroes),
  };
}
