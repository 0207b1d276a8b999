import { type Draft, emit, stateOf } from '../context.ts';
import type { Colour } from '../figures.ts';
import { type FigureState, type Game, loosePileKey } from '../game.ts';
import type { House } from '../house/house.ts';
import type { RuleId } from '../seeds.ts';
import { dropStaleNotes } from './over-top.ts';

export function pileIn(game: Game, room: string | null): readonly string[] {
  const { piles } = game;
  const key = room ?? loosePileKey(game);
  return piles && Object.hasOwn(piles, key) ? (piles[key] ?? []) : [];
}

export function setPile(game: Game, room: string | null, cards: readonly string[]): void {
  const piles = Object.entries({ ...game.piles, [room ?? loosePileKey(game)]: cards });
  game.piles = Object.fromEntries(piles.filter(([, pile]) => pile.length > 0));
}

/** What lay in a room that the new house lacks joins the loose pile, whose key may change with the house. */
export function replaceHouse(game: Game, house: House | null): void {
  const lost = (game.house?.rooms ?? []).filter(({ id }) => !house?.rooms.some((kept) => kept.id === id));
  const emptied = [null, ...lost.map(({ id }) => id)].filter((room) => pileIn(game, room).length > 0);
  const loose = emptied.flatMap((room) => pileIn(game, room));
  for (const room of emptied) setPile(game, room, []);
  game.house = house;
  if (loose.length > 0) setPile(game, null, loose);
}

export function setItems(state: FigureState, items: readonly string[]): void {
  if (state.sheet) state.sheet = { ...state.sheet, items };
  dropStaleNotes(state);
}

export function holderOf(game: Game, card: string): Colour | undefined {
  return game.seats.find((seat) => stateOf(game, seat).sheet?.items.includes(card));
}

/** The key of the pile that a card lies in. */
export function pileWith({ piles }: Game, card: string): string | undefined {
  return Object.entries(piles ?? {}).find(([, pile]) => pile.includes(card))?.[0];
}

/** Takes a card from wherever it is, with no effect on any trait. */
export function lift(game: Game, card: string): void {
  const holder = holderOf(game, card);
  const pile = pileWith(game, card);
  const others = (cards: readonly string[]): string[] => cards.filter((other) => other !== card);
  if (holder) setItems(stateOf(game, holder), others(stateOf(game, holder).sheet?.items ?? []));
  if (pile !== undefined) setPile(game, pile, others(pileIn(game, pile)));
}

/** Items and companions fall into a pile, and no trait changes. */
export function dropEverything(draft: Draft, figure: Colour, rule: RuleId): void {
  const { game, seeds } = draft;
  const state = stateOf(game, figure);
  const cards = state.sheet?.items.filter((card) => seeds.cards.get(card)?.kind !== 'affliction') ?? null;
  if (cards?.length === 0) return;
  if (cards) {
    for (const card of cards) lift(game, card);
    setPile(game, state.room, [...pileIn(game, state.room), ...cards]);
  }
  const companions = cards?.filter((card) => seeds.cards.get(card)?.kind === 'companion') ?? [];
  emit(draft, rule, {
    type: 'items-dropped',
    figure,
    cards,
    room: state.room,
    ...(companions.length > 0 && { companions }),
  });
}
