import { type EventOf, isSideless } from '../../rules/index.ts';
import { inRoom } from '../../text/names.ts';
import { aOrAn, count, listOf } from '../../text/words.ts';
import type { Step, Tellers, Telling } from '../news.ts';
import { describeReveal } from '../reveal.ts';

function tellHauntRoll({ figure, total, omens, starts }: EventOf<'haunt-rolled'>, s: Step): Partial<Telling> {
  const against = `${total} is ${starts ? '' : 'not '}under ${count(omens, 'omen')}`;
  if (!starts)
    return {
      weight: 'passing',
      sentence: `No haunt yet: ${against}.`,
      spoken: 'The house stays quiet, for now.',
      shown: () => [`No haunt: ${total} is not\nunder ${count(omens, 'omen')}.`, `No haunt (${total})`],
    };
  const detail = `${s.figure(figure)} rolled ${total}, with ${count(omens, 'omen')} out.`;
  return {
    weight: 'major',
    sentence: `The haunt begins: ${against}.`,
    spoken: 'Something in the house has woken.',
    cue: {
      scene: { name: 'haunt-begins', figure },
      sound: 'knell',
      banner: { mood: 'eerie', title: 'The haunt begins', detail, figure },
    },
  };
}

/** The evening before the haunt. These are common, since a haunt's log and story go back to them. */
export const exploringTellers: Tellers = {
  'omen-drawn': ({ figure, card, room, omens }, s) => ({
    sentence: `${s.figure(figure)} draws the ${s.card(card)}${inRoom(s, room)}. That makes ${count(omens, 'omen')}.`,
    cue: { sound: 'chime' },
  }),

  'haunt-rolled': tellHauntRoll,

  discovered({ figure, room, from, way, doors, symbol }, s) {
    const found = `${s.figure(figure)} finds ${s.room(room)}`;
    const card = symbol ? ` It calls for ${aOrAn(symbol)} card.` : '';
    return {
      weight: 'passing',
      sentence: `${found}, ${way} of ${s.room(from)}.${card}`,
      spoken: `${found}.`,
      reminder: `Its ${doors.length > 1 ? 'doors face' : 'door faces'} ${listOf(doors)}.`,
      cue: { walk: { figure, path: [from, room], reported: true } },
      // The prompt names the room as it asks for the card.
      shown: (d) => (symbol ? null : [`${d.loud(figure)} has found\n${d.room(room)}`, d.room(room)]),
    };
  },

  'explorers-picked'({ explorers, waiting }, s) {
    const picks = explorers.map(({ figure, name }) => `${s.figure(figure)} is ${name}.`);
    const rest =
      waiting.length > 0
        ? `Sheets begin once ${listOf(waiting.map(s.figure))} ${waiting.length > 1 ? 'have' : 'has'} picked.`
        : 'The box keeps the sheets.';
    return {
      weight: 'passing',
      sentence: [...picks, rest].join(' '),
      shown: () => (waiting.length > 0 ? `${waiting.length} yet to pick` : 'Sheets are on'),
    };
  },

  'tracking-stopped': ({ what }) => ({
    weight: 'passing',
    sentence: `The box no longer tracks the ${what}.`,
    shown: () => `No more ${what}`,
  }),

  revealed: ({ name, traitor }, s) => ({
    weight: 'routine',
    sentence: describeReveal(s, { name, ours: s.view.file?.ours, sideless: isSideless(s.view) }, traitor),
  }),
};
