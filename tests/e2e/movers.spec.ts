import { hang } from '../support/contraptions.ts';
import { block, ground, levelOf, pig } from '../support/levels.ts';
import { expect, test } from './fixtures.ts';

test('a lift, a wind, a placement’s own mass and a rule about them are made with the mouse @slow', async ({
  editor,
  openLevel,
}) => {
  const weight = block('weight', [1500, 600], [100, 100], 'metal', { name: 'Weight' });
  const { saved, savedObject } = await openLevel(
    levelOf([
      ground(),
      block('deck', [600, 900], [240, 40], 'wood', { name: 'Deck' }),
      weight,
      hang('rope', weight, [1500, 200], { cuttable: true }),
      pig('pig', [1900, 960], 'large'),
    ]),
  );
  const section = (name: string) => editor.inspector.getByRole('region', { name, exact: true });
  const choose = (name: string) => editor.inspector.getByRole('radio', { name, exact: true }).click();
  const flip = (name: string) => editor.inspector.getByRole('switch', { name, exact: true }).click();

  await test.step('a path is clicked, timed and previewed', async () => {
    await editor.click([530, 900]);
    await editor.press('W');
    await editor.click([604, 500]);
    await editor.click([1000, 504]);
    await editor.click([1100, 300]);
    await editor.press('Backspace');
    await editor.press('Escape');
    await editor.type('Path speed', '400');
    await flip('Starts off');
    await expect(section('Path and spin')).toContainText('A round takes 4 s.');
    const still = await editor.picture('world');
    await editor.button('Preview motion').click();
    await expect.poll(() => editor.picture('world')).not.toBe(still);
    await editor.button('Preview motion').click();
    expect(await editor.picture('world')).toBe(still);
    await flip('Respond');
    await expect(section('Collision response')).toContainText('does nothing while a path');
    await flip('Respond');
  });
  await test.step('mass and hit points show the material’s, and go back to them', async () => {
    await editor.click([1470, 620]);
    await expect(editor.field('Mass')).toHaveAttribute('placeholder', '8');
    await expect(editor.field('Hit points')).toHaveAttribute('placeholder', 'Never breaks');
    await editor.click([1900, 960], 'Shift');
    await editor.type('Mass', '20');
    await editor.type('Hit points', '5');
    await editor.type('Gravity scale', '2');
    await expect(section('Material').locator('header')).toHaveText('MaterialMetal · 20.00 kg');
    await editor.button('Reset hit points').click();
    await editor.type('Gravity scale', '');
    await expect(section('Material')).toContainText('never breaks');
  });
  await test.step('a wind comes from the library, and gains water', async () => {
    await editor.dragFromLibrary('Wind', [1200, 850]);
    await choose('Up');
    await editor.type('Wind strength', '1500');
    await choose('Both');
    await editor.type('Water density', '7');
    await expect(section('Water')).toContainText('Sink: metal.');
    await expect(editor.row('Water')).toBeVisible();
  });
  await test.step('a rule starts the lift when the rope breaks', async () => {
    await editor.click([2100, 300]);
    await editor.button('Add a rule').click();
    await editor.inspector.getByRole('combobox', { name: 'When' }).selectOption('A joint breaks');
    await editor.button('Pick joint on the stage').click();
    await editor.click([1500, 350]);
    await editor.button('Then…').click();
    await editor.menuItem('Start a motor, path or zone').click();
    await expect(section('Rules')).toContainText('When Rope breaks: start Deck.');
    await expect(editor.inspector.getByRole('combobox', { name: 'Target' }).getByRole('option')).toHaveText([
      'Choose…',
      'Deck',
      'Water',
    ]);
  });

  await editor.save();
  expect(savedObject('deck')).toMatchObject({
    roles: { motion: 'kinematic' },
    path: {
      points: [
        [0, -400],
        [400, -400],
      ],
      speed: 400,
      starts_off: true,
    },
  });
  for (const { mass, hit_points, gravity_scale } of [savedObject('weight'), savedObject('pig')])
    expect([mass, hit_points, gravity_scale]).toEqual([20, undefined, undefined]);
  expect(saved().objects.at(-1)).toMatchObject({ force: [0, -1500], water: { density: 7 } });
});
