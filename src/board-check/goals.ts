import { movesBetween, NO_WAY } from '../bots/outlook.ts';
import { MAX_DICE, plainRoutes, TOP_FACE, type Trait, titleOf } from '../rules/index.ts';
import { count } from '../text/words.ts';
import { type BoardFinding, called, theFigure } from './finding.ts';
import type { BoardNeeds, Goal } from './needs.ts';
import { type Opening, roomIn, roomsNamed, type Standing } from './opening.ts';

const ON_FOOT = { kind: 'explorer' } as const;

/** A monster that goes where it likes can be met in any room that it can get to. Its own comes first. */
export function meeting({ graph }: Opening, monster: Standing): Goal {
  const { room, traits } = monster;
  const rooms = traits?.speed ? [...plainRoutes(graph, room, 'monster').keys()] : [room];
  return { name: theFigure(monster), rooms, turns: 1 };
}

export function waysOf(opening: Opening, needs: BoardNeeds): Goal[][] {
  return needs.waysToWin?.(opening) ?? [opening.monsters.map((monster) => meeting(opening, monster))];
}

/** The first round in which a hero could be in one of these rooms. */
function arrival(opening: Opening, hero: Standing, rooms: readonly string[]): number {
  const moves = rooms
    .map((room) => movesBetween(opening, ON_FOOT, hero.room, room))
    .filter((each) => each < NO_WAY);
  return Math.max(1, Math.ceil(Math.min(...moves) / (hero.traits?.speed || 1)));
}

/** The round by which heroes who arrive in these rounds have had this many turns between them. */
function roundOfTurn(arrivals: readonly number[], turns: number): number {
  let round = Math.min(...arrivals);
  const turnsBy = (last: number): number => arrivals.reduce((sum, at) => sum + Math.max(0, last - at + 1), 0);
  while (Number.isFinite(round) && turnsBy(round) < turns) round++;
  return round;
}

function fewestRoundsFor(opening: Opening, way: readonly Goal[]): number {
  if (way.length === 0) return 1;
  const arrivals = (goal: Goal): number[] => opening.heroes.map((hero) => arrival(opening, hero, goal.rooms));
  const begins = Math.min(...way.filter(({ isLater }) => !isLater).flatMap(arrivals));
  const turns = way.reduce((sum, goal) => sum + goal.turns, 0);
  const together = begins + Math.ceil(turns / opening.heroes.length) - 1;
  const apart = way.map((goal) => Math.max(goal.round ?? 1, roundOfTurn(arrivals(goal), goal.turns)));
  return Math.max(together, ...apart);
}

/** The earliest round in which the heroes could win, if every roll came off. Infinity if they never could. */
export function fewestRounds(opening: Opening, needs: BoardNeeds): number {
  return Math.min(...waysOf(opening, needs).map((way) => fewestRoundsFor(opening, way)));
}

/** Cards change hands, so the best weapon counts for the best hero. */
function bestTotal({ heroes, rules }: Opening, trait: Trait, isAttack: boolean): number {
  const weapons = heroes.flatMap(({ items = [] }) =>
    items.flatMap((id) => rules.seeds.cards.get(id)?.weapon ?? []),
  );
  const extra = Math.max(
    0,
    ...weapons.map((weapon) => (isAttack && weapon.trait === trait ? weapon.dice : 0)),
  );
  return TOP_FACE * Math.min(MAX_DICE, Math.max(...heroes.map(({ traits }) => traits?.[trait] ?? 0)) + extra);
}

type Obstacle = Omit<BoardFinding, 'gravity'>;

function obstacleTo(opening: Opening, { name, rooms, places = 1, roll }: Goal): Obstacle[] {
  const { graph, heroes } = opening;
  const [laid, lacking] = [true, false].map((isThere) => rooms.filter((id) => graph.has(id) === isThere)) as [
    string[],
    string[],
  ];
  if (laid.length < places) {
    const takes =
      places > 1
        ? `${places} of its rooms for ${name}, and the house has ${laid.length}`
        : `a room for ${name}, and the house has none`;
    const remedy = `Draw ${roomsNamed(opening, lacking) || 'one'} on the board.`;
    return [{ cause: `It takes ${takes}.`, remedy, rooms: laid }];
  }
  const cutOff = laid.filter((id) => heroes.every((hero) => arrival(opening, hero, [id]) === Infinity));
  const [[hero], [room]] = [heroes, cutOff];
  if (hero && room && laid.length - cutOff.length < places) {
    const [from, to] = [hero.room, room].map((id) => called(roomIn(opening, id)));
    return [
      {
        cause: `No hero can reach ${name}: no way leads from ${from} to ${to}.`,
        remedy: 'Join the two with doors that meet, stairs or a secret passage.',
        rooms: [room],
      },
    ];
  }
  if (!roll) return [];
  const best = Math.max(...roll.traits.map((trait) => bestTotal(opening, trait, roll.isAttack)));
  if (best >= roll.atLeast) return [];
  const traits = roll.traits.map(titleOf).join(' or ');
  return [
    {
      cause: `It takes a ${traits} roll of ${roll.atLeast} for ${name}, and no hero has the dice for that.`,
      remedy: `Give a hero more ${traits}${roll.rule ? `, or lower the house rule ${roll.rule}` : ''}.`,
      rooms: [],
    },
  ];
}

function shortOfTime(opening: Opening, needs: BoardNeeds, fewest: number): Obstacle[] {
  const [ours, theirs] = [opening.view.turnLimit ?? Infinity, needs.lastRound?.(opening) ?? Infinity];
  const need = `the heroes need ${fewest} even if every roll comes off`;
  if (fewest > theirs) {
    const remedy = 'Start the heroes nearer to their goals, or join the rooms by a shorter way.';
    return [{ cause: `The haunt leaves ${count(theirs, 'round')}, and ${need}.`, remedy, rooms: [] }];
  }
  const remedy = 'Make the game longer (turnLimit), or start the heroes nearer to their goals.';
  return fewest > ours
    ? [{ cause: `The game stops after ${count(ours, 'round')}, and ${need}.`, remedy, rooms: [] }]
    : [];
}

/** What shuts one way to win is a warning while another is open. */
export function goalFindings(opening: Opening, needs: BoardNeeds): BoardFinding[] {
  const ways = waysOf(opening, needs);
  const obstacles = ways.map((way) => way.flatMap((goal) => obstacleTo(opening, goal)));
  const open = ways.filter((_, at) => obstacles[at]?.length === 0);
  const graded = (gravity: BoardFinding['gravity'], found: Obstacle[]): BoardFinding[] =>
    found.map((obstacle) => ({ gravity, ...obstacle }));
  if (open.length === 0) return graded('unwinnable', obstacles.flat());
  const fewest = Math.min(...open.map((way) => fewestRoundsFor(opening, way)));
  return [
    ...graded('unwinnable', shortOfTime(opening, needs, fewest)),
    ...graded('warning', obstacles.flat()),
  ];
}
