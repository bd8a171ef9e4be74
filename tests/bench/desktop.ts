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

async function measure(electron: string, display: Display) {
  const { executable } = await packDesktopApp(dirname(electron), scratchFolder());
  const campaign = join(scratchFolder(), 'campaign');
  cpSync(join(ROOT, 'content/campaign'), campaign, { recursive: true });
  const empty = emptyApplication(electron);
  const onSample = { executable, args: [], ready: EDIT };
  const onCampaign = { ...onSample, args: [campaign] };
  const newUser = () => envOfUser(scratchFolder(), display.env);
  const time = (subject: Subject, env: Record<string, string>) =>
    whileRunning(
      subject,
      env,
      async (running) => Number(await running.evaluate(subject.ready)) - running.startedAt,
    );

  const rounds: number[][] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const user = newUser();
    rounds.push([
      await time(empty, user),
      await time(onSample, user),
      await time(onSample, user),
      await time(onCampaign, user),
    ]);
  }
  const [blank, ...times] = [0, 1, 2, 3].map((column) => median(rounds.map((round) => round[column]!)));
  const names = [
    'First launch, which copies the sample',
    'A later launch',
    'A later launch, on the campaign',
  ];
  const version = textOf(join(dirname(electron), 'version')).trim();
  printTable(
    `Launch of the packaged application to an editable level, in Electron ${version} (median of ${ROUNDS})`,
    [
      ['', 'ms', '× empty'],
      ['An empty Electron window', blank!, 1],
      ...times.map((ms, index) => [names[index]!, ms, (ms / blank!).toFixed(2)]),
    ],
  );
  printVerdict(`at most ${TARGET} times the empty window`, Math.max(...times) <= TARGET * blank!);

  const memory = async (subject: Subject) => megabytes(await whileRunning(subject, newUser(), memoryAtRest));
  printTable('Memory of all its processes, once they are idle', [
    ['', 'MB (PSS)'],
    ['An empty Electron window', await memory(empty)],
    ['With the campaign open', await memory(onCampaign)],
  ]);
}

export async function run() {
  const electron = findElectron();
  if (!electron || !canStartDisplay())
    return console.log(`\nThe desktop application was not measured. ${electron ? NO_DISPLAY : NO_ELECTRON}`);
  const display = await Display.start();
  await measure(electron, display).finally(display.stop);
}
