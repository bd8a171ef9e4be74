import { app, dialog, ipcMain } from 'electron';
import { mkdirSync } from 'node:fs';
import type { Answer } from '../../src-shared/api/transport.ts';
import { messageOf, stackOf } from '../../src-shared/model/problem.ts';
import { dataFolder } from '../app-paths.ts';
import { refused, toFailure } from '../failure.ts';
import { MERGE_DRIVER_FLAG } from '../git/merge-setup.ts';
import { log, startLog } from '../session/log.ts';
import { findOpenTarget } from '../session/open-target.ts';
import { Session } from '../session/session.ts';
import { DEV_SERVER_SETTING } from '../web/renderer-files.ts';
import { declareAppScheme, serveAppScheme } from './app-scheme.ts';
import { REQUEST_CHANNEL } from './channels.ts';
import { pathsFromOtherLaunch, pathsIn } from './launch-paths.ts';
import { mergeAndQuit } from './merge-driver.ts';
import { installMenu } from './menu.ts';
import { limitPermissions } from './permissions.ts';
import { SMOKE_TEST_FLAG, smokeTest, switchToScratchData } from './smoke-test.ts';
import { EditorWindow } from './window.ts';

const isSmokeTest = process.argv.includes(SMOKE_TEST_FLAG);
let removeScratchData = (): void => {};

/** The system can ask for a file before there is a window. */
const earlyPaths: string[] = [];
let openPath = (path: string): void => void earlyPaths.push(path);

function endSmokeTest(passed: boolean, line: string): void {
  process.stdout.write(`${line}\n`, () => {
    removeScratchData();
    app.exit(passed ? 0 : 1);
  });
}

function failToStart(error: unknown): void {
  log('error', `Could not start: ${stackOf(error)}`);
  if (isSmokeTest) return endSmokeTest(false, `Smoke test failed. ${messageOf(error)}`);
  dialog.showErrorBox('Topple could not start', messageOf(error));
  app.exit(1);
}

function openEditor(): { editor: EditorWindow; session: Session } {
  serveAppScheme();
  limitPermissions();
  // A minimal menu until the page sends its own. The default menu has Reload, and with no menu macOS has no Quit.
  installMenu([], () => {});
  const editor = new EditorWindow(() => session.handle('closeWindow', []));
  const session: Session = new Session(editor);
  ipcMain.handle(REQUEST_CHANNEL, async (event, name: unknown, args: unknown): Promise<Answer<unknown>> =>
    editor.isSenderOf(event)
      ? session.handle(name, args)
      : { ok: false, failure: toFailure(refused('Only the editor may ask this.')) },
  );
  return { editor, session };
}

async function start(): Promise<void> {
  const { editor, session } = openEditor();
  if (isSmokeTest) {
    const { passed, line } = await smokeTest(editor);
    return endSmokeTest(passed, line);
  }

  const open = (path: string): Promise<void> =>
    findOpenTarget(path).then(
      (target) => session.requestOpen(target),
      (error: unknown) =>
        void editor.showMessage({
          type: 'error',
          message: 'Topple could not open that.',
          detail: messageOf(error),
        }),
    );
  openPath = (path) => {
    editor.bringForward();
    void open(path);
  };
  app.on('second-instance', () => editor.bringForward());
  editor.offerRestartAfterCrash();
  for (const path of earlyPaths) await open(path);
  await editor.load();
}

function launch(): void {
  if (isSmokeTest) removeScratchData = switchToScratchData();
  // A packaged app must not load from a dev server, whose code would get access to the user's files.
  if (app.isPackaged) delete process.env[DEV_SERVER_SETTING];
  // `setPath` throws if the folder is missing. The single-instance lock is per data folder, so take it afterwards.
  mkdirSync(dataFolder(), { recursive: true });
  app.setPath('userData', dataFolder());

  const paths = pathsIn(process.argv, app.isPackaged);
  // Chromium reorders and adds to the arguments that it passes on, so the paths go as data.
  if (!app.requestSingleInstanceLock({ paths })) return app.quit();
  // A late log entry would recreate the data folder that the smoke test removes.
  if (!isSmokeTest) startLog();
  app.on('render-process-gone', (_event, _page, { reason, exitCode }) =>
    log('error', `The page's process ended: ${reason}, code ${exitCode}`),
  );
  app.on('child-process-gone', (_event, { type, reason, exitCode }) =>
    log('error', `The ${type} process ended: ${reason}, code ${exitCode}`),
  );
  earlyPaths.push(...paths);
  declareAppScheme();
  app.on('open-file', (event, path) => {
    event.preventDefault();
    openPath(path);
  });
  app.on('second-instance', (_event, _argv, _folder, data) =>
    pathsFromOtherLaunch(data).forEach((path) => openPath(path)),
  );
  app.on('window-all-closed', () =>
    isSmokeTest ? failToStart(new Error('The window was closed.')) : app.quit(),
  );
  // Not awaited: a top-level await here would keep the application from ever becoming ready.
  app.whenReady().then(start).catch(failToStart);
}

try {
  const flag = process.argv.indexOf(MERGE_DRIVER_FLAG);
  if (flag >= 0) void mergeAndQuit(process.argv.slice(flag + 1));
  else launch();
} catch (error) {
  failToStart(error);
}
