import { distance, graphOf, type House, type Room, type Walker } from '../rules/index.ts';
import type { InGame } from './context.ts';

/** For sorting rooms by how far off they are. Those with no way to them come last, and tie. */
export function distancesFrom(p: InGame, house: House, from: string, walker: Walker): (room: Room) => number {
  const graph = graphOf(house, p.world.contents.tiles);
  return ({ id }) => Math.min(distance(graph, from, id, walker), graph.size);
}
