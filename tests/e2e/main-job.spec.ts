import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { toppleJson } from '../support/cli.ts';
import { jsonOf, put } from '../support/files.ts';
import { expect, test } from './fixtures.ts';

test('a designer builds, wobbles, settles, proves, saves and exports a level', async ({
  editor,
  launch,
  home,
  page,
}) => {
  await launch();
  const file = join(home, '.topple/projects/first-steps/levels/my-tower.scene');

  await test.step('new level', async () => {
    await editor.button('New level').click();
    await page.keyboard.type('My tower');
    await editor.press('Enter');
    await expect(page.getByRole('heading', { level: 1 })).toContainText('My tower');
  });

  await test.step('build a tower with a block in mid-air, and add a pig', async () => {
    await editor.zoomAt([1600, 1000], 3);
    await editor.dragFromLibrary('Post', [1541, 937]);
    await editor.dragFromLibrary('Post', [1679, 943]);
    await editor.dragFromLibrary('Plank', [1611, 868]);
    await editor.dragFromLibrary('Medium pig', [1610, 968]);
    await editor.dragFromLibrary('Box', [1610, 700]);
    await expect(editor.status).toContainText('Not at rest');
  });

  await test.step('turn Wobble On: the artwork moves while the body stays', async () => {
    const transform = () => Promise.all(['X', 'Y', 'Angle'].map((name) => editor.field(name).inputValue()));
    const [pose, still] = [await transform(), await editor.picture('world')];
    const wobble = editor.inspector.getByRole('switch', { name: 'Wobble' });
    const frames = await editor.recordFrames('world', () => wobble.click());
    await expect(wobble).toBeChecked();
    expect(new Set(frames).size).toBeGreaterThan(3);
    expect(frames.at(-1)).toBe(still);
    expect(await transform()).toEqual(pose);
    expect(pose).toEqual(['1610', '700', '0']);
  });

  await test.step('Settle', async () => {
    await editor.button('Settle').click();
    await expect(editor.card('Settled')).toContainText(/moved, by up to 14\d units/);
    expect(Number(await editor.field('Y').inputValue())).toBeCloseTo(840, 0);
    await expect(editor.status).toContainText('At rest');
  });

  await test.step('Test Winnable, and watch the win', async () => {
    await editor.button('Test Winnable').click();
    await expect(editor.card('Winnable')).toBeVisible({ timeout: 90_000 });
    await editor.button('Watch the win').click();
    await expect(editor.card('Level won')).toBeVisible({ timeout: 60_000 });
  });
  const watchedScore = Number((await editor.figure('Score').innerText()).replace(',', ''));

  await test.step('save', async () => {
    await editor.button('STOP').click();
    await editor.save();
    const { objects, proof, stars } = jsonOf(file);
    expect(
      objects.map((object: { wobble_on_impact?: boolean }) => object.wobble_on_impact).filter(Boolean),
    ).toHaveLength(1);
    expect(proof.score).toBe(watchedScore);
    expect(stars[2]).toBeLessThanOrEqual(proof.score);
  });

  await test.step("Chromium's proof gives the same hash in Node", () => {
    const { proof } = jsonOf(file);
    const { json } = toppleJson(
      'run',
      file,
      '--shots',
      put(join(home, 'shots.json'), JSON.stringify(proof.shots)),
    );
    expect(json).toMatchObject({ outcome: 'won', hash: proof.hash, score: proof.score });
  });

  await test.step('export, and verify the pack', async () => {
    await editor.button('Export').click();
    await editor.dialog.getByRole('button', { name: 'Export', exact: true }).click();
    await expect(editor.dialog).toContainText('Exported 4 levels');
    const pack = join(home, 'First steps export');
    expect(readdirSync(pack).sort()).toEqual([
      'level-001.json',
      'level-002.json',
      'level-003.json',
      'level-004.json',
      'levels.json',
      'sprites',
    ]);
    const { status, json } = toppleJson('verify', pack);
    expect(status).toBe(0);
    expect(json.levels).toEqual(
      Array(4).fill(expect.objectContaining({ at_rest: true, proof: 'valid', warnings: [] })),
    );
  });
});
