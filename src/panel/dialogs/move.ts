import { isDeadly } from '../../narration/dooms.ts';
import { type Figure, isColour, type Room } from '../../rules/index.ts';
import type { Text } from '../../text/display.ts';
import { fitting } from '../../text/layout.ts';
import { buttonRow } from '../../text/pages.ts';
import { count } from '../../text/words.ts';
import type { InGame } from '../context.ts';
import { distancesFrom } from '../distances.ts';
import { act, BACK, open, type Page, type Reaction } from '../page.ts';
import { yesOrNo } from '../widgets/list.ts';
import { roomPage } from '../widgets/rooms.ts';
import { explorerPage } from './explorer.ts';
import { offered } from './offered.ts';

/** For a player who does not know the rules. They are told how far they may go, and asked before going further. */
interface MoveGuide {
  reach: readonly string[];
  /** For WHY?. */
  tip: string;
  /** What 0 opens, in place of the whole sheet. */
  cards(): Page;
}

/** Where a figure stopped. Any room may be typed, so that the rules can say why not. */
export function movePage(p: InGame, figure: Figure, guide?: MoveGuide): Page {
  const rooms = p.view.house?.rooms ?? [];
  const moves = offered(p, 'move').filter((move) => move.figure === figure);
  const reach = guide?.reach ?? moves.map(({ room }) => room);
  const listed = rooms.filter(({ id }) => reach.includes(id));
  const isHero = p.view.figures[figure]?.status === 'hero';
  const who = p.loud(figure);
  const go = (room: string): Reaction => {
    const alone = (): Reaction => act({ type: 'move', figure, room });
    const carrying = moves.find((move) => move.room === room && move.carry);
    return carrying ? open(yesOrNo(p, `Carry the ${p.words.carried}?`, () => act(carrying), alone)) : alone();
  };
  const picked = ({ id }: Room): Reaction => {
    if (guide && id === p.view.figures[figure]?.room)
      return { do: 'send', commands: [], say: `${who} stays` };
    return guide && !reach.includes(id) ? open(tooFarPage(p, who, () => go(id))) : go(id);
  };
  const sheet = !guide && isColour(figure) && p.view.tracks.sheets;
  const title = guide ? howFar(p, figure) : fitting(p.width, `${who} stops in?`, `${who} to?`, who);
  const page = roomPage(p, {
    title: sheet && !p.wide ? `${who} (0 card)` : title,
    rooms,
    listed: guide || listed.length > 0 ? listed : rooms,
    nearest: () => nearestFirst(p, figure, listed),
    isFatal: ({ id }) => isHero && isDeadly(p, id),
    zero: sheet ? { label: 'Cards and traits', pick: () => open(explorerPage(p, figure)) } : undefined,
    picked,
  });
  return guide ? withGuide(p, figure, page, guide) : page;
}

/** Those in reach, where the box knows how far the figure goes. Short names go together, to share a row. */
export function nearestFirst(p: InGame, figure: Figure, rooms: readonly Room[]): Room[] {
  const { house, figures } = p.view;
  const from = figures[figure]?.room;
  if (!house || !from) return [];
  const costs = p.game.costs(figure);
  const distanceTo = distancesFrom(p, house, from, isColour(figure) ? 'explorer' : 'monster');
  const away = (room: Room): number => costs.get(room.id) ?? distanceTo(room);
  return rooms
    .filter(({ id }) => costs.size === 0 || costs.has(id))
    .sort((a, b) => away(a) - away(b) || a.name.length - b.name.length);
}

function howFar(p: InGame, figure: Figure): string {
  const [who, left] = [p.loud(figure), p.view.figures[figure]?.movesLeft ?? 0];
  return fitting(p.width, `${who}: up to ${count(left, 'room')}`, `${who}: ${count(left, 'move')}`);
}

function tooFarPage(p: InGame, who: string, go: () => Reaction): Page {
  const question: Text = [`That is too far for\n${who}. Allow it?`, 'Too far. Allow?'];
  return yesOrNo(p, question, go, () => BACK, 'Each door is one move. Leaving a foe costs one more.');
}

/** The guide takes the rows of the question. */
function withGuide(p: InGame, figure: Figure, list: Page, guide: MoveGuide): Page {
  const title = howFar(p, figure);
  return {
    ...list,
    rows: p.wide
      ? [title, 'Room number, Enter', 'Tip? WHY?  Cards? 0', buttonRow(p, 'By name?')]
      : [title, 'Room no., Enter'],
    digit: (digit) => (digit === 0 ? open(guide.cards()) : list.digit?.(digit)),
    help: `${guide.tip}\f${list.help}`,
  };
}
