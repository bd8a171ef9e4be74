import { join } from 'node:path';
import { loadPhysics } from '../../src-shared/sim/run.ts';
import { expectAccessible } from '../support/axe.ts';
import { toppleJson } from '../support/cli.ts';
import { jsonOf, put, putProject } from '../support/files.ts';
import { GamePage, sittingPig } from '../support/game-page.ts';
import { withObject, withScene } from '../support/levels.ts';
import { dropFiles, scriptedLevel, scriptedPlaytest } from '../support/playtests.ts';
import { withProof } from '../support/proofs.ts';
import { provedHut, provedWith } from '../support/proved.ts';
import { shot } from '../support/runs.ts';
import { expect, test } from './fixtures.ts';

test.beforeAll(loadPhysics);

const COMMENT = 'r <b>more</b> & m';

test('a scripted player loses, wins and saves; the designer sees both, and watches the win', async ({
  page,
  editor,
  launch,
  home,
}) => {
  const level = await withProof(sittingPig(['red']));
  const root = putProject({ first: level, second: level });
  const out = join(home, 'game.html');
  expect(toppleJson('export', root, '--out', out, '--format', 'html', '--playtest').status).toBe(0);
  const requests: string[] = [];
  page.on('request', (request) => /^(file|data|blob):/.test(request.url()) || requests.push(request.url()));

  const game = new GamePage(page);
  await game.open(out);
  await expect(page.getByRole('region', { name: 'This is a playtest.' })).toContainText('Nothing is sent');
  await game.button('Play').click();
  await game.button('Skip').click();
  await game.shoot('left');
  await game.button('Try again').click();
  await game.shoot();
  await game.button('4 of 5').click();
  await game.panel('Level won!').getByRole('textbox').pressSequentially(COMMENT);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    game.button('Save my playtest').click(),
  ]);
  const file = join(home, download.suggestedFilename());
  await download.saveAs(file);
  page.removeAllListeners('request');
  const saved = jsonOf(file);
  expect([requests, saved.scripted, saved.levels[0].skipped]).toEqual([[], true, true]);

  await launch(root);
  await dropFiles(page, [file, file]);
  const row = page
    .getByRole('table', { name: 'Playtests of each level' })
    .getByRole('row', { name: /^second/ });
  await expect(row.getByRole('cell')).toHaveText(['1', '2.0', '0', '4.0', '5.0?', /./]);
  await row.click();
  const details = page.getByRole('region', { name: 'Playtests of this level' });
  await expect(details).toContainText(/too few.*\(scripted\)/);
  await expect(details.getByText(COMMENT, { exact: true })).toBeVisible();
  await expect(details.getByRole('button', { name: /^Watch/ })).toHaveCount(2);
  await details.getByRole('button', { name: /attempt 2: won/ }).click();
  await expect(editor.card('Level won').locator('[data-hash]')).toHaveAttribute(
    'data-hash',
    saved.levels[1].attempts[1].hash,
  );
});

test('older attempts are marked and tried again, and a better win becomes the proof @slow', async ({
  page,
  editor,
  openLevel,
  home,
}) => {
  const hut = withScene(await provedHut(), { id: 'level_level' });
  const win = hut.scene.proof!.shots;
  const { saved } = await openLevel(await provedWith(hut, [shot(170, 1), ...win]));
  const playtest = scriptedPlaytest('Test pack', 'One', [
    scriptedLevel(withObject(hut, 'roof', { material: 'ice' }), [win]),
  ]);
  await dropFiles(page, [
    put(join(home, 'bad.playtest'), '{"kind": "topple-playtest", '),
    put(join(home, 'one.playtest'), JSON.stringify(playtest)),
  ]);
  await expect(editor.dialog).toContainText(/Added 1 playtest, and refused 1.*bad\.playtest.*ends early/);
  await expectAccessible(page, 'added playtests', '[role=dialog]');
  await editor.button('Done').click();
  await expect(page.getByRole('region', { name: 'Playtests of this level' })).toBeVisible();
  await expectAccessible(page, 'playtests');

  const details = page.getByRole('region', { name: 'Playtests of this level' });
  await expect(details).toContainText('1 attempt at an older version');
  const bare = await editor.picture('overlay');
  await editor.button('Try on this one').click();
  await expect(details).toContainText('On this one, 1 wins.');
  await expect.poll(() => editor.picture('overlay')).not.toEqual(bare);
  await editor.button('Make it the proof').click();
  await expect(editor.button('Make it the proof')).toBeHidden();
  await editor.save();
  expect(saved().proof).toMatchObject({ by: 'designer', shots: [{ angle: win[0]!.angle }] });
});
