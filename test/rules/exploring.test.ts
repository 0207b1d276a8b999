import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseHaunt } from '../../src/index.ts';
import { type Action, plainAction, seededRandom, startingHouse } from '../../src/rules/index.ts';
import { newsOf } from '../support/rules.ts';
import { exploringAction } from './random-evening.ts';
import { frozen } from './random-play.ts';
import { MANOR, revealed, rules, type Story } from './story.ts';

const BARE = startingHouse(rules.seeds.tiles.values());
const explore = (scene = {}) => revealed('exploring', { players: 4, ...scene });
const omen = (figure, card): Action => ({ type: 'omen', figure, card });
const find = (figure, tile, from, door, doors?): Action => ({
  type: 'discover',
  figure,
  tile,
  from,
  door,
  doors,
});
const reveal = (haunt, traitor): Action => ({ type: 'reveal', haunt, traitor });
const omensIn = ({ view }: Story) => view.meters.find(({ id }) => id === 'omens').value;

describe('exploring', () => {
  it('has no traitor, no brief and nothing to answer', () => {
    const { view, game } = explore({ board: MANOR });
    expect(view).toMatchObject({ phase: 'exploring', hauntDue: false, awaiting: { kind: 'nothing' } });
    expect(view.acting).toEqual(['white', 'red', 'blue', 'green']);
    for (const seat of view.seats) {
      expect(view.figures[seat]).toMatchObject({ side: 'heroes', room: 'entrance-hall' });
      expect(rules.view(game, seat).brief).toBeUndefined();
    }
  });

  it('counts an omen that is reported as a plain draw, but only once and only until the haunt is due', () => {
    const card = (how, id): Action => ({ type: 'card', how, figure: 'red', card: id });
    const start = explore({ sheets: {} });
    const drawn = start.act(card('draw', 'book'));
    expect(drawn).toEqual(start.act(omen('red', 'book')));
    expect(drawn.answerTo(card('draw', 'dog'))).toBe('roll-first');
    const again = drawn.roll(6).act(card('discard', 'book')).act(card('draw', 'book'));
    const late = drawn.roll(0).act(card('draw', 'dog'));
    for (const game of [again, late, drawn.roll(6).act(card('draw', 'axe'))])
      expect([omensIn(game), game.awaiting.kind]).toEqual([1, 'nothing']);
  });

  it('rolls six dice after each omen, and is due once they fall under the count', () => {
    const drawn = explore().act(omen('red', 'book'));
    expect(drawn.awaiting).toMatchObject({ kind: 'roll', by: 'red', purpose: 'haunt', dice: 6 });
    expect(drawn.answerTo(omen('blue', 'dog'))).toBe('roll-first');
    const second = drawn.roll(1).act(omen('blue', 'dog'));
    expect(second.roll(2).view.hauntDue).toBe(false);
    const due = second.roll(1);
    expect(due.view).toMatchObject({ phase: 'exploring', hauntDue: true });
    expect(due.answerTo(omen('red', 'ring'))).toBe('haunt-due');
  });

  it('gives the chance of the next roll, which the thirteenth omen makes certain', () => {
    const chanceAt = (omens) => explore().fix('omens', undefined, omens).view.exploring.chance;
    expect([0, 1, 2, 6].map((omens) => Math.round(chanceAt(omens) * 729))).toEqual([1, 7, 28, 435]);
    expect(chanceAt(12)).toBe(1);
    expect(explore().act(omen('red', 'book')).view.exploring.chance).toBeCloseTo(1 / 729);
  });

  it.each([
    [omen('blue', 'book'), 'omen-drawn'],
    [omen('blue', 'axe'), 'not-an-omen'],
    [omen('purple', 'dog'), 'unknown-figure'],
    [{ type: 'advance' }, 'no-haunt-yet'],
    [{ type: 'attack', figure: 'red', target: 'blue', trait: 'might' }, 'no-haunt-yet'],
    [{ type: 'declare', figure: 'red', what: 'dead' }, 'no-haunt-yet'],
    [{ type: 'declare-winner', side: 'heroes' }, 'no-haunt-yet'],
    [{ type: 'fix', field: 'status', of: 'red', value: 'dead' }, 'bad-fix'],
    [find('red', 'crypt', 'foyer', 'up'), 'tile-misfit'],
    [find('red', 'kitchen', 'foyer', 'left'), 'tile-misfit'],
    [find('red', 'kitchen', 'foyer', 'up', ['up', 'right']), 'tile-misfit'],
    [find('red', 'foyer', 'foyer', 'up'), 'tile-out'],
    [reveal('exploring', 'red'), 'unknown-haunt'],
    [reveal('nonesuch', 'red'), 'unknown-haunt'],
    [reveal({ name: 'Half a file' }, 'red'), 'unknown-haunt'],
    [reveal('collared', 'purple'), 'unknown-figure'],
    [{ type: 'pick-explorers', explorers: ['jenny-leclerc'] }, 'unknown-figure'],
    [{ type: 'stop-tracking', what: 'sheets' }, 'no-sheets'],
  ])('refuses %j', (action: Action, code) => {
    expect(explore({ board: BARE }).act(omen('red', 'book')).roll(5).answerTo(action)).toBe(code);
  });
});

describe('sheets before the haunt', () => {
  it('take an omen, with what it does to the traits', () => {
    const before = explore({ sheets: {} });
    const after = before.act(omen('red', 'book')).figure('red');
    expect(after.items).toEqual(['book']);
    expect(after.steps.knowledge).toBe(before.figure('red').steps.knowledge + 2);
  });

  it('stop above the skull, and still let the player share the damage', () => {
    const start = explore({ sheets: {} });
    expect(
      start.act({ type: 'trait', figure: 'red', trait: 'might', steps: -8 }).figure('red'),
    ).toMatchObject({
      status: 'hero',
      steps: { might: 1 },
    });
    const hit = start.act({ type: 'damage', figure: 'red', kind: 'mental', points: 20 });
    expect(hit.choose('sanity:20').figure('red').steps).toEqual({ ...start.figure('red').steps, sanity: 1 });
    expect(hit.choose('sanity:20').told('damaged')).toMatchObject([{ lost: { sanity: 2 } }]);
    // Nor does it kill when the haunt comes before it has been shared.
    const late = hit.act(reveal('collared', 'white')).choose('sanity:20');
    expect(late.figure('red')).toMatchObject({ status: 'hero', steps: { sanity: 1 } });
  });

  it('pass a card to and fro, since no turn ever ends', () => {
    const give = (figure, to): Action => ({ type: 'card', how: 'trade', figure, card: 'axe', to });
    const armed = explore({ sheets: { red: { items: ['axe'] } } });
    expect(armed.act(give('red', 'blue')).act(give('blue', 'red')).answerTo(give('red', 'blue'))).toBe(
      'accepted',
    );
  });

  it('begin late once everyone has picked, with the omens drawn so far', () => {
    const pick = (...explorers): Action => ({ type: 'pick-explorers', explorers });
    const some = explore().act(omen('red', 'book')).roll(5).act(pick('ox-bellows', 'madame-zostra'));
    expect(some.view.tracks.sheets).toBe(false);
    const all = some.act(pick('brandon-jaspers')).act(pick('professor-longfellow'));
    expect(all.figure('red')).toEqual(explore({ sheets: {} }).act(omen('red', 'book')).roll(5).figure('red'));
    const dropped = all.act({ type: 'stop-tracking', what: 'sheets' });
    expect(dropped.figure('red').items).toBeUndefined();
    expect(dropped.answerTo(omen('blue', 'book'))).toBe('omen-drawn');
  });
});

describe('a house that is found', () => {
  const doorsOf = (story: Story, room) => story.view.house.rooms.find(({ id }) => id === room).doors;

  it('moves the finder, and asks for the card until it is reported', () => {
    const found = explore({ board: BARE }).act(find('red', 'kitchen', 'foyer', 'up'));
    expect(found.roomOf('red')).toBe('kitchen');
    expect(found.view.exploring.cardDue).toEqual({ figure: 'red', deck: 'omen' });
    const { exploring } = found.act(omen('red', 'bite')).view;
    expect(exploring).toMatchObject({
      cardDue: null,
      omens: [{ card: 'bite', figure: 'red', room: 'kitchen' }],
    });
  });

  it('turns a tile to join the most doors', () => {
    const found = explore({ board: BARE })
      .act(find('red', 'ballroom', 'foyer', 'up'))
      .act(find('red', 'kitchen', 'entrance-hall', 'up'));
    expect(doorsOf(found, 'kitchen')).toEqual(['down', 'left']);
  });

  it('drops whoever finds the Coal Chute into the basement', () => {
    expect(
      explore({ board: BARE })
        .act(find('red', 'coal-chute', 'foyer', 'up'))
        .roomOf('red'),
    ).toBe('basement-landing');
  });

  it('can be dropped without losing a card, and taken up again at the front door', () => {
    const dropped = explore({ board: BARE, sheets: { red: { items: ['axe'] } } })
      .move('red', 'foyer')
      .act({ type: 'card', how: 'drop', figure: 'red', card: 'axe' })
      .act({ type: 'stop-tracking', what: 'house' });
    expect(dropped.view.tracks.house).toBe(false);
    const again = dropped.act({ type: 'set-house', board: BARE });
    expect(again.roomOf('red')).toBe('entrance-hall');
    expect(again.answerTo({ type: 'card', how: 'pick-up', figure: 'red', card: 'axe' })).toBe('accepted');
  });
});

describe('the reveal', () => {
  const due = () =>
    explore({ board: MANOR, sheets: {}, seed: 7, rulings: { soulKills: 'end' } })
      .move('red', 'kitchen')
      .act(omen('red', 'bite'))
      .roll(0)
      .move('red', 'ballroom');

  it('turns the seats, and carries the house, the sheets and the rulings over', () => {
    const before = due();
    const after = before.act(reveal('dead-can-dance', 'blue'));
    expect(after.view).toMatchObject({
      haunt: 'dead-can-dance',
      phase: 'setup',
      turn: 1,
      seats: ['blue', 'green', 'white', 'red'],
      house: before.view.house,
      rulings: { soulKills: 'end' },
    });
    const { room, steps, items } = before.figure('red');
    expect(after.figure('red')).toMatchObject({ room, steps, items, status: 'hero' });
    expect(after.figure('blue')).toMatchObject({ status: 'traitor', room: 'organ-room' });
    expect(after.game.seed).toBe(7);
    expect(after.view.hauntDue).toBeUndefined();
    expect(after.answerTo(omen('red', 'dog'))).toBe('haunt-revealed');
  });

  it('has the haunt room where the last omen was drawn, whoever the traitor is', () => {
    expect(due().act(reveal('collared', 'blue')).roomOf('alien-a')).toBe('kitchen');
    const file = parseHaunt(
      'name: Damp\ntraitor: highest might\nmonsters: { Mould: { traits: { might: 2 } } }',
    );
    expect(due().act(reveal(file, 'blue')).roomOf('mould')).toBe('kitchen');
    expect(plainAction(reveal(file, 'blue'), rules.haunts)).toEqual(reveal('damp', 'blue'));
  });

  it('takes the players’ word for that room', () => {
    const told = due().act({ type: 'reveal', haunt: 'collared', traitor: 'blue', room: 'library' });
    expect([told.roomOf('alien-a'), told.roomOf('red')]).toEqual(['library', 'library']);
  });

  it('comes at any time, and with nothing tracked is that haunt’s own set-up', () => {
    const early = explore().act(omen('red', 'book')).act(reveal('collared', 'white'));
    expect(early.game).toEqual(revealed('collared', { players: 4 }).game);
  });
});

it('a random evening kills nobody before the haunt, can always go on, and comes to its reveal', () => {
  const seen = new Set<string>();
  const play = (seed: number) => {
    const random = seededRandom(seed);
    const story = explore({
      players: 3 + (seed % 4),
      ...(seed % 3 && { board: BARE }),
      ...(seed % 2 && { sheets: {} }),
    });
    for (let steps = 0; story.view.phase === 'exploring'; steps++) {
      expect(steps).toBeLessThan(2000);
      const { view } = story;
      expect(view.seats.map((seat) => view.figures[seat].status)).toEqual(view.seats.map(() => 'hero'));
      expect(omensIn(story)).toBe(view.exploring.omens.length);
      expect(rules.legalActions(story.game)).not.toEqual([]);
      const result = rules.step(frozen(story.game), frozen(exploringAction(story.game, random)));
      if (!result.ok) {
        expect(result.code).not.toBe('bad-game');
        continue;
      }
      expect(JSON.parse(JSON.stringify(result.game))).toEqual(result.game);
      story.game = result.game;
      for (const { event, sentence } of newsOf(story.view, result.events)) {
        seen.add(event.type);
        expect(sentence ?? '').not.toMatch(/undefined|null|NaN/);
      }
    }
    expect(story.view.phase).toBe('setup');
  };
  fc.assert(fc.property(fc.nat(), play), { seed: 14, numRuns: 25, endOnFailure: true });
  expect([...seen]).toEqual(
    expect.arrayContaining(['discovered', 'damaged', 'explorers-picked', 'tracking-stopped', 'revealed']),
  );
});
