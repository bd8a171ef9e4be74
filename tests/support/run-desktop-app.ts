// Runs a built application as Electron would: its main bundle here, against the fake, and its preload script and
// page in Chromium. Usage: run-desktop-app.ts <the application's folder> <its arguments…>
import { chromium } from '@playwright/test';
import { register } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { findBrowser, QUIET_BROWSER_ARGS } from '../../build/find-browser.ts';
import { fakeElectron } from './fake-electron.ts';
import { jsonOf, textOf } from './files.ts';

/** Chromium has no app:// scheme. Every request is answered here, so this name is never looked up. */
const STAND_IN = 'https://topple.invalid';

const [folder] = process.argv.splice(1, 2).slice(1) as [string];
const { module: electron, seen, becomeReady } = fakeElectron();
const browser = await chromium.launch({ executablePath: findBrowser()!, args: QUIET_BROWSER_ARGS });

/** A sandboxed preload script can require Electron and nothing else. */
const sandboxed = (preload: string) => `((require) => { ${preload} })((name) => {
  if (name !== 'electron') throw new Error('A sandboxed preload cannot require ' + name);
  return {
    contextBridge: { exposeInMainWorld: (key, api) => (window[key] = api) },
    ipcRenderer: {
      // Playwright would drop a function quietly, where Electron refuses the whole request.
      invoke: async (...args) => window.ipcInvoke(...structuredClone(args)),
      on: (channel, listener) => {
        addEventListener(channel, ({ detail }) => listener({}, detail));
        window.ipcListen(channel);
      },
    },
  };
});`;

const page = await browser.newPage({ viewport: { width: 1366, height: 728 } });
seen.page = {
  evaluate: (script) => page.evaluate(script),
  async load(url) {
    const { contents, options } = seen.windows[0]!;
    page.on('console', (said) => {
      // The smoke test forgives warnings, which a build machine's GPU can cause. The tests do not.
      const level = ['warning', 'assert'].includes(said.type()) ? 'error' : said.type();
      contents.emit('console-message', { level, message: said.text() });
    });
    page.on('pageerror', ({ message }) => contents.emit('console-message', { level: 'error', message }));
    await page.context().route('**', async (route) => {
      const response = await seen.protocols.get('app')!(
        new Request(route.request().url().replace(STAND_IN, 'app://topple')),
      );
      const body = Buffer.from(await response.arrayBuffer());
      await route.fulfill({ status: response.status, headers: Object.fromEntries(response.headers), body });
    });
    await page.exposeFunction('ipcInvoke', (channel: string, ...args: unknown[]) =>
      electron.ipcRenderer.invoke(channel, ...args),
    );
    await page.exposeFunction('ipcListen', (channel: string) => {
      electron.ipcRenderer.on(channel, (_event, detail) => {
        void page.evaluate((sent) => dispatchEvent(new CustomEvent(sent.channel, sent)), { channel, detail });
      });
    });
    await page.addInitScript(sandboxed(textOf(options.webPreferences!.preload!)));
    await page.goto(url.replace('app://topple', STAND_IN));
  },
};

electron.app.exit = (code = 0) => {
  console.log(`Menus: ${seen.menu!.flatMap(({ label }) => label ?? []).join(', ')}`);
  // At once, as Electron does. Playwright ends its browser with the process.
  process.exit(code);
};

const asModule = (source: string) => `data:text/javascript,${encodeURIComponent(source)}`;
Object.assign(globalThis, { electron });
const fakeUrl = asModule(`export const { ${Object.keys(electron).join()} } = globalThis.electron;`);
register(
  asModule(`
    import { readFileSync } from 'node:fs';
    export const resolve = (name, context, next) =>
      name === 'electron' ? { url: ${JSON.stringify(fakeUrl)}, shortCircuit: true } : next(name, context);
    // The bundles must run as they are, not as tsx would rewrite them.
    export const load = (url, context, next) =>
      url.startsWith(${JSON.stringify(pathToFileURL(folder).href)})
        ? { format: 'module', source: readFileSync(new URL(url)), shortCircuit: true }
        : next(url, context);`),
);
// Nor may its threads inherit tsx.
process.execArgv.length = 0;

// As in Electron, the application is not ready until its main module has run to the end.
await import(pathToFileURL(join(folder, jsonOf(join(folder, 'package.json')).main)).href);
becomeReady();
