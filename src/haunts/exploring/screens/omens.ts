import type { InGame } from '../../../panel/context.ts';
import { act, type Option, open, type Page } from '../../../panel/page.ts';
import { rollPrompt } from '../../../panel/prompts/roll.ts';
import { totalFooter } from '../../../panel/prompts/roll-rows.ts';
import { listPage } from '../../../panel/widgets/list.ts';
import { type Colour, HAUNT_ROLL_DICE, omenCards, omensOut, type Roll } from '../../../rules/index.ts';
import { fitting, footed } from '../../../text/layout.ts';
import { chanceOf } from '../words.ts';

/** Each span of the alphabet fits one screen. Their keys are no colour's, so they work on the prompt too. */
const SPANS = [
  { key: 7, letters: /^[A-G]/ },
  { key: 8, letters: /^[H-M]/ },
  { key: 9, letters: /^[N-Z]/ },
];

export const OMEN_HELP = "Press the key for the omen's first letter, and then the key beside its name.";

/** Those that are drawn stay listed, so that every omen keeps its keys. */
export function omenOptions(p: InGame, figure: Colour, before = ''): Option[] {
  const omens = omenCards(p.cards).sort((a, b) => (a.name < b.name ? -1 : 1));
  return SPANS.map(({ key, letters }) => {
    const span = omens.filter(({ name }) => letters.test(name));
    const ends = [span[0], span.at(-1)].map((omen) => omen?.name.charAt(0));
    const options = span.map(({ id: card }) => ({
      label: p.card(card),
      pick: () => act({ type: 'omen', figure, card }),
    }));
    return {
      key,
      label: before + ends.join(p.say([' to ', '-'])),
      pick: () => open(listPage(p, ['Which omen?', ''], options, OMEN_HELP)),
    };
  });
}

export function hauntRollPage(p: InGame, roll: Roll): Page {
  const [who, omens, chance] = [p.loud(roll.by), omensOut(p.view), chanceOf(p)];
  const wide = [
    `${who}: roll ${HAUNT_ROLL_DICE} dice`,
    fitting(p.width, `Under ${omens} is the haunt`, `Under ${omens}: the haunt`),
    `Its chance is ${chance}`,
  ];
  const narrow = [
    fitting(p.width, `Haunt ${HAUNT_ROLL_DICE}d<${omens} ${chance}`, `Haunt ${HAUNT_ROLL_DICE}d<${omens}`),
  ];
  return rollPrompt(p, roll, footed(p, p.wide ? wide : narrow, totalFooter(p)));
}
