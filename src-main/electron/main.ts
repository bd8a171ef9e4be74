import { app, dialog, ipcMain, Menu } from 'electron';
import { resolve } from 'node:path';
import type { Answer } from '../../src-shared/api.ts';
import { messageOf } from '../../src-shared/model/problem.ts';
import { dataFolder } from '../app-paths.ts';
import { refused, toFailure } from '../failure.ts';
import { findOpenTarget } from '../project/open-target.ts';
import { Session } from '../project/session.ts';
import { declareAppScheme, isAppUrl, serveAppScheme } from './app-scheme.ts';
import { REQUEST_CHANNEL } from './channels.ts';
import { EditorWindow } from './window.ts';

/** The system can ask for a file before there is a window. */
const earlyPaths: string[] = [];
let openPath = (path: string): void => void earlyPaths.push(path);

function pathsIn(argv: string[], workingFolder: string): string[] {
  // Unpackaged, the first word after the executable is the application itself.
  const words = argv.slice(1).filter((word) => !word.startsWith('-'));
  return words.slice(app.isPackaged ? 0 : 1).map((word) => resolve(workingFolder, word));
}

async function start(): Promise<void> {
  serveAppScheme();
  // The default menu has Reload, which would discard unsaved work.
  Menu.setApplicationMenu(null);
  const editor = new EditorWindow(() => session.handle('closeWindow', []));
  const session: Session = new Session(editor);

  ipcMain.handle(REQUEST_CHANNEL, async (event, name: unknown, args: unknown): Promise<Answer<unknown>> => {
    const trusted = event.sender === editor.window.webContents && isAppUrl(event.senderFrame?.url ?? '');
    return trusted
      ? session.handle(name, args)
      : { ok: false, failure: toFailure(refused('Only the editor may ask this.')) };
  });

  const open = (path: string): Promise<void> =>
    findOpenTarget(path).then(
      (target) => session.requestOpen(target),
      (error: unknown) => dialog.showErrorBox('Topple could not open that', messageOf(error)),
    );
  openPath = (path) => void open(path);
  app.on('second-instance', () => editor.bringForward());
  for (const path of earlyPaths) await open(path);
  await editor.load();
}

app.setPath('userData', dataFolder());
if (app.requestSingleInstanceLock()) {
  declareAppScheme();
  earlyPaths.push(...pathsIn(process.argv, process.cwd()));
  app.on('open-file', (event, path) => {
    event.preventDefault();
    openPath(path);
  });
  app.on('second-instance', (_event, argv, workingFolder) =>
    pathsIn(argv, workingFolder).forEach((path) => openPath(path)),
  );
  app.on('window-all-closed', () => app.quit());
  // Not awaited: a top-level await here would keep the application from ever becoming ready.
  app
    .whenReady()
    .then(start)
    .catch((error: unknown) => {
      dialog.showErrorBox('Topple could not start', messageOf(error));
      app.exit(1);
    });
} else {
  app.quit();
}
