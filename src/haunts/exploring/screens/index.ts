import { besideBig } from '../../../narration/visitors.ts';
import type { InGame } from '../../../panel/context.ts';
import { drawPage, explorerPage } from '../../../panel/dialogs/explorer.ts';
import { housePage } from '../../../panel/dialogs/house.ts';
import { movePage } from '../../../panel/dialogs/move.ts';
import type { EventEntry, HauntScreens } from '../../../panel/haunt-screens.ts';
import { act, type Option, open, type Page, type Reaction } from '../../../panel/page.ts';
import { pickExplorer } from '../../../panel/start/sheets.ts';
import { colourOf } from '../../../panel/widgets/figures.ts';
import { listPage } from '../../../panel/widgets/list.ts';
import { type Colour, omensOut } from '../../../rules/index.ts';
import { fitting, footed } from '../../../text/layout.ts';
import { aOrAn, count } from '../../../text/words.ts';
import { chanceOf } from '../words.ts';
import { doorOptions } from './new-room.ts';
import { hauntRollPage, OMEN_HELP, omenOptions } from './omens.ts';
import { anyHauntPage, hauntDuePage } from './reveal.ts';

const ITEM_KEY = 7;
const NORTH = 'The front door faces east, and north is the same way on every floor.';

/** All that one explorer can report. An omen has the same keys whatever is tracked. */
function reportPage(p: InGame, figure: Colour): Page {
  const { tracks, figures } = p.view;
  const who = p.loud(figure);
  if (!tracks.house) {
    const sheet: Option = {
      key: 0,
      label: p.say(['Cards and traits', 'Sheet']),
      pick: () => open(explorerPage(p, figure)),
    };
    const options = [...omenOptions(p, figure), ...(tracks.sheets ? [sheet] : [])];
    return listPage(p, [`${who}: which omen?`, ''], options, OMEN_HELP);
  }
  const walked: Option = {
    key: 0,
    label: tracks.sheets ? ['Move, card, trait', 'Move or sheet'] : ['Moved to old room', 'Moved'],
    pick: () => open(movePage(p, figure)),
  };
  const here = figures[figure]?.room ?? '';
  const room = p.room(here);
  // The doors that bear no room's name are this room's.
  const title = p.wide
    ? fitting(p.width, `${who} leaves ${room}`, `Out of ${room}?`, `From ${room}?`, `Leaves ${room}`, room)
    : p.roomWithin(here, besideBig(p));
  const help = `The box has ${p.figure(figure)} in ${room}. Pick the door that leads to the new room. ${NORTH}`;
  return listPage(p, title, [...doorOptions(p, figure), ...omenOptions(p, figure, 'Omen '), walked], help);
}

function standingRows(p: InGame): string[] {
  const { house, tracks } = p.view;
  const omens = count(omensOut(p.view), 'omen');
  if (!p.wide) return [`${omens} ${chanceOf(p)}`, tracks.house ? 'Room, omen? 1-6' : 'Omen? Press 1-6'];
  const isBare = house?.rooms.every(({ id }) => p.tiles?.get(id)?.starting);
  const ask = tracks.house
    ? 'New room or omen?'
    : tracks.sheets
      ? 'Omen, card or trait?'
      : 'Who drew an omen?';
  return [
    `EXPLORING: ${omens}`,
    isBare ? 'Front door is east' : `Haunt chance: ${chanceOf(p)}`,
    ask,
    'Press their colour',
  ];
}

/** A new room's card is asked for, but nothing waits on the answer. */
function cardPrompt(p: InGame): { rows: readonly string[]; options: Option[] } | undefined {
  const due = p.view.exploring?.cardDue;
  if (!due) return undefined;
  const { figure, deck } = due;
  const [who, room] = [p.loud(figure), p.room(p.view.figures[figure]?.room ?? '')];
  const head = p.wide
    ? [room, fitting(p.width, `${who} draws ${aOrAn(deck)}`, `${who}: draw ${deck}`)]
    : [`${who}: ${deck}`];
  if (deck === 'omen') {
    const options = omenOptions(p, figure);
    const keys = options.map(({ key, label }) => `${key}${p.wide ? ' ' : ''}${p.say(label)}`);
    const last = p.wide ? [keys.slice(0, 2).join('  '), ...keys.slice(2)] : [keys.join(' ')];
    return { rows: [...head, ...last], options };
  }
  const onward = standingRows(p).slice(p.wide ? 2 : 1);
  if (deck === 'event' || !p.view.tracks.sheets) return { rows: [...head, ...onward], options: [] };
  const pick = (): Reaction => open(drawPage(p, figure));
  return { rows: footed(p, head, `Which? Press ${ITEM_KEY}`), options: [{ key: ITEM_KEY, label: '', pick }] };
}

function exploringPage(p: InGame): Page {
  const { rows, options } = cardPrompt(p) ?? { rows: standingRows(p), options: [] };
  return {
    rows,
    spare: 0,
    hint: p.say(['No turns to end yet', 'No turns to end']),
    help: 'When someone draws an omen, press their colour. The chance is that of the roll after the next omen. EVENT (/) starts any haunt now, and takes up or drops a house or sheets.',
    digit(digit): Reaction | undefined {
      const colour = colourOf(digit);
      if (colour && p.view.seats.includes(colour)) return open(reportPage(p, colour));
      return options.find(({ key }) => key === digit)?.pick();
    },
  };
}

function pickExplorers(p: InGame, explorers: readonly string[] = []): Reaction {
  const seat = p.view.seats[explorers.length];
  if (!seat) return act({ type: 'pick-explorers', explorers: [...explorers] });
  return pickExplorer(p, seat, ({ id }) => pickExplorers(p, [...explorers, id]));
}

function events(p: InGame): EventEntry[] {
  const { house, sheets } = p.view.tracks;
  const drop = (what: 'house' | 'sheets') => (): Reaction => act({ type: 'stop-tracking', what });
  const entries: (EventEntry | false)[] = [
    { key: 1, label: ['Start a haunt now', 'Start a haunt'], pick: () => open(anyHauntPage(p)) },
    !house && { key: 2, label: 'Track a house', pick: () => open(housePage(p)) },
    !sheets && { key: 3, label: 'Track sheets', pick: () => pickExplorers(p) },
    house && { key: 4, label: 'Drop the house', pick: drop('house') },
    sheets && { key: 5, label: ['Drop the sheets', 'Drop sheets'], pick: drop('sheets') },
  ];
  return entries.filter((entry) => entry !== false);
}

export const screens: HauntScreens = {
  short: 'Exploring',
  traitor: ['There is no traitor\nyet.', 'No traitor yet'],
  goal: () => '',
  events,
  phase(p) {
    const { awaiting, hauntDue } = p.view;
    if (awaiting.kind === 'roll') return hauntRollPage(p, awaiting);
    return hauntDue ? hauntDuePage(p) : exploringPage(p);
  },
};
