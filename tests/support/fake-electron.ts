import type * as Electron from 'electron';
import { EventEmitter } from 'node:events';

/** Throws on anything that the fake does not have, so that new use of Electron cannot go untested. */
function strict<Api extends object>(name: string, api: Api): Api {
  return new Proxy(api, {
    get(target, key) {
      if (typeof key === 'string' && key !== 'then' && !key.startsWith('_') && !(key in target))
        throw new Error(`The fake has no ${name}.${key}`);
      return Reflect.get(target, key);
    },
  });
}

type Fake<Real, Keys extends keyof Real> = Pick<Real, Keys>;

/** As much of Electron as Topple uses, typed against Electron's own typings, and as strict about order. */
export function fakeElectron() {
  let ready = false;
  let becomeReady = () => {};
  const whenReady = new Promise<void>((resolve) => (becomeReady = resolve));
  const needReady = (what: string) => {
    if (!ready) throw new Error(`${what} before the app is ready`);
  };
  const seen = {
    hasLock: true,
    hadGesture: false,
    quit: false,
    schemes: [] as Electron.CustomScheme[],
    protocols: new Map<string, (request: Request) => Response | Promise<Response>>(),
    handlers: new Map<string, Parameters<Electron.IpcMain['handle']>[1]>(),
    windows: [] as BrowserWindow[],
    menu: null as Electron.MenuItemConstructorOptions[] | null,
    exposed: new Map<string, unknown>(),
    errors: [] as string[],
    questions: [] as Electron.MessageBoxOptions[],
    answer: 0,
    folder: null as string | null,
    senderUrl: null as string | null,
  };
  const toPage = new EventEmitter();

  class BrowserWindow
    extends EventEmitter
    implements
      Fake<
        Electron.BrowserWindow,
        'loadURL' | 'destroy' | 'isDestroyed' | 'setDocumentEdited' | 'isMinimized' | 'focus' | 'close'
      >
  {
    url = '';
    destroyed = false;
    openHandler?: Parameters<Electron.WebContents['setWindowOpenHandler']>[0];
    webContents = strict(
      'webContents',
      Object.assign(new EventEmitter(), {
        send: (channel, ...args) => void toPage.emit(channel, {}, ...structuredClone(args)),
        setWindowOpenHandler: (handler) => void (this.openHandler = handler),
        executeJavaScript: async (_code, userGesture) => void (seen.hadGesture = userGesture === true),
      } satisfies Fake<Electron.WebContents, 'send' | 'setWindowOpenHandler' | 'executeJavaScript'>),
    );

    constructor(readonly options: Electron.BrowserWindowConstructorOptions) {
      super();
      needReady('A window');
      seen.windows.push(this);
    }

    loadURL = async (url: string) => void (this.url = url);
    destroy = () => void (this.destroyed = true);
    isDestroyed = () => this.destroyed;
    setDocumentEdited = () => {};
    isMinimized = () => false;
    focus = () => {};
    close() {
      let prevented = false;
      this.emit('close', { preventDefault: () => (prevented = true) });
      if (!prevented) this.destroy();
    }
  }

  const app = Object.assign(new EventEmitter(), {
    isPackaged: true,
    whenReady: () => whenReady,
    requestSingleInstanceLock: () => seen.hasLock,
    setPath: () => {},
    quit: () => void (seen.quit = true),
    exit: () => void (seen.quit = true),
  } satisfies Fake<
    Electron.App,
    'isPackaged' | 'whenReady' | 'requestSingleInstanceLock' | 'setPath' | 'quit' | 'exit'
  >);

  const module = {
    app: strict('app', app),
    BrowserWindow,
    nativeTheme: strict('nativeTheme', { shouldUseDarkColors: true } satisfies Fake<
      Electron.NativeTheme,
      'shouldUseDarkColors'
    >),
    protocol: strict('protocol', {
      registerSchemesAsPrivileged(schemes) {
        if (ready) throw new Error('Schemes must be registered before the app is ready');
        seen.schemes.push(...schemes);
      },
      handle(scheme, handler) {
        needReady('protocol.handle');
        seen.protocols.set(scheme, handler as (request: Request) => Response | Promise<Response>);
      },
    } satisfies Fake<Electron.Protocol, 'registerSchemesAsPrivileged' | 'handle'>),
    ipcMain: strict('ipcMain', {
      handle: (channel, handler) => void seen.handlers.set(channel, handler),
    } satisfies Fake<Electron.IpcMain, 'handle'>),
    Menu: strict('Menu', {
      buildFromTemplate: (template) => template as unknown as Electron.Menu,
      setApplicationMenu: (menu) => void (seen.menu = menu as unknown as typeof seen.menu),
    } satisfies Fake<typeof Electron.Menu, 'buildFromTemplate' | 'setApplicationMenu'>),
    dialog: strict('dialog', {
      showErrorBox: (_title: string, content: string) => void seen.errors.push(content),
      async showMessageBox(
        _window: unknown,
        options: Electron.MessageBoxOptions,
      ): Promise<Electron.MessageBoxReturnValue> {
        seen.questions.push(options);
        return { response: seen.answer, checkboxChecked: false };
      },
      async showOpenDialog(
        _window: unknown,
        options: Electron.OpenDialogOptions,
      ): Promise<Electron.OpenDialogReturnValue> {
        if (!options.defaultPath) throw new Error('A dialog needs a defaultPath');
        return { canceled: seen.folder === null, filePaths: seen.folder === null ? [] : [seen.folder] };
      },
    }),
    contextBridge: strict('contextBridge', {
      exposeInMainWorld: (key, api) => void seen.exposed.set(key, api),
    } satisfies Fake<Electron.ContextBridge, 'exposeInMainWorld'>),
    ipcRenderer: strict('ipcRenderer', {
      on: toPage.on.bind(toPage),
      async invoke(channel: string, ...args: unknown[]) {
        const [{ webContents, url }] = seen.windows as [BrowserWindow];
        const event = {
          sender: webContents,
          senderFrame: { url: seen.senderUrl ?? url },
        } as unknown as Electron.IpcMainInvokeEvent;
        return structuredClone(await seen.handlers.get(channel)!(event, ...structuredClone(args)));
      },
    }),
  };

  return {
    module,
    seen,
    becomeReady() {
      ready = true;
      becomeReady();
    },
  };
}
