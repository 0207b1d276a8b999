import { describe, expect, it } from 'vitest';
import type { Action } from '../../src/rules/index.ts';
import { boardOf, collared, dance, FLOORS, MANOR, type Scene, type Story } from './story.ts';

const play = (how, card: string): Action => ({ type: 'card', how, figure: 'blue', card });
const pickUp = play('pick-up', 'dog');
/** Red has died in that room, and left the Dog and the Axe. */
const leftIn = (room: string, { sheets, rooms, ...more }: Scene = {}) =>
  dance({
    players: 4,
    rooms: { red: room, ...rooms },
    sheets: { red: { items: ['dog', 'axe'] }, ...sheets },
    ...more,
  }).declare('red', 'dead');

describe('a dead explorer’s companion', () => {
  it('goes with the next to enter, traits and all, while the items stay', () => {
    const before = leftIn('kitchen');
    expect(before.told('items-dropped')).toMatchObject([{ companions: ['dog'], room: 'kitchen' }]);
    const game = before.move('blue', 'kitchen').move('green', 'kitchen');
    expect([game.figure('blue').items, game.figure('green').items]).toEqual([['dog'], []]);
    expect(game.figure('blue').steps?.might).toBe((before.figure('blue').steps?.might ?? 0) + 1);
    expect(game.view.piles).toEqual({ kitchen: ['axe'] });
  });

  it('goes with one who walks through, but not with one who may have gone round or been carried off', () => {
    const passed = leftIn('foyer').move('blue', 'grand-staircase');
    expect(passed.figure('blue')).toMatchObject({ items: ['dog'], room: 'grand-staircase' });
    for (const room of ['foyer', 'kitchen'])
      expect(leftIn(room).move('blue', 'ballroom').figure('blue').items).toEqual([]);
    const slow = leftIn('foyer', { sheets: { blue: { steps: { speed: 1 } } } });
    expect(slow.move('blue', 'library').figure('blue').items).toEqual([]);
  });

  it('goes with the freed traitor too', () => {
    const game = leftIn('ballroom').declare('organ', 'dead').advance().move('white', 'ballroom');
    expect(game.figure('white').items).toEqual(['dog']);
  });

  it('is met at the foot of the Coal Chute', () => {
    const board = boardOf(
      { ...FLOORS, ground: [...FLOORS.ground, 'Coal Chute 2,-1 d'] },
      { start: MANOR.start },
    );
    const game = leftIn('basement-landing', { board }).move('blue', 'coal-chute');
    expect(game.figure('blue')).toMatchObject({ items: ['dog'], room: 'basement-landing' });
  });

  it('is picked up by one who was there already, was put there by a fix, or plays with no house', () => {
    const noHouse = dance({ sheets: { red: { items: ['dog'] } } }).declare('red', 'dead');
    for (const game of [leftIn('entrance-hall'), leftIn('kitchen').fix('room', 'blue', 'kitchen'), noHouse]) {
      expect(game.figure('blue').items).toEqual([]);
      expect(game.act(pickUp).figure('blue').items).toEqual(['dog']);
    }
  });

  it('if he is the Madman, can kill whoever enters, and then waits in the same room', () => {
    const sheets = { red: { items: ['madman'] }, blue: { steps: { sanity: 1 }, items: ['axe'] } };
    const game = leftIn('foyer', { sheets }).move('blue', 'grand-staircase');
    expect(game.told('died').at(-1)).toMatchObject({ figure: 'blue', room: 'foyer', cause: 'card' });
    expect(game.view.piles).toEqual({ foyer: ['axe', 'madman'] });
  });
});

describe('a hero whom a fix brings back', () => {
  const holding = (card: string, steps = {}) =>
    dance({ players: 4, rooms: { blue: 'foyer' }, sheets: { blue: { steps } } }).act(play('draw', card));
  const revived = (game: Story) =>
    game.declare('blue', 'dead').fix('status', 'blue', 'hero').fix('room', 'blue', 'foyer');
  const clips = (game: Story) => game.figure('blue').steps;

  it.each(['dog', 'madman', 'amulet-of-the-ages'])('gains nothing twice from the %s', (card) => {
    const before = holding(card);
    const after = revived(before).act(play('pick-up', card));
    expect(after.figure('blue')).toMatchObject({ items: [card], steps: clips(before) });
  });

  it('nor from a companion who follows, though another hero gains from it', () => {
    const before = holding('dog');
    const away = revived(before).fix('room', 'blue', 'entrance-hall');
    expect(away.move('blue', 'foyer').figure('blue')).toMatchObject({ items: ['dog'], steps: clips(before) });
    expect(away.move('red', 'foyer').figure('red').steps.might).toBe(away.figure('red').steps.might + 1);
  });

  it('loses only what the card gave below the top step', () => {
    const back = revived(holding('holy-symbol', { sanity: 7 })).act(play('pick-up', 'holy-symbol'));
    expect(clips(back.act(play('discard', 'holy-symbol'))).sanity).toBe(7);
  });

  it('gains as usual once a fix has handed the card back, and it has gone again', () => {
    const before = holding('dog');
    const lost = revived(before).fix('card', 'dog', 'blue').act(play('discard', 'dog'));
    expect(clips(lost.act(play('draw', 'dog')))).toEqual(clips(before));
  });
});

describe('in Collared', () => {
  it('a new Pet’s companion waits for a hero, and follows neither the Pet nor an Alien', () => {
    const carried = collared({ players: 5, rooms: {}, sheets: { white: { items: ['girl'] } } })
      .advance()
      .roll(8)
      .move('alien-a', 'ballroom', true)
      .move('alien-a', 'kitchen', true);
    expect(carried.view.piles).toEqual({ kitchen: ['girl'] });
    expect(carried.until('heroes').move('red', 'kitchen').figure('red').items).toEqual(['girl']);
  });
});
