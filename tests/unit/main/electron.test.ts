import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import type { HostEvent, Transport } from '../../../src-shared/api.ts';
import { fakeElectron } from '../../support/fake-electron.ts';
import { putProject } from '../../support/files.ts';
import { levelOf } from '../../support/levels.ts';

afterEach(() => vi.restoreAllMocks());

async function load(hasLock = true) {
  const fake = fakeElectron();
  fake.seen.hasLock = hasLock;
  vi.resetModules();
  vi.doMock('electron', () => fake.module);
  vi.spyOn(process, 'argv', 'get').mockReturnValue(['topple', '--some-switch']);
  await import('../../../src-main/electron/main.ts');
  return fake;
}

async function launch(beforeReady?: (fake: ReturnType<typeof fakeElectron>) => void) {
  const fake = await load();
  beforeReady?.(fake);
  fake.becomeReady();
  await vi.waitFor(() => expect(fake.seen.windows[0]?.url).toBe('app://topple/'), 20_000);
  await import('../../../src-main/electron/preload.ts');
  const page = fake.seen.exposed.get('topple') as Transport;
  const events: HostEvent[] = [];
  page.onEvent((event) => event.type === 'project_changed' || events.push(event));
  return { ...fake, page, events, window: fake.seen.windows[0]! };
}

test('it opens one locked-down window on the app scheme', async () => {
  const { seen, window } = await launch();
  expect(seen.schemes).toEqual([
    { scheme: 'app', privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ]);
  expect(window.options.webPreferences).toMatchObject({
    contextIsolation: true,
    sandbox: true,
    nodeIntegration: false,
  });
  expect(existsSync(window.options.webPreferences!.preload!)).toBe(true);
  expect(window.openHandler!({} as never)).toEqual({ action: 'deny' });
  const preventDefault = vi.fn();
  window.webContents.emit('will-navigate', { url: 'https://other.invalid/', preventDefault });
  expect(preventDefault).toHaveBeenCalled();

  const get = async (url: string) => seen.protocols.get('app')!(new Request(url));
  expect((await get('app://topple/')).headers.get('content-security-policy')).toContain('wasm-unsafe-eval');
  expect([
    (await get('app://topple/..%2fmain%2ftopple.js')).status,
    (await get('app://other/')).status,
  ]).toEqual([404, 404]);
});

test('the page reaches the sample through the bridge, and no other page does', async () => {
  const { page, seen } = await launch();
  expect(await page.request('startingProject', [])).toMatchObject({
    ok: true,
    value: { name: 'First steps' },
  });
  seen.senderUrl = 'https://other.invalid/';
  expect(await page.request('startingProject', [])).toMatchObject({
    ok: false,
    failure: { code: 'refused' },
  });
});

test("a folder can be opened only after the system's dialog has chosen it", async () => {
  const { page, seen } = await launch();
  const root = putProject({});
  expect(await page.request('browseFolder', [root])).toMatchObject({ ok: false });
  expect(await page.request('openProject', [root])).toMatchObject({ ok: false });
  seen.folder = root;
  expect(await page.request('chooseFolder', ['Choose', root])).toEqual({ ok: true, value: root });
  expect(await page.request('openProject', [root])).toMatchObject({ ok: true });
});

test("the native menu runs the page's commands, pastes by its role, and has no bare keys or Reload", async () => {
  const { page, seen, events } = await launch();
  const groups = [
    [
      { command: 'undo', label: 'Undo', shortcut: 'Mod+Z', enabled: true, checked: null },
      { command: 'delete', label: 'Delete', shortcut: 'Delete', enabled: false, checked: null },
      {
        label: 'Aids',
        groups: [[{ command: 'snap', label: 'Snap', shortcut: 'S', enabled: true, checked: true }]],
      },
      { command: 'paste', label: 'Paste', shortcut: 'Mod+V', enabled: true, checked: null },
    ],
  ];
  await page.request('setMenu', [[{ label: 'Edit', groups }]]);
  const items = seen.menu!.find(({ label }) => label === 'Edit')!.submenu as NonNullable<typeof seen.menu>;
  expect(items.map(({ accelerator, role }) => accelerator ?? role).filter(Boolean)).toEqual([
    'CmdOrCtrl+Z',
    'paste',
  ]);
  expect(items.slice(1, 3)).toMatchObject([
    { enabled: false },
    { label: 'Aids', submenu: [{ type: 'checkbox', checked: true }] },
  ]);
  (items[0]!.click as () => void)();
  await vi.waitFor(() => expect(events).toEqual([{ type: 'command', command: 'undo' }]));
  expect(seen.hadGesture).toBe(true);
});

test('main asks before closing unsaved work: Cancel stays, Save waits for the page, and the third closes', async () => {
  const { page, seen, events, window } = await launch();
  await page.request('setUnsaved', [['Castle']]);
  const closeWith = async (answer: number) => {
    seen.answer = answer;
    window.close();
    await new Promise((resolve) => setTimeout(resolve, 50));
    return window.destroyed;
  };
  expect([await closeWith(2), events]).toEqual([false, []]);
  expect([await closeWith(0), events]).toEqual([false, [{ type: 'save_and_close' }]]);
  await closeWith(1);
  await vi.waitFor(() => expect(window.destroyed).toBe(true));
  expect(seen.questions[0]).toMatchObject({
    detail: 'Unsaved: Castle',
    buttons: ['Save', "Don't Save", 'Cancel'],
  });
});

test('a file opened before the app is ready is the one shown, and a second launch hands over its path', async () => {
  const [first, second] = [putProject({ a: levelOf([]), b: levelOf([]) }), putProject({})];
  const { page, module, events } = await launch((fake) =>
    fake.module.app.emit('open-file', { preventDefault() {} }, join(first, 'levels/b.scene')),
  );
  expect(await page.request('startingProject', [])).toMatchObject({
    value: { root: first, lastLevel: 'levels/b.scene' },
  });
  module.app.emit('second-instance', {}, ['topple', '.'], second);
  await vi.waitFor(() => expect(events).toEqual([{ type: 'open', root: second, file: null }]), 20_000);
});

test("after the page's process dies, main offers to load it again", async () => {
  const { seen, window } = await launch();
  window.url = '';
  window.webContents.emit('render-process-gone');
  await vi.waitFor(() => expect(window.url).toBe('app://topple/'));
  expect(seen.questions).toMatchObject([{ buttons: ['Reopen', 'Quit'] }]);
});

test('a second instance quits without a window', async () => {
  expect((await load(false)).seen).toMatchObject({ quit: true, windows: [] });
});
