import type { Locator } from '@playwright/test';
import { join } from 'node:path';
import theme from '../../content/theme.json' with { type: 'json' };
import { jsonOf, putProject } from '../support/files.ts';
import { block, ground, levelOf } from '../support/levels.ts';
import { expect, test } from './fixtures.ts';

const project = () =>
  putProject({
    yard: levelOf([ground(), block('crate', [1200, 950], [100, 100])]),
    harbour: levelOf([ground()]),
  });

const widthOf = async (locator: Locator) => Math.round((await locator.boundingBox())!.width);

test('a context menu and the palette run commands', async ({ editor, launch, page }) => {
  await launch(project());
  await page.mouse.click(...(await editor.onScreen([1200, 950])), { button: 'right' });
  await editor.menuItem('Duplicate').click();
  await expect(editor.row('Box')).toHaveCount(2);
  await editor.command('harb');
  await expect(editor.field('Name')).toHaveValue('harbour');
});

test('the palette, the context menus and the shortcut sheet offer the same commands @slow', async ({
  editor,
  launch,
  page,
}) => {
  await launch(project());
  const options = editor.dialog.getByRole('option');

  await test.step('a right click selects what is under it, and the keyboard opens the same menu', async () => {
    await page.mouse.click(...(await editor.onScreen([1200, 950])), { button: 'right' });
    await editor.menuItem('Duplicate').click();
    await expect(editor.row('Box')).toHaveCount(2);
    await expect(editor.stage).toBeFocused();
    await editor.press('ContextMenu');
    await editor.menuItem('Rename').click();
    await page.keyboard.type('Twin\n');
    await expect(editor.field('Name')).toHaveValue('Twin');
    await page.mouse.click(...(await editor.onScreen([400, 400])), { button: 'right' });
    await expect(editor.menuItem('Grid')).toBeChecked();
    await editor.menuItem('Select all').click();
    await expect(editor.inspector).toContainText('3 objects');
  });
  await test.step('the palette finds by loose letters, shows keys, and puts the recent first', async () => {
    await editor.press('Mod+Shift+P');
    await page.keyboard.type('slct noth');
    await expect(options.first()).toHaveText(/^Select nothing.*Escape$/);
    await editor.press('Enter');
    await expect(editor.field('Gravity Y')).toBeVisible();
    await editor.command('harb');
    await expect(editor.field('Name')).toHaveValue('harbour');
    await editor.press('Mod+K');
    await expect(editor.dialog.getByRole('group', { name: 'Recent' }).getByRole('option')).toHaveText([
      /^harbour/,
      /^Select nothing/,
    ]);
    await page.keyboard.type('ungroup');
    await expect(options.first()).toBeDisabled();
    await page.keyboard.type('qqq');
    await expect(editor.dialog).toContainText('No command or level matches');
    await editor.press('Escape');
    await expect(editor.stage).toBeFocused();
  });
  await editor.press('?');
  await expect(editor.dialog).toContainText(/Command palette.*K.*P/);
});

test('panels resize, fold and take the focus in turn; they, the theme and the switches outlast a launch @slow', async ({
  editor,
  home,
  launch,
  page,
}) => {
  const root = project();
  const first = await launch(root);
  const panelColour = () => page.evaluate(() => document.documentElement.style.getPropertyValue('--panel'));
  const sidebar = page.getByRole('complementary', { name: 'Levels, library and objects' });

  await test.step('F6 goes round', async () => {
    await editor.stage.focus();
    const regions = [];
    for (let presses = 0; presses < 8; presses++) {
      await editor.press('F6');
      regions.push(
        await page.evaluate(() =>
          document.activeElement!.closest('[data-region]')!.getAttribute('data-region'),
        ),
      );
    }
    expect(regions).toEqual(['dock', 'inspector', 'status', 'top', 'levels', 'library', 'objects', 'stage']);
    await editor.press('Shift+F6');
    await expect(editor.tree).toBeFocused();
  });
  await test.step('PLAY leaves the stage its size', async () => {
    const before = await editor.stage.boundingBox();
    await editor.press('Mod+Enter');
    await expect(editor.button('STOP')).toBeVisible();
    expect(await editor.stage.boundingBox()).toEqual(before);
    await editor.press('Mod+Enter');
  });
  await test.step('the theme follows the system until one is chosen', async () => {
    expect(await panelColour()).toBe(theme.colours.panel);
    await page.emulateMedia({ colorScheme: 'light' });
    await expect.poll(panelColour).toBe(theme.light.colours.panel);
    await editor.command('dark theme');
    await expect.poll(panelColour).toBe(theme.colours.panel);
  });

  const handle = (await page.getByRole('separator', { name: 'Resize the sidebar' }).boundingBox())!;
  await page.mouse.move(handle.x, 400);
  await page.mouse.down();
  await page.mouse.move(handle.x + 80, 400, { steps: 2 });
  await page.mouse.up();
  const inspectorWidth = await widthOf(editor.inspector);
  await page.getByRole('separator', { name: 'Resize the inspector' }).press('ArrowLeft');
  await expect.poll(() => widthOf(editor.inspector)).toBeGreaterThan(inspectorWidth);
  const widths = [await widthOf(sidebar), await widthOf(editor.inspector)];
  expect(widths[0]).toBeCloseTo(handle.x + 80, -1);
  await editor.button('Levels panel').click();
  for (const keys of ['Mod+I', 'Shift+H', 'Shift+L', 'G', 'S']) await editor.press(keys);
  await expect.poll(() => jsonOf(join(home, '.topple/preferences.json'))).toMatchObject({ snap: false });

  await first.stop();
  await launch(root);
  expect(await panelColour()).toBe(theme.colours.panel);
  await expect(editor.levels).toBeHidden();
  await expect(editor.card('Load-bearing')).toBeVisible();
  await editor.press('Shift+L');
  await expect(page.getByRole('tab', { name: 'History', selected: true })).toBeVisible();
  for (const name of ['Snap', 'Grid', 'Inspector'])
    await expect(editor.button(name)).toHaveAttribute('aria-pressed', 'false');
  await editor.press('Mod+I');
  await expect.poll(() => widthOf(editor.inspector)).toBeCloseTo(widths[1]!, -1);
  expect(await widthOf(sidebar)).toBeCloseTo(widths[0]!, -1);

  await test.step('at 1280 × 720 and 200% text, the bars fit and each panel can be reached', async () => {
    await editor.command('reset the layout');
    await page.setViewportSize({ width: 1280, height: 720 });
    await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
    await page.getByRole('tab', { name: 'Objects' }).click();
    await editor.row('Box').click();
    await expect(editor.inspector).toContainText('crate');
    for (const name of ['Menu', 'PLAY', 'Export', 'Snap', 'Keys and mouse'])
      await expect(editor.button(name)).toBeInViewport({ ratio: 1 });
    const { width, height } = (await editor.stage.boundingBox())!;
    expect(Math.min(width, height)).toBeGreaterThan(420);
  });
  await test.step('in a window that grows, the panels keep their size', async () => {
    await page.evaluate(() => (document.documentElement.style.fontSize = ''));
    await expect.poll(() => widthOf(sidebar)).toBeCloseTo(256, -1);
    await page.setViewportSize({ width: 1920, height: 1080 });
    await expect.poll(() => widthOf(editor.stage)).toBeCloseTo(1920 - 256 - 288, -1);
  });
});
