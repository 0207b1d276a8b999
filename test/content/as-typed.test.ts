import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { amendConfig } from '../../src/content/config/amend.ts';
import { parseConfig, readConfig } from '../../src/content/config/index.ts';
import { describeFault } from '../../src/content/user-file.ts';
import { scratchFolder } from '../support/disk.ts';
import { parseBoard, readBoard, readPreset } from '../support/rules.ts';

const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}-v1.yaml`, import.meta.url), 'utf8');

const FILES = {
  board: `name: Lodge
floors:
  ground:
    north: left
    rooms:
      - name: Entrance Hall
        at: [0, 0]
        doors: [up, down, left]
      - name: Dining Room
        at: [-1, 0]
        doors: [up, right]
      - { name: Zoë's den, at: [0, 1], doors: [] }
links:
  - [Dining Room, Zoë's den]
start:
  heroes: Entrance Hall
`,
  preset: fixture('preset'),
  config: fixture('config'),
};
const READERS = { board: readBoard, preset: readPreset, config: (text: string) => readConfig(text, '/') };
type Kind = keyof typeof FILES;

function typed(kind: Kind, from: string, to: string) {
  expect(FILES[kind]).toContain(from);
  return READERS[kind](FILES[kind].replaceAll(from, to));
}

describe('a file reads the same as a clean one', () => {
  it.each<[Kind, string, string]>([
    ['board', 'Dining Room', '“Dining Room”'],
    ['board', 'Dining Room', '„Dining Room“'],
    ['board', 'Dining Room', '« Dining Room »'],
    ['board', 'Dining Room', '“Dining Room"'],
    ['board', "Zoë's den", "‘Zoë's den’"],
    ['board', 'name: Lodge', '“name”: ‘Lodge’ # ours'],
    ['board', '[up, right]', '[“up”, ‘right’]'],
    ['board', '[-1, 0]', '-1, 0'],
    ['board', '[-1, 0]', '(-1,0)'],
    ['board', '[-1, 0]', '[-1 0]'],
    ['board', '[-1, 0]', '–1; -0'],
    ['board', '[up, right]', '[east, south]'],
    ['board', '[up, right]', 'E, S'],
    ['board', '[up, right]', 'East and right'],
    ['board', '[up, right]', 'top/right'],
    ['board', 'doors: []', 'doors: none'],
    ['board', "[Dining Room, Zoë's den]", "The Dining Room, Zoë's den"],
    ['board', 'heroes: Entrance', 'heroes: the Entrance'],
    ['board', 'name: Dining Room', 'name: Dining Room # by the door'],
    ['preset', 'Library night', '“Library night”'],
    ['preset', 'board: booth', 'board: ‘booth’'],
    ['preset', 'turnLimit: 8', 'turnLimit: “8” #9 was too long'],
    ['preset', 'dead-can-dance', 'The Dead Can Dance'],
    ['preset', '[Spear]', 'The Spear'],
    ['preset', '[soul-upper]', 'soul-upper'],
    ['config', '"04d9:1203"', '“04d9:1203”'],
    ['config', '"0613"', '“0613”'],
    ['config', '/var/lib/haunt-table', '“/var/lib/haunt-table”'],
    ['config', '[1, 12]', '1, 12'],
    ['config', '[1, 12]', '1 to 12'],
    ['config', '[1, 12]', '(1 - 12)'],
    ['config', 'leds: 90', 'leds: 90 #2 metres'],
  ])('a %s with %s typed as %s', (kind, from, to) => {
    const clean = READERS[kind](FILES[kind]);
    expect(clean.warnings).toEqual([]);
    expect(typed(kind, from, to)).toEqual(clean);
  });
});

it.each([
  ['- name: Dining', '– name: Dining', 'line 9: a list needs a plain "-" in place of "–"'],
  ['- name: Entrance', '• name: Entrance', 'line 6: a list needs a plain "-" in place of "•"'],
  ['[up, right]', '"up", "right"', 'line 11: something follows a closing quote or bracket'],
  ['Lodge', '[Draft] Lodge', 'line 1: something follows a closing quote or bracket'],
])('names the slip when %s is typed as %s', (from, to, cause) => {
  expect(() => typed('board', from, to)).toThrow(cause);
});

describe('curly quotes', () => {
  const nameOf = (name: string) => parseBoard(FILES.board.replace('Lodge', name)).name;

  it('protect a colon, a comma and a #, as real ones do', () => {
    expect(nameOf('“Lodge: east, #2”')).toBe('Lodge: east, #2');
    expect(nameOf('‘Zoë’s lodge’')).toBe('Zoë’s lodge');
  });

  it.each([
    'The “Lodge”',
    '“Old” and “New”',
    'Lodge, “old”',
    '’Tis ours',
    '“Boo”, said the ghost',
    '«A», «B»',
    '“Old”] wing',
  ])('stay in the name %s', (name) => {
    expect(nameOf(name)).toBe(name);
  });

  it('stay in a board that has a room of the same name without them', () => {
    const text = FILES.board.replaceAll("Zoë's den", '“Dining Room”');
    const { board, warnings } = readBoard(text);
    expect(board.rooms.map(({ id }) => id)).toEqual(['entrance-hall', 'dining-room', '“dining-room”']);
    expect(warnings[0].message).toMatch(/curly quotes were kept/);
  });

  it('stay in the name of a folder that was made with them', () => {
    const folder = scratchFolder();
    mkdirSync(join(folder, '“games”'));
    const text = '“keypad”:\n  serial: “7”\ndata: “games”\n';
    const { config, warnings } = readConfig(text, folder);
    expect([config.data, warnings.length]).toEqual([join(folder, '“games”'), 1]);
    const amended = amendConfig(text, [{ section: 'keypad', key: 'serial', value: '8' }]);
    expect(parseConfig(amended, folder)).toMatchObject({ data: config.data, keypad: { serial: '8' } });
  });
});

describe('a warning', () => {
  it.each(['The Dining Room', 'Dining', 'dining room tile', 'The Dinning Room'])(
    'names the tile that %s may be, and it stays a room of its own',
    (name) => {
      const { board, warnings } = readBoard(FILES.board.replaceAll('Dining Room', name));
      expect(board.rooms[1].name).toBe(name);
      expect(warnings.map(describeFault)).toEqual([
        expect.stringMatching(/^line 9: .* the tile "Dining Room"/),
      ]);
    },
  );

  it.each<[Kind, string, string, RegExp]>([
    ['board', 'name: Dining Room', 'name: Dining Room #2', /^line 9: .*"#2".*only "Dining Room"/],
    ['board', 'name: Dining Room', 'name: Dining Room # 2', /^line 9: .*"# 2"/],
    ['board', 'name: Dining Room', 'name: Dining Room # two', /^line 9: .*"# two".*only "Dining Room"/],
    ['board', 'name: Dining Room', 'name: Dining Room # B', /^line 9: .*"# B"/],
    ['board', 'name: Dining Room', 'name: Dining Room # 2 east', /^line 9: .*"# 2 east"/],
    ['board', 'name: Dining Room', 'name: Dining Room # Twenty one', /^line 9: .*"# Twenty one"/],
    ['board', 'heroes: Entrance Hall', 'heroes: Entrance Hall # two', /"# two".*only "Entrance Hall"/],
    ['board', 'Lodge', 'Lodge #B', /^line 1: .*"#B"/],
    ['board', 'Lodge', '#1 Lodge', /^line 1: .*"#1 Lodge".*nothing was read/],
    ['board', 'Lodge', 'Lod\u202ege', /^line 1: .*hidden character/],
    ['board', 'Lodge', '"Lodge\\ud800"', /^line 1: .*hidden character/],
    ['preset', 'Library night', 'Library night #3', /^line 2: .*"#3"/],
    ['preset', 'Library night', 'x'.repeat(201), /^line 2: .*limit of 200/],
    ['config', 'boards: boards', 'boards: boards #2', /^line 26: .*"#2"/],
  ])('shows what a %s loses or overdoes (%#)', (kind, from, to, warning) => {
    expect(typed(kind, from, to).warnings.map(describeFault)).toEqual([expect.stringMatching(warning)]);
  });
});

describe('a fault', () => {
  it.each([
    ['name: Dining Room', 'name: Entrance Hall #2', /line 9: the name "Entrance Hall" is repeated.*"#2"/],
    ["name: Zoë's den", 'name: Den #2', /"#2, at: /],
  ])('that a # has caused says so (%#)', (from, to, message) => {
    expect(() => typed('board', from, to)).toThrow(message);
  });

  describe.each(Object.keys(FILES) as Kind[])('in a %s', (kind) => {
    it.each([
      'Our file\n\n',
      'Our file\n',
      'Our file\n========\nby Zoë\n\n',
      'Our file\n---\n',
      '** Our file **\n',
    ])('names the title line %j, and nothing else', (title) => {
      expect(() => READERS[kind](`\n${title}${FILES[kind]}`)).toThrow(
        /^line 2: "[* ]*Our file[* ]*" looks like a title[^\n]*$/,
      );
    });
  });

  it.each([undefined, null, 7, {}, ['name: Lodge']])('says that %j is not a file', (source) => {
    expect(() => parseBoard(source as string)).toThrow(/^a file is given as its text or its bytes, not as /);
  });
});

describe('one accent', () => {
  const prose =
    '# This is the house that we played in on the night of the storm, and the one that the box is to use.\n';

  it.each(['Città', 'Baño', 'Crème'])('in %s is read right, in UTF-8 or the Windows code page', (name) => {
    const text = `${prose.repeat(400)}${FILES.board.replaceAll('ë', 'e').replace('name: Lodge\n', '')}name: ${name}`;
    for (const encoding of ['utf8', 'latin1'] as const)
      expect(parseBoard(Buffer.from(text, encoding)).name).toBe(name);
  });
});
