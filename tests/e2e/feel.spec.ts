import type { Page } from '@playwright/test';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from '../support/axe.ts';
import type { EditorPage } from '../support/editor-page.ts';
import { jsonOf, put } from '../support/files.ts';
import { block, ground, levelOf, prop } from '../support/levels.ts';
import { passFrames, STEADY_FRAMES } from '../support/steady-frames.ts';
import { expect, test } from './fixtures.ts';

const panelOf = (page: Page) => page.getByRole('tabpanel', { name: 'Feel' });
const activeOf = (page: Page) => page.getByRole('list', { name: 'Active effects' }).getByRole('listitem');

/** The box, in world units, around all that the world's layer shows above the ground. */
async function drawnBox(editor: EditorPage) {
  const { x, y, zoom } = await editor.camera();
  const [left, top, right] = await editor.layer('world').evaluate(
    (canvas: HTMLCanvasElement, bottom) => {
      const { data, width } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, bottom);
      const box = [Infinity, Infinity, 0];
      for (let pixel = 0; pixel < data.length / 4; pixel++) {
        if (data[pixel * 4 + 3]! < 128) continue;
        box[0] = Math.min(box[0]!, pixel % width);
        box[1] = Math.min(box[1]!, Math.floor(pixel / width));
        box[2] = Math.max(box[2]!, pixel % width);
      }
      return box as [number, number, number];
    },
    Math.floor(y + 960 * zoom),
  );
  return { width: (right - left) / zoom, top: (top - y) / zoom, middle: ((left + right) / 2 - x) / zoom };
}

test('the Feel panel previews a recipe on the selection', async ({ editor, openLevel, page }) => {
  await page.addInitScript(STEADY_FRAMES);
  await openLevel(levelOf([ground(), block('tower', [1200, 800], [200, 400])]));
  await editor.click([1200, 800]);
  await page.getByRole('tab', { name: 'Feel' }).click();
  await passFrames(page, 0);
  await editor.button('Preview recipe').click();
  await passFrames(page, 3);
  await expect(activeOf(page).first()).toContainText('heavy_hit: ');
});

test('a designer makes a recipe, previews it, undoes, saves, and follows changes made outside @slow', async ({
  page,
  editor,
  openLevel,
}) => {
  await page.addInitScript(STEADY_FRAMES);
  const tower = block('tower', [1200, 800], [200, 400], 'wood', { wobble_on_impact: true });
  const { root } = await openLevel(levelOf([ground(), tower]));
  const panel = panelOf(page);
  const file = join(root, 'feel/splat.feel');
  const type = async (name: string, text: string) => {
    await panel.getByRole('textbox', { name, exact: true }).fill(text);
    await editor.press('Enter');
  };

  await test.step('make a recipe', async () => {
    await page.getByRole('tab', { name: 'Feel' }).click();
    await editor.button('New, duplicate or delete a recipe').click();
    await editor.menuItem('New recipe…').click();
    await editor.dialog.getByRole('textbox').fill('splat');
    await editor.press('Enter');
    await editor.button('Add a step').click();
    await editor.menuItem('Squash').click();
    await type('X', '2');
    await type('Y', '0,5');
    await type('Hold', '5');
    await expectAccessible(page, 'Feel', '.feel');
  });

  await test.step('squash and wobble compose, and a change of selection leaves nothing behind', async () => {
    await editor.click([1200, 800]);
    const still = await editor.picture('world');
    await passFrames(page, 0);
    await editor.button('Preview recipe').click();
    await passFrames(page, 6);
    await expect(activeOf(page)).toHaveText(['splat: Squash']);
    const squashed = await drawnBox(editor);
    expect(
      [squashed.width, squashed.top, squashed.middle].map((units) => Math.round(units / 20) * 20),
    ).toEqual([400, 800, 1200]);

    await editor.inspector.getByRole('button', { name: 'Preview' }).click();
    await passFrames(page, 4);
    const both = await drawnBox(editor);
    // The tilt lifts a corner of the flattened tower, which is far lower than the tower itself.
    expect(both.top).toBeLessThan(squashed.top - 10);
    expect(both.top).toBeGreaterThan(740);

    await editor.click([400, 500]);
    expect(await editor.picture('world')).toBe(still);
    await expect(activeOf(page)).toHaveCount(0);
    await passFrames(page, Infinity);
  });

  await test.step('undo in the panel leaves the level alone', async () => {
    await panel.getByRole('listbox', { name: 'Steps' }).click();
    await editor.press('Delete');
    await expect(panel.getByText('does nothing yet')).toBeVisible();
    await editor.press('Mod+Z');
    await expect(panel.getByRole('textbox', { name: 'Hold' })).toHaveValue('5');
  });

  await test.step('choose it for an event, and save', async () => {
    await panel.getByRole('radio', { name: 'Events' }).click();
    await panel.getByRole('combobox', { name: 'Landing' }).selectOption('splat');
    expect(existsSync(file)).toBe(false);
    await editor.press('Mod+S');
    await expect(editor.button('Save feel')).toBeDisabled();
    expect(jsonOf(file).steps).toMatchObject([{ type: 'squash', x: 2, y: 0.5, hold: 5 }]);
    expect(jsonOf(join(root, 'feel.json')).events.landing).toBe('splat');
  });

  await test.step('a change outside shows at once, and a bad file is located', async () => {
    await editor.button('Edit the recipe of “Landing”').click();
    put(file, '{"steps": [{"type": "vignette"}]}');
    put(join(root, 'feel/broken.feel'), '{"steps": [\n{"type": "shake", "trauma": 7}]}');
    await expect(panel.getByRole('listbox', { name: 'Steps' }).getByRole('option')).toHaveText(['Vignette']);
    await page.getByRole('tab', { name: 'Problems' }).click();
    await expect(
      page.getByText(/feel\/broken.feel:2:\d+: steps\[0\].trauma: Expected at most 1/),
    ).toBeVisible();
  });
});

test('a run plays recipes, heeds reduced motion and intensity, and STOP leaves nothing behind @slow', async ({
  page,
  editor,
  openLevel,
}) => {
  await page.addInitScript(STEADY_FRAMES);
  const then = ['blast', 'gone'].map((recipe) => ({ do: 'feel' as const, recipe, object: 'pot' }));
  await openLevel(
    levelOf([ground(), prop('pot', 'pot', [1200, 970])], {
      rules: [{ when: { on: 'start' }, then, repeat: 'once' }],
    }),
  );
  await page.getByRole('tab', { name: 'Problems' }).click();
  const warning = page.getByText('plays the feel recipe "gone", which does not exist');
  await expect(warning).toBeVisible();
  await editor.inspector
    .getByRole('list', { name: 'Rules' })
    .getByRole('button', { expanded: false })
    .first()
    .click();
  const choice = editor.inspector.getByRole('combobox', { name: 'Recipe' }).last();
  await expect(choice.locator(':checked')).toHaveText('gone (missing)');
  await choice.selectOption('hit');
  await expect(warning).toHaveCount(0);
  await page.getByRole('tab', { name: 'Feel' }).click();
  await expect(panelOf(page).getByRole('listbox', { name: 'Steps' })).toBeVisible();
  const pictures = () =>
    editor.stage
      .locator('canvas')
      .evaluateAll((all: HTMLCanvasElement[]) => all.map((canvas) => canvas.toDataURL()));
  await editor.nextFrame();
  const still = await pictures();
  await passFrames(page, 0);
  const playBriefly = async () => {
    await editor.button('PLAY').click();
    await editor.button('STOP').waitFor();
    await passFrames(page, 5);
    await editor.nextFrame();
    const active = (await activeOf(page).allTextContents()).join();
    const shaken = (await pictures())[0];
    await editor.button('STOP').click();
    await editor.nextFrame();
    expect((await pictures()).map((picture, layer) => picture === still[layer])).toEqual([true, true, true]);
    return { active, shaken };
  };

  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const full = await playBriefly();
  expect(full.active).toMatch(/^blast: .*Shake.*Screen flash.*Fire/);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(panelOf(page)).toContainText('Motion is reduced');
  const reduced = await playBriefly();
  expect(reduced.active).toContain('Fire');
  expect(reduced.active).not.toMatch(/Shake|flash|punch/);

  await page.getByRole('slider', { name: 'Intensity' }).fill('0');
  const off = await playBriefly();
  expect(off.active).toBe('');
  // The backdrop moves only with the camera.
  expect([full.shaken === off.shaken, reduced.shaken === off.shaken]).toEqual([false, true]);
});
