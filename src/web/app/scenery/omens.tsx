import type { VNode } from 'preact';
import { omensOut, type View } from '../../../rules/index.ts';
import { chanceInWords, count } from '../../../text/words.ts';
import type { CatalogueReply } from '../../protocol.ts';
import { nameOf } from '../shared/names.ts';
import { Token } from '../shared/token.tsx';
import { Manor } from './manor.tsx';
import './omens.css';

interface OmensProps {
  game: View;
  catalogue: CatalogueReply | null;
}

function outlookOf({ hauntDue, exploring, awaiting }: View): VNode {
  if (hauntDue) return <b>The haunt roll has come up</b>;
  return (
    <>
      <b>{chanceInWords(exploring?.chance ?? 0)}</b> chance that{' '}
      {awaiting.kind === 'roll' ? 'this' : 'the next'} roll starts the haunt
    </>
  );
}

/** A place for each omen of the deck, lit as they come out. */
export function OmenTrack({ game, catalogue }: OmensProps): VNode {
  const out = omensOut(game);
  const length = Math.max(out, catalogue?.cards.filter(({ deck }) => deck === 'omen').length ?? 0);
  return (
    <div class="omen-track" data-due={game.hauntDue || undefined}>
      <div role="img" aria-label={`${count(out, 'omen')} out`}>
        <span>Omens</span>
        {Array.from({ length }, (_, index) => index + 1).map((number) => (
          <b key={number} data-when={['past', 'now', 'later'][Math.sign(number - out) + 1]}>
            {number}
          </b>
        ))}
      </div>
      <p>{outlookOf(game)}</p>
    </div>
  );
}

/** Each omen that is out, with who drew it. */
export function OmenCards({ game, catalogue }: OmensProps): VNode | null {
  const omens = game.exploring?.omens ?? [];
  if (omens.length === 0) return null;
  return (
    <ol class="omen-cards plain row" aria-label="Omens drawn">
      {omens.map(({ card, figure }) => (
        <li key={card}>
          <Token figure={figure} /> {catalogue?.cards.find(({ id }) => id === card)?.name}
          <span class="sr-only">, by {nameOf(game, figure)}</span>
        </li>
      ))}
    </ol>
  );
}

/** What there is to see before the haunt, when the box does not know the house. */
export function QuietHouse(props: OmensProps): VNode {
  return (
    <div class="quiet-house night">
      <div class="quiet-picture">
        <Manor />
      </div>
      <OmenCards {...props} />
    </div>
  );
}
