import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import stringWidth from 'string-width';
import { afterAll, expect, it, vi } from 'vitest';
import { check } from '../../src/cli/check.ts';
import { SAMPLE } from '../haunts/reading/typed.ts';

const folder = mkdtempSync(join(tmpdir(), 'check-'));
const board = readFileSync(new URL('../content/fixtures/board-v1.yaml', import.meta.url), 'utf8');
afterAll(() => rmSync(folder, { recursive: true }));

async function run(text, name = 'file.yaml') {
  if (text !== null) writeFileSync(join(folder, name), text);
  const printed = [];
  for (const stream of ['log', 'error'])
    vi.spyOn(console, stream).mockImplementation((line) => printed.push(line));
  const code = await check(join(folder, name));
  vi.restoreAllMocks();
  return { code, out: printed.join('\n').replaceAll(join(folder, name), name) };
}

it('draws each floor as it was understood, with wide characters in line', async () => {
  const { code, out } = await run(board);
  expect(code).toBe(0);
  expect(out).toContain(
    [
      'The ground floor (north is up)',
      '                         +-----------+',
      '                         | 40 図書室 |',
      '                         +----||-----+',
      '                              ||',
      '  +-------------------+  +----||-----+  +-------o---------+',
      '  | 3 Grand Staircase ==== 4 Foyer   ==== 5 Entrance Hall |',
      '  +-------------------+  +----o------+  +-------o---------+',
    ].join('\n'),
  );
  expect(out).toContain('Grand Staircase has stairs to Upper Landing');
  expect(out).toContain("Servants' Quarters is linked to Foyer");
  expect(out).toContain('soul-upper: Salle à manger');
  expect(out).toContain('LED 31: Salle à manger');
});

it('keeps far-flung rooms and long names within the terminal, and passes with a warning', async () => {
  const name = (at) => `The very long gallery of 図書室 number ${at}`;
  const rooms = Array.from(
    { length: 12 },
    (_, at) => `      - { name: ${name(at)}, at: [${at * 900}, ${at * 900}], doors: [] }`,
  );
  const { code, out } = await run(`floors:\n  upper:\n    rooms:\n${rooms.join('\n')}`);
  const drawn = out.split('\n').filter((line) => /^ +[+|]/.test(line));
  expect(code).toBe(0);
  expect(drawn).toHaveLength(36);
  expect(Math.max(...drawn.map((line) => stringWidth(line)))).toBeLessThanOrEqual(120);
  expect(out).toContain(`12 ${name(11)}`);
  expect(out).toMatch(/Warning: line 5: .* is unreachable/);
});

it('lists every fault of a board with its line, and exits 1', async () => {
  expect(await run(board.replace('[right]', '[rigt]').replace('soul-upper', 'soul-uper'))).toEqual({
    code: 1,
    out: [
      'file.yaml: line 12: doors: cannot be "rigt". Did you mean "right"?',
      'file.yaml: line 25: unknown key "soul-uper". Did you mean "soul-upper"?',
      'Read as a board, it has 2 faults.',
    ].join('\n'),
  });
});

it('tells a config from a board by its keys, even misspelt ones', async () => {
  expect(await run('web:\n  port: 8123\n')).toMatchObject({
    code: 0,
    out: expect.stringMatching(/8123.*sound config/s),
  });
  expect(await run('dispaly: {}\n')).toMatchObject({
    code: 1,
    out: expect.stringMatching(/line 1: .*"display".*a config/s),
  });
  expect(await run('flors: {}\n')).toMatchObject({
    code: 1,
    out: expect.stringMatching(/line 1: .*"floors".*a board/s),
  });
});

it('prints the line-ups of a preset, with what it takes from its base, or its faults', async () => {
  expect(await run('name: Short\nbasedOn: collared\nturnLimit: 6\n')).toMatchObject({
    code: 0,
    out: expect.stringMatching(/Collared on the board "booth", 6 turns.*5 heroes.*sound preset/s),
  });
  expect(await run('name: Short\nbasedOn: collared\nturnLimit: 1\n')).toMatchObject({
    code: 1,
    out: expect.stringMatching(/line 3: turnLimit.*a preset/s),
  });
});

it('looks for a preset’s board, as the booth would', async () => {
  const preset = (id) => run(`name: Ours\nbasedOn: dead-can-dance\nboard: ${id}\n`, 'presets/ours.yaml');
  for (const name of ['presets', 'boards']) mkdirSync(join(folder, name));
  writeFileSync(join(folder, 'boards', 'torn.yaml'), 'name: [');
  expect(await preset('boot')).toMatchObject({
    code: 0,
    out: expect.stringMatching(/Warning: line 3: the board "boot" is neither shipped nor in .*booth/),
  });
  expect(await preset('torn')).toMatchObject({
    code: 1,
    out: expect.stringMatching(/line 3: its board has faults/),
  });
});

it('looks in the usual data folder for the board of a preset that lies elsewhere', async () => {
  mkdirSync(join(folder, 'usual', 'boards'), { recursive: true });
  const booth = readFileSync(new URL('../../seeds/boards/booth.yaml', import.meta.url));
  writeFileSync(join(folder, 'usual', 'boards', 'hall.yaml'), booth);
  vi.stubEnv('STATE_DIRECTORY', join(folder, 'usual'));
  const { code, out } = await run('name: Ours\nbasedOn: dead-can-dance\nboard: hall\n');
  vi.unstubAllEnvs();
  expect(code).toBe(0);
  expect(out).not.toContain('neither shipped');
});

it('sets an event’s own sentence off with a colon', async () => {
  const events = 'events:\n  Noon: { when: turn 4, do: { say: The hands fall off. } }\n';
  const { out } = await run(`${SAMPLE.replace(/^events:\n( .*\n)*/m, '')}${events}`);
  expect(out.replace(/\s+/g, ' ')).toContain('4: The hands fall off.');
});

it('names the cause when there is no file to read', async () => {
  expect(await run(null, 'gone.yaml')).toEqual({ code: 1, out: 'gone.yaml: there is no such file' });
  expect(await run('')).toEqual({ code: 1, out: 'file.yaml: line 1: the file is empty' });
});

it('shows what it understood of a haunt, with its warnings, or else its faults', async () => {
  const sound = await run(SAMPLE.replace('{ damage: 5 }', 'stunned'));
  expect(sound.code).toBe(0);
  expect(sound.out).toContain('The house needs: Library or Gallery');
  expect(sound.out).toContain('   2   3   4   5  Blot at the start');
  expect(sound.out).toMatch(
    /Warning: line 29: .*nothing destroys the Scribe\nfile.yaml is a sound haunt, with 1 warning/,
  );
  expect(await run(SAMPLE.replace('Gallery]', 'Galery]'))).toEqual({
    code: 1,
    out: 'file.yaml: line 24: in: unknown room "Galery". Did you mean "Gallery"?\nRead as a haunt, it has 1 fault.',
  });
});

it.each([
  ['name: Only a name', 'haunt'],
  ['name: Softer\nbasedOn: collared\nnumbers: { petBonus: 2 }', 'haunt'],
  ['name: Late\nbasedOn: collared', 'preset'],
])('takes %j for a %s', async (text, kind) => {
  expect((await run(text)).out).toContain(`is a sound ${kind}`);
});
