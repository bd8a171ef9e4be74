import { cpSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { canStartDisplay, Display, NO_DISPLAY } from '../desktop/display.ts';
import { envOfUser, findElectron, NO_ELECTRON } from '../desktop/electron.ts';
import { put, ROOT, scratchFolder, textOf } from '../support/files.ts';
import { packDesktopApp } from '../support/packaging.ts';
import { DesktopProcess } from './desktop-process.ts';
import { EDIT, NEXT_FRAME } from './launch.ts';
import { median, megabytes, printTable, printVerdict } from './report.ts';

const ROUNDS = 7;

/** Times as long as the empty window. */
const TARGET = 2.5;

/** Seconds. Longer than the editor waits before it warms its workers up. */
const QUIET = 6;

const EMPTY_MAIN = `const { app, BrowserWindow } = require('electron');
app.whenReady().then(() => new BrowserWindow({ width: 1440, height: 900 }).loadFile('index.html'));`;

interface Subject {
  executable: string;
  args: string[];
  /** A script for the page, which gives the time at which it was ready for the user. */
  ready: string;
}

/** The same Electron, packaged with one window that shows one word. */
function emptyApplication(electron: string): Subject {
  const folder = scratchFolder();
  cpSync(dirname(electron), folder, { recursive: true });
  rmSync(join(folder, 'resources'), { recursive: true });
  put(join(folder, 'resources/app/package.json'), '{ "name": "empty", "main": "main.js" }');
  put(join(folder, 'resources/app/main.js'), EMPTY_MAIN);
  put(join(folder, 'resources/app/index.html'), '<!doctype html><p>Blank');
  const ready = `(async () => {
    do await ${NEXT_FRAME}; while (!document.querySelector('p'));
    return Date.now();
  })()`;
  return { executable: join(folder, basename(electron)), args: [], ready };
}

async function whileRunning<Result>(
  { executable, args }: Subject,
  env: Record<string, string>,
  task: (running: DesktopProcess) => Promise<Result>,
): Promise<Result> {
  const running = new DesktopProcess(executable, args, env);
  try {
    await running.attach(/^(app|file):/);
    return await task(running);
  } finally {
    await running.kill();
    // The edit may have left a recovery copy, and the next launch would stop to offer it.
    rmSync(join(env['TOPPLE_DATA_DIR']!, 'recovery'), { recursive: true, force: true });
  }
}

/** Bytes, once the work in the background has stopped: under a twentieth of a core, at 100 ticks a second. */
async function memoryAtRest(running: DesktopProcess): Promise<number> {
  for (;;) {
    const before = running.usage();
    await pause(QUIET * 1000);
    const { bytes, processorTicks } = running.usage();
    if (processorTicks - before.processorTicks < 5 * QUIET) return bytes;
  }
}

function copyOf(project: string): string {
  const copy = join(scratchFolder(), 'project');
  cpSync(join(ROOT, project), copy, { recursive: true });
  return copy;
}

async function measure(electron: string, display: Display) {
  const { executable } = await packDesktopApp(dirname(electron), scratchFolder());
  const topple = (...args: string[]): Subject => ({ executable, args, ready: EDIT });
  const empty = emptyApplication(electron);
  const [onSample, onCampaign] = [
    topple(copyOf('content/samples/first-steps')),
    topple(copyOf('content/campaign')),
  ];
  const newUser = () => envOfUser(scratchFolder(), display.env);
  const regularUser = newUser();

  const memory = async (subject: Subject) =>
    megabytes(await whileRunning(subject, regularUser, memoryAtRest));
  printTable('Memory of all processes of the packaged application, once they are idle', [
    ['', 'MB (PSS)'],
    ['An empty Electron window', await memory(empty)],
    ['With the sample open', await memory(onSample)],
    ['With the campaign open', await memory(onCampaign)],
  ]);

  // Those launches have filled the regular user's caches, as two days' work would.
  const launches: [name: string, subject: Subject, user: typeof newUser][] = [
    ['An empty Electron window', empty, () => regularUser],
    ['First launch, which copies the sample', topple(), newUser],
    ['A later launch, on the sample', onSample, () => regularUser],
    ['A later launch, on the campaign', onCampaign, () => regularUser],
  ];
  const times = launches.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, [, subject, user]] of launches.entries()) {
      await whileRunning(subject, user(), async (running) =>
        times[index]!.push(Number(await running.evaluate(subject.ready)) - running.startedAt),
      );
    }
  }
  const medians = times.map(median);
  const ratios = medians.map((milliseconds) => milliseconds / medians[0]!);
  const version = textOf(join(dirname(electron), 'version')).trim();
  printTable(`Its launch to an editable level, in Electron ${version} (median of ${ROUNDS})`, [
    ['', 'ms', '× empty'],
    ...launches.map(([name], index) => [name, medians[index]!, ratios[index]!.toFixed(2)]),
  ]);
  printVerdict(`at most ${TARGET} times the empty window`, Math.max(...ratios) <= TARGET);
}

export async function run() {
  const electron = findElectron();
  if (!electron || !canStartDisplay())
    return console.log(`\nThe desktop application was not measured. ${electron ? NO_DISPLAY : NO_ELECTRON}`);
  const display = await Display.start();
  await measure(electron, display).finally(display.stop);
}
