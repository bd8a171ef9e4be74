import { join } from 'node:path';
import { NO_PROGRESS, progressToText, withTry } from '../../src-renderer/player/progress/progress.ts';
import { BIRD_KINDS } from '../../src-shared/model/scene.ts';
import { loadCampaign, TEASPOON_BRIGADE } from '../support/campaign.ts';
import { toppleJson } from '../support/cli.ts';
import { jsonOf } from '../support/files.ts';
import { GamePage } from '../support/game-page.ts';
import { expect, test } from './fixtures.ts';

/** A bird's name must be a whole word, since "spared" holds one. */
const CLASSIC_WORDS = new RegExp(`bird|pig|slingshot|\\b(${BIRD_KINDS.join('|')})\\b`, 'gi');

/** Runs in the page: all that can be read or heard there, shown or not. */
function textsOf(elements: Element[]): string {
  const texts: string[] = [];
  for (const element of elements) {
    for (const name of ['aria-label', 'aria-description', 'aria-valuetext', 'title', 'alt', 'placeholder'])
      texts.push(element.getAttribute(name) ?? '');
    for (const node of element.childNodes) if (node instanceof Text) texts.push(node.data);
  }
  return texts.join('\n');
}

test('no screen of Teaspoon Brigade speaks of birds or pigs @slow', async ({ page, home }) => {
  test.setTimeout(180_000);
  const episodes = await loadCampaign(TEASPOON_BRIGADE);
  const scenes = episodes.flatMap(({ levels }) => levels.map(({ scene }) => scene));
  const file = join(home, 'game.html');
  expect(toppleJson('export', TEASPOON_BRIGADE, '--format', 'html', '--out', file).status).toBe(0);
  const game = new GamePage(page);
  const everyText = () => page.locator(':not(script, style)').evaluateAll(textsOf);
  const check = async (screen: string, expected: string) => {
    await expect.poll(() => everyText(), { message: screen, timeout: 40_000 }).toContain(expected);
    expect.soft((await everyText()).match(CLASSIC_WORDS), screen).toBeNull();
  };
  /** Draws by so many pixels from the middle of the stage, and lets go. */
  const pull = async (x: number, y: number) => {
    await game.ready();
    await page.mouse.move(400, 250);
    await page.mouse.down();
    await page.mouse.move(400 + x, 250 + y, { steps: 2 });
    await page.mouse.up();
    await expect(page.locator('[data-ready=true]')).toBeHidden();
  };
  await page.setViewportSize({ width: 800, height: 500 });
  const fullDraw = Math.min(150, page.viewportSize()!.height * 0.24);
  await page.emulateMedia({ reducedMotion: 'reduce' });

  await game.open(file, 'Tuck in');
  await check('title', 'Teaspoon Brigade');
  await game.button('Volume').click();
  await check('settings', 'Music');

  // A level that has been tried stays unlocked.
  const tried = scenes.reduce((progress, { id }) => withTry(progress, id!), NO_PROGRESS);
  const key = `topple:progress:${jsonOf(join(TEASPOON_BRIGADE, 'levels.json')).id}`;
  await page.evaluate(([name, text]) => localStorage.setItem(name!, text!), [key, progressToText(tried)]);
  await page.reload();
  await game.button('How to play').click();
  await check('help', 'Doughnut');
  await game.button('Got it').click();

  for (const { name, levels } of episodes) {
    await game.tile(name).click();
    await check(name, levels[0]!.scene.name);
    for (const { scene } of levels) {
      await game.tile(scene.name).click();
      await game.ready();
      await check(scene.name, scene.hint!);
      await game.button('Pause').click();
      await check('pause', 'Tea break');
      await game.button('Levels').click();
    }
    await game.button('Back').click();
  }

  await game.button('Tuck in').click();
  for (let shot = 0; shot < 4; shot++) await pull(200, 0);
  await check('loss', '2 mouldies are still on the cake.');
  await game.button('Try again').click();
  // A shot that is launched before the level sleeps can end another way.
  await game.ready();
  await page.waitForTimeout(3000);
  for (const { angle, power } of scenes[0]!.proof!.shots) {
    const [radians, length] = [(angle * Math.PI) / 180, power * fullDraw];
    await pull(-length * Math.cos(radians), length * Math.sin(radians));
  }
  await check('win', 'Piece of cake!');
  await game.button('Levels').click();
  await game.button('Back').click();
  await game.button('Results').click();
  await check('results', 'Best scores together');

  // A reload returns to the screen that the history names, which saves winning the last level with timed taps.
  await page.evaluate(() => history.replaceState({ trail: [['title'], ['finale']] }, ''));
  await page.reload();
  await check('finale', 'Tea is served');
  await page.evaluate(() => localStorage.clear());
});
