import { expect, type ElectronApplication, type Locator, type Page } from '@playwright/test';
import type { MenuItem } from 'electron';
import type { ChildProcess } from 'node:child_process';
import type { Vec } from '../../src-shared/math/vec.ts';
import { EditorPage } from '../support/editor-page.ts';

/** An item of the native menu, as Electron holds it. */
export interface NativeItem {
  label: string;
  role: string | null;
  accelerator: string | null;
  enabled: boolean;
  checked: boolean;
  items: NativeItem[];
}

/** The editor in a running Electron. `app.evaluate` runs in the main process. */
export class DesktopApp extends EditorPage {
  readonly child: ChildProcess;
  /** Resolves to the exit code. */
  readonly exited: Promise<number | null>;

  constructor(
    readonly app: ElectronApplication,
    page: Page,
  ) {
    super(page);
    this.child = app.process();
    this.exited = new Promise((resolve) => this.child.once('exit', resolve));
  }

  async ready() {
    // Not by its role, which a dialog would hide.
    await this.page.locator('[aria-label="Level status"]').waitFor();
    await this.nextFrame();
  }

  override async save() {
    await this.press('Mod+S');
    await expect(this.status.getByText('Saved', { exact: true })).toBeVisible();
  }

  /** Asks main through the page's bridge. */
  request(name: string, ...args: unknown[]): Promise<unknown> {
    return this.page.evaluate(`topple.request(${JSON.stringify(name)}, ${JSON.stringify(args)})`);
  }

  /** Where a point of the page, or the middle of an element, is on the display. */
  async onDisplay(target: Vec | Locator): Promise<Vec> {
    if ('boundingBox' in target) {
      const { x, y, width, height } = (await target.boundingBox())!;
      return this.onDisplay([x + width / 2, y + height / 2]);
    }
    const window = await this.app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0]!.getBounds(),
    );
    // The menu bar is inside the window's bounds, above the page.
    const pageHeight = await this.page.evaluate(() => innerHeight);
    return [window.x + target[0], window.y + window.height - pageHeight + target[1]];
  }

  nativeMenus(): Promise<NativeItem[]> {
    return this.app.evaluate(async ({ Menu }) => {
      // The inspector can interrupt a busy main, and then loses a result that is returned at once.
      await new Promise(setImmediate);
      const plain = (items: MenuItem[] = []): NativeItem[] =>
        items
          .filter(({ type }) => type !== 'separator')
          .map(({ label, role, accelerator, enabled, checked, submenu }) => ({
            label,
            role: role ?? null,
            accelerator: accelerator ?? null,
            enabled,
            checked,
            items: plain(submenu?.items),
          }));
      return plain(Menu.getApplicationMenu()?.items);
    });
  }

  /** By its labels from the menu bar down. */
  async nativeItem(...path: string[]): Promise<NativeItem | undefined> {
    let item: NativeItem | undefined;
    let items = await this.nativeMenus();
    for (const name of path) {
      item = items.find(({ label }) => label.replace(/&(.)/g, '$1') === name);
      items = item?.items ?? [];
    }
    return item;
  }

  /** Waits until the native menu's item is enabled, and does what a click on it does. */
  async chooseNative(...path: string[]) {
    await expect.poll(() => this.nativeItem(...path), path.join(' > ')).toMatchObject({ enabled: true });
    await this.app.evaluate(async ({ Menu, BrowserWindow }, names) => {
      await new Promise(setImmediate);
      let item: MenuItem | undefined;
      for (const name of names) {
        const { items } = item?.submenu ?? Menu.getApplicationMenu()!;
        item = items.find(({ label }) => label.replace(/&(.)/g, '$1') === name);
      }
      const [window] = BrowserWindow.getAllWindows();
      item!.click({}, window, window!.webContents);
    }, path);
  }

  /** As the window's close button does. */
  async closeWindow() {
    await this.app.evaluate(({ BrowserWindow }) => {
      // Later, so that this call is answered before the application ends.
      setImmediate(() => BrowserWindow.getAllWindows()[0]!.close());
    });
  }
}
