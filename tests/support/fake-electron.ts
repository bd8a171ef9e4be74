import type * as Electron from 'electron';
import { EventEmitter } from 'node:events';
import { statSync } from 'node:fs';
import { isAbsolute } from 'node:path';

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

const ACCELERATOR =
  /^((CmdOrCtrl|Shift|Alt)\+)+([!-*,-~]|F\d\d?|Enter|Backspace|Delete|Tab|Space|Plus|Up|Down|Left|Right)$/;

function checkMenuItem({ label, role, type, accelerator, submenu }: Electron.MenuItemConstructorOptions) {
  if (!label && !role && type !== 'separator') throw new TypeError('Invalid template for MenuItem');
  if (accelerator !== undefined && !ACCELERATOR.test(accelerator))
    throw new Error(`${accelerator} is not an accelerator`);
  if (Array.isArray(submenu)) submenu.forEach(checkMenuItem);
}

/** As in Electron, a checkbox turns over by itself before its handler is called. */
export function clickMenuItem(item: Electron.MenuItemConstructorOptions): void {
  if (item.type === 'checkbox') item.checked = !item.checked;
  item.click!(item as unknown as Electron.MenuItem, undefined, {});
}

type Fake<Real, Keys extends keyof Real> = Pick<Real, Keys>;

/** What stands behind a window. Without one, loading and scripts do nothing. */
export interface FakePage {
  load(url: string): Promise<void>;
  evaluate(script: string): Promise<unknown>;
}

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
    exitCode: null as number | null,
    userData: null as string | null,
    lockedIn: null as string | null,
    lockData: undefined as unknown,
    spellChecks: true,
    dictionaries: ['en-US'],
    mayUse: null as Parameters<Electron.Session['setPermissionCheckHandler']>[0],
    mayAskFor: null as Parameters<Electron.Session['setPermissionRequestHandler']>[0],
    popups: [] as Electron.MenuItemConstructorOptions[][],
    page: null as FakePage | null,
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
    contents = strict(
      'webContents',
      Object.assign(new EventEmitter(), {
        send: (channel, ...args) => void toPage.emit(channel, {}, ...structuredClone(args)),
        setWindowOpenHandler: (handler) => void (this.openHandler = handler),
        executeJavaScript: async (code, userGesture) => {
          seen.hadGesture = userGesture === true;
          return seen.page?.evaluate(code);
        },
      } satisfies Fake<Electron.WebContents, 'send' | 'setWindowOpenHandler' | 'executeJavaScript'>),
    );

    constructor(readonly options: Electron.BrowserWindowConstructorOptions) {
      super();
      needReady('A window');
      seen.windows.push(this);
    }

    private alive() {
      if (this.destroyed) throw new TypeError('Object has been destroyed');
    }

    get webContents() {
      this.alive();
      return this.contents;
    }

    loadURL = async (url: string) => {
      this.url = url;
      await seen.page?.load(url);
    };
    destroy = () => void (this.destroyed = true);
    isDestroyed = () => this.destroyed;
    setDocumentEdited = () => this.alive();
    isMinimized = () => Boolean(this.alive());
    focus = () => this.alive();
    close() {
      let prevented = false;
      this.emit('close', { preventDefault: () => (prevented = true) });
      if (!prevented) this.destroy();
    }
  }

  const app = Object.assign(new EventEmitter(), {
    isPackaged: true,
    dock: undefined,
    whenReady: () => whenReady,
    requestSingleInstanceLock(data) {
      [seen.lockedIn, seen.lockData] = [seen.userData, structuredClone(data)];
      return seen.hasLock;
    },
    setPath(name, path) {
      if (!isAbsolute(path)) throw new Error('Path must be absolute');
      if (name !== 'userData' || !statSync(path).isDirectory()) throw new Error(`Failed to set ${name}`);
      seen.userData = path;
    },
    quit: () => void (seen.quit = true),
    exit: (code = 0) => void (seen.exitCode = code),
  } satisfies Fake<
    Electron.App,
    'isPackaged' | 'dock' | 'whenReady' | 'requestSingleInstanceLock' | 'setPath' | 'quit' | 'exit'
  >);

  const module = {
    app: strict('app', app),
    BrowserWindow,
    nativeTheme: strict('nativeTheme', { shouldUseDarkColors: true } satisfies Fake<
      Electron.NativeTheme,
      'shouldUseDarkColors'
    >),
    screen: strict('screen', {
      getPrimaryDisplay() {
        needReady('screen');
        return { workAreaSize: { width: 1366, height: 728 } } as Electron.Display;
      },
    } satisfies Fake<Electron.Screen, 'getPrimaryDisplay'>),
    session: strict('session', {
      get defaultSession() {
        needReady('session');
        return strict('defaultSession', {
          setPermissionCheckHandler: (handler) => void (seen.mayUse = handler),
          setPermissionRequestHandler: (handler) => void (seen.mayAskFor = handler),
          setSpellCheckerEnabled: (enabled) => void (seen.spellChecks = enabled),
          setSpellCheckerLanguages: (languages) => void (seen.dictionaries = languages),
        } satisfies Fake<
          Electron.Session,
          | 'setPermissionCheckHandler'
          | 'setPermissionRequestHandler'
          | 'setSpellCheckerEnabled'
          | 'setSpellCheckerLanguages'
        >);
      },
    }),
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
      buildFromTemplate(template) {
        const items = template as Electron.MenuItemConstructorOptions[];
        items.forEach(checkMenuItem);
        const popup = () => void seen.popups.push(items);
        return Object.defineProperty(items, 'popup', { value: popup }) as unknown as Electron.Menu;
      },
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
        const [{ contents, url }] = seen.windows as [BrowserWindow];
        const event = {
          sender: contents,
          senderFrame: { url: seen.senderUrl ?? url },
        } as unknown as Electron.IpcMainInvokeEvent;
        return structuredClone(await seen.handlers.get(channel)!(event, ...structuredClone(args)));
      },
    }),
  };

  return {
    module,
    seen,
    becomeReady: () => {
      ready = true;
      becomeReady();
    },
  };
}
