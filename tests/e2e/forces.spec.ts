import { block, ground, levelOf, motion } from '../support/levels.ts';
import { expect, test } from './fixtures.ts';

test('a response and a gravity field are set up in the inspector, drawn, copied and checked @slow', async ({
  editor,
  openLevel,
  page,
}) => {
  const crate = (id: string, x: number) =>
    block(id, [x, 700], [100, 100], 'metal', { name: id, ...motion('fixed') });
  const { saved, savedObject } = await openLevel(
    levelOf([ground(), crate('Ann', 600), crate('Bob', 900), crate('Cy', 1500)]),
  );
  const choose = (name: string) => editor.inspector.getByRole('radio', { name, exact: true }).click();
  const flip = (name: string) => editor.inspector.getByRole('switch', { name, exact: true }).click();

  await test.step('two props get a response at once', async () => {
    await editor.click([600, 700]);
    await editor.click([900, 700], 'Shift');
    await expect(editor.inspector.getByRole('region', { name: 'Collision response' })).toBeHidden();
    await choose('Kinematic');
    await flip('Respond');
    await expect(editor.field('Max speed')).toBeHidden();
    await choose('Push');
    await editor.type('Max speed', '300');
    await editor.type('Max iterations', '2.4');
  });
  await test.step('a target is picked on the stage', async () => {
    await editor.click([1200, 300]);
    await editor.click([900, 700]);
    await editor.button('Pick movement target on the stage').click();
    await editor.click([1500, 700]);
    await editor.save();
    const response = { enabled: true, mode: 'push', max_iterations: 2, max_speed: 300 };
    expect(savedObject('Ann').response).toEqual(response);
    expect(savedObject('Bob').response).toEqual({ ...response, movement_target: 'Cy' });
  });
  await test.step('a field is drawn in its direction, and only while it is on', async () => {
    await editor.click([1500, 700], 'Shift');
    await editor.press('Mod+G');
    await editor.hover([1200, 300]);
    const without = await editor.picture('overlay');
    await flip('Gravity field');
    const down = await editor.picture('overlay');
    await choose('Up');
    await expect(editor.field('Field Y')).toHaveValue('-1200');
    expect(new Set([without, down, await editor.picture('overlay')]).size).toBe(3);
    await editor.type('Field X', '250');
    await editor.stage.focus();
    await editor.press('Mod+D');
    await editor.save();
    const [group, copy] = saved().objects.filter(({ type }: { type: string }) => type === 'group');
    expect([group.gravity, copy.gravity]).toEqual([{ enabled: true, vector: [250, -1200] }, group.gravity]);
    const [bob, cy] = saved().objects.filter(
      ({ parent }: { parent?: string }) => parent === copy.stage_object_id,
    );
    expect(bob.response.movement_target).toBe(cy.stage_object_id);
    await editor.press('Mod+Z');
    await flip('Gravity field');
    await editor.hover([1200, 300]);
    expect(await editor.picture('overlay')).toBe(without);
  });
  await test.step('a deleted target is a problem', async () => {
    await editor.click([1500, 700], 'ControlOrMeta');
    await editor.press('Delete');
    await editor.command('Problems');
    await expect(
      page.getByText('The response of Bob has the movement target “Cy”, which is not in the level.'),
    ).toBeVisible();
  });
});
