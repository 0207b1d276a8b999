import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { parseHaunt } from '../../src/index.ts';
import type { Colour } from '../../src/rules/index.ts';
import { chromiumPath, launchBrowser } from '../support/browser.ts';
import { openTestServer, PATIENCE, restartServer, type TestServer } from '../support/web.ts';
import { begin } from '../table/booth/booth.ts';
import { storedGame, withRoom } from '../table/stored.ts';
import { COLLARED, DANCE, TRACKED_COLLARED, TRACKED_DANCE } from '../web/setups.ts';
import { admit, button, expectAccessible, hostNames, openDevice, sees, takeSeat, tap } from './phone.ts';

const SNAPSHOT = `fetch('/api/snapshot', {
  headers: { authorization: 'Bearer ' + localStorage.getItem('haunt-table.token.seat') },
}).then((reply) => reply.text())`;
let browser: Browser;

const openPhone = (box: TestServer, path: string, options?: BrowserContextOptions) =>
  openDevice(browser, box, path, options);
const sit = async (box: TestServer, colour: Colour, options?: BrowserContextOptions) =>
  takeSeat(box, await openPhone(box, '/join', options), colour);

async function pressByKeyboard(page: Page, name: string | RegExp) {
  const target = button(page, name).and(page.locator(':not([aria-disabled="true"])'));
  await target.waitFor();
  for (let tabs = 0; !(await target.evaluate((element) => element === document.activeElement)); tabs++) {
    expect(tabs).toBeLessThan(80);
    await page.keyboard.press('Tab');
  }
  await page.keyboard.press('Enter');
}

/** Stops the page's clock once its buttons are awake, so that what follows takes no time. */
async function freeze(page: Page) {
  await page.locator('[aria-disabled="true"]').first().waitFor({ state: 'detached' });
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 2000);
}

/** A finger that does not wait for the button to wake. */
async function jab(page: Page, name: string | RegExp) {
  await button(page, name).first().waitFor();
  await button(page, name).first().dispatchEvent('click', { detail: 1 });
}

/** The link drops at the next tap, before or after it reaches the box. Gives the way to mend it. */
async function dropNextTap(page: Page, arrives: boolean, path = '**/api/actions') {
  await page.route('**/api/receipts/*', (route) => route.abort());
  await page.route(
    path,
    async (route) => {
      const url = route
        .request()
        .url()
        .replace(hostNames[0] as string, '127.0.0.1');
      if (arrives)
        await route.fetch({ url, headers: { ...route.request().headers(), origin: new URL(url).origin } });
      await route.abort();
    },
    { times: 1 },
  );
  return () => page.unroute('**/api/receipts/*');
}

describe.skipIf(!chromiumPath)('phones', () => {
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser.close());

  it('call nobody a hero in a haunt with no sides', async () => {
    const haunt = parseHaunt('name: Tuesday\nfromTheBook: yes\ntraitor: none');
    const box = await openTestServer({ setup: { haunt, seats: ['red', 'blue', 'green'] }, hostNames });
    await box.skipSetup();
    const blue = await sit(box, 'blue');
    await tap(blue, 'Play', 'End the explorers’ turn');
    await sees(blue, 'This ends the turn for every explorer.');
    expect(await blue.locator('body').innerText()).not.toMatch(/hero/i);
  });

  it('play The Dead Can Dance to its end, each with its own brief and controls', async () => {
    const box = await openTestServer({ setup: TRACKED_DANCE, hostNames });
    const [red, blue, green] = [await sit(box, 'red'), await sit(box, 'blue'), await sit(box, 'green')];
    await sees(red, 'The traitor’s brief');
    await sees(blue, 'The heroes’ brief');
    await box.skipSetup();

    await tap(red, 'Play');
    await sees(red, 'Waiting for Blue and Green');
    expect(await button(red, /^End/).count()).toBe(0);
    await tap(blue, 'Map');
    await sees(blue, 'Within reach:');
    await sees(blue, 'At risk in the next dance:');
    await tap(blue, /^\d+ ?Ballroom/, 'Move Blue here');
    await tap(
      green,
      'Map',
      /^\d+ ?Master Bedroom/,
      'Move Green here',
      'Play',
      'End the heroes’ turn',
      'Yes, end the turn',
    );

    await sees(red, 'Your roll');
    await sees(blue, 'Waiting for Upper Soul');
    await tap(red, 'Rolled 4');
    await sees(green, 'Green · Dead');
    await tap(red, 'Rolled 4');
    await sees(red, 'You have won');
    await sees(blue, 'You have lost');
  });

  it('fight from both ends, and the traitor’s brief reaches the new Pet and leaves on undo', async () => {
    const setup = { ...TRACKED_COLLARED, rooms: { blue: 'dining-room' } };
    const box = await openTestServer({ setup, hostNames });
    const [red, blue] = [await sit(box, 'red'), await sit(box, 'blue')];
    await box.skipSetup();
    await box.play({ type: 'advance' });

    await tap(red, 'Play', 'Rolled 5', 'Move…', 'Alien A', /^\d+ ?Dining Room/, 'Move Alien A here');
    await tap(red, 'Play', 'Attack…', 'Alien A tries to Dominate Blue', 'Rolled 12');
    await tap(blue, 'Play', 'Rolled 0');
    await sees(blue, 'You have changed sides');
    await sees(blue, box.table.seat('red')?.view.brief?.[0] as string);

    await box.press('-');
    await sees(blue, 'The heroes’ brief');
    expect(await blue.getByText(box.table.seat('red')?.view.brief?.[0] as string).count()).toBe(0);
    await tap(blue, 'Log');
    await sees(blue, 'Undone:');
  });

  it('keep a sheet by taps, and the skull asks first', async () => {
    const box = await openTestServer({ setup: TRACKED_DANCE, hostNames });
    const blue = await sit(box, 'blue');
    await box.skipSetup();
    const sheet = () => expect.poll(() => box.view()?.figures.blue, PATIENCE);

    await tap(blue, 'Sheet', /^Might \d, step 7$/, 'I drew a card…', 'Armor', /^Axe/, 'Blue drops Axe');
    await sheet().toMatchObject({ steps: { might: 7 }, items: ['bell', 'armor'] });
    await tap(blue, 'Damage from a room or card…', '3 physical', '2 Might');
    await sheet().toMatchObject({ steps: { might: 5 } });
    await tap(blue, 'Sheet', 'Sanity to the skull');
    await sheet().toMatchObject({ status: 'hero' });
    await tap(blue, 'Yes, to the skull');
    await sheet().toMatchObject({ status: 'dead' });
  });

  it('say when they are stale, send nothing then, and catch up after lost Wi-Fi and a restart', async () => {
    const box = await openTestServer({ setup: DANCE, hostNames });
    const red = await sit(box, 'red');
    await box.skipSetup();
    await box.play({ type: 'advance' });
    await tap(red, 'Play');
    await sees(red, 'Upper Soul rolls');

    await red.context().setOffline(true);
    await sees(red, 'Out of touch');
    await expectAccessible(red);
    await box.play({ type: 'roll', total: 0 });
    await button(red, 'Rolled 4').dispatchEvent('click');
    await red.context().setOffline(false);
    await sees(red, 'Ground Soul rolls');
    expect(Object.keys(box.view()?.dances ?? {})).toEqual(['soul-upper']);

    await box.close();
    await sees(red, 'Out of touch');
    const again = await restartServer(box, { port: box.port, hostNames });
    await tap(red, 'Rolled 2');
    await sees(red, 'Basement Soul rolls');
    expect(again.view()?.dances?.['soul-ground']?.total).toBe(2);
    expect(await red.getByText('Out of touch').count()).toBe(0);
  });

  it('give up on a stream that has gone silent, as after sleep, and open another', async () => {
    const box = await openTestServer({ setup: DANCE, hostNames });
    const blue = await sit(box, 'blue');
    await blue.clock.install();
    await blue.reload();
    await sees(blue, 'The heroes’ brief');
    await Promise.all([blue.waitForRequest('**/api/events'), blue.clock.fastForward(60_000)]);
    await box.skipSetup();
    await sees(blue, 'Your turn');
  });

  it('roll once for a double tap', async () => {
    const box = await openTestServer({ setup: DANCE, hostNames });
    const red = await sit(box, 'red');
    await red.clock.install();
    await box.skipSetup();
    await box.play({ type: 'advance' });
    await tap(red, 'Play');
    await button(red, 'Rolled 4').waitFor();
    await button(red, 'Rolled 4').click({ trial: true });
    await red.clock.pauseAt((await red.evaluate(() => Date.now())) + 2000);
    await button(red, 'Rolled 4').dispatchEvent('click');
    await sees(red, 'Ground Soul rolls');
    await button(red, 'Rolled 4').dispatchEvent('click');
    await red.clock.resume();
    await tap(red, 'Rolled 1');
    await sees(red, 'Basement Soul rolls');
    expect(box.view()?.dances?.['soul-ground']?.total).toBe(1);
  });

  it('take no second answer while the page still shows the question that it has answered', async () => {
    const box = await openTestServer({ setup: DANCE, hostNames });
    const red = await sit(box, 'red');
    await box.skipSetup();
    await box.play({ type: 'advance' });
    await red.clock.install();
    const body = `event: snapshot\ndata: ${await red.evaluate(SNAPSHOT)}\n\n`;
    // A stream that says its first word and then hangs, as on a link that is failing.
    await red.addInitScript((first) => {
      const { fetch } = globalThis;
      const start = (stream: ReadableStreamDefaultController) =>
        stream.enqueue(new TextEncoder().encode(first));
      globalThis.fetch = async (url, init) =>
        url === '/api/events' ? new Response(new ReadableStream({ start })) : fetch(url, init);
    }, body);
    await red.reload();
    await Promise.all([red.waitForResponse('**/api/actions'), tap(red, 'Rolled 4')]);
    await red.clock.runFor(2000);
    expect(await button(red, 'Rolled 4').getAttribute('aria-disabled')).toBe('true');
    await jab(red, 'Rolled 4');
    await box.table.settled();
    expect(Object.keys(box.view()?.dances ?? {})).toEqual(['soul-upper']);
  });

  it('commit nothing that comes up under the finger: in a drawer, a confirmation or a new question', async () => {
    const box = await openTestServer({ setup: TRACKED_DANCE, hostNames });
    const blue = await sit(box, 'blue');
    await box.skipSetup();
    await box.play({ type: 'move', figure: 'blue', room: 'organ-room' });
    await blue.clock.install();
    await blue.reload();
    const sent: unknown[] = [];
    blue.on(
      'request',
      (request) => request.method() === 'POST' && sent.push(request.postDataJSON().action.type),
    );

    for (const [tab, opener, under] of [
      ['Play', 'Report…', 'Blue dead'],
      ['Play', 'Attack…', /^Blue attacks/],
      ['Sheet', /^Axe/, 'Discard it'],
      ['Sheet', 'Damage from a room or card…', '8 mental'],
      ['Map', /^\d+ ?Ballroom/, 'Move Blue here'],
      ['Play', 'End the heroes’ turn', 'Yes, end the turn'],
    ] as const) {
      await tap(blue, tab);
      await button(blue, opener).waitFor();
      await freeze(blue);
      await jab(blue, opener);
      await jab(blue, under);
      await blue.clock.resume();
      await tap(blue, 'Close');
    }

    await freeze(blue);
    await box.play({ type: 'attack', figure: 'blue', target: 'organ', trait: 'might' });
    await jab(blue, 'Rolled 9');
    await jab(blue, 'Report…');
    expect(await blue.getByRole('dialog').count()).toBe(0);
    await blue.clock.resume();
    await tap(blue, 'Rolled 0');
    await sees(blue, 'misses the Organ');
    expect(sent).toEqual(['advance', 'roll']);
    expect(box.view()?.phase).toBe('heroes');
  });

  it('ask before a death or the end of a shared turn, and stop asking when the game moves on', async () => {
    const box = await openTestServer({ setup: DANCE, hostNames });
    const [red, blue] = [await sit(box, 'red'), await sit(box, 'blue')];
    await box.skipSetup();
    await tap(blue, 'Play', 'Report…', 'Blue dead', 'No', 'Close', 'End the heroes’ turn');
    await sees(blue, 'Has Green finished too?');
    await expectAccessible(blue);
    await box.play({ type: 'advance' });
    await blue.getByRole('dialog').waitFor({ state: 'detached' });

    await tap(red, 'Play', 'Rolled 0', 'Report…', 'Green killed by a Soul');
    await sees(red, 'Report: Green killed by a Soul?');
    expect(box.view()?.figures).toMatchObject({ blue: { status: 'hero' }, green: { status: 'hero' } });
    await tap(red, 'Yes, do it');
    await sees(blue, 'Green is killed by a Soul');
    await red.getByRole('dialog').first().waitFor({ state: 'detached' });
  });

  it('end the turn of a traitor who moves, and dies on it', async () => {
    const box = await openTestServer({ setup: { ...TRACKED_DANCE, sheets: undefined }, hostNames });
    const red = await sit(box, 'red');
    await box.skipSetup();
    await box.play({ type: 'declare', figure: 'organ', what: 'dead' }, { type: 'advance' });
    await tap(
      red,
      'Play',
      'Move…',
      /^\d+ ?Ballroom/,
      'Move Red here',
      'Play',
      'Report…',
      'Red dead',
      'Yes, do it',
    );
    await sees(red, 'Nobody is left to play');
    await tap(red, 'End the turn');
    await sees(red, 'Your monsters’ turn');
  });

  it.each([
    { arrives: true, restarts: false, reloads: false },
    { arrives: true, restarts: true, reloads: false },
    { arrives: false, restarts: true, reloads: false },
    { arrives: true, restarts: true, reloads: true },
    { arrives: false, restarts: false, reloads: true },
  ])('learn whether a tap counted when the link drops: %o', async ({ arrives, restarts, reloads }) => {
    let box = await openTestServer({ setup: TRACKED_DANCE, hostNames });
    const blue = await sit(box, 'blue');
    await box.skipSetup();
    await sees(blue, 'Your turn');
    const mend = await dropNextTap(blue, arrives);
    await tap(blue, 'Sheet', 'Damage from a room or card…', '1 physical');
    await sees(blue, 'Finding out whether your tap counted');
    if (reloads) await blue.reload();
    // A page's own code comes after its load event, and a restart would cut that short.
    await sees(blue, 'Finding out whether your tap counted');
    if (restarts) box = await restartServer(box, { port: box.port, hostNames });
    await box.play({ type: 'trait', figure: 'green', trait: 'might', steps: 1 });
    await mend();
    await sees(blue, arrives ? 'your tap counted. Do not repeat it' : 'your tap did not count');
    if (!arrives && reloads) await tap(blue, 'Sheet', 'Damage from a room or card…');
    if (!arrives) await tap(blue, '1 physical');
    await sees(blue, 'How does Blue take the damage?');
    expect(box.table.log().filter(({ action }) => action?.type === 'damage')).toHaveLength(1);
  });

  it('as an operator, drop the keys pressed behind a lost one, and then work again', async () => {
    const box = await openTestServer({ setup: DANCE, hostNames });
    const host = await openPhone(box, '/join');
    await tap(host, 'Ask to be an operator');
    await admit(box, host);
    await host.getByRole('status', { name: 'Display' }).waitFor();
    await box.skipSetup();
    await sees(host, 'It is the heroes');
    const undone = () => box.table.log().filter(({ kind }) => kind === 'undo').length;
    const mend = await dropNextTap(host, true, '**/api/keys');
    await host.keyboard.press('-');
    await sees(host, 'Finding out whether your tap counted');
    await host.keyboard.press('-');
    await mend();
    await sees(host, 'your tap reached the box');
    await sees(host, 'was not sent');
    expect(undone()).toBe(1);
    await host.keyboard.press('-');
    await expect.poll(undone, PATIENCE).toBe(2);
  });

  it('keep a refusal to its own drawer, and the sheet of a traitor who has left shut', async () => {
    const box = await openTestServer({ setup: TRACKED_COLLARED, hostNames });
    const [red, blue] = [await sit(box, 'red'), await sit(box, 'blue')];
    await box.skipSetup();
    await box.play({ type: 'advance' });
    await tap(blue, 'Map', /^\d+ ?Dining Room/, 'Move Blue here');
    await sees(blue, 'It is not the turn of Blue');
    await blue.keyboard.press('Escape');
    await tap(blue, /^\d+ ?Kitchen/);
    await blue.getByRole('dialog', { name: 'Kitchen' }).waitFor();
    expect(await blue.getByText('It is not the turn').count()).toBe(0);

    await tap(red, 'Sheet');
    await sees(red, 'has left the board');
    expect(await red.locator('.seat-tab button:enabled').count()).toBe(0);
  });

  it('become an operator, who works the panel and revokes a seat', async () => {
    const box = await openTestServer({ setup: COLLARED, hostNames });
    const blue = await sit(box, 'blue');
    const host = await openPhone(box, '/join');
    await tap(host, 'Ask to be an operator');
    await admit(box, host);
    await host.waitForURL(({ pathname }) => pathname === '/');
    await host.goto(new URL('/join', host.url()).href);
    await sees(host, 'Paired devices');
    await expectAccessible(host);
    await tap(host, 'Revoke Blue');
    await sees(blue, 'This device’s seat is gone');
    await expectAccessible(blue);
  });

  it('show names as text, and pass axe on every tab with no motion when that is asked for', async () => {
    const box = await openTestServer({ setup: TRACKED_DANCE, hostNames });
    const name = '<img src=x onerror=a>';
    const blue = await openPhone(box, '/join', {
      reducedMotion: 'reduce',
      viewport: { width: 320, height: 600 },
    });
    await button(blue, /^Blue/).waitFor();
    await expectAccessible(blue);
    await tap(blue, /^Blue/);
    await sees(blue, 'When the box shows');
    await expectAccessible(blue);
    await admit(box, blue);
    await box.skipSetup();
    await box.play({ type: 'add-room', name, floor: 'upper', at: [2, 1], doors: ['left'] });
    await box.play({ type: 'move', figure: 'blue', room: box.view()?.house?.rooms.at(-1)?.id as string });

    for (const tab of ['Play', 'Sheet', 'Brief', 'Rules', 'Log', 'Map']) {
      await tap(blue, tab);
      if (['Play', 'Log'].includes(tab)) await sees(blue, name);
      await expectAccessible(blue);
    }
    await tap(blue, /^\d+ ?<img/);
    await blue.getByRole('dialog', { name }).waitFor();
    expect(await blue.evaluate('[document.getAnimations().length, document.images.length]')).toEqual([0, 0]);
    await expectAccessible(blue);
  });

  it('play on in a room that was stored with a name of 60,000 characters', async () => {
    const dataFolder = await storedGame(withRoom({ name: 'W'.repeat(60_000) }));
    const box = await openTestServer({ dataFolder, hostNames });
    const blue = await sit(box, 'blue');
    const height = () => blue.evaluate(() => document.documentElement.scrollHeight);
    await sees(blue, /^Blue moves/);
    expect(await blue.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    expect(await height()).toBeLessThan(2000);
    await tap(blue, 'Map', /^\d+ W{100}/);
    const drawer = blue.getByRole('dialog');
    expect(await drawer.evaluate((it) => it.scrollWidth <= it.clientWidth && it.scrollHeight < 600)).toBe(
      true,
    );
    await tap(blue, 'Close', 'Log');
    expect(await height()).toBeLessThan(2000);
  });

  it('work by keyboard alone', async () => {
    const box = await openTestServer({ setup: TRACKED_DANCE, hostNames });
    await box.skipSetup();
    const blue = await openPhone(box, '/join');
    await pressByKeyboard(blue, /^Blue/);
    await admit(box, blue);
    const steps = [
      'Map',
      /^\d+ ?Organ Room/,
      'Move Blue here',
      'Play',
      'Attack…',
      /attacks .*Organ with Axe/,
      'Rolled 9',
    ];
    for (const name of steps) await pressByKeyboard(blue, name);
    await expect.poll(() => box.view()?.organ?.damage, PATIENCE).toBe(1);
    await pressByKeyboard(blue, 'Why?');
    await blue.locator('details[open] summary:focus').waitFor();
  });

  it('at a booth show a sheet to read, and none of the reports that the box would refuse', async () => {
    const box = await openTestServer({ booth: true, hostNames });
    await begin(box);
    const page = await sit(box, 'red');
    await tap(page, 'Sheet');
    await sees(page, 'Ox Bellows');
    expect(await button(page, /^Might \d, step 1$/).isDisabled()).toBe(true);
    expect(await button(page, /I drew a card|Damage from/).count()).toBe(0);
    await expectAccessible(page);
  });
});
