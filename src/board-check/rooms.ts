import { type House, hostOf, plainRoutes, type Room } from '../rules/index.ts';
import { SIDE_WORDS } from '../text/rooms.ts';
import { type BoardFinding, called, someOf, theFigure } from './finding.ts';
import type { RoomNeed } from './needs.ts';
import { addedRooms, type Opening, roomIn, roomsNamed } from './opening.ts';

function whereLaid(house: House, room: Room): string {
  const laid = hostOf(house, room);
  return laid ? `${SIDE_WORDS[laid.side]} ${called(laid.host)}` : `on the ${room.floor} floor`;
}

function added(opening: Opening): BoardFinding[] {
  return addedRooms(opening).map((room) => ({
    gravity: 'warning',
    cause: `The haunt needs the ${room.name}, which the board lacks. The box adds it as room ${room.number}, ${whereLaid(opening.house, room)}.`,
    remedy: 'Lay that tile too, which is in the kit, or draw it on the board where you want it.',
    rooms: [room.id],
  }));
}

function missing(opening: Opening, { rooms, addedTo, holds }: RoomNeed): BoardFinding[] {
  if (rooms.some((id) => opening.graph.has(id))) return [];
  const figure = holds && opening.view.figures[holds];
  const isAdded = addedTo.length > 0;
  // A figure that is given a start of its own does without a room that the box would not add.
  if (!isAdded && holds && opening.setup.board?.start[holds]) return [];
  const wanted = roomsNamed(opening, rooms);
  const where = `on the ${addedTo.join(' or ')} floor`;
  const why = isAdded ? `and there is no open door ${where} to add it at` : 'which the board lacks';
  const instead = figure?.room
    ? ` So ${theFigure(figure)} starts in ${called(roomIn(opening, figure.room))}.`
    : '';
  const otherwise = isAdded
    ? `, or give a room ${where} a door that leads nowhere yet`
    : figure && `, or mark a start for ${theFigure(figure)}`;
  return [
    {
      gravity: 'warning',
      cause: `The haunt needs ${wanted}, ${why}.${instead}`,
      remedy: `Draw ${wanted} on the board${otherwise ?? ''}.`,
      rooms: figure?.room ? [figure.room] : [],
    },
  ];
}

function floorless({ view, house, rules, game }: Opening): BoardFinding[] {
  const { figures } = rules.hauntIn(game).facts;
  return figures.flatMap(({ id, name, floor }): BoardFinding[] => {
    if (!floor || view.figures[id]?.status !== 'waiting') return [];
    const isEmpty = !house.rooms.some((room) => room.floor === floor);
    return [
      {
        gravity: 'warning',
        cause: isEmpty
          ? `The ${floor} floor has no rooms, so the ${name} never appears.`
          : `The ${floor} floor has no empty room, so the ${name} waits until one is free.`,
        remedy: `Draw ${isEmpty ? 'some rooms' : 'another room'} on the ${floor} floor.`,
        rooms: [],
      },
    ];
  });
}

/** A chute leads down, and nothing leads back. */
function traps(opening: Opening): BoardFinding[] {
  const { graph, heroes } = opening;
  const start = heroes[0]?.room;
  if (start === undefined) return [];
  const reached = [...plainRoutes(graph, start, 'explorer').keys()];
  const below = [...graph.values()].flatMap(({ slidesTo }) => slidesTo ?? []);
  const from = graph.get(start)?.slidesTo ?? start;
  return below
    .filter((room) => reached.includes(room) && !plainRoutes(graph, room, 'explorer').has(from))
    .map((room) => ({
      gravity: 'warning',
      cause: `A hero who slides down to ${called(roomIn(opening, room))} can never get back.`,
      remedy: 'Draw stairs or a secret passage from there to the rest of the house.',
      rooms: [room],
    }));
}

function unstarted({ setup, heroes, graph }: Opening): BoardFinding[] {
  const start = setup.board?.start ?? {};
  const rooms = [...new Set(heroes.filter(({ id }) => !start[id] && !start.heroes).map(({ room }) => room))];
  if (rooms.length === 0) return [];
  const names = rooms.map((id) => called(graph.get(id)?.room as Room));
  return [
    {
      gravity: 'note',
      cause: `The board gives the heroes no start, so a booth puts them in ${someOf(names)}.`,
      remedy: 'To choose for yourself, mark a room as the heroes’ start.',
      rooms,
    },
  ];
}

export function roomFindings(opening: Opening, needs: readonly RoomNeed[]): BoardFinding[] {
  return [
    ...added(opening),
    ...needs.flatMap((need) => missing(opening, need)),
    ...floorless(opening),
    ...traps(opening),
    ...unstarted(opening),
  ];
}
