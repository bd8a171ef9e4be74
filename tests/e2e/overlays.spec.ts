import type { Vec } from '../../src-shared/math/vec.ts';
import { block, ground, levelOf, pig, sling } from '../support/levels.ts';
import { expect, test } from './fixtures.ts';

test('ghosts, settling a selection, and the overlays @slow', async ({ editor, openLevel }) => {
  const box = (id: string, position: Vec) => block(id, position, [100, 100], 'metal');
  const { savedObject } = await openLevel(
    levelOf([
      ground(),
      sling(['red']),
      pig('pig', [2000, 980]),
      box('left', [1000, 500]),
      box('right', [1400, 500]),
      box('low', [1700, 950]),
    ]),
  );
  /** Whether anything is drawn over the level within two pixels of a point. */
  const marked = async (point: Vec) => {
    await editor.nextFrame();
    const { x, y, zoom } = await editor.camera();
    return editor.layer('overlay').evaluate(
      (canvas: HTMLCanvasElement, [left, top]) => {
        const copy = new OffscreenCanvas(5, 5).getContext('2d')!;
        copy.drawImage(canvas, 2 - left!, 2 - top!);
        return copy.getImageData(0, 0, 5, 5).data.some((value) => value > 0);
      },
      [Math.round(x + point[0] * zoom), Math.round(y + point[1] * zoom)],
    );
  };
  const expectMark = (point: Vec) => expect.poll(() => marked(point)).toBe(true);
  const expectNone = async (point: Vec) => expect(await marked(point)).toBe(false);

  await test.step('a ghost stands where a hanging box will land, and never where it would have', async () => {
    await expectMark([1025, 950]);
    await expectMark([1000, 750]);
    await expectNone([1700, 950]);
    await editor.startDrag([1000, 500], [700, 500]);
    await expectNone([1025, 950]);
    await editor.page.mouse.up();
    await expectNone([1025, 950]);
    await expectMark([725, 950]);
    await editor.press('Shift+G');
    await expectNone([725, 950]);
  });

  await test.step('the selection settles alone, in one undo step', async () => {
    await editor.press('Shift+E');
    await expect(editor.card('Settled')).toContainText('1 object moved');
    await editor.save();
    expect(savedObject('left').position[1]).toBeCloseTo(950, 0);
    expect(savedObject('right').position).toEqual([1400, 500]);
    await editor.press('Mod+Z');
    await expect(editor.field('X')).toHaveValue('700');
    await expect(editor.field('Y')).toHaveValue('500');
    await editor.press('Escape');
  });

  await test.step('the reach shades what is too far', async () => {
    await expectNone([2300, 100]);
    await editor.menu('View', 'Reach of a shot');
    await expectMark([2300, 100]);
    await expectNone([100, 500]);
    await editor.press('Shift+A');
  });

  await test.step('colliders and contacts show in EDIT, and follow the bodies in PLAY', async () => {
    await editor.press('Shift+X');
    await expectMark([1650, 1000]);
    await expectNone([1350, 1000]);
    await editor.press('Shift+C');
    await expectMark([1400, 500]);
    await editor.press('Mod+Enter');
    await expectMark([1400, 950]);
    await expectNone([1400, 500]);
    await editor.press('Shift+C');
    await expectNone([1400, 950]);
    await expectMark([1350, 1000]);
  });
});
