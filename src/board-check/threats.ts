import { distance, type Room, startersIn, TOP_FACE, type View } from '../rules/index.ts';
import { type BoardFinding, called, theFigure } from './finding.ts';
import { type Opening, openingOf, type Placers, roomIn, type Standing } from './opening.ts';

/** Each costs a game's set-up. */
const ROOMS_TRIED = 4;

interface Threat {
  monster: Standing;
  room: string;
}

function movesTo({ graph }: Opening, monster: Pick<Standing, 'room'>, room: string): number {
  return distance(graph, monster.room, room, 'monster');
}

/** The game as its first turn opens, with no rule of ours to spare anyone. */
function firstTurn({ rules, game }: Opening): View {
  for (let now = { ...game, safeRounds: 0 }; ; ) {
    const view = rules.view(now, 'public');
    const isForced = view.awaiting.kind === 'roll' && !view.awaiting.optional && view.phase !== 'monsters';
    if (view.phase !== 'setup' && !isForced) return view;
    const result = rules.step(now, { type: isForced ? 'box-roll' : 'advance' });
    if (!result.ok) return view;
    now = result.game;
  }
}

/** A room that may kill whoever stays in it for round 1, or where a monster strikes before any hero's turn. */
function threatsIn(opening: Opening): Threat[] {
  const { view, heroes, monsters } = opening;
  const first = firstTurn(opening);
  return [...new Set(heroes.map(({ room }) => room))].flatMap((room) => {
    const isDeadly = Object.hasOwn(view.risk ?? {}, room) && view.risk?.[room];
    const hasKilled = heroes.some((hero) => hero.room === room && first.figures[hero.id]?.status === 'dead');
    const isThreat = (monster: Standing): boolean => {
      if (isDeadly) return roomIn(opening, monster.room).floor === roomIn(opening, room).floor;
      if (hasKilled) return monster.room === room;
      return (
        first.phase === 'monsters' &&
        movesTo(opening, monster, room) <= TOP_FACE * (monster.traits?.speed ?? 0)
      );
    };
    const [monster] = monsters
      .filter(isThreat)
      .sort((a, b) => movesTo(opening, a, room) - movesTo(opening, b, room));
    return monster ? [{ monster, room }] : [];
  });
}

/** A start on its own floor from which it does no such harm, if a board can give it one. */
function saferStart(placers: Placers, opening: Opening, { monster, room }: Threat): Room | undefined {
  const { setup, house, rules } = opening;
  if (!startersIn(rules.haunts).includes(monster.id)) return undefined;
  const moves = ({ id }: Room): number => movesTo(opening, { room: id }, room);
  const isSafe = ({ id }: Room): boolean => {
    const start = { ...setup.board?.start, [monster.id]: id };
    const moved = openingOf(placers, { ...setup, board: { ...house, start } });
    return threatsIn(moved).every((threat) => threat.monster.id !== monster.id);
  };
  return opening.drawn.rooms
    .filter((each) => each.floor === roomIn(opening, monster.room).floor && moves(each) < Infinity)
    .toSorted((a, b) => moves(b) - moves(a))
    .slice(0, ROOMS_TRIED)
    .find(isSafe);
}

export function threatFindings(placers: Placers, opening: Opening): BoardFinding[] {
  // Where the traitor is free to put a monster, that is a move in the game and no fault of the board.
  const threats = threatsIn(opening).filter(({ monster }) => !opening.chosen.has(monster.id));
  return threats.map((threat) => {
    const { monster, room } = threat;
    const where = monster.room === room ? 'the heroes’ own room' : called(roomIn(opening, monster.room));
    const isDrawn = opening.setup.board?.start[monster.id] !== undefined;
    const spared =
      opening.view.safeRounds > 0 ? ' At a booth, only our rule for the first round spares them.' : '';
    const safer = saferStart(placers, opening, threat);
    return {
      gravity: 'warning',
      cause: `${isDrawn ? 'The board starts' : 'The haunt starts'} ${theFigure(monster)} in ${where}. In round 1 it can kill heroes who have not moved from ${called(roomIn(opening, room))}.${spared}`,
      remedy: safer
        ? `Start it in ${called(safer)}, or start the heroes further off.`
        : 'Start the heroes further off, or draw more rooms between them.',
      rooms: [...new Set([monster.room, room])],
    };
  });
}
