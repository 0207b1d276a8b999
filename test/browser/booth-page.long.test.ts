import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { parsePreset } from '../../src/content/preset.ts';
import { axeFaults, chromiumPath } from '../support/browser.ts';
import { rules } from '../support/rules.ts';
import { begin } from '../table/booth/booth.ts';
import { button, eventually, overflowOf, room, serveTable, shareBrowser } from './served-table.ts';

shareBrowser();

const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
const findingsOn = (page: Page) => page.getByRole('list', { name: 'Findings' }).textContent();

async function lay(page: Page, where: string, name: string) {
  await page.getByRole('button', { name: where }).click();
  await page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
}

describe.skipIf(!chromiumPath)('the booth page', () => {
  it('deletes a saved preset, once asked', async () => {
    const box = await serveTable();
    const page = await box.open('/booth', 'phone');
    await page.getByLabel('Name').fill('Village fete');
    await button(page, 'Save for later').click();
    await page.getByText('Saved as the preset').waitFor();
    await button(page, 'Saved presets').click();
    await button(page, 'Delete Village fete').waitFor();
    expect(await axeFaults(page)).toEqual([]);
    await button(page, 'Delete Village fete').click();
    await button(page, 'Delete it').click();
    await page.getByText('Village fete is deleted').waitFor();
    expect(readdirSync(box.table.presetsFolder)).toEqual([]);
  });

  it('takes an organiser with a phone from an empty data folder to a stranger’s first roll', async () => {
    const box = await serveTable();
    const page = await box.open('/', 'phone');
    await link(page, 'Booth').click();
    await eventually(() => findingsOn(page)).toMatch(/This board suits the haunt/);
    await button(page, '10 min').click();
    await page.getByText('after 6 rounds').waitFor();

    await link(page, 'Draw a new board').click();
    await page.getByLabel('Name').fill('Gatehouse');
    await lay(page, 'above Foyer', 'Dining Room');
    await eventually(() => findingsOn(page)).toMatch(/cannot win.*reach the Basement Soul/);
    await button(page, /^Basement \d/).click();
    await lay(page, 'left of Basement Landing', 'Stairs from Basement');
    await eventually(() => findingsOn(page)).not.toMatch(/cannot win/);
    await button(page, 'Use it at the booth').click();

    await page.getByRole('heading', { name: 'Gatehouse' }).waitFor();
    expect(await findingsOn(page)).toMatch(/needs the Organ Room.*adds it as room 8/);
    await room(page, 'organ-room').waitFor();
    await page.getByText('Who plays').click();
    await page.getByText('The preset’s file').click();
    expect((await overflowOf(page)).across).toBe(0);
    expect(await axeFaults(page)).toEqual([]);

    const [kit] = await Promise.all([
      page.waitForEvent('popup'),
      link(page, 'Open the kit to print').click(),
    ]);
    await kit.locator('.tile', { hasText: 'Organ Room' }).waitFor();
    expect(await kit.locator('.tiles').evaluate((tiles) => getComputedStyle(tiles).display)).toBe('grid');

    await button(page, 'Make it the booth’s game').dblclick();
    await link(page, 'Go to the table').click();
    await page.getByText('The booth is open').waitFor();
    const file = readFileSync(join(box.dataFolder, 'presets/the-dead-can-dance-at-gatehouse.yaml'));
    expect(parsePreset(file, rules)).toMatchObject({ board: 'gatehouse', minutes: 10, turnLimit: 6 });

    await begin(box);
    for (let presses = 0; presses < 20 && box.view()?.awaiting.kind !== 'roll'; presses++)
      await box.press('Big');
    const { by } = box.view().awaiting;
    await box.press('4');
    expect(box.view()).toMatchObject({
      house: { name: 'Gatehouse' },
      turnLimit: 6,
      dances: { [by]: { total: 4 } },
    });
  });

  it('asks before it puts a game away, and gives game night back', async () => {
    const box = await serveTable();
    await box.begin();
    const home = box.view();
    const page = await box.open('/booth');
    await button(page, 'Collared').click();
    await button(page, /^Old house/).click();
    await page.getByRole('heading', { name: /old house/i }).waitFor();
    await button(page, 'Make it the booth’s game').click();
    await button(page, 'Put it away, and open the booth').click();
    await page.getByText(/The next group plays Collared at/).waitFor();

    await begin(box);
    await page.getByText('A group is playing').waitFor();
    await page.getByLabel('Button only').check();
    await button(page, 'Make it the booth’s game').click();
    await button(page, 'Let them finish').click();
    await page.getByText('The next group plays it.').waitFor();
    expect(box.table.snapshot().booth).toBe('playing');

    await button(page, 'Close the booth').click();
    await button(page, 'Back to game night').click();
    await page.getByText('The box is set for game night').waitFor();
    expect(box.view()).toEqual(home);
  });
});

describe.skipIf(!chromiumPath)('the house editor, for an organiser', () => {
  it('at a booth leaves the last group’s game asleep, begins no game, and says how a board gets played', async () => {
    const box = await serveTable({ booth: true });
    await begin(box);
    await box.press('+', '8');
    const page = await box.open('/editor', 'phone');
    await button(page, 'Open').click();
    await button(page, /^Booth/).click();
    await room(page, 'kitchen').waitFor();
    expect(await button(page, /In play|Begin a haunt here|haunt in play/).count()).toBe(0);
    await button(page, 'Save').click();
    await page.getByText(/yours is called Booth 2.*on the booth page.*“booth-2”/).waitFor();
    const [toast, save] = await Promise.all([
      page.locator('.toast').boundingBox(),
      button(page, 'Save').boundingBox(),
    ]);
    expect(toast.y + toast.height).toBeLessThan(save.y);
    expect(await page.getByLabel('Name').inputValue()).toBe('Booth 2');
    expect(box.table.snapshot().booth).toBe('attract');
  });

  it('gives a game the draft’s starts, answers the box, and loses no room or start unasked', async () => {
    const box = await serveTable();
    const booth = (await box.boardLibrary.find('booth'))?.board;
    const { 'soul-ground': _, ...start } = booth.start;
    await box.boardLibrary.save({ ...booth, name: 'Ours', start });
    await box.begin({ board: undefined });
    const page = await box.open('/editor?board=ours');
    await room(page, 'kitchen').waitFor();
    await button(page, 'Use it in the haunt in play').click();
    await eventually(() => box.view()?.figures).toMatchObject({
      blue: { room: 'entrance-hall' },
      'soul-upper': { room: 'master-bedroom' },
    });
    await page.getByText(/The box asks.*Ground Soul/).waitFor();
    await room(page, 'game-room').click();
    await eventually(() => box.view()?.figures).toMatchObject({
      'soul-ground': { room: 'game-room' },
      'soul-basement': { room: 'underground-lake' },
    });

    await lay(page, 'below Ballroom', 'Chapel');
    await room(page, 'chapel').waitFor();
    await button(page, 'Save').click();
    await button(page, 'Replace it').click();
    await eventually(async () => (await box.boardLibrary.find('ours'))?.board?.rooms.length).toBe(17);
    expect((await box.boardLibrary.find('ours'))?.board?.start).toEqual(start);

    await button(page, 'Draft').click();
    await button(page, 'Use it in the haunt in play').click();
    await page.getByText('The draft lacks Chapel').waitFor();
    await button(page, 'Keep those rooms').click();
    await page.getByText('Each change reaches the game at once').waitFor();
    expect(box.view()?.house?.rooms).toHaveLength(17);
    expect(box.view()?.figures['soul-ground'].room).toBe('game-room');
  });

  it('lays no tile that was not meant, refuses numbers that cannot be, and shares its draft between tabs', async () => {
    const page = await (await serveTable()).open('/editor');
    const older = await page.context().newPage();
    await older.goto(page.url());
    await room(older, 'foyer').waitFor();

    await page.getByRole('button', { name: 'above Foyer' }).click();
    await page.getByRole('textbox', { name: 'Find a tile' }).fill('Den');
    await page.keyboard.press('Enter');
    await page.keyboard.press('Enter');
    await room(page, 'den').waitFor();
    for (const [label, typed, why] of [
      ['Number', '0', /1 to 999/],
      ['LED', '0', /1 to 9999/],
      ['LED', '5', /LEDs 1 to 12 are the strip’s track/],
    ] as const) {
      await page.getByLabel(label, { exact: true }).fill(typed);
      await page.keyboard.press('Tab');
      await page.locator('.toast').getByText(why).waitFor();
    }

    await lay(older, 'below Foyer', 'Library');
    await page.reload();
    await room(page, 'library').waitFor();
    expect(await room(page, 'den').count()).toBe(1);
  });

  it('carries a game to another box as a backup, and says why a file is not one', async () => {
    const [old, box] = [await serveTable(), await serveTable()];
    await old.begin();
    const first = await old.open('/booth');
    const [saved] = await Promise.all([
      first.waitForEvent('download'),
      button(first, 'Download a backup').click(),
    ]);
    expect(saved.suggestedFilename()).toMatch(/^haunt-table-[\d-]+\.zip$/);

    const page = await box.open('/booth', 'phone');
    const restore = (buffer: Buffer) =>
      page
        .getByLabel('Restore a backup')
        .setInputFiles({ name: 'night.zip', mimeType: 'application/zip', buffer });
    await restore(Buffer.from('name: A board'));
    await page.getByText(/is not a zip.*Nothing was changed/).waitFor();
    await restore(readFileSync(await saved.path()));
    await page.getByText('Added 1 game.').waitFor();
    expect((await overflowOf(page)).across).toBe(0);
  });
});
