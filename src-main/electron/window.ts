import { BrowserWindow, dialog, nativeTheme } from 'electron';
import theme from '../../content/theme.json' with { type: 'json' };
import type { HostEvent } from '../../src-shared/api.ts';
import { PRELOAD_SCRIPT } from '../app-paths.ts';
import type { Host } from '../project/session.ts';
import { PAGE_URL } from './app-scheme.ts';
import { EVENT_CHANNEL } from './channels.ts';
import { installMenu } from './menu.ts';

const CLOSE_BUTTONS = ['Save', "Don't Save", 'Cancel'];
const [SAVE, DISCARD, CANCEL] = [0, 1, 2];

/** The editor's window. Main asks the question before closing: a page's `beforeunload` would block with no dialog. */
export class EditorWindow implements Host {
  readonly window = new BrowserWindow({
    title: 'Topple',
    width: 1440,
    height: 900,
    minWidth: 1024,
    minHeight: 640,
    backgroundColor: (nativeTheme.shouldUseDarkColors ? theme : theme.light).colours.canvas,
    webPreferences: {
      preload: PRELOAD_SCRIPT,
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
    },
  });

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
    setMenu: (menus) => installMenu(menus, (command) => void this.runCommand(command)),
    setUnsaved: (names) => {
      this.unsaved = names;
      this.window.setDocumentEdited(names.length > 0);
    },
    closeWindow: () => this.window.destroy(),
  };

  /** `discard` closes the window and lets its unsaved work go. */
  constructor(private readonly discard: () => unknown) {
    const { webContents } = this.window;
    webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
    // A reload of the page itself is how it recovers from an error.
    webContents.on('will-navigate', (event) => event.url === PAGE_URL || event.preventDefault());
    webContents.on('render-process-gone', () => void this.offerRestart());
    this.window.on('close', (event) => {
      if (this.unsaved.length === 0) return;
      event.preventDefault();
      if (!this.asking) void this.askBeforeClosing();
    });
  }

  load(): Promise<void> {
    return this.window.loadURL(PAGE_URL);
  }

  emit(event: HostEvent): void {
    if (!this.window.isDestroyed()) this.window.webContents.send(EVENT_CHANNEL, event);
  }

  bringForward(): void {
    if (this.window.isMinimized()) this.window.restore();
    this.window.focus();
  }

  private async runCommand(command: string): Promise<void> {
    // A click in the native menu is no gesture to the page, and without one it may not open a file chooser.
    await this.window.webContents.executeJavaScript('undefined', true).catch(() => {});
    this.emit({ type: 'command', command });
  }

  /** The new page finds the recovery copies and offers them. */
  private async offerRestart(): Promise<void> {
    this.unsaved = [];
    const detail = 'Your unsaved work was kept, and is offered when the editor is back.';
    const { response } = await dialog.showMessageBox(this.window, {
      type: 'error',
      message: 'The editor stopped unexpectedly.',
      detail,
      buttons: ['Reopen', 'Quit'],
      noLink: true,
    });
    if (response === 0) await this.load();
    else this.window.destroy();
  }

  private async askBeforeClosing(): Promise<void> {
    this.asking = true;
    const { response } = await dialog.showMessageBox(this.window, {
      type: 'warning',
      message: 'Save your changes before closing?',
      detail: `Unsaved: ${this.unsaved.join(', ')}`,
      buttons: CLOSE_BUTTONS,
      defaultId: SAVE,
      cancelId: CANCEL,
      noLink: true,
    });
    this.asking = false;
    if (response === SAVE) this.emit({ type: 'save_and_close' });
    if (response === DISCARD) await this.discard();
  }
}
