import { join } from 'node:path';
import { toppleJson } from '../support/cli.ts';
import { put, textOf } from '../support/files.ts';
import { block, ground, levelOf, pig, prop, sling } from '../support/levels.ts';
import { shotAt } from '../support/runs.ts';
import { expect, test } from './fixtures.ts';

const SLING: [number, number] = [300, 860];
const range = () =>
  levelOf([
    ground(),
    sling(['chuck', 'red']),
    pig('pig', [1200, 960], 'large'),
    block('crate', [2000, 950], [100, 100], 'metal'),
  ]);
const AIM = shotAt(range(), [1200, 960]);

test('edit, undo, PLAY, STOP and save leave the bytes, the picture, the selection and the camera as they were', async ({
  editor,
  openLevel,
}) => {
  const { file } = await openLevel(range());
  const bytes = textOf(file);
  await editor.drag([2000, 950], [1800, 500]);
  await editor.press('Mod+Z');
  const [camera, picture] = [await editor.camera(), await editor.picture('world')];

  await editor.press('Mod+Enter');
  await expect(editor.field('X')).toBeDisabled();
  await editor.zoomAt([600, 800], 1);
  await editor.press('Delete');
  await editor.press('Mod+Enter');
  expect([await editor.camera(), await editor.picture('world')]).toEqual([camera, picture]);

  await editor.button('PLAY').click();
  await editor.shoot(SLING, AIM.angle, 1);
  await expect(editor.figure('Pigs')).toHaveText('0');
  await editor.save();
  await editor.button('STOP').click();
  await expect(editor.field('X')).toHaveValue('2000');
  await expect(editor.button('Redo')).toBeEnabled();
  await editor.save();
  expect(textOf(file)).toBe(bytes);
  // All that is left of the run is its trail.
  expect(await editor.picture('world')).not.toBe(picture);
});

test('aim with an arc, tap for the ability, lose, and replay the shots after an edit @slow', async ({
  editor,
  openLevel,
  page,
}) => {
  await openLevel(levelOf([ground(), sling(['bomb']), pig('pig', [2200, 960], 'large')]));
  await editor.button('PLAY').click();
  await expect(page.getByText('Drag the bird back and let go', { exact: true })).toBeVisible();
  const noArc = await editor.picture('overlay');
  await editor.draw(SLING, 0, 0.5);
  expect(await editor.picture('overlay')).not.toBe(noArc);
  await editor.press('Escape');
  await page.mouse.up();
  await expect(editor.figure('Birds')).toHaveText('1');

  await editor.button('Pause').click();
  await editor.shoot(SLING, 0, 0.5);
  for (let tick = 0; tick < 10; tick++) await editor.press('.');
  await expect(editor.figure('Birds')).toHaveText('0');
  await editor.click([1200, 300]);
  await editor.button('Pause').click();
  await expect(editor.card('Level lost')).toContainText('1 pig left');
  await editor.button('Back to editing').click();

  await editor.drag([2200, 960], [460, 960]);
  await editor.press('r');
  await expect(editor.card('Level won')).toBeVisible();
});

test('pause freezes the run, and step moves it on by one tick @slow', async ({ editor, openLevel, page }) => {
  await openLevel(
    levelOf([
      ground(),
      prop('ball', 'ball', [1200, -200], { material: 'rubber', scale: [3, 3], wobble_on_impact: true }),
    ]),
  );
  await editor.button('PLAY').click();
  await editor.button('Pause').click();
  const paused = await editor.picture('world');
  expect(await editor.recordFrames('world', () => editor.nextFrame())).toEqual([paused]);
  await editor.press('.');
  await editor.press('.');
  expect(await editor.picture('world')).not.toBe(paused);
  await expect(page.getByText('PAUSED', { exact: true })).toBeVisible();
});

test('a hit wobbles a fixed prop in PLAY, and only with the switch on @slow', async ({
  editor,
  openLevel,
}) => {
  const wall = block('wall', [700, 700], [60, 600], 'metal', {
    roles: { motion: 'fixed', collides_with: ['birds'] },
  });
  await openLevel(levelOf([sling(['red']), wall]));
  // A shake of the camera would move the wall's picture too.
  await editor.page.emulateMedia({ reducedMotion: 'reduce' });
  const framesOfWallTop = async () => {
    await editor.button('PLAY').click();
    await editor.draw(SLING, 0, 1);
    const frames = await editor.recordFrames('world', () => editor.page.mouse.up(), {
      min: [600, 380],
      max: [800, 500],
    });
    await editor.button('STOP').click();
    return new Set(frames).size;
  };
  expect(await framesOfWallTop()).toBe(1);
  await editor.click([700, 700]);
  await editor.inspector.getByRole('switch', { name: 'Wobble' }).click();
  expect(await framesOfWallTop()).toBeGreaterThan(3);
});

test("a designer's own win becomes the proof, replays in Node, and is not replaced without asking @slow", async ({
  editor,
  openLevel,
  home,
}) => {
  const { saved, file } = await openLevel(range());
  await editor.button('PLAY').click();
  await editor.shoot(SLING, AIM.angle, 1);
  await editor.button('Keep as proof').click();
  await expect(editor.status).toContainText('Winnable');
  await editor.save();
  const { proof } = saved();
  expect(proof).toMatchObject({ by: 'designer', score: 15_000 });
  expect(
    toppleJson('run', file, '--shots', put(join(home, 'shots.json'), JSON.stringify(proof.shots))).json.hash,
  ).toBe(proof.hash);

  await editor.drag([1200, 960], [2250, 960]);
  await editor.button('Test Winnable').click();
  await expect(editor.card('Winnable')).toContainText('kept until you replace it', { timeout: 90_000 });
  await editor.save();
  expect(saved().proof).toEqual(proof);
  await editor.button('Replace my proof').click();
  await editor.save();
  expect(saved().proof.by).toBe('bot');
});
