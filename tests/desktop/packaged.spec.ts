import { extractAll } from '@electron/asar';
import { chromium } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { collectComplaints } from '../e2e/console-guard.ts';
import { EditorPage } from '../support/editor-page.ts';
import { contentsOf, jsonOf, put, putProject, ROOT, textOf } from '../support/files.ts';
import { FUSE_MARKER, packDesktopApp } from '../support/packaging.ts';
import { findElectron, NO_ELECTRON, runProgram, SWITCHES } from './electron.ts';
import { expect, test } from './fixtures.ts';
import { putCastle } from './projects.ts';

// One worker runs these in turn, so that the application is packed once.
test.describe.configure({ mode: 'default' });
test.skip(process.platform !== 'linux', 'These pack the application for Linux.');
test.skip(findElectron() === null, NO_ELECTRON);

let output: string;
let packed: Awaited<ReturnType<typeof packDesktopApp>>;

test.beforeAll(async () => {
  test.slow();
  output = mkdtempSync(join(tmpdir(), 'Töpple app '));
  packed = await packDesktopApp(dirname(findElectron()!), output);
});
test.afterAll(() => rmSync(output, { recursive: true, force: true }));

test('it holds the build and nothing else, and its fuses are set', ({ home }) => {
  const executable = readFileSync(packed.executable);
  const fuses = executable.indexOf(FUSE_MARKER) + FUSE_MARKER.length + 2;
  // In order: as Node, cookies, NODE_OPTIONS, --inspect, integrity, only the asar, snapshot, file://.
  expect(executable.toString('latin1', fuses, fuses + 8)).toBe('00001100');
  // electron-builder takes Electron's default application out only of a runtime that it unzips itself.
  const resources = readdirSync(join(packed.folder, 'resources')).filter(
    (name) => name !== 'default_app.asar',
  );
  expect(resources.sort()).toEqual(['THIRD-PARTY-NOTICES.txt', 'app.asar', 'app.asar.unpacked']);

  const app = join(home, 'app');
  extractAll(packed.asar, app);
  expect(readdirSync(app).sort()).toEqual(['LICENSE', 'content', 'node_modules', 'out', 'package.json']);
  expect(readdirSync(join(app, 'node_modules'))).toEqual(['@napi-rs']);
  const filesIn = (...path: string[]) => Object.keys(contentsOf(join(...path))).sort();
  expect(filesIn(app, 'content')).toEqual(filesIn(ROOT, 'content'));
  const notForDesktop = /^(built$|THIRD-PARTY|runtime\/|embed\/|main\/topple\.js)/;
  expect(filesIn(app, 'out')).toEqual(filesIn(ROOT, 'out').filter((file) => !notForDesktop.test(file)));
});

test("it passes the smoke test, leaves the user's data alone, and runs no code from its environment", async ({
  env,
  home,
  display: _needed,
}) => {
  const usersData = join(home, '.topple');
  put(join(usersData, 'recent.json'), JSON.stringify([{ root: putProject({}), name: 'Not the sample' }]));
  const before = contentsOf(usersData);
  const { code, stdout, stderr } = await runProgram(
    packed.executable,
    [...SWITCHES, '--inspect=0', '--smoke-test'],
    {
      env: {
        ...env,
        ELECTRON_RUN_AS_NODE: '1',
        NODE_OPTIONS: `--require ${put(join(home, 'end.cjs'), 'process.exit(3)')}`,
        TOPPLE_DEV_SERVER: 'not an address',
      },
    },
  );
  expect(stdout, stderr).toContain('Smoke test passed');
  expect(stderr).not.toContain('Debugger listening');
  expect(code).toBe(0);
  expect(contentsOf(usersData)).toEqual(before);
});

test('it opens a file, saves, opens the campaign, exports a game, takes a second launch, shows the manual and quits', async ({
  env,
  home,
  display,
  complaints,
}) => {
  const { file, saved } = putCastle();
  // The fuses shut Playwright out of main, so it drives the page alone.
  const child = spawn(packed.executable, [...SWITCHES, '--remote-debugging-port=0', file], {
    env,
    stdio: 'ignore',
  });
  const exited = once(child, 'exit');
  try {
    await display.waitForActive(/^Castle/);
    const [port] = textOf(join(home, '.topple/DevToolsActivePort')).split('\n');
    const [context] = (await chromium.connectOverCDP(`http://127.0.0.1:${port}`)).contexts();
    collectComplaints(context!, complaints);
    const editor = new EditorPage(context!.pages()[0]!);

    await editor.type('Hint', 'Aim low');
    await display.press('ctrl+s');
    await expect.poll(() => saved().hint).toBe('Aim low');

    await editor.command('Open the campaign');
    await display.waitForActive(jsonOf(join(ROOT, 'content/campaign/levels.json')).name);

    const sample = join(home, 'sample');
    cpSync(join(ROOT, 'content/samples/first-steps'), sample, { recursive: true });
    expect((await runProgram(packed.executable, [...SWITCHES, sample], { env })).code).toBe(0);
    await display.waitForActive('First steps');

    await editor.button('Export').click();
    await editor.dialog.getByRole('radio', { name: 'Game' }).click();
    await editor.dialog.getByRole('button', { name: 'Export', exact: true }).click();
    await expect(editor.dialog).toContainText('Exported 3 levels', { timeout: 60_000 });
    expect(textOf(join(home, 'First steps.html'))).toContain('<title>First steps</title>');

    await editor.button('Done').click();
    // This one needs the native canvas, which lies outside the archive, and scripts that lie in it.
    await editor.button('Export').click();
    await editor.dialog.getByRole('radio', { name: 'Godot 4' }).click();
    await editor.dialog.getByRole('button', { name: 'Export', exact: true }).click();
    await expect(editor.dialog).toContainText('Exported 3 levels', { timeout: 60_000 });
    expect(textOf(join(home, 'First steps for Godot/levels/level-001.tscn'))).toContain(
      'res://sprites/prop-',
    );

    await editor.button('Done').click();
    const opening = context!.waitForEvent('page');
    await display.press('F1');
    await expect((await opening).getByRole('link', { name: 'Topple manual' })).toBeVisible();
    await display.waitForActive(/Topple manual$/);
    await display.press('ctrl+w');
    await display.waitForActive('First steps');

    await display.press('ctrl+q');
    expect(await exited).toEqual([0, null]);
  } finally {
    child.kill('SIGKILL');
    await exited;
  }
});
