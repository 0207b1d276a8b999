import type { VNode } from 'preact';
import { isSideless } from '../../../rules/index.ts';
import type { NamedAction } from '../../protocol.ts';
import { Act, Drawer } from './controls.tsx';
import { useSeat } from './seat.ts';
import type { GraveTap } from './use-taps.ts';

const YES: Partial<Record<NamedAction['type'], [label: string, style: string]>> = {
  advance: ['Yes, end the turn', 'primary'],
  reveal: ['Yes, reveal it', 'primary'],
};

export function Confirmation({ doubt, onClose }: { doubt: GraveTap; onClose(): void }): VNode {
  const { question, action, onDone } = doubt;
  const player = isSideless(useSeat().game) ? 'explorer' : 'hero';
  const endsTurn = action.type === 'advance';
  const [yes, style] = YES[action.type] ?? ['Yes, do it', 'danger'];
  return (
    <Drawer title={question} onClose={onClose}>
      <p>{endsTurn && `This ends the turn for every ${player}. `}Only UNDO on the box takes it back.</p>
      {/* This one comes up where the button that ends a turn was. */}
      <button type="button" onClick={onClose}>
        No
      </button>
      <Act action={action} sure class={style} onDone={onDone}>
        {yes}
      </Act>
    </Drawer>
  );
}
