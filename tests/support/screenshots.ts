// Takes the pictures in the README and the manual from the real editor.
import { join } from 'node:path';
import { loadPhysics } from '../../src-shared/sim/run.ts';
import { withEditor } from '../bench/browser.ts';
import { removeScratch, ROOT } from './files.ts';
import { motionStrips, photographStrips } from './strips.ts';

const pathFor = (name: string) => join(ROOT, 'docs/images', `${name}.png`);

await loadPhysics();
await photographStrips(motionStrips(), pathFor('motion'));

await withEditor(async (editor) => {
  const { page } = editor;
  await page.emulateMedia({ colorScheme: 'dark' });
  const capture = async (name: string) => {
    await page.mouse.move(720, 880);
    await page.waitForTimeout(600);
    await page.screenshot({ path: pathFor(name) });
  };

  await editor.button('Powder bridge').click();
  await editor.inspector.getByText('Bomb', { exact: false }).first().waitFor();
  await editor.zoomAt([2150, 1040], 3);
  await editor.dragFromLibrary('Box', [2050, 560]);
  await editor.button('Settle').click();
  await editor.card('Settled').waitFor();
  await capture('settle');

  await editor.button('Test Winnable').click();
  await editor.card('Winnable').getByText('Difficulty').waitFor();
  await editor.click([1270, 770]);
  await editor.save();
  await capture('editor');

  await editor.menu('File', 'Open a sample…');
  await editor.dialog.getByRole('button', { name: 'Stick around' }).click();
  await editor.row('Walker').click();
  await editor.inspector.getByText('is in the way').waitFor();
  await capture('route');
});
removeScratch();
