import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { type Card, titleOf } from '../../../rules/index.ts';
import type { Offer } from '../../protocol.ts';
import { Act, Drawer, Offers } from './controls.tsx';
import { offersTo, type Seat, useSeat } from './seat.ts';

function CardDrawer({ card, onClose }: { card: Card; onClose(): void }): VNode {
  const { colour, snapshot } = useSeat();
  const offers = snapshot.offers.filter(({ action }) =>
    action.type === 'attack' ? action.weapon === card.id : 'card' in action && action.card === card.id,
  );
  return (
    <Drawer title={card.name} onClose={onClose}>
      {card.reminder && <p>{card.reminder}</p>}
      <Offers offers={offers} onDone={onClose} />
      {card.kind !== 'affliction' && snapshot.sheetReports.includes('discard') && (
        <Act
          action={{ type: 'card', how: 'discard', figure: colour, card: card.id }}
          class="danger"
          onDone={onClose}
        >
          Discard it
        </Act>
      )}
    </Drawer>
  );
}

export type Deck = Card['deck'];

/** Before the haunt omens are drawn with or without sheets, so the box lists them. */
function drawsFrom(deck: Deck, { colour: figure, game, snapshot, catalogue }: Seat): Offer[] {
  if (deck === 'omen' && game.exploring) return offersTo(snapshot, 'omen');
  const held = Object.values(game.figures).flatMap(({ items }) => items ?? []);
  const out = new Set([...held, ...Object.values(game.piles ?? {}).flat()]);
  return catalogue.cards
    .filter((card) => card.deck === deck && !out.has(card.id))
    .map(({ id, name }) => ({ action: { type: 'card', how: 'draw', figure, card: id }, label: name }));
}

/** With no `deck`, it lists both. */
export function DrawDrawer({ deck: only, onClose }: { deck?: Deck; onClose(): void }): VNode {
  const seat = useSeat();
  const decks: Deck[] = only ? [only] : ['item', 'omen'];
  return (
    <Drawer title={`Which ${only ?? 'card'} did you draw?`} onClose={onClose}>
      {decks.map((deck) => {
        const draws = drawsFrom(deck, seat).sort((a, b) => a.label.localeCompare(b.label));
        return draws.length > 0 ? (
          <fieldset key={deck} class="seat-grid">
            <legend class={only && 'sr-only'}>{titleOf(deck)}s</legend>
            <Offers offers={draws} onDone={onClose} />
          </fieldset>
        ) : (
          <p key={deck} class="muted">
            No {deck} can be drawn now. {seat.snapshot.prompt}
          </p>
        );
      })}
    </Drawer>
  );
}

export function Cards(): VNode {
  const { me, snapshot, catalogue } = useSeat();
  const [open, setOpen] = useState<Card | 'deck' | null>(null);
  const close = (): void => setOpen(null);
  const held = catalogue.cards.filter(({ id }) => me.items?.includes(id));
  const mayDraw = snapshot.sheetReports.includes('draw');
  const gone = open === 'deck' ? !mayDraw : open !== null && !held.includes(open);
  useLayoutEffect(() => {
    if (gone) close();
  }, [gone]);
  const pickUps = snapshot.offers.filter(({ action }) => action.type === 'card' && action.how === 'pick-up');
  return (
    <section class="card stack">
      <h2>Cards</h2>
      {held.length === 0 && <p class="muted">You hold none.</p>}
      <div class="seat-grid">
        {held.map((card) => (
          <button key={card.id} type="button" class="seat-card" onClick={() => setOpen(card)}>
            {card.name} <small>{titleOf(card.kind === 'companion' ? card.kind : card.deck)}</small>
          </button>
        ))}
      </div>
      <Offers offers={pickUps} />
      {mayDraw && (
        <button type="button" onClick={() => setOpen('deck')}>
          I drew a card…
        </button>
      )}
      {open === 'deck' ? <DrawDrawer onClose={close} /> : open && <CardDrawer card={open} onClose={close} />}
    </section>
  );
}
