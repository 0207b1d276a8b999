import { fold, withoutThe } from '../../../content/fields.ts';
import type { Trait } from '../../../rules/index.ts';
import { fixed } from '../head-count.ts';
import {
  HAUNT_LIMITS,
  HAUNT_ROOM,
  MONSTER_COLOURS,
  type MonsterKind,
  type Traitor,
  type TraitorChoice,
} from '../types.ts';
import { amount } from './amounts.ts';
import { FIGHT_KEYS, fightingOf } from './fighting.ts';
import { type Form, mapped, type Named, type Spot, unknownWord } from './form.ts';
import { place } from './groups.ts';
import { type Given, justOrKeys, keys, named } from './keyed.ts';
import { flag, phrased, sentence, trait, word } from './words.ts';

// The monsters and the traitor.

const traits = keys({
  speed: [amount, 'Its Speed. Without one it does not move.'],
  might: [amount, 'Its Might.'],
  sanity: [amount, 'Its Sanity.'],
  knowledge: [amount, 'Its Knowledge.'],
});

const MONSTER_KEYS = {
  count: [amount, 'How many start in the house. Without this, 1.'],
  most: [amount, 'How many can be in the house at once, for a kind that arrives later.'],
  traits: [traits, 'Its traits. It cannot be attacked with one that it lacks.'],
  start: [place, 'Where they start. Without this, the haunt room.'],
  colour: [word(MONSTER_COLOURS), 'The colour of its tokens, and of its lights.'],
  proper: [flag, 'With yes, its name is a proper one: "Dracula", and not "the Dracula".'],
  ...FIGHT_KEYS,
} as const;

export type WrittenKind = Named & Given<typeof MONSTER_KEYS>;

export const monsters: Form<WrittenKind[]> = named(keys(MONSTER_KEYS), 'Ghoul', HAUNT_LIMITS.kinds);

const ATTACKS_BY: readonly Trait[] = ['might', 'sanity', 'knowledge'];

/** Each kind that names no colour takes the first that is free. */
export function kindsOf(written: readonly WrittenKind[]): MonsterKind[] {
  const free = MONSTER_COLOURS.filter((colour) => !written.some((kind) => kind.colour === colour));
  return written.map((given) => {
    const { id, name, count = fixed(1), traits: has = {} } = given;
    return {
      id,
      name,
      ...(given.proper && { proper: true as const }),
      colour: given.colour ?? free.shift() ?? MONSTER_COLOURS[0],
      count,
      most: given.most ?? count,
      traits: has,
      start: given.start ?? { at: 'rooms', rooms: [HAUNT_ROOM] },
      ...fightingOf(given, ATTACKS_BY.filter((each) => each in has).slice(0, 1)),
    };
  });
}

const CHOICES = [
  'revealer',
  'left of revealer',
  'highest Might',
  'lowest Sanity except revealer',
  'hidden',
  'none',
];

function choiceIn(typed: string, spot: Spot): TraitorChoice | undefined {
  const words = withoutThe(typed).replace(/\b(the )?(haunt )?revealer/i, 'revealer');
  const seat = (['revealer', 'left-of-revealer', 'hidden', 'none'] as const).find(
    (each) => fold(each) === fold(words),
  );
  if (seat) return { is: seat };
  const [, end, name, except] =
    /^(highest|lowest) (\S+?)(,? \(?except (?:for )?revealer\)?)?$/i.exec(words) ?? [];
  if (!end) return unknownWord(spot, 'traitor', typed, CHOICES);
  const by = trait.read({ ...spot, value: name });
  return (
    by && { is: fold(end) === 'highest' ? 'highest' : 'lowest', trait: by, exceptRevealer: Boolean(except) }
  );
}

const TRAITOR_KEYS = {
  is: [phrased(choiceIn, CHOICES), 'Who turns traitor.'],
  chosen: [sentence, 'Who turns traitor, in your own words, when "is" cannot say it.'],
  leaves: [flag, "With yes, the traitor's figure leaves the house, and its player moves only the monsters."],
  ...FIGHT_KEYS,
} as const;

export function traitorOf(given: Given<typeof TRAITOR_KEYS>): Traitor {
  return {
    who: given.chosen ? { is: 'told', words: given.chosen } : (given.is ?? { is: 'revealer' }),
    leaves: given.leaves ?? false,
    ...fightingOf(given, ['might']),
  };
}

export const traitor: Form<Traitor> = mapped(justOrKeys('is', TRAITOR_KEYS), traitorOf);
