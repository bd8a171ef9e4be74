import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { dataFolder } from '../../../src-main/app-paths.ts';
import { keptOnDisplay, readWindowState } from '../../../src-main/electron/window-state.ts';
import { logFile, startLog } from '../../../src-main/session/log.ts';
import { put, putProject, scratchFolder, textOf } from '../../support/files.ts';
import { openSession } from '../../support/session.ts';

afterEach(() => vi.unstubAllEnvs());

function useHome(): string {
  const home = scratchFolder();
  for (const name of ['HOME', 'USERPROFILE']) vi.stubEnv(name, home);
  vi.stubEnv('XDG_CONFIG_HOME', '');
  return home;
}

const rectangle = ([x = 0, y = 0, width = 0, height = 0]: number[]) => ({ x, y, width, height });

test.each([
  ['stays on the first display', [100, 100, 1200, 700], [100, 100, 1200, 700]],
  ['stays on a display to the left', [-1250, 10, 1200, 700], [-1250, 10, 1200, 700]],
  ['comes out from under the top bar and in from the edge', [1500, 0, 1200, 700], [720, 30, 1200, 700]],
  ['shrinks to the display that holds most of it', [-1200, 0, 1600, 1000], [-1280, 0, 1280, 720]],
  ['is centred when its display is gone', [3000, 100, 1200, 700], [360, 205, 1200, 700]],
])('a remembered window %s', (_name, saved, expected) => {
  const workAreas = [rectangle([0, 30, 1920, 1050]), rectangle([-1280, 0, 1280, 720])];
  expect(keptOnDisplay(rectangle(saved), workAreas)).toEqual(rectangle(expected));
});

test.each(['', '{', 'null', '{}', '{"bounds": {"x": "0", "y": 0, "width": 9, "height": 9}}'])(
  'a window.json that holds %j is passed over',
  (text) => {
    put(join(dataFolder(), 'window.json'), text);
    expect(readWindowState()).toBeNull();
  },
);

test('the browser host offers the Documents folder under the name that the desktop gives it', async () => {
  const home = useHome();
  const { ask } = await openSession(putProject({}));
  const offered = async () => (await ask('places')).suggestedFolder;
  expect(await offered()).toBe(home);
  mkdirSync(join(home, 'Documents'));
  expect(await offered()).toBe(join(home, 'Documents'));
  mkdirSync(join(home, 'Документы'));
  put(
    join(home, '.config/user-dirs.dirs'),
    '# XDG_DOCUMENTS_DIR="old"\nXDG_DOCUMENTS_DIR="$HOME/Документы"\n',
  );
  expect(await offered()).toBe(join(home, 'Документы'));
});

test('clearing the recent projects keeps the open one, for the next launch', async () => {
  const [first, second] = [putProject({}), putProject({})];
  await openSession(first);
  const { ask } = await openSession(second);
  const roots = async () => (await ask('recentProjects')).map(({ root }) => root);
  expect(await roots()).toEqual([second, first]);
  await ask('clearRecentProjects');
  expect(await roots()).toEqual([second]);
});

test('the log holds failed requests and the errors of the page, without the home folder', async () => {
  const home = useHome();
  onTestFinished(startLog());
  const { ask } = await openSession(putProject({}, join(home, 'pack')));
  await expect(ask('showExport')).rejects.toThrow('Nothing has been exported yet.');
  await expect(ask('openExportedGame')).rejects.toThrow('The last export was not a game.');
  await ask('logError', 'TypeError: 100%d wrong');
  const entries = textOf(logFile()).trim().split(/\r?\n/);
  expect(entries.map((entry) => entry.replace(/^\[.*?\] \[(\w+)\] +/, '$1 '))).toEqual([
    expect.stringMatching(/^info Topple \S+ started: Node /),
    `info Opened ${join('~', 'pack')}`,
    'warn showExport failed: Nothing has been exported yet.',
    'warn openExportedGame failed: The last export was not a game.',
    'error In the page: TypeError: 100%d wrong',
  ]);
});

test("the browser host opens the log's folder, or says why it cannot", async () => {
  const open = vi.fn(async (_path: string) => {});
  vi.doMock('open', () => ({ default: open }));
  const { ask } = await openSession(putProject({}));
  await expect(ask('showLog')).rejects.toThrow(`Could not show ${logFile()}: it does not exist.`);
  onTestFinished(startLog());
  await ask('showLog');
  expect(open.mock.calls).toEqual([[join(dataFolder(), 'logs')]]);
  open.mockRejectedValue(new Error('spawn xdg-open ENOENT'));
  await expect(ask('showLog')).rejects.toThrow(/^No program could be started to open .*xdg-open/);
});
