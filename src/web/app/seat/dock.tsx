import type { VNode } from 'preact';
import { omensOut, titleOf } from '../../../rules/index.ts';
import { namesOf } from '../../../text/names.ts';
import { kindsAmong, sizeOfPack } from '../../../text/packs.ts';
import { count, listOf } from '../../../text/words.ts';
import { TapNotice } from '../shared/tap-notice.tsx';
import { isCalledOn, type Seat, type Tab, useSeat } from './seat.ts';
import { ToDos } from './todos.tsx';

function whoseTurn(seat: Seat): string {
  const { awaiting, acting, phase } = seat.game;
  if (phase === 'over') return 'The game is over';
  if (seat.snapshot.setAside) return 'The game is put aside';
  if (phase === 'exploring' && !('by' in awaiting)) return seat.snapshot.captions?.headline ?? '';
  if (phase !== 'setup' && !('by' in awaiting) && acting.length === 0) return 'Anyone may end this turn';
  if (isCalledOn(seat)) {
    if (awaiting.kind === 'roll' && !awaiting.optional) return 'Your roll';
    if (awaiting.kind === 'choice') return 'Your choice';
    if (phase !== 'setup') return phase === 'monsters' ? 'Your monsters’ turn' : 'Your turn';
  }
  if (phase === 'setup') return 'Setting up';
  const awaited = 'by' in awaiting ? [awaiting.by] : acting;
  const n = { ...namesOf(seat.game), view: seat.game };
  return `Waiting for ${listOf(kindsAmong(seat.game, awaited).map((kind) => sizeOfPack(n, kind)))}`;
}

interface DockProps {
  tabs: Tab[];
  current: Tab;
}

/** Always in view, under the thumb: why a tap failed, what is to be done, whose turn it is, and the tabs. */
export function Dock({ tabs, current }: DockProps): VNode {
  const seat = useSeat();
  const { game, problem, snapshot, show, dismiss } = seat;
  return (
    <div class="seat-dock">
      <div role="alert">
        {snapshot.warnings.map(({ source, cause }) => (
          <p key={source} class="notice">
            {cause}
          </p>
        ))}
        <TapNotice class="notice seat-problem" />
        {problem && (
          <p class="notice seat-problem">
            {problem.error}
            <button type="button" onClick={dismiss}>
              OK
            </button>
          </p>
        )}
      </div>
      <div aria-live="polite">
        <ToDos />
      </div>
      <p class="seat-whose" role="status" data-called={isCalledOn(seat) ? '' : undefined}>
        <b>{whoseTurn(seat)}</b>{' '}
        <span>{game.exploring ? count(omensOut(game), 'omen') : `Turn ${game.turn}`}</span>
      </p>
      <nav aria-label="Your seat">
        {tabs.map((tab) => (
          <button
            key={tab}
            type="button"
            aria-current={tab === current ? 'page' : undefined}
            onClick={() => show(tab)}
          >
            {titleOf(tab)}
          </button>
        ))}
      </nav>
    </div>
  );
}
