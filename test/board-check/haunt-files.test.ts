import { describe, expect, it } from 'vitest';
import { checkForHaunt, firstPreset, namedHaunt } from '../../src/content/first-preset.ts';
import { readHaunt } from '../../src/haunts/files.ts';
import { CATALOGUE } from '../../src/haunts/index.ts';
import { layoutOf } from '../../src/lights/index.ts';
import { kitOf } from '../../src/print/kit.ts';
import { shippedBoard } from '../bots/booth.ts';
import { rules } from '../support/rules.ts';

const checkers = { rules, catalogue: CATALOGUE };
const booth = shippedBoard('booth');
/** The Underground Lake and the Organ Room lie beyond it. */
const cutOff = { ...booth, rooms: booth.rooms.filter(({ id }) => id !== 'wine-cellar') };

const haunt = (lines: string) => readHaunt(`name: Bells\n${lines}`, rules).haunt;
const ringing = (task: string, more = '', goal = '2') =>
  haunt(`counters: { Rung: { goal: ${goal} } }
tasks: { Ring: { by: heroes, pass: [{ add: Rung }], ${task} } }
${more.includes('wins') ? '' : 'wins: { heroes: [{ counter: Rung }] }'}
${more}`);
const findings = (file, board = booth) =>
  checkForHaunt(checkers, namedHaunt(file), board, layoutOf({ length: 60 })).map(
    ({ gravity, cause, remedy }) => `${gravity}: ${cause} ${remedy}`,
  );

describe('a board checked against a haunt file', () => {
  it('suits it when one of a task’s rooms can be reached', () => {
    expect(findings(ringing('in: [Organ Room, Library]'), cutOff)).toEqual([]);
  });

  it('is told of a room that the box adds, which the kit then has', async () => {
    const file = ringing('in: [Chapel]');
    expect(findings(file)).toEqual([expect.stringMatching(/^warning: The haunt needs the Chapel.*room 17/)]);
    expect(await kitOf(rules, CATALOGUE, booth, undefined, [file])).toContain(
      'The box adds room 17, the Chapel',
    );
  });

  it('cannot be won when a task is out of reach, and is only warned while another way is open', () => {
    expect(findings(ringing('in: [Organ Room]'), cutOff)).toEqual([
      expect.stringMatching(/^unwinnable: No hero can reach the task “Ring”.*Organ Room/),
    ]);
    const orSurvive = 'wins: { heroes: [{ counter: Rung }, { turn: 9 }] }';
    expect(findings(ringing('in: [Organ Room]', orSurvive), cutOff)).toEqual([
      expect.stringMatching(/^warning: No hero/),
    ]);
  });

  it('cannot be won with too few of the rooms that each serve once', () => {
    expect(findings(ringing('in: [Library, Kitchen, Chapel, Crypt], once: each place', '', '3'))).toEqual([
      expect.stringMatching(/^unwinnable: It takes 3 of its rooms.*has 2\. Draw the Chapel or the Crypt/),
    ]);
  });

  it('cannot be won when the walk outlasts the haunt’s own clock', () => {
    const deadline = 'wins: { heroes: [{ counter: Rung }], traitor: [{ turn: 2 }] }';
    expect(findings(ringing('in: [Organ Room]', deadline))).toEqual([
      expect.stringMatching(/^unwinnable: The haunt leaves 1 round, and the heroes need 2/),
    ]);
  });

  it('cannot be won when a monster that must be destroyed is walled in', () => {
    const file = haunt(`monsters: { Idol: { traits: { might: 3 }, start: Organ Room, beaten: destroyed } }
wins: { heroes: [{ gone: Idol }] }`);
    expect([findings(file), findings(file, cutOff)]).toEqual([
      [],
      [expect.stringMatching(/No hero can reach the Idol/)],
    ]);
  });

  it('needs what the haunt that it rests on needs', () => {
    expect(findings(haunt('basedOn: dead-can-dance'), cutOff)[0]).toMatch(
      /^unwinnable: No hero can reach the Organ/,
    );
  });

  it('gets a first preset that is long enough to be survived', () => {
    const file = haunt('wins: { heroes: [{ turn: 12 }] }');
    expect(firstPreset(checkers, namedHaunt(file), { id: 'booth', board: booth }, 6).turnLimit).toBe(11);
  });
});

it.each([
  ['Dracula', 'proper: yes'],
  ['Lady Ash', 'proper: no'],
])('gives %s no article in a finding', (name, key) => {
  const file =
    haunt(`monsters: { ${name}: { ${key}, start: Organ Room, traits: { might: 2 }, beaten: destroyed } }
wins: { heroes: { gone: ${name} } }`);
  expect(findings(file, cutOff).join()).toContain(`reach ${name}`);
});
