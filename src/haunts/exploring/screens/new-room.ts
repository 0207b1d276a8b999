import type { InGame } from '../../../panel/context.ts';
import { distancesFrom } from '../../../panel/distances.ts';
import { act, type Option, open, type Reaction, refuse } from '../../../panel/page.ts';
import { snugIndexPage } from '../../../panel/widgets/index-page.ts';
import { listPage, pickOne } from '../../../panel/widgets/list.ts';
import {
  bestTurnings,
  COMPASS,
  type Colour,
  type House,
  headingOf,
  openDoors,
  type Room,
  type Side,
  sideFacing,
  type Tile,
  tilesLeftFor,
  titleOf,
  turnSide,
} from '../../../rules/index.ts';
import { lcdName } from '../../../text/lcd.ts';
import { capitalised, listOf } from '../../../text/words.ts';

/** The keys after these are for another door, and for omens. */
const NEAR_DOORS = 5;

interface Door {
  host: Room;
  side: Side;
}

function turn(p: InGame, figure: Colour, { host, side }: Door, tile: Tile): Reaction {
  const house = p.view.house as House;
  const north = house.north[host.floor];
  const options = bestTurnings(house, tile, host, side).map((doors) => {
    const others = doors.filter((door) => door !== turnSide(side, 2)).map((door) => headingOf(door, north));
    return {
      label: capitalised(listOf(others)),
      pick: () => act({ type: 'discover', figure, tile: tile.id, from: host.id, door: side, doors }),
    };
  });
  const title = tile.doors.length > 2 ? 'Other doors face?' : 'Other door faces?';
  return pickOne(p, [title, 'Leads on?'], options, 'Besides the door that you came in by.');
}

function pickTile(p: InGame, figure: Colour, door: Door): Reaction {
  const tiles = tilesLeftFor(p.view.house as House, door.host.floor, p.world.contents.tiles.values());
  if (tiles.length === 0) return refuse(p.say(['No tile is left for\nthat floor.', 'No tile left']));
  const options = tiles.map((tile) => ({
    // In full, since a shorter form may begin with another letter than the tile does.
    label: lcdName(tile.name),
    pick: () => turn(p, figure, door, tile),
  }));
  return open(snugIndexPage(p, ['Which tile?', 'Tile?'], options));
}

/** In the order of the compass. */
function doorsOf(house: House, host: Room): Door[] {
  const unopened = openDoors(house, host);
  return COMPASS.map((heading) => sideFacing(heading, house.north[host.floor]))
    .filter((side) => unopened.includes(side))
    .map((side) => ({ host, side }));
}

/** Every room, the nearest first. */
export function roomsAround(p: InGame, house: House, here: string): Room[] {
  const away = distancesFrom(p, house, here, 'explorer');
  return house.rooms.toSorted((a, b) => away(a) - away(b));
}

/** The box is told of rooms and not of walks, so the finder may have left by any door. The nearest come first. */
export function doorOptions(p: InGame, figure: Colour): Option[] {
  const house = p.view.house as House;
  const here = p.view.figures[figure]?.room ?? '';
  const optionOf = (door: Door, named: boolean): Option => {
    const { floor, id } = door.host;
    const way = titleOf(headingOf(door.side, house.north[floor]));
    const narrow = `${way.charAt(0)} ${p.roomWithin(id, p.width - 4)}`;
    return {
      label: named ? [`${way} of ${p.room(id)}`, narrow] : way,
      pick: () => pickTile(p, figure, door),
    };
  };
  const doors = roomsAround(p, house, here).flatMap((host) => doorsOf(house, host));
  const near = doors.slice(0, NEAR_DOORS).map((door) => optionOf(door, door.host.id !== here));
  const far = doors.slice(NEAR_DOORS).map((door) => optionOf(door, true));
  const help = 'The nearest doors come first. The big button shows more.';
  const pick = (): Reaction => open(listPage(p, 'Door?', far, help));
  return far.length > 0 ? [...near, { key: NEAR_DOORS + 1, label: 'Another door', pick }] : near;
}
