import { join } from 'node:path';
import { expectAccessible } from '../support/axe.ts';
import { toppleJson } from '../support/cli.ts';
import { put } from '../support/files.ts';
import { block, ground, levelOf, motion, pig, prop, sling } from '../support/levels.ts';
import { area, ledge, man, rule, runTo } from '../support/behaviours.ts';
import { expect, test } from './fixtures.ts';

test('a rule is added in the inspector, and a stickman is given an action', async ({ editor, openLevel }) => {
  await openLevel(levelOf([ground(), area('zone', [700, 900], [200, 200]), man(400)]));
  await editor.click([700, 850]);
  await editor.button('Add a rule').click();
  await editor.button('Then…').click();
  await editor.menuItem('Win').click();
  await expect(editor.inspector.getByRole('listitem', { name: 'rule 1' })).toContainText('enters Area: win.');
  await editor.click([400, 950]);
  await editor.button('Click his route on the stage').click();
  await editor.click([900, 700]);
  await expect(editor.inspector.getByRole('list', { name: 'Action queue' })).toContainText('Walk to');
});

test('a designer gives a stickman a route and a seat, and orders him about in PLAY @slow', async ({
  editor,
  openLevel,
  page,
}) => {
  const wall = block('wall', [2000, 900], [40, 200], 'metal', { ...motion('fixed'), name: 'Wall' });
  const { saved, savedObject } = await openLevel(
    levelOf([ledge(600, 200), block('seat', [1200, 980], [120, 40]), wall]),
  );
  const queue = editor.inspector.getByRole('list', { name: 'Action queue' }).getByRole('listitem');
  const actions = () => saved().objects.at(-1).actions;

  await test.step('a use spot goes below Wobble, and is dragged by its handle', async () => {
    await editor.click([1230, 985]);
    await expect(
      editor.inspector.locator('section[aria-label="When bumped"] + section'),
    ).toHaveAccessibleName('Use spots');
    await editor.button('Add a use spot').click();
    await editor.menuItem('A place to sit').click();
    await editor.drag([1200, 960], [1170, 960]);
    await editor.save();
    expect(savedObject('seat')).toMatchObject({
      position: [1200, 980],
      use_spots: [
        { name: 'Sit', pose: 'sit', position: [expect.closeTo(-10, -0.5), expect.closeTo(-20, -0.8)] },
      ],
    });
  });

  await test.step('clicks on the stage make his route, and show where it fails', async () => {
    await editor.dragFromLibrary('Stickman', [400, 720]);
    await editor.button('Click his route on the stage').click();
    await editor.click([900, 700], 'Shift');
    await editor.click([1230, 985]);
    await editor.click([2200, 700]);
    await editor.press('Escape');
    await expect(queue).toHaveText([/Run to/, /Use a prop/, /Walk to.*Wall is in the way/]);
    await expectAccessible(page, 'the action queue', '.inspector');
  });

  await test.step('a target is dragged by its pin; actions are added, reordered and removed', async () => {
    const pin = 1000 - 26 / (await editor.camera()).zoom;
    await editor.drag([2200, pin], [1700, pin]);
    await editor.button('Add an action').click();
    await editor.menuItem('Say').click();
    await editor.type('Words', '<b>Hi</b>');
    await editor.button('Move action 4 up').click();
    await editor.button('Remove action 1').click();
    await editor.save();
    expect(actions()).toEqual([
      { do: 'use', object: 'seat', spot: 'Sit' },
      { do: 'say', text: '<b>Hi</b>', seconds: 2 },
      { do: 'walk_to', x: expect.closeTo(1700, -1) },
    ]);
    await expect(queue.last()).not.toContainText('in the way');
  });

  await test.step('in PLAY a click sends him there first, and STOP puts everything back', async () => {
    const before = await editor.picture('world');
    await editor.button('PLAY').click();
    await editor.click([100, 500], 'Shift');
    await expect(page.locator('[data-figure=Action]')).toHaveText(/^Run to (9\d|10\d)$/);
    await expect(page.locator('[data-figure=Action]')).toHaveText('Use');
    await editor.button('STOP').click();
    expect(await editor.picture('world')).toBe(before);
    await expect(editor.status.getByText('Saved', { exact: true })).toBeVisible();
  });
});

test('a designer builds a rule, sees it fire, and is told when its object is deleted @slow', async ({
  editor,
  openLevel,
  page,
}) => {
  const weight = block('weight', [1200, 500], [60, 60], 'stone', motion('start_still'));
  const spare = block('spare', [1600, 500], [60, 60], 'stone', motion('start_still'));
  const { saved } = await openLevel(
    levelOf([ground(), weight, spare, area('zone', [700, 900], [200, 200]), man(400, [runTo(800)])]),
  );
  const card = editor.inspector.getByRole('listitem', { name: 'rule 1' });

  await editor.click([700, 850]);
  await editor.button('Add a rule').click();
  await card.getByLabel('Who', { exact: true }).selectOption('Any stickman');
  await editor.button('Then…').click();
  await editor.menuItem('Release a prop').click();
  await editor.button('Pick target on the stage').click();
  await editor.click([1200, 500]);
  await editor.button('Then…').click();
  await editor.menuItem('Win').click();
  await expect(card).toContainText('When any stickman enters Area: release Box, win.');
  await expectAccessible(page, 'a rule', '.inspector');
  await editor.save();
  expect(saved().rules).toEqual([
    {
      id: expect.any(String),
      when: { on: 'enter', object: 'zone', any: 'stickman' },
      then: [{ do: 'release', object: 'weight' }, { do: 'win' }],
      repeat: 'once',
    },
  ]);

  await editor.button('PLAY').click();
  await expect(page.locator('.rule-light[data-lit=true]')).toContainText('Fired');
  await expect(editor.card('Level won')).toContainText('Decided by “Rule 1”');
  await editor.button('Back to editing').click();

  await editor.click([1200, 500]);
  await editor.press('Delete');
  await expect(page.getByText('“Rule 1” uses “Box”, which is not in the level.')).toBeVisible();
  await expect(card).toContainText('“Box”, which is not in the level');
  await editor.press('Mod+Z');
  await expect(card).not.toContainText('not in the level');
});

test('a proof with a ragdoll and a rule in it has the same hash in Chromium and in Node @slow', async ({
  editor,
  openLevel,
  home,
}) => {
  const rules = [
    rule({ on: 'destroyed', object: 'tnt' }, [{ do: 'queue_action', object: 'runner', action: runTo(2000) }]),
  ];
  const runner = man(1900, [runTo(1700)], { stage_object_id: 'runner' });
  const level = levelOf(
    [ground(), sling(['red']), prop('tnt', 'tnt', [1000, 975]), pig('pig', [1060, 980]), man(1130), runner],
    { rules },
  );
  const { file, saved } = await openLevel(level);
  await editor.button('Test Winnable').click();
  await expect(editor.card(/^Winnable/)).toBeVisible({ timeout: 90_000 });
  await expect(editor.button('Test Winnable')).toBeEnabled();
  await editor.save();
  const { shots, hash } = saved().proof;
  const { json } = toppleJson('run', file, '--shots', put(join(home, 'shots.json'), JSON.stringify(shots)));
  expect(json).toMatchObject({ outcome: 'won', hash });
  expect(json.events.map(({ type }: { type: string }) => type)).toEqual(
    expect.arrayContaining(['ragdoll', 'rule_fired']),
  );
});

test('a designer rewinds a run, inspects a body, and keeps the poses @slow', async ({
  editor,
  openLevel,
  page,
}) => {
  const { savedObject } = await openLevel(
    levelOf([ground(), sling(['red']), block('box', [1200, 700], [100, 100], 'metal')]),
  );
  const time = page.getByRole('slider', { name: 'Time' });
  await editor.click([1200, 700]);
  await editor.button('PLAY').click();
  await editor.shoot([300, 860], 70, 0.5);
  await expect(page.locator('[data-figure=Position]')).toHaveText('1200, 950');
  await editor.press('P');
  await editor.button('Rewind').click();
  const moments = page.getByRole('group', { name: 'Moments' });
  await expect(moments.getByRole('button', { name: /^Shot at/ })).toHaveCount(1);
  await expect(moments.getByRole('button', { name: /^Hit at 0.6/ })).toHaveCount(1);
  await expectAccessible(page, 'the timeline', '.dock');

  await time.fill('0');
  await expect(editor.figure('Birds')).toHaveText('1');
  await time.fill('20');
  await expect(page.locator('[data-figure=Speed]')).toHaveText('400 units/s');
  await expect(page.locator('[data-figure=Health]')).toHaveText('Never breaks');

  await page.getByRole('radio', { name: '0.25×' }).click();
  await editor.button('Pause').click();
  await expect(page.getByText('Slow motion, 0.25×')).toBeVisible();
  await expect(time).not.toHaveValue('20');
  await time.fill('20');
  await editor.button('Keep these poses').click();
  await editor.save();
  expect(savedObject('box').position).toEqual([1200, expect.closeTo(767, 0)]);
  await editor.press('Mod+Z');
  await expect(editor.field('Y')).toHaveValue('700');
});
