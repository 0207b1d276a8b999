import type { GameEvent, View } from '../rules/index.ts';
import { namesOf } from '../text/names.ts';
import { cardTellers } from './events/cards.ts';
import { exploringTellers } from './events/exploring.ts';
import { fightTellers } from './events/fights.ts';
import { figureTellers } from './events/figures.ts';
import { roundTellers } from './events/round.ts';
import type { HauntWords, Narrator, News, Step, Tellers, Telling, Visitors } from './news.ts';

const COMMON: Tellers = {
  ...roundTellers,
  ...figureTellers,
  ...fightTellers,
  ...cardTellers,
  ...exploringTellers,
};
const UNTOLD: Telling = { weight: 'minor', sentence: null };

export function narratorOf(
  view: View,
  words: HauntWords,
  cards: Narrator['cards'],
  tiles?: Narrator['tiles'],
): Narrator {
  return { view, words, cards, ...namesOf(view, cards), ...(tiles && { tiles }) };
}

/** What a step means to the table, decided here alone. Every surface only lays it out. */
export function narrate(narrator: Narrator, events: readonly GameEvent[], visitors?: Visitors): News[] {
  return events.map(newsWithin(narrator, events, visitors));
}

/** One event at a time, each told as a part of the whole step. */
export function newsWithin(
  narrator: Narrator,
  events: readonly GameEvent[],
  visitors?: Visitors,
): (event: GameEvent) => News {
  const { figure, room, card, view, words, cards } = narrator;
  const step: Step = { figure, room, card, view, words, cards, events, visitors };
  return (event) => {
    const amend = (usual: Telling, tellers?: Tellers): Telling => {
      const told = tellers?.[event.type]?.(event as never, step, usual);
      return told ? Object.assign({}, usual, told) : usual;
    };
    return Object.assign({}, amend(amend(UNTOLD, COMMON), words.tellers), { event });
  };
}
