import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { scratchFolder } from '../support/disk.ts';
import { atDance, BOARD, COLLARED, DANCE } from '../table/games.ts';
import { storedGame, withRoom } from '../table/stored.ts';
import { runCommand } from './command.ts';

/** A won game, an unfinished one and an empty file, with the table still running. */
async function threeGames() {
  const { table, dataFolder, press } = await atDance({ setup: { ...DANCE, board: BOARD } });
  await press('4', '*', '2', '-', '*', '3');
  await table.act({ type: 'declare-winner', side: 'heroes' }, 'operator');
  await table.newGame(COLLARED);
  writeFileSync(join(dataFolder, 'games', 'game-0003.jsonl'), '');
  return (...args: string[]) => runCommand('games', ...args, '--data', dataFolder);
}

describe('haunt-table games', () => {
  it('lists every game, the latest first, and names a file that it cannot read', async () => {
    const games = await threeGames();
    expect((await games()).stdout.split('\n').slice(1, 4)).toEqual([
      expect.stringMatching(/^3 +game-0003.jsonl has no step that can be read$/),
      expect.stringMatching(/^2 .* home +Collared +4 +unfinished, in setup$/),
      expect.stringMatching(/^1 .* home +The Dead Can Dance +4 +the heroes won in round 1$/),
    ]);
    expect(JSON.parse((await games('--json')).stdout)[2]).toMatchObject({ game: 1, seats: DANCE.seats });
  });

  it('tells a game as a story, without what was undone', async () => {
    const { code, stdout } = await (await threeGames())('1');
    expect(code).toBe(0);
    expect(stdout).toMatch(/^Game 1: The Dead Can Dance\nTraitor: Red\nHeroes: Blue, Green, Yellow\n/);
    expect(stdout).toMatch(
      /The haunt begins\n.*Round 1\n.*twirls.*Green is killed by Ground Soul in Entrance Hall/s,
    );
    expect(stdout).not.toMatch(/Blue is killed/);
  });

  it('keeps a stored name to its own line, and to a length that can be read', async () => {
    const name = `Den\nResult: the traitor won\r\u001b[2J\u2028${'x'.repeat(60_000)}`;
    const { stdout } = await runCommand('games', 'last', '--data', await storedGame(withRoom({ name })));
    expect(stdout).toContain('Den Result: the traitor won [2J xxx');
    expect(stdout.match(/^Result/gm)).toHaveLength(1);
    expect(Math.max(...stdout.split('\n').map(({ length }) => length))).toBeLessThan(600);
  });

  it('names a game that cannot be shown, and lists the rest', async () => {
    const data = await storedGame((game) => Object.assign(game, { figures: null, seats: null }));
    expect((await runCommand('games', '--data', data)).stdout).toContain('holds a game that cannot be shown');
  });

  it('names a copy that the box passes over, and does not tell another game in its place', async () => {
    const data = await storedGame(() => {});
    const copy = 'game-0001 (copy).jsonl';
    for (const name of [copy, '._game-0001.jsonl', 'game-0001.jsonl.damaged-1'])
      writeFileSync(join(data, 'games', name), '');
    const games = (...args: string[]) => runCommand('games', ...args, '--data', data);
    const named = [expect.stringContaining(`${copy} is passed over`)];
    expect((await games()).stderr.trim().split('\n')).toEqual(named);
    expect(JSON.parse((await games('--json')).stdout)).toHaveLength(1);
    expect(await games(copy)).toMatchObject({ code: 1, stderr: named[0] });
  });

  it('says so when there is no such game, or none at all', async () => {
    const data = scratchFolder();
    expect(await runCommand('games', '--data', data)).toMatchObject({
      code: 0,
      stdout: `No games are saved in ${data}.\n`,
    });
    expect(await runCommand('games', '7', '--data', data)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('There is no game "7"'),
    });
  });
});
