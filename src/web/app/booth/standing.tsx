import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { BoothReply } from '../../booth-protocol.ts';
import { call } from '../live/index.ts';
import { Dialog } from '../shared/dialog.tsx';
import { SavedPresets } from './saved-presets.tsx';

interface StandingProps {
  booth: BoothReply;
  isPlaying: boolean;
  onOpen(id: string): void;
  onChange(): void;
  tell(message: string | null): void;
}

/** What the box is running, and the way back to game night. */
export function Standing({ booth, isPlaying, onOpen, onChange, tell }: StandingProps): VNode {
  const [dialog, setDialog] = useState<'saved' | 'close' | null>(null);
  const running = booth.presets.find(({ id }) => id === booth.preset)?.name ?? booth.preset;

  async function close(): Promise<void> {
    setDialog(null);
    const result = await call('DELETE /api/booth', {});
    tell(result.ok ? null : result.error);
    onChange();
  }

  return (
    <section class="card row spread booth-standing" data-open={running ? '' : undefined} aria-label="The box">
      <p role="status">
        {running ? (
          <>
            The booth is open. {isPlaying ? 'A group is playing, and the next' : 'The next group'} plays{' '}
            <b>{running}</b>.
          </>
        ) : (
          'The box is set for game night. At a booth, visitors play the heroes and the box plays the traitor.'
        )}
      </p>
      <div class="row">
        <button type="button" onClick={() => setDialog('saved')}>
          Saved presets
        </button>
        {running && (
          <button type="button" onClick={() => setDialog('close')}>
            Close the booth
          </button>
        )}
      </div>
      {dialog === 'saved' && (
        <SavedPresets
          booth={booth}
          onOpen={onOpen}
          onChange={onChange}
          onClose={() => setDialog(null)}
          tell={tell}
        />
      )}
      {dialog === 'close' && (
        <Dialog title="Close the booth?" onClose={() => setDialog(null)}>
          <p>
            The box goes back to game night. The booth’s games and counts are kept
            {isPlaying && ', and so is the game that a group is playing now'}.
          </p>
          {booth.isAlways && <p>It was started with --booth, so it is a booth again after a restart.</p>}
          <button type="button" class="primary" onClick={close}>
            Back to game night
          </button>
        </Dialog>
      )}
    </section>
  );
}
