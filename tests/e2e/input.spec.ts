import type { Locator } from '@playwright/test';
import { block, ground, levelOf } from '../support/levels.ts';
import { expect, test } from './fixtures.ts';

const LEVEL = levelOf([ground(), block('a', [600, 950], [100, 100])]);

const densityOf = (canvas: Locator) =>
  canvas.evaluate((element: HTMLCanvasElement) => Math.round(element.width / element.clientWidth));

test('canvases follow the pixel ratio, and a flick pans them @slow', async ({ editor, openLevel, page }) => {
  await openLevel(LEVEL);
  const devtools = await page.context().newCDPSession(page);
  const moveToDisplay = async (deviceScaleFactor: number) => {
    await devtools.send('Emulation.setDeviceMetricsOverride', {
      ...page.viewportSize()!,
      deviceScaleFactor,
      mobile: false,
    });
    // An emulated ratio, unlike a real one, does not make Chromium check its media queries again. This does.
    await page.emulateMedia({ media: deviceScaleFactor === 1 ? null : 'screen' });
  };
  const flick = async (surface: Locator) => {
    const camera = async () => (await surface.getAttribute('data-camera'))!.split(' ').map(Number);
    const [x, y, zoom] = await camera();
    await surface.evaluate((element) => {
      const event = new WheelEvent('wheel', { deltaY: 90, bubbles: true });
      element.dispatchEvent(Object.defineProperty(event, 'wheelDeltaY', { value: -270 }));
    });
    await expect.poll(camera).toEqual([x!, y! - 90, zoom!].map((value) => expect.closeTo(value)));
  };

  await flick(editor.stage);
  await moveToDisplay(2);
  await expect.poll(() => densityOf(editor.layer('world'))).toBe(2);

  await editor.click([600, 950]);
  await editor.press('Shift+P');
  const drawing = page.getByRole('application', { name: 'Prop drawing' });
  await flick(drawing);
  await moveToDisplay(1);
  await expect.poll(() => densityOf(drawing.locator('canvas'))).toBe(1);
  await editor.press('Escape');
  await expect.poll(() => densityOf(editor.layer('world'))).toBe(1);

  await editor.command('Play pack');
  const scenery = page.locator('canvas.scenery');
  await expect.poll(() => densityOf(scenery)).toBe(1);
  await moveToDisplay(2);
  await expect.poll(() => densityOf(scenery)).toBe(2);
  await moveToDisplay(1);
});

test('keys that belong to the text @slow', async ({ editor, openLevel, page }) => {
  await openLevel(LEVEL);
  const devtools = await page.context().newCDPSession(page);
  const compose = (text: string) =>
    devtools.send('Input.imeSetComposition', {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
  const name = editor.field('Name');

  await test.step('Enter while composing commits no field', async () => {
    await editor.click([600, 950]);
    await editor.field('X').selectText();
    await compose('7');
    await editor.press('Enter');
    await expect(editor.button('Undo')).toBeDisabled();
    await devtools.send('Input.insertText', { text: '700' });
    await editor.press('Enter');
    await expect(editor.button('Undo')).toBeEnabled();
  });

  await test.step('nor does it submit a dialog, nor Escape close one', async () => {
    await name.selectText();
    await page.keyboard.type('Keep');
    await editor.press('Enter');
    await editor.stage.press('Shift+F2');
    await expect(editor.dialog.getByRole('textbox')).toBeFocused();
    await compose('に');
    for (const key of ['Enter', 'Escape']) await editor.press(key);
    // Safari's order: the composition has ended, and only the key code tells.
    await devtools.send('Input.insertText', { text: '日本' });
    await devtools.send('Input.dispatchKeyEvent', {
      type: 'rawKeyDown',
      key: 'Escape',
      windowsVirtualKeyCode: 229,
    });
    await expect(editor.dialog.getByRole('textbox')).toHaveValue('日本');
  });

  await test.step("undo takes back a dialog's typing, and none behind it", async () => {
    const behind = page.locator('input, textarea').and(page.locator(':not([role=dialog] *)'));
    const texts = () => behind.evaluateAll((fields: HTMLInputElement[]) => fields.map(({ value }) => value));
    const before = await texts();
    expect(before).toContain('Keep');
    for (let press = 0; press < 4; press++) await editor.press('Mod+Z');
    await expect(editor.dialog.getByRole('textbox')).toHaveValue('level');
    await editor.dialog.getByRole('button', { name: 'Cancel' }).focus();
    await editor.press('Mod+Z');
    expect(await texts()).toEqual(before);
  });
});

test("on macOS, the page keeps a field's Cmd keys from the menu, and leaves the system's alone @slow", async ({
  editor,
  openLevel,
  page,
}) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'platform', { value: 'MacIntel' }));
  await openLevel(LEVEL);
  await editor.click([600, 950]);
  await editor.field('X').focus();
  /** The menu gets the keys that the page did not prevent. */
  const reachesMenu = (key: string, held: { shiftKey?: boolean; ctrlKey?: boolean } = {}) =>
    editor.field('X').evaluate((field, press) => field.dispatchEvent(new KeyboardEvent('keydown', press)), {
      key,
      metaKey: true,
      bubbles: true,
      cancelable: true,
      ...held,
    });

  expect(await reachesMenu('d')).toBe(false);
  expect(await reachesMenu('v', { shiftKey: true })).toBe(false);
  expect(await reachesMenu('a')).toBe(true);
  expect(await reachesMenu('f', { ctrlKey: true })).toBe(true);
  await expect(editor.field('X')).toBeFocused();
  await expect(editor.button('Undo')).toBeDisabled();
});
