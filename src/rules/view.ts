import { actingIn } from './acting.ts';
import { highestTotal, rollDue } from './answers.ts';
import type { Awaiting, FigureView, View, Viewer } from './api.ts';
import { factsOf, figuresOf, type GameContext, stateOf, tokenOf } from './context.ts';
import { winnersOf } from './ending.ts';
import { hauntChance } from './exploring/omens.ts';
import type { Exploring } from './exploring/state.ts';
import { fightUnderWay } from './fight/fight.ts';
import { type Figure, isOnBoard, type Trait } from './figures.ts';
import type { Game } from './game.ts';
import { movementOf } from './monster-movement.ts';
import { movesLeft } from './movement.ts';
import { choresShown, ruleOfPhase } from './round.ts';
import { briefFor, knows } from './secrets.ts';
import type { RuleId } from './seeds.ts';
import { ATTACKED } from './sheets/handling.ts';
import { printedValues } from './sheets/traits.ts';

function awaitingIn({ ending, asking, exploring }: Game): Awaiting {
  if (ending || !asking) return { kind: ending || exploring ? 'nothing' : 'advance' };
  const { question } = asking;
  if (question.kind === 'choice') {
    return { kind: 'choice', by: question.by, purpose: question.purpose, options: [...question.options] };
  }
  const { by, purpose, dice, optional } = question;
  return { kind: 'roll', by, purpose, dice, optional };
}

function traitsKnownTo(context: GameContext, monster: Figure, viewer: Viewer): FigureView['traits'] {
  const { traitsOf, traitSecret } = context.haunt;
  const traits = traitsOf(context, monster);
  if (!traitSecret) return traits;
  const isKnown = (trait: string): boolean =>
    knows(context.game, viewer, traitSecret(context, monster, trait as Trait));
  return Object.fromEntries(Object.entries(traits).filter(([trait]) => isKnown(trait)));
}

function figureView(context: GameContext, figure: Figure, isActing: boolean, viewer: Viewer): FigureView {
  const state = stateOf(context.game, figure);
  const { kind, side, status, room, sheet } = state;
  const { name, colour, shape } = tokenOf(context, figure);
  const view: FigureView = { name, colour, shape, kind, side, status };
  const [badge, onto] = [context.haunt.badges?.[status], context.haunt.takesAllOn?.(state)];
  if (badge) view.badge = badge;
  if (onto) view.takesAllOn = onto;
  if (room !== null && isOnBoard(state)) view.room = room;
  if (kind === 'monster') {
    view.traits = traitsKnownTo(context, figure, viewer);
    const facts = factsOf(context, figure);
    if (facts?.breed) view.breed = facts.breed;
    if (facts?.proper) view.proper = true;
  }
  if (sheet) {
    view.explorer = sheet.explorer;
    view.traits = printedValues(context.seeds, sheet);
    view.steps = { ...sheet.steps };
    view.items = [...sheet.items];
  }
  if (isActing) {
    const left = movesLeft(context, figure);
    if (left !== null) view.movesLeft = left;
    const movement = kind === 'monster' ? movementOf(context, figure) : undefined;
    if (movement !== undefined) view.movement = movement;
    view.attacked = state.marks.includes(ATTACKED);
  }
  return view;
}

/** A haunt's own ending for the traitor tells of a win by its rules, which this is not. */
const TIME_IS_UP = [
  'Somewhere in the house a clock strikes, and goes on striking. The heroes are still on their feet, but they have been too slow.',
  'One by one the doors swing shut. The house will keep its guests.',
];

function ruleIn(context: GameContext): RuleId {
  const { ending, asking } = context.game;
  if (ending) return ending.why === 'turn-limit' ? 'H7' : context.haunt.winRules[ending.side];
  return asking?.question.rule ?? ruleOfPhase(context);
}

/** What is being asked or played out at this moment. */
function addMoment(context: GameContext, view: View): void {
  const { game, haunt } = context;
  const { name, at, rolls } = game.phase;
  const chore = name === 'setup' && !game.asking ? haunt.chores[at] : undefined;
  if (chore) {
    const shown = choresShown(context);
    view.chore = { id: chore.id, number: shown.indexOf(at) + 1, of: shown.length };
  }
  const roll = rollDue(game);
  if (roll) view.roll = { min: 0, max: highestTotal(roll), trait: roll.trait };
  if (view.roll && roll?.extraDice) view.roll.extraDice = roll.extraDice;
  if (game.asking?.question.about) view.about = game.asking.question.about;
  const fight = fightUnderWay(game);
  if (fight) {
    const { figure, target, trait, weapon, attack } = fight;
    view.fight = { figure, target, trait, weapon, attack };
  }
  if (rolls.movement !== undefined) view.movement = rolls.movement;
}

function addExploring({ game }: GameContext, view: View, exploring: Exploring): void {
  const { omens, count, hauntDue, cardDue, picks } = exploring;
  const chance = hauntChance(count + (rollDue(game) ? 0 : 1));
  view.hauntDue = hauntDue;
  view.exploring = { ...structuredClone({ omens, cardDue, picks }), chance };
}

export function viewFor(context: GameContext, viewer: Viewer): View {
  const { game, haunt, seed } = context;
  const { ending, house, piles } = game;
  const acting = ending ? [] : actingIn(context);
  const figures: View['figures'] = {};
  for (const figure of figuresOf(game))
    figures[figure] = figureView(context, figure, acting.includes(figure), viewer);

  const view: View = {
    haunt: game.haunt,
    seats: [...game.seats],
    rulings: { ...game.rulings },
    houseRules: { ...game.houseRules },
    tracks: { house: house !== null, sheets: piles !== null },
    turn: game.turn,
    round: game.round,
    turnLimit: game.turnLimit,
    safeRounds: game.safeRounds,
    phase: ending ? 'over' : game.phase.name,
    acting,
    awaiting: awaitingIn(game),
    rule: ruleIn(context),
    figures,
    meters: [],
    winners: ending ? winnersOf(game) : [],
  };
  Object.assign(
    view,
    haunt.view(context, (secret) => knows(game, viewer, secret)),
  );
  if (haunt.facts.file) view.file = haunt.facts.file;
  if (house) view.house = house;
  if (game.exploring) addExploring(context, view, game.exploring);
  if (game.explored) view.explored = true;
  if (piles)
    view.piles = Object.fromEntries(Object.entries(piles).map(([room, cards]) => [room, [...cards]]));
  if (ending)
    view.ending = {
      ...ending,
      text: [...(ending.why === 'turn-limit' ? TIME_IS_UP : seed.endings[ending.side])],
    };
  else addMoment(context, view);
  const brief = briefFor(context, viewer);
  if (brief) view.brief = brief;
  return view;
}
