import { MAX_ROOM_NUMBER, type Room } from '../../rules/index.ts';
import type { Text } from '../../text/display.ts';
import { footed, spread, wrap } from '../../text/layout.ts';
import { BIG, buttonRow } from '../../text/pages.ts';
import { numberedRoom, roomName } from '../../text/rooms.ts';
import type { Context } from '../context.ts';
import { type Option, open, type Page, type Reaction, refuse } from '../page.ts';
import { indexPage } from './index-page.ts';
import { listPage } from './list.ts';
import { rankedPage } from './ranked-list.ts';

interface RoomQuestion {
  /** One row. */
  title: Text;
  /** Every room whose number may be typed. */
  rooms: readonly Room[];
  /** The ones that can be picked by name, when that is not all. */
  listed?: readonly Room[];
  /** The likely ones, in the order to list them. The rest of those listed are then one key further. */
  nearest?: () => readonly Room[];
  /** Nobody knows the numbers, so it opens on the names. */
  byName?: boolean | undefined;
  isFatal?(room: Room): boolean;
  /** What the 0 key does. */
  zero?: { label: string; pick(): Reaction };
  picked(room: Room): Reaction;
}

const HELP =
  "Type the room's number and press Enter. Or press the big button for the rooms by name, and then the key beside one.";
const NAMES_HELP =
  'Press the key beside the room. The big button shows more. To type a room number, go back with UNDO (-).';
const BY_NAME_HELP = 'Press the key beside the room. The big button shows more.';
const MOST_DIGITS = `${MAX_ROOM_NUMBER}`.length;

/** Digits here are always a room's number. The names have a screen of their own, which shows no such number. */
export function roomPage(c: Context, question: RoomQuestion): Page {
  const { rooms, listed = rooms, zero } = question;
  if (question.byName && !zero)
    return listPage(
      c,
      question.title,
      listed.map((room) => roomOption(c, question, room)),
      BY_NAME_HELP,
    );
  const title = wrap(c.width, c.say(question.title));
  const ways = ['Room number, Enter', ...(zero ? [`0 ${zero.label}`] : [])];
  const free = c.height - 1 - title.length;
  const narrow = spread(c.width, zero ? 'No./0' : 'No.?', `names ${BIG}`);
  return {
    rows: footed(
      c,
      [...title, ...ways.slice(Math.max(0, ways.length - free))],
      c.wide ? buttonRow(c, 'By name?') : narrow,
    ),
    help: zero ? `${HELP}\n0: ${zero.label}.` : HELP,
    digit: (digit) => (digit === 0 ? zero?.pick() : typeRoom(c, question, `${digit}`)),
    big: () => open(namesPage(c, question)),
  };
}

/** No Enter is needed, and one that follows from habit must not end the turn. */
function withoutEnter(reaction: Reaction, guard: 'closable' | 'beforeEnter'): Reaction {
  return reaction.do === 'send' ? { ...reaction, [guard]: true } : reaction;
}

function roomOption(c: Context, { rooms, isFatal, picked }: RoomQuestion, room: Room): Option {
  return {
    label: roomName({ rooms }, room.id, c.width - 2, !c.wide),
    fatal: isFatal?.(room),
    pick: () => withoutEnter(picked(room), 'beforeEnter'),
  };
}

function namesPage(c: Context, question: RoomQuestion): Page {
  const { rooms, listed = rooms } = question;
  const optionOf = (room: Room): Option => roomOption(c, question, room);
  const byLetter = (among: readonly Room[]): Page => indexPage(c, '', among.map(optionOf));
  const nearest = question.nearest?.() ?? [];
  if (nearest.length === 0) return byLetter(listed);
  const others = listed.filter((room) => !nearest.includes(room));
  const rest = others.length > 0 ? [{ label: 'Another room', pick: () => open(byLetter(listed)) }] : [];
  return rankedPage(c, 'Where?', [...nearest.map(optionOf), ...rest], NAMES_HELP);
}

function typeRoom(c: Context, question: RoomQuestion, typed: string): Reaction {
  const room = question.rooms.find(({ number }) => number === Number(typed));
  const answer = (): Reaction => (room ? question.picked(room) : refuse(`No room ${typed}`));
  // No digit can follow, and so even the longest number makes a stop four presses.
  if (typed.length === MOST_DIGITS) return withoutEnter(answer(), 'closable');
  const row = room ? numberedRoom(room, c.width, !c.wide) : `${typed}_`;
  const fatal = room && question.isFatal?.(room);
  const rows = c.wide
    ? footed(
        c,
        [
          ...wrap(c.width, c.say(question.title)).slice(0, 1),
          row,
          fatal ? 'Staying there KILLS' : 'Wrong? Press UNDO',
        ],
        'Then press Enter',
      )
    : [row, spread(c.width, fatal ? 'KILLS' : 'Clear -', `Ok ${BIG}`)];
  return {
    do: 'type',
    page: { rows, help: HELP, big: answer, digit: (digit) => typeRoom(c, question, `${typed}${digit}`) },
  };
}
