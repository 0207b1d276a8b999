import { eventIn, type HauntWords, type Narrator, type Step, type Telling } from '../../narration/news.ts';
import { type Colour, omensOut, TRAITS, type Trait } from '../../rules/index.ts';
import { aOrAn, chanceInWords, count } from '../../text/words.ts';

export function chanceOf({ view }: Pick<Narrator, 'view'>): string {
  return chanceInWords(view.exploring?.chance ?? 0);
}

function describeExploring(n: Narrator): string {
  const { hauntDue, exploring, figures } = n.view;
  if (hauntDue) return 'The haunt begins. Choose the haunt, and its traitor.';
  const due = exploring?.cardDue;
  if (due)
    return `${n.figure(due.figure)} draws ${aOrAn(due.deck)} card in ${n.room(figures[due.figure]?.room ?? '')}.`;
  const out = omensOut(n.view) === 0 ? 'No omen is' : `${count(omensOut(n.view), 'omen is', 'omens are')}`;
  return `${out} out. The chance that the next one starts the haunt is ${chanceOf(n)}.`;
}

function stoppedShort(s: Step, figure: Colour, lost: readonly Trait[]): Partial<Telling> {
  const isLowest = lost.some((trait) => s.view.figures[figure]?.steps?.[trait] === 1);
  return isLowest ? { reminder: 'Before the haunt a clip stops above the skull.' } : {};
}

export const words: HauntWords = {
  counters: { omens: 'Omen count' },
  phase: describeExploring,
  aim: (n) => `for the haunt, which starts under ${omensOut(n.view)}: a chance of ${chanceOf(n)}`,
  headline: ({ view }) => (view.hauntDue ? 'The haunt begins' : 'Exploring the house'),
  tellers: {
    damaged: ({ figure, lost }, s) =>
      stoppedShort(
        s,
        figure,
        TRAITS.filter((trait) => trait in lost),
      ),
    'trait-changed': ({ figure, trait, steps }, s) => ({
      ...stoppedShort(s, figure, steps <= 0 ? [trait] : []),
      // An omen's gift must not hide the call for the haunt roll.
      ...(eventIn(s, 'omen-drawn') && { weight: 'minor' }),
    }),
  },
};
