import type { Locator, Page } from '@playwright/test';
import type { Vec } from '../../src-shared/math/vec.ts';

/** Drives the Prop Editor. Points are in the prop's drawing. */
export class PropEditorPage {
  constructor(readonly page: Page) {}

  get dialog() {
    return this.page.getByRole('dialog', { name: 'Prop Editor' });
  }

  get drawing() {
    return this.dialog.getByRole('application', { name: 'Prop drawing' });
  }

  get complaint() {
    return this.dialog.locator('footer').getByRole('alert');
  }

  button(name: string) {
    return this.dialog.getByRole('button', { name, exact: true });
  }

  field(name: string) {
    return this.dialog.getByRole('textbox', { name, exact: true });
  }

  tab(name: string) {
    return this.dialog.getByRole('tab', { name }).click();
  }

  choose(name: string) {
    return this.dialog.getByRole('radio', { name, exact: true }).click();
  }

  async type(name: string, text: string) {
    await this.field(name).fill(text);
    await this.page.keyboard.press('Enter');
  }

  async onScreen([x, y]: Vec): Promise<Vec> {
    const [box, camera] = await Promise.all([
      this.drawing.boundingBox(),
      this.drawing.getAttribute('data-camera'),
    ]);
    const [left, top, zoom] = camera!.split(' ').map(Number) as [number, number, number];
    return [box!.x + left + x * zoom, box!.y + top + y * zoom];
  }

  async click(...points: Vec[]) {
    for (const point of points) await this.page.mouse.click(...(await this.onScreen(point)));
  }

  async startDrag(from: Vec, to: Vec) {
    await this.page.mouse.move(...(await this.onScreen(from)));
    await this.page.mouse.down();
    await this.page.mouse.move(...(await this.onScreen(to)), { steps: 2 });
  }

  async drag(from: Vec, to: Vec) {
    await this.startDrag(from, to);
    await this.page.mouse.up();
  }
}

/** As if they were dragged in from the system's file manager. */
export async function dropImages(target: Locator, files: Record<string, Buffer>) {
  const dataTransfer = await target.evaluateHandle(
    (_, entries) => {
      const transfer = new DataTransfer();
      for (const [name, bytes] of entries)
        transfer.items.add(new File([new Uint8Array(bytes)], name, { type: 'image/png' }));
      return transfer;
    },
    Object.entries(files).map(([name, bytes]) => [name, [...bytes]] as const),
  );
  await target.dispatchEvent('drop', { dataTransfer });
}
