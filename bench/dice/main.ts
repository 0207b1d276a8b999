// Measures the built reader, and prints the tables for docs/dice-trays.md.
//   npm run bench:dice -- [FOLDER OF PHOTOS] [--traced FOLDER]... [--only photos|altered|traced|drawn|latency]
import { availableParallelism, cpus, loadavg } from 'node:os';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { loadPhoto } from '../../dist/devices/camera/photo.js';
import { readPicture } from '../../dist/vision/read.js';
import { quantile } from '../../src/vision/measure.ts';
import type { Picture } from '../../src/vision/reading.ts';
import { labelledPhotos, verdictOn } from '../../test/support/dice-photos.ts';
import { draw, randomThrow, type ThrowKind } from '../../test/support/drawn-dice.ts';
import { ALTERATIONS, alteredByLot, blanked } from './alterations.ts';
import { stopToDisplay } from './latency.ts';

interface Case {
  name: string;
  faces: number[];
  picture(): Picture;
}

/** On a busy machine only the processor time says much. */
interface Time {
  ms: number;
  cpuMs?: number;
}

const PARTS = ['photos', 'altered', 'traced', 'drawn', 'latency'];
const READ_MS = 30;
const DRAWN: Record<string, ThrowKind> = {
  "the game's dice, apart": { sides: 3 },
  "the game's dice, touching": { sides: 3, touching: true },
  'ordinary dice, touching': { sides: 6, touching: true },
  'touching, with a white disc': { sides: 3, touching: true, disc: true },
};

const { values, positionals } = parseArgs({
  options: { only: { type: 'string' }, traced: { type: 'string', multiple: true } },
  allowPositionals: true,
});
if (values.only && !PARTS.includes(values.only)) throw new Error(`--only takes one of: ${PARTS.join(', ')}`);
const wanted = (part: string) => (values.only ?? part) === part;
const misses: string[] = [];
const timings: [what: string, target: number, times: Time[]][] = [];

/** Prints a row, and gives the share read exactly and the time of each read. */
function score(title: string, cases: Case[]) {
  // The service's worker has read this kind of picture before, too.
  for (const { picture } of cases.slice(0, 12)) readPicture(picture());
  const counts = { exact: 0, unsure: 0, wrong: 0 };
  const times = cases.map(({ name, faces, picture }) => {
    const drawn = picture();
    const before = process.cpuUsage();
    const start = performance.now();
    const reading = readPicture(drawn);
    const ms = performance.now() - start;
    const { user, system } = process.cpuUsage(before);
    const verdict = verdictOn(reading, faces);
    counts[verdict]++;
    if (verdict === 'wrong')
      misses.push(`${title}: ${name} is ${faces.join(' ')}, read as ${reading.faces?.join(' ')}`);
    return { ms, cpuMs: (user + system) / 1000 };
  });
  console.log(`| ${title} | ${cases.length} | ${counts.exact} | ${counts.unsure} | ${counts.wrong} |`);
  return { exact: counts.exact / cases.length, times };
}

/** The first few dozen reads share the processor with V8's compiler. A tray's later ones do not. */
function timeAgain(what: string, cases: Case[]): void {
  for (const { picture } of cases) readPicture(picture());
  const times = cases.map(({ picture }) => {
    const start = performance.now();
    readPicture(picture());
    return { ms: performance.now() - start };
  });
  timings.push([`${what}, once warm`, READ_MS, times]);
}

const machine = `${availableParallelism()} cores of ${cpus()[0]?.model.trim()} (${process.arch})`;
console.log(
  `Measured on ${machine} with Node ${process.versions.node}, at a load of ${loadavg()[0].toFixed(1)}.`,
);
console.log('\n| pictures | rolls | exact | unsure | wrong |\n|---|--:|--:|--:|--:|');

const photos = [];
for (const photo of (wanted('photos') || wanted('altered') ? labelledPhotos(positionals[0]) : []) ?? []) {
  const original = await loadPhoto(photo.path);
  photos.push({ ...photo, name: photo.path, original, picture: () => original });
}
const [fit, hard] = ['fit', 'hard'].map((tier) => photos.filter((photo) => photo.tier === tier));

if (photos.length > 0 && wanted('photos')) {
  const { exact, times } = score('photos that fit', fit);
  if (exact < 0.95) misses.push('Under 95% of the photos that fit were exact');
  timings.push(['reading a photo that fits', READ_MS, times]);
  timeAgain('reading a photo that fits', fit);
  score('hard photos', hard);
}
if (photos.length > 0 && wanted('altered')) {
  for (const [how, alter] of Object.entries(ALTERATIONS)) {
    score(
      `fit, ${how}`,
      fit.map((photo) => ({ ...photo, picture: () => alter(photo.original) })),
    );
  }
  const everyWay = Object.entries(ALTERATIONS).flatMap(([how, alter]) =>
    hard.map((photo) => ({ ...photo, name: `${photo.name} ${how}`, picture: () => alter(photo.original) })),
  );
  score('hard, in each of those ways', everyWay);
  for (const [tier, list] of Object.entries({ fit, hard })) {
    const copies = [...list, ...list, ...list, ...list];
    score(
      `${tier}, in several ways at once`,
      copies.map((photo, seed) => ({ ...photo, picture: () => alteredByLot(photo.original, 5000 + seed) })),
    );
  }
  const withBlank = fit.flatMap((photo) => {
    const die = readPicture(photo.original).dice.find(({ pips }) => pips.length <= 2);
    if (!die) return [];
    const faces = photo.faces.with(photo.faces.indexOf(die.pips.length), 0);
    return [{ ...photo, faces, picture: () => blanked(photo.original, die) }];
  });
  score("fit, with one die's pips painted out", withBlank);
}
for (const folder of (wanted('traced') && values.traced) || []) {
  const cases = [];
  for (const { path, faces } of labelledPhotos(folder) ?? []) {
    const picture = await loadPhoto(path);
    cases.push({ name: path, faces, picture: () => picture });
  }
  timings.push([
    `reading a throw in ${basename(folder)}`,
    READ_MS,
    score(`ray-traced: ${basename(folder)}`, cases).times,
  ]);
  timeAgain(`reading a throw in ${basename(folder)}`, cases);
}
if (wanted('drawn')) {
  const times = Object.entries(DRAWN).flatMap(([title, kind]) => {
    const throws = Array.from({ length: 200 }, (_, seed) => randomThrow(1000 + seed, kind));
    const cases = throws.map(({ scene, faces }) => ({
      name: `seed ${scene.seed}`,
      faces,
      picture: () => draw(scene),
    }));
    return score(`drawn: ${title}`, cases).times;
  });
  timings.push(['reading a drawn 640x480 throw', READ_MS, times]);
}
if (wanted('latency'))
  timings.push([
    'from the dice stopping to the display',
    1000,
    (await stopToDisplay()).map((ms) => ({ ms })),
  ]);

console.log('\n| median / 95th percentile | elapsed | processor | target |\n|---|--:|--:|--:|');
for (const [what, target, times] of timings) {
  const elapsed = times.map(({ ms }) => ms);
  const processor = times.flatMap(({ cpuMs }) => cpuMs ?? []);
  const cells = [elapsed, processor].map((list) =>
    list.length > 0 ? `${Math.round(quantile(list, 0.5))} / ${Math.round(quantile(list, 0.95))} ms` : '',
  );
  console.log(`| ${what} | ${cells.join(' | ')} | ${target} ms |`);
  if (quantile(elapsed, 0.95) >= target) misses.push(`Too slow: ${what}`);
}
for (const miss of misses) console.error(miss);
if (misses.length > 0) process.exitCode = 1;
