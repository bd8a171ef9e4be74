import { existsSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterEach, expect, test, vi } from 'vitest';
import type { HostEvent, Transport } from '../../../src-shared/api/transport.ts';
import { clickMenuItem, fakeElectron, type FakePage } from '../../support/fake-electron.ts';
import { contentsOf, jsonOf, put, putProject, scratchFolder } from '../../support/files.ts';
import { putImageProject } from '../../support/image-projects.ts';
import { addressOf, pngOf } from '../../support/images.ts';
import { levelOf } from '../../support/levels.ts';

afterEach(() => vi.restoreAllMocks());

async function load(hasLock = true, args: string[] = []) {
  const fake = fakeElectron();
  fake.seen.hasLock = hasLock;
  vi.resetModules();
  vi.doMock('electron', () => fake.module);
  vi.spyOn(process, 'argv', 'get').mockReturnValue(['topple', '--some-switch', ...args]);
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

test('as git’s merge driver it merges and quits, with no window, even beside another launch', async () => {
  const paths = [{}, { hint: 'Ours' }, { name: 'Theirs' }].map((keys) =>
    put(join(scratchFolder(), 'version'), JSON.stringify({ version: '1.4', objects: [], ...keys })),
  );
  const { seen, becomeReady } = await load(false, ['--merge-driver', '--', ...paths, 'levels/one.scene']);
  becomeReady();
  await vi.waitFor(() => expect(seen.exitCode).toBe(0), 20_000);
  expect(jsonOf(paths[1]!)).toMatchObject({ hint: 'Ours', name: 'Theirs' });
  expect([seen.windows, seen.quit]).toEqual([[], false]);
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

test("the page fetches a project's images from the app scheme", async () => {
  const png = pngOf(2, 2, () => true);
  const { page, seen } = await launch();
  const root = putImageProject([png], [[0]]);
  seen.folder = root;
  await page.request('chooseFolder', ['Choose', root]);
  expect(await page.request('openProject', [root])).toMatchObject({ ok: true });
  const response = await seen.protocols.get('app')!(new Request(`app://topple${addressOf(png)}`));
  expect(Buffer.from(await response.arrayBuffer())).toEqual(png);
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
  clickMenuItem(items[0]!);
  await vi.waitFor(() => expect(events).toEqual([{ type: 'command', command: 'undo' }]));
  expect(seen.hadGesture).toBe(true);

  // A command may change nothing, as when the theme that is on is chosen again. No new menus come then.
  const [snap] = items[2]!.submenu as typeof items;
  clickMenuItem(snap!);
  await vi.waitFor(() => expect(events.at(-1)).toEqual({ type: 'command', command: 'snap' }));
  expect(snap!.checked).toBe(true);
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
  expect(await page.request('takeRequestedFile', [first])).toMatchObject({ value: 'levels/b.scene' });
  expect(await page.request('takeRequestedFile', [first])).toMatchObject({ value: null });
  // Chromium's own arguments are not to be trusted for their order or their number.
  module.app.emit('second-instance', {}, ['topple', 'stray'], first, { paths: [second] });
  await vi.waitFor(() => expect(events).toEqual([{ type: 'open', root: second }]), 20_000);
});

test('a file still opens after the first project failed to', async () => {
  const [broken, good] = [putProject({}), putProject({})];
  put(join(broken, 'levels.json'), '{');
  const openFile = (app: NodeJS.EventEmitter, path: string) =>
    app.emit('open-file', { preventDefault() {} }, path);
  const { page, module, events, seen } = await launch((fake) => openFile(fake.module.app, broken));
  expect(await page.request('startingProject', [])).toMatchObject({ ok: false });
  openFile(module.app, put(join(good, 'tuning.json'), '{}'));
  await vi.waitFor(() => expect(events).toEqual([{ type: 'open', root: good }]), 20_000);
  expect(await page.request('takeRequestedFile', [good])).toMatchObject({ value: null });

  openFile(module.app, put(join(scratchFolder(), 'stray.prop'), '{}'));
  await vi.waitFor(() => expect(seen.errors.join()).toContain("Copy stray.prop into a project's folder"));
});

test('the first launch makes its data folder, even one given by a relative path, and takes the lock in it', async () => {
  const folder = join(scratchFolder(), 'not', 'yet');
  process.env['TOPPLE_DATA_DIR'] = relative('.', folder);
  expect((await load()).seen).toMatchObject({ lockedIn: folder, errors: [] });
});

test('the window fits a small screen, and its page gets the clipboard, a text menu and no more', async () => {
  const { seen, window } = await launch();
  expect(window.options).toMatchObject({ width: 1366, height: 728 });
  const answers = (['clipboard-read', 'media', 'geolocation'] as const).map((permission) => {
    const answer = vi.fn();
    seen.mayAskFor!(null as never, permission, answer, {} as never);
    return [seen.mayUse!(null, permission, '', {} as never), answer.mock.lastCall![0]];
  });
  expect(answers.flat()).toEqual([true, true, false, false, false, false]);
  expect(seen).toMatchObject({ spellChecks: false, dictionaries: [] });
  for (const isEditable of [false, true]) window.webContents.emit('context-menu', {}, { isEditable });
  expect(seen.popups).toEqual([
    [{ role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }],
  ]);
});

test('an installed application never takes its page from a development server', async () => {
  process.env['TOPPLE_DEV_SERVER'] = 'not an address';
  const { seen } = await launch();
  expect((await seen.protocols.get('app')!(new Request('app://topple/'))).status).toBe(200);
});

test('a request or a second launch that comes after the window has gone does no harm', async () => {
  const { page, window, module } = await launch();
  window.close();
  expect(await page.request('setUnsaved', [[]])).toMatchObject({ ok: false });
  expect(() => module.app.emit('second-instance', {}, [], '', null)).not.toThrow();
});

test('on macOS there is a Quit from the start, and Window stands before Help', async () => {
  const { page, seen } = await launch();
  vi.spyOn(process, 'platform', 'get').mockReturnValue('darwin');
  await page.request('setMenu', [[]]);
  expect(seen.menu).toEqual([{ role: 'appMenu' }, { role: 'windowMenu' }]);
  await page.request('setMenu', [['Cut & run', 'Help'].map((label) => ({ label, groups: [] }))]);
  expect(seen.menu!.map(({ role, label }) => role ?? label)).toEqual([
    'appMenu',
    'Cut && run',
    'windowMenu',
    'help',
  ]);
});

type Contents = ReturnType<typeof fakeElectron>['seen']['windows'][number]['contents'];
const hangAfter = (_done: unknown) => new Promise(() => {});

test.each<[string, (contents: Contents) => ReturnType<FakePage['evaluate']>]>([
  ['The page says: Not at rest', async () => 'Not at rest'],
  [
    'Refused to load',
    (page) => hangAfter(page.emit('console-message', { level: 'error', message: 'Refused to load' })),
  ],
  ['ended: crashed', (page) => hangAfter(page.emit('render-process-gone', {}, { reason: 'crashed' }))],
  ['preload script failed: oh', (page) => hangAfter(page.emit('preload-error', {}, '', new Error('oh')))],
])('the smoke test exits with 1 and no dialog, and leaves no data: %s', async (reason, misbehave) => {
  const usersData = process.env['TOPPLE_DATA_DIR']!;
  const { seen, becomeReady } = await load(true, ['--smoke-test']);
  let printed = '';
  vi.spyOn(process.stdout, 'write').mockImplementation((text, done: unknown) => {
    printed += String(text);
    (done as () => void)();
    return true;
  });
  seen.page = { load: async () => {}, evaluate: () => misbehave(seen.windows[0]!.contents) };
  becomeReady();
  await vi.waitFor(() => expect(seen.exitCode).toBe(1), 20_000);
  expect(printed).toContain(reason);
  expect([seen.errors, seen.questions, contentsOf(usersData)]).toEqual([[], [], {}]);
  expect(seen.lockedIn).not.toBe(usersData);
  expect(existsSync(seen.lockedIn!)).toBe(false);
});

test("after the page's process dies, main offers to load it again", async () => {
  const { seen, window } = await launch();
  window.url = '';
  window.webContents.emit('render-process-gone', {}, { reason: 'crashed' });
  await vi.waitFor(() => expect(window.url).toBe('app://topple/'));
  expect(seen.questions).toMatchObject([{ buttons: ['Reopen', 'Quit'] }]);
});

test('a second instance hands over its paths, given as paths or URLs, and quits without a window', async () => {
  const prop = resolve('my props', 'pot #1.prop');
  const { seen } = await load(false, ['a.scene', pathToFileURL(prop).href]);
  expect(seen).toMatchObject({ quit: true, windows: [], lockData: { paths: [resolve('a.scene'), prop] } });
});
