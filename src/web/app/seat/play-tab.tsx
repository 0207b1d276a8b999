import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Action, View } from '../../../rules/index.ts';
import { listOf, turnIn } from '../../../text/words.ts';
import type { LogEntry, Offer } from '../../protocol.ts';
import { latestLines } from '../shared/latest.ts';
import { nameOf } from '../shared/names.ts';
import { Act, Drawer, Offers, Opener } from './controls.tsx';
import { Roster } from './roster.tsx';
import { ownToDos, roomsOffered, useSeat } from './seat.ts';
import { SwarmOffers } from './swarm-offers.tsx';
import { TurnCard } from './turn-card.tsx';

function advanceLabel(game: View): string {
  if (game.phase === 'setup') return 'Done';
  if (game.phase === 'heroes' || game.phase === 'monsters')
    return `End the ${turnIn(game).replace("'", '’')}`;
  return game.acting.length > 0 ? 'End my turn' : 'End the turn';
}

type Listed = keyof typeof LISTS;

/** The kinds of action that wait behind a button of their own. */
const LISTS = {
  attempt: { button: 'Try a task…', title: 'Try a task' },
  attack: { button: 'Attack…', title: 'Attack' },
  use: { button: 'Use a card…', title: 'Use a card' },
  declare: { button: 'Report…', title: 'What happened?' },
};

function Epilogue({ ending }: { ending: NonNullable<View['ending']> }): VNode {
  const { game, colour } = useSeat();
  return (
    <section class="card stack seat-story">
      <h2>{game.winners.includes(colour) ? 'You have won' : 'You have lost'}</h2>
      {ending.text.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      <p class="muted">Winners: {listOf(game.winners.map((figure) => nameOf(game, figure)))}.</p>
    </section>
  );
}

function TurnControls(): VNode {
  const seat = useSeat();
  const { game, snapshot, show } = seat;
  const [drawer, setDrawer] = useState<Listed | null>(null);
  const close = (): void => setDrawer(null);
  const offered = (type: Action['type']): Offer[] =>
    snapshot.offers.filter(
      ({ action }) => (action.type === 'declare-winner' ? 'declare' : action.type) === type,
    );
  const lists = (Object.keys(LISTS) as Listed[]).filter((type) => offered(type).length > 0);
  const emptied = drawer !== null && !lists.includes(drawer);
  useLayoutEffect(() => {
    if (emptied) close();
  }, [emptied]);
  const onMap = roomsOffered(seat).length > 0;
  return (
    <TurnCard>
      <div class="seat-grid">
        <Offers offers={offered('choose')} />
        {(snapshot.moves.length > 0 || onMap) && (
          <Opener onOpen={() => show('map')}>{onMap ? 'Pick on the map…' : 'Move…'}</Opener>
        )}
        {lists.map((type) => (
          <Opener key={type} onOpen={() => setDrawer(type)}>
            {LISTS[type].button}
          </Opener>
        ))}
      </div>
      {offered('advance').length > 0 && (
        <Act action={{ type: 'advance' }} class="primary">
          {advanceLabel(game)}
        </Act>
      )}
      {drawer && (
        <Drawer title={LISTS[drawer].title} onClose={close}>
          <SwarmOffers offers={offered(drawer)} onDone={close} />
        </Drawer>
      )}
    </TurnCard>
  );
}

export function PlayTab({ log }: { log: LogEntry[] }): VNode {
  const { game, snapshot } = useSeat();
  const entry = log.at(-1)?.id;
  // The controls come last, and stay under the thumb as what is above them grows.
  useLayoutEffect(() => {
    scrollTo(0, game.ending ? 0 : document.body.scrollHeight);
  }, [snapshot.version, entry, ownToDos(snapshot).length]);
  return (
    <>
      {game.ending && <Epilogue ending={game.ending} />}
      <Roster />
      <div class="seat-latest" role="status">
        {latestLines(log)
          .slice(-4)
          .map(({ text }, index) => (
            <p key={`${entry} ${index}`} class="clipped">
              {text}
            </p>
          ))}
      </div>
      {!game.ending && <TurnControls />}
    </>
  );
}
