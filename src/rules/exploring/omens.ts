import type { ActionOf } from '../actions.ts';
import { checkCard, checkFigure, checkNothingOwed } from '../checks.ts';
import { type ActionRule, askRoll, type Draft, emit, type GameContext, next, stateOf } from '../context.ts';
import { chancesOf, HAUNT_ROLL_DICE, hauntStarts, totalOf } from '../dice.ts';
import { type Colour, titleOf } from '../figures.ts';
import type { Question } from '../game.ts';
import { type Refusal, refuse } from '../refusals.ts';
import type { BaseSeeds, Card } from '../seeds.ts';
import { cardRule, moveCard } from '../sheets/cards.ts';
import { holderOf, pileWith } from '../sheets/piles.ts';
import { taskKind } from '../tasks.ts';
import { checkExploring, exploringIn, note } from './progress.ts';

type DrawOmen = ActionOf<'omen'>;

export function omenCards(cards: BaseSeeds['cards']): Card[] {
  return [...cards.values()].filter(({ deck }) => deck === 'omen');
}

/** B10: from 0 to 1, for a roll against so many omens. */
export function hauntChance(omens: number): number {
  const chances = chancesOf(HAUNT_ROLL_DICE);
  const starting = chances.filter((_, total) => hauntStarts(total, omens));
  return starting.length === chances.length ? 1 : totalOf(starting);
}

export const hauntRollTask = taskKind<{ figure: Colour }>('haunt-roll', {
  run: (_: Draft, { figure }: { figure: Colour }): Question =>
    askRoll(figure, 'haunt', 'B10', HAUNT_ROLL_DICE),
  rolled(draft: Draft, { figure }: { figure: Colour }, total: number): void {
    const omens = exploringIn(draft).count;
    const starts = hauntStarts(total, omens);
    note(draft, { hauntDue: starts });
    emit(draft, 'B10', { type: 'haunt-rolled', figure, total, omens, starts });
  },
});

/** One that a sheet already holds may still be counted for its holder. */
function checkUndrawn(context: GameContext, { figure, card }: DrawOmen): Refusal | undefined {
  const { game, seeds } = context;
  const { name, deck } = seeds.cards.get(card) as Card;
  if (deck !== 'omen') return refuse('not-an-omen', `The ${name} is an item, and no omen.`, 'B10');
  const holder = holderOf(game, card);
  const drawer = exploringIn(context).omens.find((omen) => omen.card === card)?.figure;
  if (drawer) return refuse('omen-drawn', `${titleOf(drawer)} has drawn the ${name} already.`, 'B10');
  if ((holder ?? figure) === figure && pileWith(game, card) === undefined) return undefined;
  return refuse(
    'omen-drawn',
    `The ${name} is already ${holder ? `with ${titleOf(holder)}` : 'in a pile'}.`,
    'B10',
  );
}

export const omenRule: ActionRule<DrawOmen> = {
  check(context: GameContext, action: DrawOmen): Refusal | undefined {
    const refusal =
      checkExploring(context) ??
      checkFigure(context, action.figure) ??
      checkCard(context, action.card) ??
      checkUndrawn(context, action) ??
      checkNothingOwed(context);
    if (refusal || !exploringIn(context).hauntDue) return refusal;
    return refuse('haunt-due', 'The haunt has begun. Reveal it first.', 'B10');
  },
  apply(draft: Draft, { figure, card }: DrawOmen): void {
    const { game } = draft;
    const { omens, count } = exploringIn(draft);
    const omen = { card, figure, room: stateOf(game, figure).room };
    // A fix may have counted this one already.
    const out = Math.min(count + 1, omenCards(draft.seeds.cards).length);
    note(draft, { omens: [...omens, omen], count: out, cardDue: null });
    emit(draft, 'B10', { type: 'omen-drawn', ...omen, omens: out });
    if (game.piles && !holderOf(game, card)) moveCard(draft, card, figure, 'draw', 'B11');
    next(draft, hauntRollTask.of({ figure }));
  },
};

/** Undefined for any draw that does not count: an item's, an omen's second, or one after the roll has come up. */
function omenDrawnBy(
  { game, seeds }: GameContext,
  { how, figure, card }: ActionOf<'card'>,
): DrawOmen | undefined {
  const { exploring } = game;
  if (!exploring || exploring.hauntDue || how !== 'draw' || seeds.cards.get(card)?.deck !== 'omen')
    return undefined;
  return exploring.omens.some((omen) => omen.card === card) ? undefined : { type: 'omen', figure, card };
}

/** B10: before the haunt an omen is counted, and rolled for, however it is reported. */
export const cardOrOmenRule: ActionRule<ActionOf<'card'>> = {
  check(context: GameContext, action: ActionOf<'card'>): Refusal | undefined {
    const omen = omenDrawnBy(context, action);
    return cardRule.check(context, action) ?? (omen && omenRule.check(context, omen));
  },
  apply(draft: Draft, action: ActionOf<'card'>): void {
    const omen = omenDrawnBy(draft, action);
    if (omen) omenRule.apply(draft, omen);
    else cardRule.apply(draft, action);
  },
};
