import {
  type Action,
  type ActionOf,
  type Colour,
  type DamageKind,
  MAX_TRAIT_ROLL,
  TOP_STEP,
  TRAITS,
  type Trait,
  titleOf,
} from '../../rules/index.ts';
import type { Text } from '../../text/display.ts';
import type { InGame } from '../context.ts';
import { act, type Option, open, type Page, type Reaction } from '../page.ts';
import { isFatal } from '../widgets/fatal.ts';
import { pickFigure } from '../widgets/figures.ts';
import { indexPage, snugIndexPage } from '../widgets/index-page.ts';
import { listPage } from '../widgets/list.ts';
import { numberPage } from '../widgets/number.ts';
import { readerPage } from '../widgets/reader.ts';
import { attackersOf, pickAttack } from './attack.ts';
import { offered } from './offered.ts';
import { figureStatus } from './status.ts';
import { pickUse } from './use.ts';

type How = ActionOf<'card'>['how'];

function deckOf(p: InGame): string[] {
  const inPlay = [
    ...Object.values(p.view.figures).flatMap(({ items = [] }) => items),
    ...Object.values(p.view.piles ?? {}).flat(),
  ];
  return [...p.world.contents.cards.keys()].filter((card) => !inPlay.includes(card));
}

/** For a room that calls for an item. */
export function drawPage(p: InGame, figure: Colour): Page {
  const options = deckOf(p)
    .filter((card) => p.cards.get(card)?.deck === 'item')
    .map((card) => ({ label: p.card(card), pick: () => act({ type: 'card', how: 'draw', figure, card }) }));
  return snugIndexPage(p, ['Which item?', 'Item?'], options);
}

/** Everything that can happen to one explorer's sheet. Each keeps its key. */
export function explorerPage(p: InGame, figure: Colour): Page {
  const plays = offered(p, 'card').filter((action) => action.figure === figure);
  const uses = offered(p, 'use').filter((action) => action.figure === figure);
  const cardsFor = (how: How): string[] => plays.filter((play) => play.how === how).map(({ card }) => card);
  const cardOption = (key: number, label: string, how: How, cards: readonly string[]): Option[] => {
    const optionOf = (card: string): Option => {
      const play: Action = { type: 'card', how, figure, card };
      if (how !== 'trade') return { label: p.card(card), fatal: isFatal(p, play), pick: () => act(play) };
      const takers = plays.flatMap((each) => (each.how === how && each.card === card && each.to) || []);
      return {
        label: p.card(card),
        fatal: takers.some((to) => isFatal(p, { ...play, to })),
        pick: () => pickFigure(p, 'Give to whom?', takers, (to) => act({ ...play, to })),
      };
    };
    const all = how === 'draw' ? [...p.world.contents.cards.keys()].map(p.card) : undefined;
    const pick = (): Reaction => open(indexPage(p, `${label}:`, [...new Set(cards)].map(optionOf), { all }));
    return cards.length > 0 ? [{ key, label, pick }] : [];
  };
  const attacks = attackersOf(p).includes(figure);
  return listPage(p, p.loud(figure), [
    { key: 1, label: 'Trait', pick: () => open(traitPage(p, figure)) },
    { key: 2, label: 'Damage', pick: () => open(damagePage(p, figure)) },
    ...cardOption(3, 'Draw', 'draw', deckOf(p)),
    ...cardOption(4, 'Discard', 'discard', p.view.figures[figure]?.items ?? []),
    ...cardOption(5, 'Drop', 'drop', cardsFor('drop')),
    ...cardOption(6, 'Pick up', 'pick-up', cardsFor('pick-up')),
    ...cardOption(7, 'Give', 'trade', cardsFor('trade')),
    ...(uses.length > 0 ? [{ key: 8, label: 'Use', pick: () => pickUse(p, uses) }] : []),
    ...(attacks ? [{ key: 9, label: 'Attack', pick: () => pickAttack(p, [figure]) }] : []),
    { key: 0, label: 'Look', pick: () => open(readerPage(p, figureStatus(p, figure))) },
  ]);
}

function traitPage(p: InGame, figure: Colour): Page {
  const change = (trait: Trait, label: string, sign: number): Option => ({
    label,
    pick: () =>
      askAmount(p, `${label} ${titleOf(trait)}`, 'how many steps?', TOP_STEP, (steps) => ({
        type: 'trait',
        figure,
        trait,
        steps: sign * steps,
      })),
  });
  const options = TRAITS.map((trait) => ({
    label: titleOf(trait),
    pick: () => open(listPage(p, titleOf(trait), [change(trait, 'Gain', 1), change(trait, 'Lose', -1)])),
  }));
  return listPage(p, ['Which trait?', 'Trait?'], options);
}

function damagePage(p: InGame, figure: Colour): Page {
  const take = (kind: DamageKind): Option => ({
    label: titleOf(kind),
    pick: () =>
      askAmount(p, `${titleOf(kind)} damage`, 'total before Armor?', MAX_TRAIT_ROLL, (points) => ({
        type: 'damage',
        figure,
        kind,
        points,
      })),
  });
  return listPage(p, ['What kind of damage?', 'Damage?'], [take('physical'), take('mental')]);
}

/** Says from what amount on the report would kill. */
function askAmount(
  p: InGame,
  what: string,
  ask: string,
  most: number,
  report: (amount: number) => Action,
): Reaction {
  const fatal = Array.from({ length: most }, (_, at) => at + 1).find((amount) => isFatal(p, report(amount)));
  const title: Text = fatal
    ? [`${what}:\n${ask}\n${fatal} or more KILLS`, `Lose? ${fatal}+ KILLS`]
    : [`${what}:\n${ask}`, `${what}?`];
  return open(numberPage(p, title, [1, most], (amount) => act(report(amount))));
}
