import { join } from 'node:path';
import { ROOT } from '../support/files.ts';
import type { DesktopApp } from './desktop-app.ts';
import { Display } from './display.ts';
import { expect, test } from './fixtures.ts';

/** Opens another window with the editor's preload script, and makes a request from it. */
const askFromOtherWindow = ({ app }: DesktopApp) =>
  app.evaluate(
    async ({ BrowserWindow }, preload) => {
      const other = new BrowserWindow({ show: false, webPreferences: { preload } });
      await other.loadURL('app://topple/no-such-page');
      return other.webContents.executeJavaScript("topple.request('places', [])");
    },
    join(ROOT, 'out/preload/preload.cjs'),
  );

const REFUSED = { ok: false, failure: { code: 'refused' } };

test('the page is shut in: no Node, no other pages or files, and only the permissions it needs', async ({
  launch,
  complaints,
}) => {
  const editor = await launch();
  const { app, page } = editor;
  const window = await app.browserWindow(page);

  await test.step('it has the bridge and nothing of Node', async () => {
    expect(await editor.request('places')).toMatchObject({ ok: true });
    expect(await page.evaluate('[origin, isSecureContext, typeof require, typeof process]')).toEqual([
      'app://topple',
      true,
      'undefined',
      'undefined',
    ]);
    const preferences = await window.evaluate(({ webContents }) => webContents.getLastWebPreferences());
    expect(preferences).toMatchObject({ contextIsolation: true, sandbox: true, nodeIntegration: false });
  });

  await test.step('the scheme serves the page with its policy, and nothing beside it', async () => {
    const answers = await app.evaluate(({ net }) =>
      Promise.all(
        ['app://topple/', 'app://topple/..%2fmain%2ftopple.js', 'app://other/'].map(async (url) => {
          const { status, headers } = await net.fetch(url);
          return [status, headers.get('content-security-policy')];
        }),
      ),
    );
    expect(answers).toEqual([
      [200, expect.stringContaining('wasm-unsafe-eval')],
      [404, null],
      [404, null],
    ]);
  });

  await test.step('it may use the clipboard, and no device, notification or dictionary', async () => {
    const states = await page.evaluate(() =>
      Promise.all(
        ['clipboard-read', 'camera', 'geolocation'].map(
          async (name) => (await navigator.permissions.query({ name: name as PermissionName })).state,
        ),
      ),
    );
    expect(states).toEqual(['granted', 'denied', 'denied']);
    expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied');
    const spelling = await app.evaluate(({ session: { defaultSession } }) => [
      defaultSession.isSpellCheckerEnabled(),
      // macOS has the system's dictionaries, which are never downloaded.
      process.platform === 'darwin' ? [] : defaultSession.getSpellCheckerLanguages(),
    ]);
    expect(spelling).toEqual([false, []]);
  });

  await test.step('it opens no window, and goes to no other page', async () => {
    expect(await page.evaluate(() => open('app://other/'))).toBeNull();
    const wasPrevented = await window.evaluate(
      ({ webContents }) =>
        new Promise((resolve) => {
          webContents.once('will-navigate', (event: Event) => resolve(event.defaultPrevented));
          void webContents.executeJavaScript("location.href = 'app://other/'");
        }),
    );
    expect(wasPrevented).toBe(true);
  });

  await test.step('main answers no other window, and no other page in this one', async () => {
    expect(await askFromOtherWindow(editor)).toMatchObject(REFUSED);
    await window.evaluate((own) => own.loadURL('app://other/'));
    expect(await editor.request('places')).toMatchObject(REFUSED);
    expect(complaints.splice(0).filter((text) => !/404|Security Warning/.test(text))).toEqual([]);
  });
});

test('a request or a second launch that comes after the window has gone does no harm', async ({
  launch,
  runToEnd,
  complaints,
}) => {
  const editor = await launch();
  const thrown = await editor.app.evaluateHandle(({ app, BrowserWindow }) => {
    const seen = { errors: [] as string[], launches: 0 };
    process.on('uncaughtException', ({ message }) => seen.errors.push(message));
    // This holds the application in the moment between its window's end and its own.
    app.removeAllListeners('window-all-closed').on('window-all-closed', () => {});
    app.prependListener('second-instance', () => seen.launches++);
    BrowserWindow.getAllWindows()[0]!.destroy();
    return seen;
  });
  await runToEnd(ROOT);
  await expect.poll(() => thrown.evaluate((seen) => seen)).toEqual({ errors: [], launches: 1 });
  expect(await askFromOtherWindow(editor)).toMatchObject(REFUSED);
  expect(complaints.splice(0).filter((text) => !/404|Security Warning/.test(text))).toEqual([]);
});

test('the window fits a small screen, title bar and all', async ({ launch, env, display: _usual }) => {
  const small = await Display.start(1366, 728);
  try {
    Object.assign(env, small.env);
    const editor = await launch();
    await small.waitForActive(/Topple$/);
    const corner = await editor.onDisplay(
      await editor.page.evaluate(() => [innerWidth, innerHeight] as [number, number]),
    );
    expect(corner[0]).toBeLessThanOrEqual(1366);
    expect(corner[1]).toBeLessThanOrEqual(728);
    await editor.closeWindow();
    expect(await editor.exited).toBe(0);
  } finally {
    small.stop();
  }
});
