import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { fakeElectron } from '../../support/fake-electron.ts';
import { putProject } from '../../support/files.ts';
import { levelOf } from '../../support/levels.ts';

afterEach(() => vi.restoreAllMocks());

/** `file` was double-clicked in the Finder, which says so before the application is ready. */
async function launch(file?: string) {
  const fake = fakeElectron();
  const openFile = (path: string) => fake.module.app.emit('open-file', { preventDefault() {} }, path);
  vi.resetModules();
  vi.doMock('electron', () => fake.module);
  vi.spyOn(process, 'argv', 'get').mockReturnValue(['Topple']);
  await import('../../../src-main/electron/main.ts');
  vi.spyOn(process, 'platform', 'get').mockReturnValue('darwin');
  if (file) openFile(file);
  fake.becomeReady();
  await vi.waitFor(() => expect(fake.seen.url).toBe('app://topple/'), 20_000);
  return { ...fake, openFile };
}

test('a file from the Finder is the first one shown, and a later one is sent to the page', async () => {
  const [first, second] = [putProject({ a: levelOf([]), b: levelOf([]) }), putProject({})];
  const { request, openFile, seen } = await launch(join(first, 'levels/b.scene'));
  expect(await request('startingProject')).toMatchObject({
    value: { root: first, lastLevel: 'levels/b.scene' },
  });
  expect(await request('takeRequestedFile', first)).toMatchObject({ value: 'levels/b.scene' });
  expect(await request('takeRequestedFile', first)).toMatchObject({ value: null });
  openFile(join(second, 'levels.json'));
  await vi.waitFor(() => expect(seen.events).toContainEqual({ type: 'open', root: second }), 20_000);
  expect(await request('takeRequestedFile', second)).toMatchObject({ value: null });
});

test('there is a Quit from the start, and Window stands before Help', async () => {
  const { request, seen } = await launch();
  expect(seen.menu).toEqual([{ role: 'appMenu' }, { role: 'windowMenu' }]);
  await request(
    'setMenu',
    ['Cut & run', 'Help'].map((label) => ({ label, groups: [] })),
  );
  expect(seen.menu.map(({ role, label }) => role ?? label)).toEqual([
    'appMenu',
    'Cut && run',
    'windowMenu',
    'help',
  ]);
});

test('the menu has no bare keys, which macOS would run while someone types a name', async () => {
  const { request, seen } = await launch();
  const items = ['Mod+Z', 'Delete', 'Shift+S'].map((shortcut) => ({
    command: shortcut,
    label: shortcut,
    shortcut,
    enabled: true,
    checked: null,
  }));
  await request('setMenu', [{ label: 'Edit', groups: [items] }]);
  expect(seen.menu[1]!.submenu).toMatchObject([
    { accelerator: 'CmdOrCtrl+Z' },
    { accelerator: undefined },
    { accelerator: undefined },
  ]);
});

test('the close button has a dot while work is unsaved', async () => {
  const { request, seen } = await launch();
  await request('setUnsaved', ['Castle']);
  expect(seen.isEdited).toBe(true);
  await request('setUnsaved', []);
  expect(seen.isEdited).toBe(false);
});
