import { expect, type Page } from '@playwright/test';
import type { Vec } from '../../src-shared/math/vec.ts';
import { sizeOf, type Bounds } from '../../src-shared/math/bounds.ts';
import { digest } from '../../src-shared/math/digest.ts';

type Layer = 'world' | 'overlay';

/** Drives the editor as a designer does: with the mouse and the keys, by what is on screen. */
export class EditorPage {
  constructor(readonly page: Page) {}

  get stage() {
    return this.page.getByRole('application', { name: 'Stage' });
  }

  get inspector() {
    return this.page.getByRole('complementary', { name: 'Inspector' });
  }

  get levels() {
    return this.page.getByRole('region', { name: 'Levels', exact: true });
  }

  get library() {
    return this.page.getByRole('region', { name: 'Library' });
  }

  get status() {
    return this.page.getByRole('status', { name: 'Level status' });
  }

  get dialog() {
    return this.page.getByRole('dialog').last();
  }

  get tree() {
    return this.page.getByRole('tree', { name: 'Objects' });
  }

  row(name: string) {
    return this.tree.getByRole('treeitem', { name, exact: true });
  }

  button(name: string) {
    return this.page.getByRole('button', { name, exact: true }).last();
  }

  card(name: string | RegExp) {
    return this.page.getByRole('region', { name: 'Results' }).getByRole('status', { name, exact: true });
  }

  field(name: string) {
    return this.inspector.getByRole('textbox', { name, exact: true });
  }

  figure(name: 'Score' | 'Birds' | 'Pigs') {
    return this.page.locator(`[data-figure=${name}]`);
  }

  async open(address: string) {
    await this.page.goto(address);
    // Not by its role, which a dialog would hide.
    await this.page.locator('[aria-label="Level status"]').waitFor();
    await this.nextFrame();
  }

  /** Leaves the editor, with any unsaved work, so that its host can be stopped. */
  async leave() {
    if (this.page.isClosed()) return;
    this.page.removeAllListeners('dialog');
    await this.page.goto('about:blank');
  }

  async camera() {
    const [x, y, zoom] = (await this.stage.getAttribute('data-camera'))!.split(' ').map(Number) as [
      number,
      number,
      number,
    ];
    return { x, y, zoom };
  }

  async onScreen(world: Vec): Promise<Vec> {
    const [box, { x, y, zoom }] = await Promise.all([this.stage.boundingBox(), this.camera()]);
    return [box!.x + x + world[0] * zoom, box!.y + y + world[1] * zoom];
  }

  async hover(world: Vec, steps = 1) {
    await this.page.mouse.move(...(await this.onScreen(world)), { steps });
  }

  async holding(key: string | undefined, action: () => Promise<void>) {
    if (key) await this.page.keyboard.down(key);
    await action();
    if (key) await this.page.keyboard.up(key);
  }

  async click(world: Vec, key?: string) {
    await this.holding(key, async () => this.page.mouse.click(...(await this.onScreen(world))));
  }

  async startDrag(from: Vec, to: Vec) {
    await this.hover(from);
    await this.page.mouse.down();
    await this.hover(to, 4);
  }

  async drag(from: Vec, to: Vec, key?: string) {
    await this.holding(key, async () => {
      await this.startDrag(from, to);
      await this.page.mouse.up();
    });
  }

  async dragFromLibrary(name: string, to: Vec) {
    await this.library.getByRole('button', { name, exact: true }).hover();
    await this.page.mouse.down();
    await this.hover(to, 4);
    await this.page.mouse.up();
  }

  async zoomAt(world: Vec, notches: number) {
    await this.hover(world);
    for (let notch = 0; notch < Math.abs(notches); notch++) {
      const before = await this.stage.getAttribute('data-camera');
      await this.page.mouse.wheel(0, -120 * Math.sign(notches));
      await expect(this.stage).not.toHaveAttribute('data-camera', before!);
    }
  }

  /** Draws the sling and holds it there. */
  async draw(sling: Vec, angle: number, power: number) {
    const reach = Math.max(120, 100 / (await this.camera()).zoom) * power;
    const radians = (angle * Math.PI) / 180;
    await this.startDrag(sling, [sling[0] - reach * Math.cos(radians), sling[1] + reach * Math.sin(radians)]);
  }

  async shoot(sling: Vec, angle: number, power: number) {
    await this.draw(sling, angle, power);
    await this.page.mouse.up();
  }

  press(keys: string) {
    return this.page.keyboard.press(keys.replace('Mod', 'ControlOrMeta'));
  }

  /** On macOS the browser's menu turns these keys into a paste, and Playwright goes round the menu. */
  async pasteInPlace() {
    if (process.platform !== 'darwin') return this.press('Mod+Shift+V');
    const devtools = await this.page.context().newCDPSession(this.page);
    const [meta, shift] = [4, 8];
    const press = { key: 'v', code: 'KeyV', modifiers: meta | shift };
    await devtools.send('Input.dispatchKeyEvent', { ...press, type: 'rawKeyDown', commands: ['paste'] });
    await devtools.send('Input.dispatchKeyEvent', { ...press, type: 'keyUp' });
  }

  async type(field: string, text: string) {
    await this.field(field).fill(text);
    await this.press('Enter');
  }

  async menu(menu: string, item: string) {
    await this.button('Menu').click();
    await this.page.getByRole('menuitem', { name: menu, exact: true }).click();
    await this.press('ArrowRight');
    await this.menuItem(item).click();
  }

  /** In the menu that was opened last. */
  menuItem(name: string) {
    const menu = this.page.getByRole('menu').last();
    const named = { name, exact: true };
    return menu.getByRole('menuitem', named).or(menu.getByRole('menuitemcheckbox', named));
  }

  /** Runs the palette's best match. */
  async command(search: string) {
    await this.press('Mod+K');
    await this.dialog.getByRole('combobox').fill(search);
    await this.press('Enter');
  }

  async save() {
    const saved = this.page.waitForResponse('**/api/saveLevel');
    await this.press('Mod+S');
    await saved;
    await expect(this.status.getByText('Saved', { exact: true })).toBeVisible();
  }

  /** Undoes every edit and selects nothing, so that the next step finds the level as it was opened. */
  async startOver() {
    await this.stage.focus();
    const undo = this.button('Undo');
    while (await undo.isEnabled()) await this.press('Mod+Z');
    await this.press('Escape');
    await expect(this.field('Gravity Y')).toBeVisible();
  }

  async nextFrame() {
    await this.page.evaluate(
      'new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))',
    );
  }

  layer(name: Layer) {
    return this.stage.locator('canvas').nth(name === 'world' ? 1 : 2);
  }

  /** A hash of what one of the stage's layers shows. */
  async pictureNow(layer: Layer) {
    return digest(await this.layer(layer).evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL()));
  }

  async picture(layer: Layer) {
    await this.nextFrame();
    return this.pictureNow(layer);
  }

  /** The same for each frame, from before an action until the layer, or a part of it, has long been still. */
  async recordFrames(layer: Layer, action: () => Promise<void>, part?: Bounds) {
    const { x, y, zoom } = await this.camera();
    const crop = part && [
      x + part.min[0] * zoom,
      y + part.min[1] * zoom,
      ...sizeOf(part).map((length) => length * zoom),
    ];
    const recorder = await this.layer(layer).evaluateHandle((canvas: HTMLCanvasElement, area) => {
      const [left = 0, top = 0, width = canvas.width, height = canvas.height] = area ?? [];
      const copy = Object.assign(document.createElement('canvas'), { width, height });
      const state = { frames: [] as string[], stillFor: -Infinity };
      const done = new Promise<void>((resolve) => {
        requestAnimationFrame(function record() {
          copy.getContext('2d')!.reset();
          copy.getContext('2d')!.drawImage(canvas, -left, -top);
          const frame = copy.toDataURL();
          state.stillFor = frame === state.frames.at(-1) ? state.stillFor + 1 : Math.min(0, state.stillFor);
          if (frame !== state.frames.at(-1)) state.frames.push(frame);
          if (state.stillFor > 30) resolve();
          else requestAnimationFrame(record);
        });
      });
      return { state, done };
    }, crop);
    await action();
    const frames = await recorder.evaluate(async ({ state, done }) => {
      state.stillFor = 0;
      await done;
      return state.frames;
    });
    return frames.map(digest);
  }
}
