import { block, ground, levelOf, prop, sling } from '../support/levels.ts';
import { expect, test } from './fixtures.ts';

const pots = () =>
  levelOf([
    ground(),
    sling(['red', 'blue']),
    prop('left', 'pot', [1000, 910], { scale: [3, 3] }),
    prop('right', 'pot', [1400, 910], { scale: [3, 3] }),
    block('cover', [1480, 900], [80, 200]),
  ]);

test('choice groups and toggle rows edit a prop, by mouse and by keyboard', async ({ editor, openLevel }) => {
  const { savedObject } = await openLevel(pots());
  await editor.click([1000, 900]);
  await editor.inspector.getByRole('radio', { name: 'Metal' }).click();
  await editor.inspector.getByRole('radio', { name: 'In front' }).click();
  await editor.inspector.getByRole('radio', { name: 'Moving' }).press('ArrowRight', { delay: 100 });
  await editor.inspector.getByRole('switch', { name: 'Birds' }).click();
  await editor.inspector.getByRole('switch', { name: 'Wobble' }).press('Space');
  await expect(editor.inspector.getByRole('switch', { name: 'Wobble' })).toContainText('ON');
  await editor.save();
  expect(savedObject('left')).toMatchObject({
    material: 'metal',
    depth: 'in_front',
    roles: { motion: 'start_still', collides_with: ['terrain', 'props', 'stickmen'] },
    wobble_on_impact: true,
  });
  expect(savedObject('right').wobble_on_impact).toBe(false);
});

test('number fields take a decimal comma, scrub, and never turn bad text into zero @slow', async ({
  editor,
  openLevel,
  page,
}) => {
  const { savedObject } = await openLevel(pots());
  await editor.click([1000, 900]);
  await editor.type('X', '12abc');
  await expect(editor.inspector.getByRole('alert')).toContainText('not a number');
  await expect(editor.field('X')).toHaveValue('1000');
  await editor.type('X', '900,5');

  await editor.inspector.getByText('Angle').hover();
  await page.mouse.down();
  const box = (await editor.inspector.getByText('Angle').boundingBox())!;
  await page.mouse.move(box.x + box.width / 2 + 20, box.y, { steps: 5 });
  await page.mouse.up();
  await expect(editor.field('Angle')).toHaveValue('20');

  // Left half typed, it goes to the object that it was typed for.
  await editor.field('Y').fill('800');
  await editor.click([1380, 900]);
  await editor.save();
  expect([savedObject('left'), savedObject('right')]).toMatchObject([
    { position: [900.5, 800], rotation: 20 },
    { position: [1400, 910] },
  ]);
});

test('the level and its bird queue are edited with nothing selected @slow', async ({ editor, openLevel }) => {
  const { saved } = await openLevel(pots());
  await editor.type('Hint', 'Aim <b>high</b>');
  await editor.type('Gravity Y', '900');
  await editor.button('Add Bomb').click();
  await editor.button('Fire bird 3 earlier').click();
  await editor.button('Remove bird 1').click();
  await editor.field('Name').fill('Pots');
  await editor.save();
  expect(saved()).toMatchObject({ name: 'Pots', hint: 'Aim <b>high</b>', gravity: [0, 900] });
  expect(saved().objects[1].birds).toEqual(['bomb', 'blue']);
});

test('Preview moves the artwork and the outline of a pass-through prop, and makes no edit @slow', async ({
  editor,
  openLevel,
}) => {
  const level = pots();
  level.scene.objects[3] = prop('right', 'pot', [1400, 910], {
    scale: [3, 3],
    roles: { motion: 'fixed', collides_with: [] },
  });
  await openLevel(level);
  await editor.click([1380, 900]);
  await editor.button('Preview').hover();
  for (const layer of ['world', 'overlay'] as const) {
    const still = await editor.picture(layer);
    const frames = await editor.recordFrames(layer, () => editor.button('Preview').click());
    expect(new Set(frames).size).toBeGreaterThan(3);
    expect(frames.at(-1)).toBe(still);
  }
  await expect(editor.button('Undo')).toBeDisabled();
  await expect(editor.status).toContainText('Saved');
});

test('turning Wobble Off, or selecting something else, ends a preview at once @slow', async ({
  editor,
  openLevel,
  page,
}) => {
  await page.clock.install();
  await openLevel(pots());
  await editor.click([1000, 900]);
  const still = await editor.picture('world');
  const wobble = editor.inspector.getByRole('switch', { name: 'Wobble' });
  await page.clock.pauseAt(Date.now() + 60_000);
  const after = async (action: () => Promise<void>) => {
    await action();
    await page.clock.runFor(64);
    return editor.pictureNow('world');
  };
  for (const interrupt of [() => wobble.press('Space'), () => editor.click([1380, 900])]) {
    expect(await after(() => wobble.press('Space'))).not.toBe(still);
    expect(await after(interrupt)).toBe(still);
  }
});

test('the inspector fits a narrow window at 200% text @slow', async ({ editor, openLevel, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await openLevel(pots());
  await editor.click([1000, 900]);
  await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  const panel = (await editor.inspector.boundingBox())!;
  for (const control of await editor.inspector.locator('[role=switch], [role=radio], input').all()) {
    const { x, width } = (await control.boundingBox())!;
    expect(x + width).toBeLessThanOrEqual(panel.x + panel.width + 1);
  }
  await editor.inspector.getByRole('switch', { name: 'Wobble' }).click();
  await expect(editor.inspector.getByRole('switch', { name: 'Wobble' })).toBeChecked();
});

test('several objects show mixed values and are edited together, custom properties included @slow', async ({
  editor,
  openLevel,
}) => {
  const { savedObject } = await openLevel(
    levelOf([
      ground(),
      block('a', [800, 950], [100, 100], 'wood', { properties: { loot: 5, note: 'first' } }),
      block('b', [1200, 950], [100, 100], 'ice', { properties: { loot: 7 }, wobble_on_impact: true }),
    ]),
  );
  const property = (name: string) => editor.inspector.getByRole('listitem', { name, exact: true });
  const enter = async (name: string, field: string, text: string) => {
    await property(name).getByRole('textbox', { name: field }).fill(text);
    await editor.press('Enter');
  };
  const add = async (name: string, type: string) => {
    await editor.button('Add a property').click();
    await editor.page.keyboard.type(`${name}\n`);
    await property(name).getByRole('combobox').selectOption(type);
  };
  await editor.click([800, 950]);
  await editor.click([1200, 950], 'Shift');

  await test.step('shared fields', async () => {
    await expect(editor.field('X')).toHaveValue('1000');
    await expect(editor.field('Y')).toHaveValue('950');
    await expect(editor.inspector.getByRole('region', { name: 'Material' })).toContainText('Mixed');
    await expect(editor.inspector.getByRole('switch', { name: 'Wobble' })).toContainText('MIXED');
    await editor.inspector.getByRole('radio', { name: 'Stone' }).click();
  });
  await test.step('bad values and names are refused', async () => {
    await expect(property('loot').getByRole('textbox', { name: 'Value' })).toHaveAttribute(
      'placeholder',
      'Mixed',
    );
    await enter('loot', 'Value', 'plenty');
    await expect(property('loot').getByRole('alert')).toContainText('not a number');
    await enter('loot', 'Value', '2,5');
    await expect(property('note')).toContainText('On 1 of 2');
    await enter('note', 'Property name', 'loot');
    await expect(property('note').getByRole('alert')).toContainText('already');
    await editor.button('Remove note').click();
  });
  await test.step('odd names are plain data, through undo and redo', async () => {
    await add('__proto__', 'JSON');
    await enter('__proto__', 'Value', '{"a": ');
    await expect(property('__proto__').getByRole('alert')).toContainText('not JSON');
    await enter('__proto__', 'Value', '{"__proto__": [1]}');
    await add('constructor', 'Boolean');
    await property('constructor').getByRole('switch').click();
    await editor.press('Mod+Z');
    await editor.press('Mod+Y');
    await editor.save();
  });
  for (const id of ['a', 'b']) {
    expect(savedObject(id).material).toBe('stone');
    expect(JSON.stringify(savedObject(id).properties)).toBe(
      '{"loot":2.5,"__proto__":{"__proto__":[1]},"constructor":true}',
    );
  }
  await editor.button('Remove constructor').click();
  await expect(property('constructor')).toBeHidden();
});
