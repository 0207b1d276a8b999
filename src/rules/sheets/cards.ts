import { actingIn } from '../acting.ts';
import type { ActionOf } from '../actions.ts';
import { checkCard, checkMayAct, checkSheet } from '../checks.ts';
import { type ActionRule, type Draft, emit, type GameContext, nameOf, stands, stateOf } from '../context.ts';
import type { CardMove } from '../events.ts';
import { type Colour, type Figure, titleOf } from '../figures.ts';
import { type Refusal, refuse } from '../refusals.ts';
import type { Card, RuleId } from '../seeds.ts';
import { quoted } from '../values.ts';
import { checkUnhandled, markHandled, usesItems } from './handling.ts';
import { reclaim } from './left-behind.ts';
import { notedOverTop, noteOverTop, stepsOverTop } from './over-top.ts';
import { holderOf, lift, pileIn, pileWith, setItems, setPile } from './piles.ts';
import { changeTraits } from './traits.ts';

type CardAction = ActionOf<'card'>;

/** For each way of moving a card that counts as the turn's one thing with it, who does it. */
const HANDLER: Partial<Record<CardMove, 'from' | 'to'>> = {
  drop: 'from',
  trade: 'from',
  'pick-up': 'to',
  steal: 'to',
  fetch: 'to',
};

/** Every card that an explorer holds. Empty without sheets. */
export function cardsOf({ game, seeds }: GameContext, figure: Figure): Card[] {
  return (stateOf(game, figure).sheet?.items ?? []).flatMap((card) => seeds.cards.get(card) ?? []);
}

/** The cards that do something for their holder. */
export function workingCards(context: GameContext, figure: Figure): Card[] {
  return usesItems(context, figure) ? cardsOf(context, figure) : [];
}

/** Without sheets the box takes the players' word for it. */
export function checkHolds(context: GameContext, figure: Figure, card: string): Refusal | undefined {
  const { game, seeds } = context;
  if (stateOf(game, figure).sheet?.items.includes(card) !== false) return undefined;
  return refuse(
    'card-not-held',
    `${nameOf(context, figure)} does not hold the ${seeds.cards.get(card)?.name}.`,
    'B11',
  );
}

/** B11: a card takes its traits with it. */
export function moveCard(draft: Draft, card: string, to: Colour | null, how: CardMove, rule: RuleId): void {
  const { game } = draft;
  const { onGain, onLose } = draft.seeds.cards.get(card) as Card;
  const from = holderOf(game, card) ?? null;
  const pile = how === 'drop' ? stateOf(game, from as Colour).room : (pileWith(game, card) ?? null);
  const noted = from ? notedOverTop(stateOf(game, from), card) : {};
  lift(game, card);
  if (how === 'drop') setPile(game, pile, [...pileIn(game, pile), card]);
  if (to) setItems(stateOf(game, to), [...(stateOf(game, to).sheet?.items ?? []), card]);
  const handler = HANDLER[how] && { from, to }[HANDLER[how]];
  if (handler) markHandled(stateOf(game, handler), card);
  emit(draft, rule, { type: 'card-moved', card, how, from, to, room: game.house ? pile : null });

  const death = { cause: 'card', by: null, rule: 'B11' } as const;
  if (from && onLose && stands(game, from) && usesItems(draft, from))
    changeTraits(draft, from, onLose, death, noted);
  if (!to || !onGain || !usesItems(draft, to) || reclaim(stateOf(game, to), card)) return;
  const overTop = stepsOverTop(stateOf(game, to), onGain);
  noteOverTop(stateOf(game, to), card, overTop);
  changeTraits(draft, to, onGain, death, overTop);
}

function checkTrade(context: GameContext, { figure, to }: CardAction, card: Card): Refusal | undefined {
  const { game } = context;
  const other = to as Colour;
  if (other === figure) return refuse('bad-action', 'A trade takes two explorers.');
  if (!card.tradable || card.kind !== 'item')
    return refuse('card-stays', `The ${card.name} cannot be traded.`, 'B11');
  if (stateOf(game, figure).room !== stateOf(game, other).room) {
    return refuse(
      'not-in-room',
      `${nameOf(context, figure)} and ${titleOf(other)} are not in one room.`,
      'B11',
    );
  }
  return checkMayAct(context, actingIn(context).includes(other) ? other : figure);
}

function checkHow(context: GameContext, action: CardAction, card: Card): Refusal | undefined {
  const { game } = context;
  const { figure, how } = action;
  switch (how) {
    case 'draw': {
      const holder = holderOf(game, card.id);
      if (!holder && pileWith(game, card.id) === undefined) return undefined;
      const where = holder ? `with ${titleOf(holder)}` : 'in a pile';
      return refuse('card-in-play', `The ${card.name} is already ${where}.`, 'B11');
    }
    case 'discard':
      return checkHolds(context, figure, card.id);
    case 'drop':
      if (!card.droppable) return refuse('card-stays', `The ${card.name} cannot be dropped.`, 'B11');
      return checkHolds(context, figure, card.id) ?? checkMayAct(context, figure);
    case 'pick-up': {
      // A pile from before the house was tracked may lie anywhere.
      const piles = [stateOf(game, figure).room, null];
      if (piles.some((room) => pileIn(game, room).includes(card.id))) return checkMayAct(context, figure);
      return refuse(
        'card-not-here',
        `The ${card.name} is not in a pile where ${nameOf(context, figure)} stands.`,
        'B11',
      );
    }
    case 'trade':
      return checkHolds(context, figure, card.id) ?? checkTrade(context, action, card);
    default:
      return refuse(
        'bad-action',
        `A card is drawn, discarded, dropped, picked up or traded, not ${quoted(how)}.`,
      );
  }
}

export const cardRule: ActionRule<CardAction> = {
  check(context: GameContext, action: CardAction): Refusal | undefined {
    return (
      checkSheet(context, action.figure) ??
      checkCard(context, action.card) ??
      (action.how === 'trade' ? checkSheet(context, action.to as Colour) : undefined) ??
      context.haunt.forbids(context, action) ??
      checkHow(context, action, context.seeds.cards.get(action.card) as Card) ??
      (HANDLER[action.how] && checkUnhandled(context, action.figure, action.card))
    );
  },
  apply(draft: Draft, { how, figure, card, to }: CardAction): void {
    const taker = { draw: figure, 'pick-up': figure, trade: to, drop: null, discard: null }[how];
    moveCard(draft, card, taker ?? null, how, 'B11');
  },
};
