import {
  type Colour,
  isSideless,
  type Origin,
  type PhaseName,
  type Team,
  type Trait,
  titleOf,
  type View,
} from '../rules/index.ts';

export const ORIGIN_LABELS: Readonly<Record<Origin, string>> = {
  haunt: 'Haunt rule',
  base: 'Base game',
  ruling: 'Our ruling',
  house: 'Our house rule',
};

export const SHEET_NAMES: Readonly<Record<Team, string>> = {
  heroes: "the heroes' sheet",
  traitor: "the traitor's sheet",
};

/** The only sheet of a haunt with no sides. */
export const SHARED_SHEET = 'The sheet for everyone';

/** Once a side has keyed in its secrets. */
export const ALL_MAY_LOOK = 'All may look.';

export const WINS: Readonly<Record<Team, string>> = { heroes: 'The heroes win', traitor: 'The traitor wins' };

export const SIDELESS_WINS: Readonly<Record<Team, string>> = {
  heroes: 'The explorers win',
  traitor: 'The house wins',
};

/** With no sides, the table may have named only some of the explorers. */
export function whoWins(
  view: Pick<View, 'file' | 'seats'>,
  { side, winners = view.seats }: { side: Team; winners?: readonly Colour[] | undefined },
): string {
  if (!isSideless(view)) return WINS[side];
  if (side === 'traitor' || winners.length === view.seats.length) return SIDELESS_WINS[side];
  return `${listOf(winners.map(titleOf))} ${winners.length > 1 ? 'win' : 'wins'}`;
}

export function count(number: number, one: string, many = `${one}s`): string {
  return `${number} ${number === 1 ? one : many}`;
}

export function dice(number: number): string {
  return count(number, 'die', 'dice');
}

/** "once", "twice" or "3 times". */
export function times(number: number): string {
  return ['once', 'twice'][number - 1] ?? `${number} times`;
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

/** Never rounded to a certainty. */
export function chanceInWords(chance: number): string {
  const isNearly = chance < 0.005 || (chance > 0.995 && chance < 1);
  return isNearly ? `${(chance * 100).toFixed(1)}%` : percent(chance);
}

export function signed(number: number): string {
  return number > 0 ? `+${number}` : `${number}`;
}

export function listOf(words: readonly string[]): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} and ${words.at(-1)}`;
}

/** "3, 4 or 5". */
export function eitherOf(words: readonly (string | number)[]): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} or ${words.at(-1)}`;
}

/** The totals on which a table gives this result, or null if none does. */
export function totalsFor<Result>(table: readonly Result[], result: Result): string | null {
  return eitherOf([...table.keys()].filter((total) => table[total] === result)) || null;
}

/** "2 Might and 1 Speed". */
export function stepsOf(steps: Partial<Record<Trait, number>>): string {
  const lost = Object.entries(steps).filter(([, points]) => points !== 0);
  return listOf(lost.map(([trait, points]) => `${points} ${titleOf(trait)}`));
}

function turnOf(phase: PhaseName): string {
  return `${phase}${phase.endsWith('s') ? "'" : "'s"} turn`;
}

/** The turn that a game is in. */
export function turnIn(view: Pick<View, 'file' | 'phase'>): string {
  return view.phase === 'heroes' && isSideless(view) ? "explorers' turn" : turnOf(view.phase);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

const TITLED =
  /^(Mrs?|Ms|Miss|Dr|Doctor|Professor|Count|Countess|Baron|Lady|Lord|Sir|Madame?|Father|Aunt|Uncle)\.? \p{Lu}/u;

/** A name may bring its own, and one with a title, such as Lady Ash, takes none. */
export function the(name: string): string {
  return /^the /i.test(name) || TITLED.test(name) ? name : `the ${name}`;
}

/** For a monster, whose author may have said that its name is a proper one. */
export function theName({ name, proper }: { name: string; proper?: boolean | undefined }): string {
  return proper ? name : the(name);
}

export function aOrAn(name: string): string {
  return `${/^[aeiou]/i.test(name) ? 'an' : 'a'} ${name}`;
}

const PLURALS: readonly [RegExp, string][] = [
  [/([^su]s|dead|sheep|fish|spawn|folk|\P{L})$/iu, '$1'],
  [/(s|x|z|ch|sh)$/i, '$1es'],
  [/([^aeiou])y$/i, '$1ies'],
  [/(l|ar|ie|ea|\bkni|\bwi)fe?$/i, '$1ves'],
  [/(?<!hu|sha|talis)(m)an$/i, '$1en'],
  [/(child)$/i, '$1ren'],
  [/\b(m|l)ouse$/i, '$1ice'],
  [/\b(hero|echo)$/i, '$1es'],
];

/** Of a name that an author gave. In "Keeper of Keys" the first word takes it. */
export function pluralOf(name: string): string {
  const [head = '', ...rest] = name.split(' of ');
  const [ending, plural] = PLURALS.find(([ending]) => ending.test(head)) ?? [/$/, 's'];
  return [head.replace(ending, plural), ...rest].join(' of ');
}

export function bonusOf(points: number): string {
  return `a ${points < 0 ? 'penalty' : 'bonus'} of ${Math.abs(points)}`;
}
