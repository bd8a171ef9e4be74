import { BrowserWindow, Menu, shell, type BrowserWindowConstructorOptions } from 'electron';
import { MANUAL_CONTENTS, MANUAL_PATH } from '../../src-shared/api/help.ts';
import { isAppUrl, PAGE_URL } from './app-scheme.ts';

export function isManualUrl(address: string): boolean {
  return isAppUrl(address) && new URL(address).pathname.startsWith(MANUAL_PATH);
}

/**
 * A second window, so that the manual can be read beside the editor. It has no preload script, so it cannot call main.
 */
export class ManualWindow {
  private window: BrowserWindow | null = null;

  /** `showEditorMenu` is called when the manual loses the focus, since macOS has one menu bar for all windows. */
  constructor(
    private readonly options: () => BrowserWindowConstructorOptions,
    private readonly showEditorMenu: () => void,
  ) {}

  /** If the manual is already open, it keeps the reader's place unless a specific page is requested. */
  show(address: string): void {
    const keepsPlace = this.window !== null && new URL(address).pathname === MANUAL_PATH + MANUAL_CONTENTS;
    this.window ??= this.create();
    if (!keepsPlace) this.load(address);
    if (this.window.isMinimized()) this.window.restore();
    this.window.focus();
  }

  close(): void {
    this.window?.destroy();
  }

  /** Call after every change of the application menu, which Electron applies to all windows. */
  showOwnMenu(): void {
    if (process.platform !== 'darwin') this.window?.setMenu(this.menu());
    else if (this.window?.isFocused()) Menu.setApplicationMenu(this.menu());
  }

  private load(address: string): void {
    // It rejects when the reader follows a link, or closes the window, before the pictures are in.
    this.window?.loadURL(address).catch(() => {});
  }

  private create(): BrowserWindow {
    const window = new BrowserWindow({
      ...this.options(),
      title: 'Topple manual',
      minWidth: 420,
      minHeight: 320,
    });
    this.window = window;
    this.showOwnMenu();
    window.webContents.on('will-navigate', (event) => isManualUrl(event.url) || event.preventDefault());
    window.webContents.setWindowOpenHandler(({ url }) => {
      if (/^https?:/.test(url)) void shell.openExternal(url);
      return { action: 'deny' };
    });
    window.on('app-command', (_event, command) => {
      if (command === 'browser-backward') this.go(-1);
      if (command === 'browser-forward') this.go(1);
    });
    if (process.platform === 'darwin')
      window.on('focus', () => this.showOwnMenu()).on('blur', this.showEditorMenu);
    window.on('closed', () => {
      this.window = null;
      if (process.platform === 'darwin') this.showEditorMenu();
    });
    return window;
  }

  private go(steps: number): void {
    const history = this.window?.webContents.navigationHistory;
    if (history?.canGoToOffset(steps)) history.goToOffset(steps);
  }

  private menu(): Menu {
    const isMac = process.platform === 'darwin';
    const search = (): void =>
      void this.window?.webContents.executeJavaScript(
        "{ const field = document.querySelector('[type=search]'); field?.focus(); field?.select(); }",
      );
    return Menu.buildFromTemplate([
      ...(isMac ? [{ role: 'appMenu' as const }] : []),
      { label: 'File', submenu: [{ role: 'close' }] },
      {
        label: 'Edit',
        submenu: [{ role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }],
      },
      {
        label: 'Go',
        submenu: [
          { label: 'Back', accelerator: isMac ? 'Cmd+[' : 'Alt+Left', click: () => this.go(-1) },
          { label: 'Forward', accelerator: isMac ? 'Cmd+]' : 'Alt+Right', click: () => this.go(1) },
          { type: 'separator' },
          {
            label: 'Contents',
            click: () => this.load(new URL(MANUAL_PATH + MANUAL_CONTENTS, PAGE_URL).href),
          },
          { label: 'Search', accelerator: 'CmdOrCtrl+F', click: search },
        ],
      },
      ...(isMac ? [{ role: 'windowMenu' as const }] : []),
    ]);
  }
}
