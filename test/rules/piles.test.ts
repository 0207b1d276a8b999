import { describe, expect, it } from 'vitest';
import type { Action } from '../../src/rules/index.ts';
import { boardOf, dance, FLOORS, MANOR, revealed } from './story.ts';

const board = boardOf({ ...FLOORS, ground: [...FLOORS.ground, 'Untracked 2,-1 d'] }, { start: MANOR.start });
const sheets = { red: { items: ['axe'] } };
const drop: Action = { type: 'card', how: 'drop', figure: 'red', card: 'axe' };
const pickUp: Action = { type: 'card', how: 'pick-up', figure: 'blue', card: 'axe' };

describe('a room that is named Untracked', () => {
  const dropped = () => dance({ board, sheets, rooms: { red: 'untracked' } }).act(drop);

  it('keeps its pile to itself', () => {
    expect(dropped().view.piles).toEqual({ untracked: ['axe'] });
    expect(dropped().answerTo(pickUp)).toBe('card-not-here');
    expect(dropped().move('blue', 'untracked').answerTo(pickUp)).toBe('accepted');
  });

  it('does not take the pile from before the house was tracked', () => {
    const game = dance({ sheets }).act(drop).act({ type: 'set-house', board });
    expect(game.view.piles.untracked).toBeUndefined();
    expect(Object.values(game.view.piles)).toEqual([['axe']]);
  });

  it('leaves its pile to anyone when it goes, or the whole house does', () => {
    const rehoused = dropped().act({ type: 'set-house', board: MANOR });
    const unhoused = revealed('exploring', { board, sheets })
      .move('red', 'untracked')
      .act(drop)
      .act({ type: 'stop-tracking', what: 'house' });
    for (const game of [rehoused, unhoused]) expect(game.view.piles).toEqual({ untracked: ['axe'] });
  });

  it('holds what the traitor dropped, when it is the haunt room', () => {
    const scene = { board: { ...board, start: { heroes: 'foyer' } }, sheets: { white: { items: ['axe'] } } };
    let game = revealed('collared', scene);
    while (game.awaiting.kind !== 'choice') game = game.advance();
    expect(game.choose('untracked').view.piles).toEqual({ untracked: ['axe'] });
  });
});
