import { describe, expect, it } from 'vitest';
import type { Action } from '../../../src/rules/index.ts';
import { TAP_HEADER } from '../../../src/web/protocol.ts';
import { KEPT_TAPS } from '../../../src/web/server/receipts.ts';
import { type Device, openTestServer, restartServer } from '../../support/web.ts';
import { COLLARED, TRACKED_DANCE } from '../setups.ts';

const ID = 'tap-0001';
const SLIP: Action = { type: 'trait', figure: 'blue', trait: 'might', steps: 1 };
const OTHER: Action = { type: 'trait', figure: 'green', trait: 'might', steps: 1 };

async function seated() {
  const box = await openTestServer({ setup: TRACKED_DANCE });
  const blue = await box.pair('blue');
  await box.skipSetup();
  const { revision, gameId, entry } = await blue.snapshot();
  const lost = { revision, seen: { gameId, entry }, action: SLIP };
  return {
    box,
    blue,
    lost,
    send: (action = SLIP) => blue.post('/api/actions', { action, revision }, { [TAP_HEADER]: ID }),
    ask: async (device: Device = blue, body: object = lost) =>
      (await device.post(`/api/receipts/${ID}`, body)).body,
  };
}

describe('a tap that got no reply', () => {
  it('counted, whatever others have done since, and counts once if it comes again', async () => {
    const { box, send, ask } = await seated();
    const first = await send();
    await box.play(OTHER);
    const entries = box.table.log().length;
    expect(await ask()).toEqual({ fate: 'counted', revision: first.body.revision });
    expect(await send()).toMatchObject({ status: 200, body: first.body });
    expect(box.table.log()).toHaveLength(entries);
  });

  it.each([
    { since: ['undo'], fate: 'undone' },
    { since: ['other', 'undo'], fate: 'counted' },
    { since: ['other', 'undo', 'undo'], fate: 'undone' },
    { since: ['undo', 'redo'], fate: 'counted' },
    { since: ['undo', 'other'], fate: 'undone' },
    { since: ['undo', 'other', 'undo', 'redo'], fate: 'undone' },
  ])('is $fate after $since, and after a restart too', async ({ since, fate }) => {
    const { box, blue, send, ask } = await seated();
    await send();
    for (const what of since) {
      if (what === 'other') await box.play(OTHER);
      else if (what === 'undo') await box.press('-');
      else await box.choose('+', /Redo/);
    }
    const kinds = box.table.log().map(({ kind }) => (kind === 'step' ? 'other' : kind));
    expect(kinds.slice(-since.length)).toEqual(since);
    expect((await ask()).fate).toBe(fate);
    expect((await ask((await restartServer(box)).device({ token: blue.token }))).fate).toBe(fate);
  });

  it('missed, and does nothing if it arrives after all', async () => {
    const { box, send, ask } = await seated();
    const before = box.view();
    expect([(await ask()).fate, (await send()).status, (await ask()).fate]).toEqual([
      'missed',
      409,
      'missed',
    ]);
    expect(box.view()).toEqual(before);
  });

  it('missed when another seat got in first, even with the same action', async () => {
    const { box, send, ask } = await seated();
    await box.play(SLIP);
    expect([(await send()).status, (await ask()).fate]).toEqual([409, 'missed']);
  });

  it('was refused, for a reason that only its own seat hears', async () => {
    const { box, send, ask } = await seated();
    const { body } = await send({ type: 'roll', total: 1 });
    expect(await ask()).toMatchObject({
      fate: 'refused',
      refusal: { code: 'no-roll-due', error: body.error },
    });
    expect((await ask(box.local)).fate).toBe('missed');
    expect((await ask(box.device())).code).toBe('unpaired');
  });

  it.each([
    { arrived: true, since: [], fate: 'counted' },
    { arrived: true, since: [OTHER], fate: 'counted' },
    { arrived: false, since: [], fate: 'missed' },
    { arrived: false, since: [OTHER, SLIP], fate: 'missed' },
  ])('is found in the log after a restart: $fate (%#)', async ({ arrived, since, fate }) => {
    const { box, blue, send, ask } = await seated();
    if (arrived) await send();
    await box.play(...since);
    const again = await restartServer(box);
    expect((await ask(again.device({ token: blue.token }))).fate).toBe(fate);
  });

  it.each([
    { ...SLIP, note: 'a field that the rules ignore' },
    { type: 'add-room', name: ' Snug  Den ', floor: 'ground', at: [40, 40], doors: ['up'] },
  ])('is found in the log, though it was stored tidier than it was sent: $type', async (action) => {
    const { box, blue, lost, send, ask } = await seated();
    expect((await send(action as Action)).status).toBe(200);
    const phone = (await restartServer(box)).device({ token: blue.token });
    expect((await ask(phone, { ...lost, action })).fate).toBe('counted');
    expect((await ask(phone, { ...lost, action: { type: 'dance' } })).fate).toBe('missed');
  });

  it('is found in the log once the box has forgotten it', async () => {
    const { box, lost, send, ask } = await seated();
    await send();
    for (let taps = 0; taps < KEPT_TAPS; taps++)
      await box.local.post(`/api/receipts/other-tap-${taps}`, lost);
    expect((await ask()).fate).toBe('counted');
  });

  it('is not guessed at when the log cannot tell', async () => {
    const { box, lost, send, ask } = await seated();
    await send();
    const again = await restartServer(box);
    expect((await ask(again.local, { ...lost, seen: undefined })).fate).toBe('unknown');
    expect((await ask(again.local, { ...lost, action: undefined })).fate).toBe('unknown');
    await again.table.newGame(COLLARED);
    expect((await ask(again.local)).fate).toBe('unknown');
  });

  it('counts once as a key with no revision, or as a new game', async () => {
    const { box } = await seated();
    await box.play(SLIP, OTHER);
    const twice = async (path: string, body: object, id: string) => {
      for (const _ of [1, 2])
        expect((await box.local.post(path, body, { [TAP_HEADER]: id })).status).toBe(200);
    };
    await twice('/api/keys', { key: '-' }, 'undo-key');
    expect(box.table.log().filter(({ kind }) => kind === 'undo')).toHaveLength(1);
    await twice('/api/games', { setup: COLLARED, revision: box.table.snapshot().revision }, 'new-game');
    expect(box.table.snapshot().gameId).toBe('2');
  });

  it('needs a sound id', async () => {
    const { box } = await seated();
    const { status, body } = await box.local.post(
      '/api/keys',
      { key: '1' },
      { [TAP_HEADER]: 'x'.repeat(65) },
    );
    expect([status, body.error]).toEqual([400, expect.stringContaining('8 to 64')]);
  });
});
