import {
  app,
  BrowserWindow,
  dialog,
  nativeTheme,
  screen,
  shell,
  type BrowserWindowConstructorOptions,
  type IpcMainInvokeEvent,
  type MessageBoxOptions,
  type Rectangle,
  type Size,
} from 'electron';
import theme from '../../content/theme.json' with { type: 'json' };
import type { HostEvent } from '../../src-shared/api/transport.ts';
import type { MenuModel } from '../../src-shared/api/window.ts';
import { PRELOAD_SCRIPT, WINDOW_ICON } from '../app-paths.ts';
import { refused } from '../failure.ts';
import type { Host } from '../session/host.ts';
import { isAppUrl, PAGE_URL } from './app-scheme.ts';
import { EVENT_CHANNEL } from './channels.ts';
import { isManualUrl, ManualWindow } from './manual-window.ts';
import { installMenu, showTextMenu } from './menu.ts';
import type { SmokeTestPage } from './smoke-test.ts';
import { keptOnDisplay, readWindowState, rememberWindowState } from './window-state.ts';

const CLOSE_BUTTONS = ['Save', "Don't Save", 'Cancel'];
const [SAVE, DISCARD, CANCEL] = [0, 1, 2];

/** Milliseconds that the page gets to copy its unsaved work after Don't Save. A page that hangs is closed anyway. */
const DISCARD_PATIENCE_MS = 5000;

function fitted(width: number, height: number): Size {
  const room = screen.getPrimaryDisplay().workAreaSize;
  return { width: Math.min(width, room.width), height: Math.min(height, room.height) };
}

function windowOptions(width: number, height: number, preload?: string): BrowserWindowConstructorOptions {
  return {
    ...fitted(width, height),
    // Windows and macOS take the icon from the executable.
    ...(process.platform === 'linux' && { icon: WINDOW_ICON }),
    backgroundColor: (nativeTheme.shouldUseDarkColors ? theme : theme.light).colours.canvas,
    webPreferences: {
      preload,
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  };
}

/** Restores the window's last position and size, adjusted to fit the current displays. */
function createWindow(): BrowserWindow {
  const state = readWindowState();
  const workAreas = (): Rectangle[] =>
    [screen.getPrimaryDisplay(), ...screen.getAllDisplays()].map(({ workArea }) => workArea);
  const window = new BrowserWindow({
    title: 'Topple',
    ...windowOptions(1440, 900, PRELOAD_SCRIPT),
    ...(state && keptOnDisplay(state.bounds, workAreas())),
    minWidth: fitted(1024, 640).width,
    minHeight: fitted(1024, 640).height,
  });
  if (state?.maximized) window.maximize();
  rememberWindowState(window);
  return window;
}

/** The editor's window. Main prompts about unsaved work, because a page's `beforeunload` would block with no dialog. */
export class EditorWindow implements Host, SmokeTestPage {
  readonly window = createWindow();

  private readonly manual = new ManualWindow(
    () => windowOptions(1100, 820),
    () => this.showMenu(),
  );
  private menus: MenuModel[] = [];
  private unsaved: string[] = [];
  private asking = false;

  readonly shell: Host['shell'] = {
    chooseFolder: async (title, defaultPath) => {
      const { canceled, filePaths } = await dialog.showOpenDialog(this.window, {
        title,
        defaultPath,
        properties: ['openDirectory', 'createDirectory'],
      });
      return canceled ? null : (filePaths[0] ?? null);
    },
    documentsFolder: () => app.getPath('documents'),
    showInFolder: (path) => shell.showItemInFolder(path),
    openFile: async (path) => {
      const reason = await shell.openPath(path);
      if (reason) throw refused(`Could not open ${path}: ${reason}`);
    },
    setProgress: (share) => {
      if (!this.window.isDestroyed()) this.window.setProgressBar(share ?? -1);
    },
    setMenu: (menus) => {
      this.menus = menus;
      this.showMenu();
    },
    setUnsaved: (names) => {
      this.unsaved = names;
      if (!this.window.isDestroyed()) this.window.setDocumentEdited(names.length > 0);
    },
    closeWindow: () => this.window.destroy(),
  };

  /** `discard` closes the window without saving. */
  constructor(private readonly discard: () => unknown) {
    const { webContents } = this.window;
    webContents.setWindowOpenHandler(({ url }) => {
      if (isManualUrl(url)) this.manual.show(url);
      return { action: 'deny' };
    });
    this.window.on('closed', () => this.manual.close());
    // `npm run dev` reloads the page when a change cannot be applied in place.
    webContents.on('will-navigate', (event) => event.url === PAGE_URL || event.preventDefault());
    webContents.on(
      'context-menu',
      (_event, { isEditable, editFlags }) => isEditable && showTextMenu(this.window, editFlags),
    );
    this.window.on('close', (event) => {
      if (this.unsaved.length === 0) return;
      event.preventDefault();
      if (!this.asking) void this.askBeforeClosing();
    });
  }

  async load(): Promise<void> {
    await this.window.loadURL(PAGE_URL).catch((error: unknown) => {
      // Closing the window while it loads also rejects.
      if (!this.window.isDestroyed()) throw error;
    });
  }

  evaluate(script: string): Promise<unknown> {
    return this.window.webContents.executeJavaScript(script);
  }

  onTrouble(listener: (message: string) => void): void {
    this.window.webContents
      .on('console-message', ({ level, message }) => level === 'error' && listener(message))
      .on('preload-error', (_event, _path, error) => listener(`The preload script failed: ${error.message}`))
      .on('render-process-gone', (_event, { reason }) => listener(`The page's process ended: ${reason}.`));
  }

  offerRestartAfterCrash(): void {
    this.window.webContents.on('render-process-gone', (_event, { reason }) => {
      if (reason !== 'clean-exit' && !this.window.isDestroyed()) void this.offerRestart();
    });
  }

  /** Checks for a destroyed window first: reading its contents throws, and requests can still arrive. */
  isSenderOf({ sender, senderFrame }: IpcMainInvokeEvent): boolean {
    return (
      !this.window.isDestroyed() && sender === this.window.webContents && isAppUrl(senderFrame?.url ?? '')
    );
  }

  emit(event: HostEvent): void {
    if (!this.window.isDestroyed()) this.window.webContents.send(EVENT_CHANNEL, event);
  }

  bringForward(): void {
    if (this.window.isDestroyed()) return;
    if (this.window.isMinimized()) this.window.restore();
    this.window.focus();
  }

  /** Resolves to the index of the button. Unlike an error box, it lets main go on answering the page. */
  async showMessage(options: MessageBoxOptions): Promise<number> {
    return (await dialog.showMessageBox(this.window, { title: 'Topple', noLink: true, ...options })).response;
  }

  private showMenu(): void {
    installMenu(this.menus, (command) => void this.runCommand(command));
    this.manual.showOwnMenu();
  }

  private async runCommand(command: string): Promise<void> {
    if (this.window.isDestroyed()) return;
    // The page may open a file chooser only after a user gesture, and a native menu click is not one. Simulate it.
    await this.window.webContents.executeJavaScript('undefined', true).catch(() => {});
    this.emit({ type: 'command', command });
  }

  /** Offers to reload the page after a crash. The new page finds the recovery copies and offers them. */
  private async offerRestart(): Promise<void> {
    this.unsaved = [];
    const detail = 'Your unsaved work was kept, and is offered when the editor is back.';
    const response = await this.showMessage({
      type: 'error',
      message: 'The editor stopped unexpectedly.',
      detail,
      buttons: ['Reopen', 'Quit'],
      cancelId: 1,
    });
    if (response === 0) await this.load();
    else this.window.destroy();
  }

  private async askBeforeClosing(): Promise<void> {
    this.asking = true;
    const response = await this.showMessage({
      type: 'warning',
      message: 'Save your changes before closing?',
      detail: `Unsaved: ${this.unsaved.join(', ')}`,
      buttons: CLOSE_BUTTONS,
      defaultId: SAVE,
      cancelId: CANCEL,
    });
    if (response === DISCARD) return this.closeWithoutSaving();
    this.asking = false;
    if (response === SAVE) this.emit({ type: 'save_and_close' });
  }

  private closeWithoutSaving(): void {
    const hung = setTimeout(this.discard, DISCARD_PATIENCE_MS);
    this.window.once('closed', () => clearTimeout(hung));
    this.emit({ type: 'discard_and_close' });
  }
}
