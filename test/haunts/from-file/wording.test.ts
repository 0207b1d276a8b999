import { expect, it } from 'vitest';
import { COLOURS } from '../../../src/rules/index.ts';
import { rules } from '../../rules/story.ts';
import { hauntFrom } from './story.ts';

const OWN = 'monsters: { Moth: { traits: { might: 2 } }, Rat: { count: 2 } }\nmarks: [Damp, Cold]';

function sheetsOf(text: string) {
  const game = rules.newGame({ haunt: hauntFrom(`${OWN}\n${text}`), seats: COLOURS.slice(0, 4) });
  const [traitor, heroes] = COLOURS.slice(0, 2).map((seat) => rules.view(game, seat).brief.join('\n'));
  return { traitor, heroes };
}

it.each([
  [
    'in: Attic, if: { marked: [Damp, Cold] }',
    'in the Attic and (you are marked "Damp" or are marked "Cold").',
  ],
  [
    'in: Attic, unless: [{ marked: Damp }, { turn: 3 }]',
    'and (you are not marked "Damp" or the track has not reached 3).',
  ],
  [
    'in: Attic, orHolding: Bell, if: { turn: 3 }',
    'if (you are in the Attic, or you hold the Bell) and the track',
  ],
  [
    'if: [{ some: Moth, is: { marked: [Damp, Cold] } }, { turn: 3 }]',
    'if (the Moth is marked "Damp" or is marked "Cold") and',
  ],
  ['if: { number: Might, atMost: 2 }', 'if you are at Might 2 or less.'],
  ['in: omen rooms, once: each room', 'if you are in an omen room. Each room can be used'],
  ['by: traitor', 'As the traitor, you may try this anywhere.'],
  ['by: Rat, on: hero, pass: [{ kill: target }, leave]', 'that hero dies. The Rat leaves the house.'],
  [
    'on: Moth, roll: Might, pass: { who: target, roll: Might, need: roll, fail: leave }',
    'on less than the earlier roll',
  ],
  [
    'pass: { who: each hero, if: { marked: Damp }, mark: Cold }',
    'for each hero who is marked "Damp", that hero',
  ],
])('a task with %s reads in only one way', (keys, words) => {
  expect(Object.values(sheetsOf(`tasks: { Deed: { ${keys} } }`)).join('\n')).toContain(words);
});

it("counts a task that wins outright among a side's wins, unless it is the other side's secret", () => {
  const { heroes, traitor } = sheetsOf(
    'tasks: { Ring out: { pass: { win: heroes } }, Gamble: { by: traitor, roll: 2 dice 2+, pass: { win: traitor }, fail: { win: heroes } } }',
  );
  expect(heroes).toContain('You win when "Ring out" says so.');
  expect(heroes).not.toContain('Gamble');
  expect(traitor).toContain('You win when "Gamble" says so, or when no hero is left');
});

it("says that the traitor's converts must go too", () => {
  const { heroes } = sheetsOf(
    'tasks: { Give in: { pass: { join: traitor } } }\nwins: { heroes: { gone: traitor } }',
  );
  expect(heroes).toContain("You win when nobody on the traitor's side is left in the house.");
});

it('gives no article to a name with a title', () => {
  const haunt = hauntFrom(
    'monsters: { Lady Ash: { traits: { might: 2 } }, Lady in Grey: { traits: { might: 2 } } }',
  );
  const sheet = rules.view(rules.newGame({ haunt, seats: COLOURS.slice(0, 4) }), COLOURS[0]).brief.join();
  expect(sheet).toMatch(/When Lady Ash is beaten.*When the Lady in Grey is beaten/);
});

it('gives no article to a proper name', () => {
  const haunt = hauntFrom(`monsters: { Dracula: { proper: yes, count: 0, traits: { might: 2 } } }
events: { Dusk: { when: turn 2, do: { arrive: Dracula } } }`);
  const sheet = rules.view(rules.newGame({ haunt, seats: COLOURS.slice(0, 4) }), COLOURS[0]).brief.join();
  expect(sheet).toMatch(/When Dracula is beaten/);
  expect(sheet).toMatch(/Dracula arrives/);
  expect(sheet).not.toMatch(/the Dracula/i);
});

it('tells of no defeat for a thing with no traits', () => {
  expect(sheetsOf('').heroes).toContain('It cannot be attacked. A Rat never attacks.\n');
});
