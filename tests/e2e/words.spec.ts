import { join } from 'node:path';
import type { Level, WordsFile } from '../../src-shared/model/scene.ts';
import { toppleJson } from '../support/cli.ts';
import { jsonOf, put, putProject } from '../support/files.ts';
import { GamePage, sittingPig } from '../support/game-page.ts';
import { rescueLevel } from '../support/goal-game.ts';
import { expect, test } from './fixtures.ts';

const MARKUP = '</script><b></noscript>';

/** Exports twice, since the second export must know the first for its own. */
function gameOf(levels: Record<string, Level>, home: string, words?: WordsFile): string {
  const root = putProject(levels);
  if (words) put(join(root, 'words.json'), JSON.stringify(words));
  const file = join(home, 'game.html');
  for (const _time of words ? [1, 2] : [1])
    expect(toppleJson('export', root, '--out', file, '--format', 'html', '--force').json.files).toEqual([
      file,
    ]);
  return file;
}

test.beforeEach(async ({ page }) => {
  await page.setViewportSize({ width: 720, height: 500 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
});

test('a game shows its own words as text, lists its goals, counts them and names the one that failed @slow', async ({
  page,
  home,
}) => {
  const game = new GamePage(page);
  const words = {
    'title.play': `Play ${MARKUP}`,
    'error.no_script': MARKUP,
    target: { one: MARKUP, other: 'x' },
  };
  await game.open(gameOf({ rescue: rescueLevel() }, home, { language: 'he', words }));
  await expect(page.locator('html')).toHaveAttribute('lang', 'he');
  await expect(page.locator('.game')).toHaveCSS('direction', 'rtl');
  await expect(page.locator('b')).toHaveCount(0);
  await game.button(`Play ${MARKUP}`).click();
  await expect(page.getByRole('list', { name: 'Goals' }).getByRole('listitem')).toHaveText([
    'Get Idol ×3 into Pit',
    'Collect Gem',
    `Destroy the ${MARKUP}`,
    'Protect Princess',
  ]);
  await expect(game.tips).not.toContainText('Pop every');
  await expect(page.getByRole('img', { name: 'Get Idol ×3 into Pit: 2 of 3' })).toBeVisible();
  await game.expectAccessible('goals');
  await game.shoot();
  await expect(page.getByLabel('Collect Gem: 1 of 1')).toBeVisible();
  await expect(game.panel('Goal failed').getByRole('listitem')).toHaveText(
    'Protect PrincessPrincess was destroyed.',
  );
  await page.evaluate(() => localStorage.clear());
});

test('Back leads from a level to its list and to the title, however many levels were played @slow', async ({
  page,
  home,
}) => {
  const game = new GamePage(page);
  await game.open(gameOf({ first: sittingPig(), second: sittingPig() }, home));
  await game.button('Play').click();
  await game.ready();
  const length = await page.evaluate(() => history.length);
  await game.button('Restart').click();
  await game.shoot();
  await game.button('Next level').click();
  const heading = page.getByRole('heading');
  await expect(heading).toContainText('second');
  expect(await page.evaluate(() => history.length)).toBe(length);

  await page.reload();
  await expect(heading).toContainText('second');
  await page.goBack();
  await expect(game.tile('second')).toBeFocused();
  await page.goForward();
  await game.button('Pause').click();
  await game.button('Levels').click();
  await game.button('Back').click();
  await game.tile('One').click();
  await expect.poll(() => page.evaluate(() => history.state?.trail.length)).toBe(2);
  await page.goBack();
  await expect(game.button(/^Play/)).toBeFocused();
  await page.evaluate(() => localStorage.clear());
});

test('the Words page writes, faults and undoes a text, and Play pack shows it and leaves the history alone @slow', async ({
  editor,
  openLevel,
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  const { root } = await openLevel(sittingPig());
  const written = () => jsonOf(join(root, 'words.json')).words;
  const type = async (name: string, text: string) => {
    const saved = page.waitForResponse('**/api/changeWord');
    await editor.dialog.getByRole('textbox', { name, exact: true }).fill(text);
    await editor.press('Enter');
    await saved;
  };
  await editor.command('Game settings');
  await page.getByRole('tab', { name: 'Words' }).click();
  await type('target, one', 'goblin');
  await type('target, other', 'goblins');
  await page.getByRole('searchbox', { name: 'Search the texts' }).fill('pop every win');
  await type('coach.win', 'Rout the {targts}!');
  await expect(editor.dialog.getByRole('region', { name: 'First lessons' })).toContainText(
    'Did you mean "targets"?',
  );
  await editor.button('Undo').click();
  await expect.poll(written).toEqual({ target: { one: 'goblin', other: 'goblins' } });
  await editor.button('Close').click();

  const game = new GamePage(page);
  const before = await page.evaluate(() => [history.length, history.state]);
  await editor.button('Play pack').click();
  await game.button('Play').click();
  await expect(game.tips).toContainText('Pop every goblin to win.');
  expect(await page.evaluate(() => [history.length, history.state])).toEqual(before);
});
