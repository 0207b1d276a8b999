import { randomUUID } from 'node:crypto';
import { Hono } from 'hono';
import { z } from 'zod';
import type { BoardLibrary } from '../../../content/board-library.ts';
import type { Preset } from '../../../content/preset.ts';
import type { JobRunner } from '../../../runtime/jobs.ts';
import type { Jobs } from '../../../table/jobs.ts';
import type { RunningTable } from '../../../table/table.ts';
import { MINUTES } from '../../../text/game-length.ts';
import type { BoothReply, PresetReport } from '../../booth-protocol.ts';
import { bodyOf, readJson } from '../bodies.ts';
import type { PresetMaker } from '../booth/preset-maker.ts';
import { forPage, presetShape } from '../booth/preset-shape.ts';
import { type Env, needs } from '../guards.ts';
import { Refused } from '../problem.ts';
import { boardShape } from './boards.ts';

const KITS_KEPT = 32;
/** The kit is one file, with its styles in it and no script. */
const KIT_POLICY = "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; frame-ancestors 'none'";

const presetBody = bodyOf({ preset: presetShape, overwrite: z.boolean().optional() });
const firstBody = bodyOf({
  haunt: z.string(),
  board: z.string(),
  minutes: z.int().min(MINUTES.min).max(MINUTES.max),
  from: presetShape.optional(),
});
const boardCheckBody = bodyOf({ board: boardShape, haunt: z.string() });
const openingBody = bodyOf({ preset: z.string(), now: z.boolean().default(false) });

/** It is loaded when an organiser first asks. */
export function presetMakerOf(
  table: RunningTable,
  boardLibrary: BoardLibrary,
  jobs: JobRunner<Jobs>,
): () => Promise<PresetMaker> {
  let loading: Promise<PresetMaker> | undefined;
  return () => {
    loading ??= import('../booth/preset-maker.ts').then(
      ({ PresetMaker }) => new PresetMaker(table, boardLibrary, jobs),
    );
    return loading;
  };
}

export function boothRoutes(table: RunningTable, load: () => Promise<PresetMaker>): Hono<Env> {
  const routes = new Hono<Env>();
  const operator = needs('run-booth');
  /** A link carries no pairing, so a kit's address is its own secret. */
  const kits = new Map<string, Preset>();

  async function standing(refusal?: string): Promise<BoothReply> {
    if (refusal) throw new Refused('not-saved', refusal);
    const maker = await load();
    const [presets, haunts] = await Promise.all([maker.list(), maker.haunts()]);
    return { preset: table.booth.preset, isAlways: table.booth.isAlways, presets, haunts };
  }

  routes.get('/booth', operator, async (c) => c.json(await standing()));

  routes.post('/booth', operator, async (c) => {
    const { preset, now } = await readJson(c, openingBody);
    const maker = await load();
    await maker.boardOf(await maker.find(preset));
    return c.json(await standing(await table.booth.open(preset, now)));
  });

  routes.delete('/booth', operator, async (c) => c.json(await standing(await table.booth.close())));

  routes.get('/presets/:id', operator, async (c) =>
    c.json({ preset: forPage(await (await load()).find(c.req.param('id'))) }),
  );

  routes.delete('/presets/:id', operator, async (c) => {
    await (await load()).remove(c.req.param('id'));
    return c.json(await standing());
  });

  routes.post('/presets', operator, async (c) => {
    const { preset, overwrite = false } = await readJson(c, presetBody);
    const maker = await load();
    const saved = await maker.save(await maker.sound(preset), overwrite);
    return c.json({ id: saved.id, preset: forPage(saved.preset) });
  });

  routes.post('/first-presets', operator, async (c) => {
    const { haunt, board, minutes, from } = await readJson(c, firstBody);
    return c.json({ preset: forPage(await (await load()).first(haunt, board, minutes, from)) });
  });

  routes.post('/preset-checks', operator, async (c) => {
    const maker = await load();
    const preset = await maker.sound((await readJson(c, presetBody)).preset);
    const report = await maker.report(preset);
    const id = randomUUID();
    kits.set(id, preset);
    for (const old of [...kits.keys()].slice(0, -KITS_KEPT)) kits.delete(old);
    return c.json({ ...report, kit: `/api/kits/${id}` } satisfies PresetReport);
  });

  routes.post('/board-checks', operator, async (c) => {
    const { board, haunt } = await readJson(c, boardCheckBody);
    return c.json({ findings: await (await load()).findingsOn(board, haunt) });
  });

  routes.get('/kits/:id', async (c) => {
    const preset = kits.get(c.req.param('id'));
    if (!preset) return c.text('This link to the kit is old. Open the kit again from the booth page.', 404);
    return c.html(await (await load()).kit(preset), 200, { 'content-security-policy': KIT_POLICY });
  });

  return routes;
}
