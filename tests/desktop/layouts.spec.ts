import { putProject } from '../support/files.ts';
import { block, ground, levelOf } from '../support/levels.ts';
import { expect, test } from './fixtures.ts';

/** X's numbers for the keys, named by their place on a US keyboard. */
const KEY = {
  ctrl: 37,
  shift: 50,
  altGr: 108,
  nine: 18,
  equal: 21,
  w: 25,
  y: 29,
  right: 35,
  z: 52,
  c: 54,
  v: 55,
  slash: 61,
};
const { ctrl, shift } = KEY;

const LAYOUTS = [
  { layout: 'ru', forward: [ctrl, KEY.right], undo: [ctrl, KEY.z], redo: [ctrl, KEY.y] },
  { layout: 'th', forward: [ctrl, KEY.right], undo: [ctrl, KEY.z], redo: [ctrl, KEY.y] },
  { layout: 'th', forward: [ctrl, shift, KEY.right], undo: [ctrl, KEY.z], redo: [ctrl, shift, KEY.z] },
  { layout: 'de', forward: [ctrl, KEY.right], undo: [ctrl, KEY.y], redo: [ctrl, KEY.z] },
  { layout: 'de', forward: [ctrl, KEY.altGr, KEY.nine], undo: [ctrl, KEY.y], redo: [ctrl, shift, KEY.y] },
  { layout: 'fr', forward: [ctrl, KEY.right], undo: [ctrl, KEY.w], redo: [ctrl, KEY.y] },
  {
    layout: 'us(dvorak)',
    forward: [ctrl, KEY.equal],
    undo: [ctrl, KEY.slash],
    redo: [ctrl, shift, KEY.slash],
  },
];

test.afterEach(({ display }) => display.run('setxkbmap', 'us'));

test("shortcuts work on the system's keyboard layouts", async ({ launch, display }) => {
  const blocks = [block('a', [600, 950], [100, 100]), block('b', [900, 950], [100, 100])];
  const editor = await launch(putProject({ level: levelOf([ground(), ...blocks]) }));
  await display.waitForActive(/Topple/);
  await editor.click([600, 950]);
  const press = (keys: number[]) => display.press(keys.join('+'));
  const pressAndExpect = async (keys: number[], isChanged: boolean) => {
    await press(keys);
    await expect(editor.button('Undo')).toBeEnabled({ enabled: isChanged });
  };

  for (const { layout, forward, undo, redo } of LAYOUTS) {
    await test.step(layout, async () => {
      await display.run('setxkbmap', layout);
      await pressAndExpect(forward, true);
      await pressAndExpect(undo, false);
      await pressAndExpect(redo, true);
      await pressAndExpect(undo, false);
    });
  }

  await display.run('setxkbmap', 'th');
  await press([ctrl, KEY.c]);
  await pressAndExpect([ctrl, KEY.v], true);
});
