import { expectAccessible } from '../support/axe.ts';
import { block, ground, levelOf, motion, pig, prop, sling } from '../support/levels.ts';
import { expect, test } from './fixtures.ts';

const floating = (id: string, x: number) => prop(id, 'ball', [x, 865], { name: 'Coin', ...motion('fixed') });

const TEMPLE = levelOf(
  [
    ground(),
    sling(['red']),
    floating('coin0', 450),
    floating('coin1', 550),
    ...[1000, 1100, 1400].map((x) => block(`idol${x}`, [x, 960], [50, 80], 'metal', { name: 'Idol' })),
    block('wall', [750, 850], [40, 300], 'metal', motion('fixed')),
    block('vase', [1600, 970], [60, 60], 'ice', { name: 'Vase' }),
    pig('pig', [1750, 970], 'medium'),
  ],
  { size: [1900, 1080] },
);

test('goals are picked on the stage, counted off in PLAY, and named when they fail @slow', async ({
  editor,
  openLevel,
  page,
}) => {
  const { saved } = await openLevel(TEMPLE);
  const goals = editor.inspector.getByRole('list', { name: 'Goals' });
  await expect(goals).toHaveText('Destroy every pig');

  await test.step('a selection is delivered to an area that is dragged out', async () => {
    await editor.drag([900, 800], [1480, 980]);
    await page.mouse.click(...(await editor.onScreen([1000, 960])), { button: 'right' });
    await editor.menuItem('Goal').click();
    await editor.menuItem('Goal: deliver…').click();
    await editor.drag([900, 780], [1250, 1000]);
    await editor.inspector.getByRole('button', { name: 'Goal 1: deliver here' }).click();
    await expect(goals.getByRole('button', { expanded: true })).toContainText('Deliver 3 × Idol to Area');
  });
  await test.step('a goal is made with the keyboard alone', async () => {
    await editor.button('Add a goal').focus();
    await editor.press('Enter');
    await editor.menuItem('Collect things').press('Enter');
    await expect(editor.stage).toBeFocused();
    for (const key of ['ArrowRight', 'Enter']) await editor.press(key);
    await editor.button('Add or take out').press('Enter');
    for (const key of ['ArrowRight', 'ArrowRight', 'Enter']) await editor.press(key);
    await editor.press('Escape');
    await editor.type('Points each', '250');
    await editor.type('Players read', 'Grab the gold');
  });
  await test.step('a goal that cannot be met says so until it is undone', async () => {
    await editor.click([1600, 970]);
    await editor.command('goal protect');
    await editor.command('goal destroy');
    await editor.press('Escape');
    await expect(goals).toContainText('It is to destroy “Vase”, which Goal 3 is to protect.');
    await expectAccessible(page, 'Goals', '.inspector');
    await editor.press('Mod+Z');
    await editor.press('Escape');
    await expect(goals.getByRole('listitem', { name: /^goal/ })).toHaveCount(3);
    await editor.save();
    expect(saved().goals).toMatchObject([
      { goal: 'deliver', objects: ['idol1000', 'idol1100', 'idol1400'] },
      { goal: 'collect', objects: ['coin0', 'coin1'], points: 250, text: 'Grab the gold' },
      { goal: 'protect', objects: ['vase'] },
    ]);
  });
  await test.step('two of three idols lose', async () => {
    await editor.press('Mod+Enter');
    const counts = page.getByRole('list', { name: 'Goals so far' }).getByRole('strong');
    await expect(counts).toHaveText(['2 / 3', '0 / 2', 'Safe']);
    await editor.shoot([300, 860], 1, 1);
    await expect(counts).toHaveText(['2 / 3', '2 / 2', 'Safe']);
    await expect(editor.card('Level lost')).toContainText(
      '“Deliver 3 × Idol to Area” failed. Out of birds, with 2 of 3 delivered.',
      { timeout: 20_000 },
    );
    await expect(editor.figure('Score')).toHaveText('500');
  });
});
