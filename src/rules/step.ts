import { checkFields, plainAction } from './action-fields.ts';
import type { Action, ActionOf } from './actions.ts';
import { amendRule } from './amend.ts';
import { boxRollRule, chooseRule, rollRule } from './answers.ts';
import type { StepResult } from './api.ts';
import { attemptRule } from './attempt.ts';
import { type ActionRule, draftOf, type GameContext } from './context.ts';
import { declareRule } from './declare.ts';
import { declareWinnerRule } from './ending.ts';
import { discoverRule } from './exploring/discovery.ts';
import { cardOrOmenRule, omenRule } from './exploring/omens.ts';
import { revealRule } from './exploring/revealing.ts';
import { pickExplorersRule, stopTrackingRule } from './exploring/tracking.ts';
import { attackRule } from './fight/attack.ts';
import { fixRule } from './fix.ts';
import { editRule } from './house/edits.ts';
import { moveRule } from './movement.ts';
import { useRule } from './pull.ts';
import { type Refusal, refuse } from './refusals.ts';
import { advanceRule } from './round.ts';
import { settle, shelveQuestion } from './settle.ts';
import { damageRule, traitRule } from './sheets/reports.ts';
import { quoted } from './values.ts';

const ACTION_RULES: { [Type in Action['type']]: ActionRule<ActionOf<Type>> } = {
  advance: advanceRule,
  roll: rollRule,
  'box-roll': boxRollRule,
  choose: chooseRule,
  move: moveRule,
  attack: attackRule,
  attempt: attemptRule,
  use: useRule,
  card: cardOrOmenRule,
  trait: traitRule,
  damage: damageRule,
  declare: declareRule,
  'declare-winner': declareWinnerRule,
  fix: fixRule,
  amend: amendRule,
  'add-room': editRule,
  'move-room': editRule,
  'remove-room': editRule,
  'set-north': editRule,
  'set-link': editRule,
  'set-house': editRule,
  omen: omenRule,
  discover: discoverRule,
  'pick-explorers': pickExplorersRule,
  'stop-tracking': stopTrackingRule,
  reveal: revealRule,
};

const ANSWERS: readonly Action['type'][] = ['roll', 'box-roll', 'choose'];
/** The cardboard is right, even about a game that the box thinks is over. */
const AFTER_THE_END: readonly Action['type'][] = ['fix', 'declare-winner'];

function ruleOf({ type }: Action): ActionRule<Action> {
  return ACTION_RULES[type];
}

/** For an action that the rules made themselves, whose fields have the right shapes. */
export function check(context: GameContext, action: Action): Refusal | undefined {
  if (context.game.ending && !AFTER_THE_END.includes(action.type))
    return refuse('game-over', 'The game is over.');
  const tooEarly = context.game.exploring && context.haunt.forbids(context, action);
  return tooEarly ?? ruleOf(action).check(context, action);
}

/** For whatever a caller gives as an action. */
export function checkGiven(context: GameContext, action: Action): Refusal | undefined {
  const type: unknown = action?.type;
  if (typeof type !== 'string' || !Object.hasOwn(ACTION_RULES, type)) {
    return refuse('bad-action', `There is no action of type ${quoted(type)}.`);
  }
  return checkFields(context.game, action) ?? check(context, action);
}

export function stepIn(context: GameContext, action: Action): StepResult {
  const refusal = checkGiven(context, action);
  if (refusal) return refusal;
  const draft = draftOf(context);
  if (!ANSWERS.includes(action.type)) shelveQuestion(draft);
  const plain = plainAction(action, [context.haunt.facts]);
  ruleOf(action).apply(draft, 'haunt' in action ? ({ ...plain, haunt: action.haunt } as Action) : plain);
  settle(draft);
  return { ok: true, game: draft.game, events: draft.events };
}
