import type { BaseSeeds, Team } from '../../../rules/index.ts';
import { keeperOf } from '../../../rules/secrets.ts';
import type { Names } from '../../../text/names.ts';
import { aOrAn, eitherOf, pluralOf, SHEET_NAMES, the, theName } from '../../../text/words.ts';
import { atHeadCount } from '../head-count.ts';
import { roomsPhrase } from '../phrases.ts';
import type { Group, HauntFile, Place } from '../types.ts';

/** The subject of a clause. "You" and "they" take a plural verb. */
export interface Who {
  name: string;
  plural?: boolean;
}

/** What a file's rules are written with: the head count, and what to call "you" and "the target" here. */
export interface Pen extends Pick<Names, 'room' | 'card'>, Pick<BaseSeeds, 'tiles'> {
  file: HauntFile;
  players: number;
  you: Who;
  target: Who;
  /** Inside a group: who was you outside it. */
  outer?: Who;
  inFight?: boolean;
  /** Another roll has been named since the one that "roll" means. */
  rollsAgain?: boolean;
  /** The side that it is written for. With none, anyone may read it. */
  reader?: Team | undefined;
}

export const YOU: Who = { name: 'you', plural: true };
export const THEY: Who = { name: 'they', plural: true };
export const TRAITOR: Who = { name: 'the traitor' };

const SINGULARS: Readonly<Record<string, string>> = { are: 'is', have: 'has', do: 'does', go: 'goes' };

/** "you take" or "the hero takes". Only the first word of `verb` agrees. */
export function does({ name, plural }: Who, verb: string): string {
  return `${name} ${plural ? verb : verb.replace(/^\w+/, (word) => SINGULARS[word] ?? `${word}s`)}`;
}

export function whose({ name }: Who): string {
  return name === YOU.name ? 'your' : name === THEY.name ? 'their' : name === 'it' ? 'its' : `${name}'s`;
}

export function nameIn(list: readonly { id: string; name: string }[], id: string): string {
  return list.find((part) => part.id === id)?.name ?? id;
}

/** A part's name in quotes, or only what it is if the name is the other side's secret. */
export function quotedFor({ reader }: Pen, name: string, secret: string | undefined, what: string): string {
  if (!secret || keeperOf(secret) === reader) return `"${name}"`;
  return `a certain ${what} on ${SHEET_NAMES[keeperOf(secret)]}`;
}

/** For a rule that is kept under this secret. */
export function keptPen(pen: Pen, secret: string | undefined): Pen {
  return secret ? { ...pen, reader: keeperOf(secret) } : pen;
}

export function kindName({ file }: Pen, kind: string): string {
  return nameIn([...file.monsters, ...(file.base?.kinds ?? [])], kind);
}

/** There is never more than one of them. */
export function isAlone({ file, players }: Pen, group: Group): boolean {
  if (group.of !== 'monsters') return group.of === 'traitor' || group.of === 'target';
  const most = file.monsters.find(({ id }) => id === group.kind)?.most;
  const coded = file.base?.kinds.find(({ id }) => id === group.kind);
  return (most ? atHeadCount(most, players) : coded?.figures.length) === 1;
}

/** One of a group, with no article. */
export function nounOf(pen: Pen, group: Group): string {
  if (group.of === 'monsters') return group.kind ? kindName(pen, group.kind) : 'monster';
  return { heroes: 'hero', explorers: 'explorer', traitor: 'traitor', target: 'target' }[group.of];
}

/** "a hero", "each Blot" or "the Scribe". */
export function oneOf(pen: Pen, group: Group, which?: 'each' | 'every' | 'that' | 'the'): string {
  if (group.of === 'target') return pen.target.name;
  const noun = nounOf(pen, group);
  const kind = pen.file.monsters.find(({ id }) => group.of === 'monsters' && id === group.kind);
  if (isAlone(pen, group)) return theName(kind ?? { name: noun });
  if (which === 'the') return the(noun);
  return which ? `${which} ${noun}` : aOrAn(noun);
}

export function severalOf(pen: Pen, group: Group): string {
  return pluralOf(nounOf(pen, group));
}

export function cardsPhrase({ card }: Pen, cards: readonly string[]): string {
  return eitherOf(cards.map((id) => the(card(id))));
}

/** Finishes "... in" or "... to". */
export function placePhrase(pen: Pen, place: Place): string {
  switch (place.at) {
    case 'rooms':
      return place.rooms.length > 1
        ? `${roomsPhrase(pen, place.rooms, 'and')}, one to each in turn`
        : roomsPhrase(pen, place.rooms);
    case 'here':
      return `${whose(pen.outer ?? pen.you)} room`;
    case 'traitor':
      return "the traitor's room";
    case 'chosen':
      if (pen.file.fromBook && !place.words) return 'a room that the book names';
      return `a room that the traitor picks${place.words ? ` (${place.words})` : ''}`;
  }
}
