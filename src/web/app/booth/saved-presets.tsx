import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { BoothReply, PresetEntry } from '../../booth-protocol.ts';
import { call } from '../live/index.ts';
import { Dialog } from '../shared/dialog.tsx';

interface SavedPresetsProps {
  booth: BoothReply;
  onOpen(id: string): void;
  onChange(): void;
  onClose(): void;
  tell(message: string | null): void;
}

/** Any can be opened, and the organiser's own can be deleted. */
export function SavedPresets({ booth, onOpen, onChange, onClose, tell }: SavedPresetsProps): VNode {
  const [toDelete, askToDelete] = useState<PresetEntry | null>(null);

  async function remove({ id, name }: PresetEntry): Promise<void> {
    onClose();
    const result = await call('DELETE /api/presets/:id', { id });
    tell(result.ok ? `${name} is deleted from the box.` : result.error);
    onChange();
  }

  if (toDelete) {
    return (
      <Dialog key="delete" title="Delete the preset?" onClose={() => askToDelete(null)}>
        <p class="clipped">
          {toDelete.name} will be gone from the box. Its board, games and counts are kept.
        </p>
        <button type="button" class="danger" onClick={() => remove(toDelete)}>
          Delete it
        </button>
      </Dialog>
    );
  }
  return (
    <Dialog key="list" title="Start from a saved preset" onClose={onClose}>
      {booth.presets.map((preset) => (
        <div key={preset.id} class="booth-preset">
          <button
            type="button"
            onClick={() => {
              onClose();
              onOpen(preset.id);
            }}
          >
            {preset.name} <small class="muted">{preset.shipped ? 'comes with the box' : preset.id}</small>
          </button>
          {!preset.shipped && (
            <button
              type="button"
              class="danger"
              aria-label={`Delete ${preset.name}`}
              onClick={() => askToDelete(preset)}
            >
              Delete
            </button>
          )}
        </div>
      ))}
    </Dialog>
  );
}
