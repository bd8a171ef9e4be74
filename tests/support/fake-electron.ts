import type * as Electron from 'electron';
import { EventEmitter } from 'node:events';
import type { HostEvent } from '../../src-shared/api/transport.ts';

/** Any method that the object lacks does nothing. */
function lenient<Known extends object>(known: Known): Known {
  const isOwn = (key: string | symbol) => key in known || typeof key === 'symbol' || /^(_|then$)/.test(key);
  return new Proxy(known, { get: (target, key) => (isOwn(key) ? Reflect.get(target, key) : () => {}) });
}

/** Just enough of Electron to start main as macOS does. Everything else is tested in the real one, in tests/desktop. */
export function fakeElectron() {
  let becomeReady = () => {};
  const ready = new Promise<void>((resolve) => (becomeReady = resolve));
  const seen = {
    url: '',
    isEdited: false,
    menu: [] as Electron.MenuItemConstructorOptions[],
    events: [] as HostEvent[],
  };
  let onRequest: (event: unknown, name: string, args: unknown[]) => Promise<unknown>;

  const send = (_channel: string, event: HostEvent) => seen.events.push(event);
  const webContents = lenient(Object.assign(new EventEmitter(), { send }));
  const window = lenient({
    webContents,
    loadURL: async (url: string) => void (seen.url = url),
    setDocumentEdited: (isEdited: boolean) => void (seen.isEdited = isEdited),
  });
  const size = { width: 1440, height: 900 };
  const display = { workArea: { x: 0, y: 0, ...size }, workAreaSize: size };

  const module = {
    app: lenient(
      Object.assign(new EventEmitter(), { whenReady: () => ready, requestSingleInstanceLock: () => true }),
    ),
    BrowserWindow: function BrowserWindow() {
      return window;
    },
    Menu: {
      buildFromTemplate: (template: typeof seen.menu) => template,
      setApplicationMenu: (menu: typeof seen.menu) => void (seen.menu = menu),
    },
    ipcMain: { handle: (_channel: string, handler: typeof onRequest) => void (onRequest = handler) },
    nativeTheme: {},
    protocol: lenient({}),
    screen: { getPrimaryDisplay: () => display, getAllDisplays: () => [display] },
    session: { defaultSession: lenient({}) },
  };

  return {
    module,
    seen,
    becomeReady,
    /** As the editor's page would. */
    request: (name: string, ...args: unknown[]) =>
      onRequest({ sender: webContents, senderFrame: { url: seen.url } }, name, args),
  };
}
