import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { firstPreset } from '../../../src/content/first-preset.ts';
import { CATALOGUE } from '../../../src/haunts/index.ts';
import { readCounts } from '../../../src/table/booth/tally.ts';
import { shippedBoard } from '../../bots/booth.ts';
import { rules } from '../../support/rules.ts';
import { openTestServer, restartServer, type TestServer } from '../../support/web.ts';
import { begin } from '../../table/booth/booth.ts';

const AT_HOME = { haunt: 'collared', seats: ['red', 'blue', 'green'] } as const;
const booth = shippedBoard('booth');

const mode = (box: TestServer) => box.table.snapshot().booth;
const open = (box: TestServer, preset: string, now = false) => box.local.post('/api/booth', { preset, now });
const first = (haunt: string, id: string) =>
  firstPreset({ rules, catalogue: CATALOGUE }, { haunt }, { id, board: booth }, 15);

async function openOn(box: TestServer, rooms: typeof booth.rooms) {
  await box.local.post('/api/boards', { board: { ...booth, name: 'Ours', rooms } });
  const { id } = (await box.local.post('/api/presets', { preset: first('dead-can-dance', 'ours') })).body;
  expect((await open(box, id)).status).toBe(200);
}

describe('the booth page’s routes', () => {
  it('turn game night into a booth that outlasts a restart, and bring the game back when it closes', async () => {
    let box = await openTestServer({ setup: AT_HOME });
    await box.skipSetup();
    const home = box.view();
    expect((await open(box, 'collared')).body).toMatchObject({ preset: 'collared', isAlways: false });
    expect([mode(box), box.view()]).toEqual(['attract', null]);
    await begin(box);

    box = await restartServer(box);
    expect([mode(box), box.view()?.tracks.house]).toEqual(['playing', true]);
    await box.choose('+', /Preset/, /Close booth/, /Yes/);
    await box.table.settled();
    expect([mode(box), box.view()]).toEqual([null, home]);

    box = await restartServer(box);
    expect([mode(box), box.view()]).toEqual([null, home]);
  });

  it('delete an operator’s preset, unless it is the booth’s game, and never a shipped one', async () => {
    const box = await openTestServer();
    const preset = { ...first('collared', 'booth'), name: 'Fete' };
    const { id } = (await box.local.post('/api/presets', { preset })).body;
    const remove = (which: string, device = box.local) => device.send('DELETE', `/api/presets/${which}`);
    await open(box, id);
    expect((await remove(id)).body.code).toBe('in-use');
    await open(box, 'collared');
    expect((await remove('dead-can-dance')).body.code).toBe('not-found');
    expect((await remove(id, box.device())).body.code).toBe('unpaired');
    expect((await remove(id)).body.presets.filter(({ shipped }) => !shipped)).toEqual([]);
    expect(readdirSync(box.table.presetsFolder)).toEqual([]);
  });

  it('close a box that was started as a booth only until its next start', async () => {
    const box = await openTestServer({ booth: true });
    expect((await box.local.send('DELETE', '/api/booth')).body).toMatchObject({
      preset: null,
      isAlways: true,
    });
    expect(mode(box)).toBeNull();
    expect(mode(await restartServer(box, { booth: true }))).toBe('attract');
  });

  it('let a group finish with its own dice, unless the change is wanted now', async () => {
    const box = await openTestServer({ booth: true });
    await begin(box);
    const screen = box.text();
    await open(box, 'button-only');
    expect([mode(box), box.text()]).toEqual(['playing', screen]);
    await open(box, 'collared', true);
    expect(mode(box)).toBe('attract');
    await begin(box);
    expect(box.view()?.haunt).toBe('collared');
  });

  it('count a game that a page began apart from the preset', async () => {
    const box = await openTestServer({ booth: true });
    await box.table.newGame({ ...AT_HOME, haunt: 'dead-can-dance' });
    await box.skipSetup();
    await box.table.settled();
    expect((await readCounts(box.dataFolder))?.open).toMatchObject([{ name: 'Not from a preset' }]);
  });

  it('have the first group lay the room that the box adds', async () => {
    const box = await openTestServer();
    await openOn(
      box,
      booth.rooms.filter(({ id }) => id !== 'organ-room'),
    );
    expect(box.table.snapshot().warnings).toMatchObject([
      { cause: expect.stringMatching(/adds it as room 16/) },
    ]);
    await box.press('Big', '2');
    const screens = [];
    for (; box.view()?.phase === 'setup'; await box.press('Big'))
      screens.push(box.text().replace(/\s+/g, ' '));
    expect(screens.join()).toMatch(/16 Organ Room.* below .*10 Ballroom/);
  });

  it('run a game that the heroes cannot win, and say so on the display', async () => {
    const box = await openTestServer();
    await openOn(
      box,
      booth.rooms.filter(({ id }) => id !== 'wine-cellar'),
    );
    expect(box.text()).toMatch(/FAULT/);
    expect(box.table.snapshot().warnings[0].cause).toMatch(/No hero can reach the Organ/);
  });

  it('take a haunt file, and keep it out of what the page holds', async () => {
    const box = await openTestServer();
    const text =
      'name: Bells\nmonsters: { Bat: { traits: { speed: 2, might: 2 }, start: Library } }\nwins: { heroes: [{ turn: 4 }] }';
    await box.table.hauntLibrary.save({ text, name: 'Bells' });
    const { haunts } = (await box.local.get('/api/booth')).body;
    expect(haunts).toContainEqual({ id: 'bells', name: 'Bells' });
    expect(haunts).toContainEqual({ id: 'the-last-train', name: 'The Last Train', ours: true });
    const preset = (
      await box.local.post('/api/first-presets', { haunt: 'bells', board: 'booth', minutes: 15 })
    ).body.preset;
    expect([preset.name, preset.file]).toEqual(['Bells at Booth', undefined]);
    const { kit } = (await box.local.post('/api/preset-checks', { preset })).body;
    expect((await box.device().get(kit)).text).toMatch(/class="token".*Bat/s);
    await open(box, (await box.local.post('/api/presets', { preset })).body.id);
    await box.press('Big', '2');
    expect(box.view()?.figures.bat.room).toBe('library');
  });

  it('write a preset once, never over a shipped one, and ask before replacing', async () => {
    const box = await openTestServer();
    const save = (preset: object, overwrite?: boolean) =>
      box.local.post('/api/presets', { preset, overwrite });
    const { preset } = (await box.local.get('/api/presets/collared')).body;
    expect((await save(preset)).body.id).toBe('collared');
    expect((await save({ ...preset, turnLimit: 9 })).body).toMatchObject({
      id: 'collared-2',
      preset: { name: 'Collared 2' },
    });
    expect((await save({ ...preset, turnLimit: 8 })).body.code).toBe('exists');
    await save({ ...preset, turnLimit: 8 }, true);
    expect(readdirSync(join(box.dataFolder, 'presets'))).toEqual(['collared-2.yaml']);
    expect(readFileSync(join(box.dataFolder, 'presets/collared-2.yaml'), 'utf8')).toContain('turnLimit: 8');
  });

  it('give a copy of a shipped board a name of its own', async () => {
    const box = await openTestServer();
    expect((await box.local.post('/api/boards', { board: booth })).body).toMatchObject({
      id: 'booth-2',
      board: { name: 'Booth 2' },
    });
    expect((await box.local.post('/api/boards', { board: booth })).body.code).toBe('exists');
  });

  it('refuse what is unsound with its cause, and anyone but an operator', async () => {
    const box = await openTestServer();
    const preset = first('collared', 'booth');
    const why = async (changes: object) => {
      const { status, body } = await box.local.post('/api/presets', { preset: { ...preset, ...changes } });
      return `${status} ${body.error}`;
    };
    expect(await why({ turnLimit: 1 })).toMatch(/^400 turnLimit/);
    expect(await why({ board: 'nowhere' })).toMatch(/^400 The box has no board "nowhere"/);
    expect(await why({ lineUps: {} })).toMatch(/^400 preset.lineUps/);
    expect((await open(box, 'nothing')).status).toBe(404);
    expect((await box.device().post('/api/booth', { preset: 'collared' })).status).toBe(401);
    expect((await box.device().get('/api/kits/guessed')).status).toBe(404);
    expect(mode(box)).toBeNull();
  });
});
