#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { Command, InvalidArgumentError } from 'commander';
import { CONFIRMING_GAMES, LAST_SEED } from '../balance/api.ts';
import { MINUTES } from '../text/game-length.ts';

// Each command is imported only when it runs, so that none pays for loading another.

function wholeNumber(min: number, max: number): (text: string) => number {
  return (text: string): number => {
    if (/^\d+$/.test(text.trim()) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

/** An unset shell variable must not send games to some other folder unnoticed. */
function path(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('It must not be empty.');
  return text;
}

async function exitWith(code: Promise<number>): Promise<void> {
  process.exitCode = await code;
}

/** A user's mistake is a sentence. Only a fault in the program itself is worth a stack. */
function explain(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const isBug = [TypeError, RangeError, ReferenceError, SyntaxError].some((kind) => error instanceof kind);
  return (isBug && error.stack) || error.message;
}

const { version } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));
const program = new Command('haunt-table')
  .description('An unofficial table-side companion for Betrayal at House on the Hill.')
  .version(version)
  .showHelpAfterError('(add --help to see how it is used)');

program
  .command('start')
  .description('run the table; with no config, the virtual table on this computer')
  .option('--config <file>', 'the YAML file that names the hardware')
  .option('--data <folder>', 'where games and settings are kept', path)
  .option('--port <number>', 'the port of the pages; 0 takes any free one', wholeNumber(0, 65535))
  .option('--booth', 'run a convention booth, with the box as the traitor')
  .action(async (options) => {
    // V8 sizes its heap for a busy server. A table makes little garbage, and a Pi has little memory.
    setFlagsFromString('--semi-space-growth-factor=1');
    setFlagsFromString('--heap-growing-percent=15');
    // So small a heap is swept sooner than a second thread can be woken to help.
    setFlagsFromString('--no-parallel-scavenge');
    await exitWith((await import('./start.ts')).start(options));
  });

program
  .command('check')
  .description('check a haunt, board, config or preset file, and print what was understood')
  .argument('<file>')
  .option(
    '--haunt <haunt>',
    "for a board: the haunt to check it against, by its id or file (default: the box's own two)",
  )
  .option('--config <file>', "a config that gives the strip's zones, and says where your own boards are")
  .option('--data <folder>', 'the data folder that holds your own boards', path)
  .action(async (file, options) => exitWith((await import('./check.ts')).check(file, options)));

program
  .command('simulate')
  .description('let bots play, and report who wins')
  .option('--haunt <haunt>', "a haunt's id, name, number or file (default: the preset's)")
  .option('--players <number>', '3 to 6, the traitor included (default: 4)', wholeNumber(3, 6))
  .option('--board <board>', "a board's id or file (default: the preset's)")
  .option('--preset <preset>', "a booth preset's id or file, for its haunt, board, heroes and house rules")
  .option('--games <number>', 'how many to play (default: 500)', wholeNumber(1, 10_000_000))
  .option('--seed <number>', 'the same seed gives the same games (default: 1)', wholeNumber(0, 2 ** 32 - 1))
  .option('--heroes <bot>', 'sensible, careless or random (default: sensible)')
  .option('--traitor <bot>', 'sensible, careless or random (default: sensible)')
  .option('--json', 'print the result as JSON')
  .option('--config <file>', 'a config that says where your own boards, presets and haunts are')
  .option('--data <folder>', 'the data folder that holds your own boards, presets and haunts', path)
  .action(async (options) => exitWith((await import('./simulate.ts')).simulate(options)));

program
  .command('balance')
  .description("tune a booth's preset until the heroes win about half the time at each head count")
  .argument('<preset>', "a booth preset's id or file")
  .requiredOption('--out <file>', 'the preset file to write', path)
  .option(
    '--minutes <number>',
    "the longest that a game may take (default: the preset's)",
    wholeNumber(MINUTES.min, MINUTES.max),
  )
  .option('--easier', 'balance against heroes who make mistakes, as visitors do')
  .option('--board <board>', "a board's id or file (default: the preset's)")
  .option('--haunt <file>', "the preset's haunt file, if it is not where a booth would look")
  .option(
    '--games <number>',
    `how many confirm each head count; the search grows with it (default: ${CONFIRMING_GAMES.usual})`,
    wholeNumber(CONFIRMING_GAMES.min, CONFIRMING_GAMES.max),
  )
  .option('--seed <number>', 'the same seed gives the same preset (default: 1)', wholeNumber(0, LAST_SEED))
  .option('--json', 'print the result as JSON')
  .option('--config <file>', 'a config that says where your own boards, presets and haunts are')
  .option('--data <folder>', 'the data folder that holds your own boards, presets and haunts', path)
  .action(async (preset, options) => exitWith((await import('./balance.ts')).balance(preset, options)));

program
  .command('print')
  .description('make the paper kit: sheets, cards, stickers and a board, for A4 or Letter')
  .option('--out <file>', 'the HTML file to write, or - for the output (default: haunt-table-kit.html)')
  .option('--board <board>', "a board's id or file (default: the preset's, or the booth's)")
  .option('--haunt <haunt>', "a haunt's id or file, for a kit of that one alone")
  .option('--preset <preset>', "a booth preset's id or file, for its board, rulings and house rules")
  .option('--config <file>', 'a config that says where your own boards, presets and haunts are')
  .option('--data <folder>', 'the data folder that holds your own boards, presets and haunts', path)
  .action(async (options) => exitWith((await import('./print.ts')).print(options)));

program
  .command('doctor')
  .description('find and test the hardware, and say how to mend each fault')
  .option('--config <file>', 'the YAML file that names the hardware')
  .option('--write', 'put what was found into the config')
  .option('--quick', 'leave out the walk of LEDs, display cells and keys')
  .option('--json', 'print the findings as JSON')
  .action(async (options) => exitWith((await import('./doctor.ts')).doctor(options)));

program
  .command('games')
  .description('list the saved games, or tell one as a story')
  .argument('[game]', 'a number from the list, or "last"')
  .option('--config <file>', 'a config that names the data folder')
  .option('--data <folder>', 'where games and settings are kept', path)
  .option('--json', 'print the list as JSON')
  .action(async (game, options) => exitWith((await import('./games.ts')).games(game, options)));

program
  .command('counts')
  .description("print the booth's counts of games, as CSV")
  .option('--config <file>', 'a config that names the data folder')
  .option('--data <folder>', 'where games and settings are kept', path)
  .action(async (options) => exitWith((await import('./counts.ts')).counts(options)));

program
  .command('backup')
  .description('write all that the data folder holds, but for the pairings, to one zip')
  .argument('<file>', 'the zip to write', path)
  .option('--config <file>', 'a config that names the data folder')
  .option('--data <folder>', 'where games and settings are kept', path)
  .action(async (file, options) => exitWith((await import('./backup.ts')).backup(file, options)));

program
  .command('restore')
  .description("add a backup's games and files to the data folder")
  .argument('<file>', 'a zip that backup wrote', path)
  .option('--config <file>', 'a config that names the data folder')
  .option('--data <folder>', 'where games and settings are kept', path)
  .action(async (file, options) => exitWith((await import('./backup.ts')).restore(file, options)));

program
  .command('read-dice')
  .description('read the dice in photos')
  .argument('<image...>')
  .option('--json', 'print a JSON line for each photo')
  .action(async (images, options) => exitWith((await import('./read-dice.ts')).readDice(images, options)));

// A reader that has had enough, as `head` does, is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') process.exitCode = 1;
});

await program.parseAsync().catch((error: unknown) => {
  process.stderr.write(`${explain(error)}\n`);
  process.exitCode = 1;
});
