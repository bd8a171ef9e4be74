import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { pathToFileURL } from 'node:url';
import type { BirdKind } from '../../src-shared/model/scene.ts';
import { block, ground, levelOf, motion, pig, sling } from './levels.ts';

/** A level shot at full draw wins it, and the wall soon stops the bird. */
export const sittingPig = (birds: BirdKind[] = ['red', 'red']) =>
  levelOf(
    [
      ground(),
      sling(birds),
      block('shelf', [700, 955], [80, 90], 'metal', motion('fixed')),
      pig('pig', [700, 890]),
      block('wall', [800, 800], [40, 400], 'metal', motion('fixed')),
    ],
    { size: [1500, 1080] },
  );

/** Drives the player as a player does, in an exported page or in the editor. */
export class GamePage {
  constructor(readonly page: Page) {}

  get stage() {
    return this.page.getByRole('application', { name: /^Level/ });
  }

  get tips() {
    return this.page.locator('.game').getByRole('status');
  }

  button(name: string | RegExp) {
    return this.page.locator('.game').getByRole('button', { name, exact: true }).last();
  }

  panel(name: string) {
    return this.page.getByRole('dialog', { name, exact: true });
  }

  tile(name: string) {
    return this.page.locator('.game').getByRole('navigation').getByRole('button').filter({ hasText: name });
  }

  async open(path: string, play: string | RegExp = /^Play/) {
    await this.page.goto(pathToFileURL(path).href);
    await expect(this.button(play)).toBeFocused();
  }

  async ready() {
    await expect(this.page.locator('[data-ready=true]')).toBeVisible();
  }

  /** Level, and at full draw. */
  async shoot(towards: 'right' | 'left' = 'right') {
    await this.ready();
    await this.page.mouse.move(400, 300);
    await this.page.mouse.down();
    await this.page.mouse.move(towards === 'right' ? 200 : 600, 300, { steps: 2 });
    await this.page.mouse.up();
  }

  /** How many pixels of the stage have this very colour. */
  pixelsOf(colour: number[]) {
    return this.stage.evaluate((canvas: HTMLCanvasElement, wanted) => {
      // Reading the stage itself more than once would draw a warning from the browser.
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d')!;
      copy.drawImage(canvas, 0, 0);
      const pixels = new Uint32Array(copy.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
      const [value] = new Uint32Array(Uint8Array.from([...wanted, 255]).buffer);
      return pixels.filter((pixel) => pixel === value).length;
    }, colour);
  }

  /** The game has one theme, so every rule is checked once, at any impact. */
  async expectAccessible(screen: string, selector = 'html') {
    const axeSource = (await this.page.evaluate(() => 'axe' in window)) ? ';' : undefined;
    const { violations } = await new AxeBuilder({ page: this.page, axeSource })
      .setLegacyMode()
      .include(selector)
      .options({ resultTypes: ['violations'] })
      .analyze();
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect.soft(found, screen).toEqual([]);
  }
}
