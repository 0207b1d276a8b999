import {
  type Action,
  type ActionOf,
  type Figure,
  type FixField,
  type GameEvent,
  isColour,
  isSideless,
  isTrait,
  loosePileKey,
  splitOf,
  titleOf,
  type View,
} from '../rules/index.ts';
import { nameOfPack } from '../text/packs.ts';
import { stepsOf, turnIn, whoWins } from '../text/words.ts';
import type { Narrator } from './news.ts';
import { describeOption } from './prompts.ts';

const CARD_VERBS = {
  draw: 'draws',
  discard: 'discards',
  drop: 'drops',
  'pick-up': 'picks up',
  trade: 'gives',
};

/** A label for a button or an undo. With the view that the action is made in, it can say more. */
export function describeAction(n: Narrator, action: Action, view?: View): string {
  const who = 'figure' in action ? n.figure(action.figure) : '';
  const awaiting = view?.awaiting;
  const roller = awaiting?.kind === 'roll' ? n.figure(awaiting.by) : null;
  switch (action.type) {
    case 'advance':
      if (!view) return 'Done';
      return view.phase === 'setup' ? 'Set-up step' : `End of ${turnIn(view)}`;
    case 'roll':
      return roller ? `${roller} rolls ${action.total}` : `Roll of ${action.total}`;
    case 'box-roll':
      return roller ? `Box rolls for ${roller}` : 'Box roll';
    case 'choose': {
      const asked = awaiting?.kind === 'choice';
      return `Choice: ${asked ? describeOption(n, awaiting.purpose, action.option) : nameOption(n, action.option)}`;
    }
    case 'move':
      if (action.along) return `${nameOfPack(n, [action.figure, ...action.along])} to ${n.room(action.room)}`;
      return `${who} to ${n.room(action.room)}${action.carry ? ', carrying' : ''}`;
    case 'attack': {
      const means = action.weapon ? n.card(action.weapon) : titleOf(action.trait);
      return n.words.attack?.(n, action) ?? `${who} attacks ${n.figure(action.target)} with ${means}`;
    }
    case 'attempt': {
      const name = n.view.tasks?.find(({ id }) => id === action.task)?.name;
      return `${who}: ${name ?? titleOf(action.task)}${action.trait ? ` with ${titleOf(action.trait)}` : ''}`;
    }
    case 'use':
      return `${who} uses ${n.card(action.card)}`;
    case 'card':
      return `${who} ${CARD_VERBS[action.how]} ${n.card(action.card)}${action.to ? ` to ${n.figure(action.to)}` : ''}`;
    case 'trait':
      return `${who} ${action.steps < 0 ? 'loses' : 'gains'} ${Math.abs(action.steps)} ${titleOf(action.trait)}`;
    case 'damage':
      return `${who} takes ${action.points} ${action.kind} damage`;
    case 'declare':
      return n.words.declaration?.(n, action) ?? `${who} ${action.what}`;
    case 'declare-winner':
      if (isSideless(n.view)) return whoWins(n.view, action);
      return action.side === 'heroes' ? 'Heroes win' : 'Traitor wins';
    case 'amend':
      return 'The change';
    case 'fix':
      return `${describeFixed(n, action)} set to ${describeValue(n, action.field, action.value)}`;
    case 'add-room':
      return `Add ${action.name}`;
    case 'move-room':
      return `Move ${n.room(action.room)}`;
    case 'remove-room':
      return `Remove ${n.room(action.room)}`;
    case 'set-north':
      return `North of the ${action.floor} floor`;
    case 'set-link':
      return `${action.open ? 'Link' : 'Unlink'} ${action.rooms.map(n.room).join(' and ')}`;
    case 'set-house':
      return `House: ${action.board.name}`;
    case 'omen':
      return `${who} draws ${n.card(action.card)}`;
    case 'discover':
      return `${who} finds ${n.tiles?.get(action.tile)?.name ?? n.room(action.tile)}`;
    case 'pick-explorers':
      return action.explorers.length > 1 ? 'Picking explorers' : 'Picking an explorer';
    case 'stop-tracking':
      return `Dropping the ${action.what}`;
    case 'reveal':
      return 'The reveal';
  }
}

/** An option whose question is no longer known. */
function nameOption(n: Narrator, option: string): string {
  if (option.includes(':')) return stepsOf(splitOf(option));
  return n.cards.has(option) ? n.card(option) : n.room(option);
}

/** A step that was made earlier, for the log of an undo. */
export function describeStep(n: Narrator, action: Action, events: readonly GameEvent[]): string {
  if (action.type !== 'advance') return describeAction(n, action);
  return events.some(({ type }) => type === 'chore') ? 'a step of setting up' : 'the end of a turn';
}

/** The name of a value that can be fixed. */
export function describeFixed(n: Narrator, { field, of }: Pick<ActionOf<'fix'>, 'field' | 'of'>): string {
  const own = n.words.fixed?.(n, { field, ...(of && { of }) });
  if (own) return own;
  if (!of) return n.words.counters?.[field] ?? titleOf(field);
  if (field === 'card') return n.card(of);
  if (field === 'ruling') return titleOf(of.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`));
  return `${n.figure(of as Figure)} ${isTrait(field) ? `${titleOf(field)} step` : field}`;
}

export function describeValue(n: Narrator, field: FixField, value: string | number): string {
  if (typeof value === 'number') return `${value}`;
  if (isColour(value)) return n.figure(value);
  if (field === 'room') return n.room(value);
  const [, pile] = value.split('pile:');
  if (pile === undefined) return value.replaceAll('-', ' ');
  return pile === loosePileKey(n.view) ? 'a pile' : n.room(pile);
}
