import type { Page } from '@playwright/test';
import { join } from 'node:path';
import { toppleJson } from '../support/cli.ts';
import { jsonOf, put, putLevel, putProject, textOf } from '../support/files.ts';
import { GamePage, sittingPig } from '../support/game-page.ts';
import { pngOf } from '../support/images.ts';
import { ground, levelOf, withScene } from '../support/levels.ts';
import { withProof } from '../support/proofs.ts';
import { expect, test } from './fixtures.ts';

const MARKUP = '</script><b>';
const ODD_TEXT = "<!--<script> $& $' &amp; \u2028 </title> 雪";
const [SPRITE, SKY] = [
  [220, 40, 160],
  [10, 200, 250],
];

/** Counts the audio devices that the page opens, and the sounds that it starts. */
const COUNT_AUDIO = `{
  window.audio = { devices: 0, sounds: 0 };
  window.AudioContext = class extends AudioContext {
    constructor() { super(); audio.devices++; }
    createBufferSource() { audio.sounds++; return super.createBufferSource(); }
  };
}`;

function exportGame(root: string, out: string): string {
  const { status, json } = toppleJson('export', root, '--out', out, '--format', 'html');
  expect([status, json.files]).toEqual([0, [join(out, 'index.html')]]);
  return json.files[0];
}

/** A project with odd names and artwork of its own. `exportLevels` makes a game of the levels that it is given. */
async function putOddProject(home: string) {
  const root = join(home, 'project');
  const proved = await withProof(sittingPig());
  const levels = {
    first: withScene(proved, { id: 'first', name: MARKUP, hint: ODD_TEXT }),
    scene: levelOf([ground()], { name: 'The view' }),
    last: withScene(await withProof(sittingPig(['chuck'])), { id: 'last', name: 'One chance' }),
    inserted: withScene(proved, { id: 'inserted', name: 'Latecomer' }),
  };
  for (const [name, level] of Object.entries(levels)) putLevel(join(root, `${name}.scene`), level);
  put(
    join(root, 'red.png'),
    pngOf(8, 8, () => true, SPRITE),
  );
  put(
    join(root, 'sky.png'),
    pngOf(16, 8, () => true, SKY),
  );
  put(join(root, 'artwork.json'), '{"birds": {"red": "red.png"}}');
  const exportLevels = (...names: string[]) => {
    const episode = {
      name: MARKUP,
      backdrop: { image: 'sky.png' },
      levels: names.map((name) => ({ file: `${name}.scene` })),
    };
    put(
      join(root, 'levels.json'),
      JSON.stringify({ version: '1.0', id: home, name: ODD_TEXT, episodes: [episode] }),
    );
    return exportGame(root, join(home, 'game'));
  };

  return { root, proved, exportLevels };
}

/** Plays with the network off, and fails if the game asks it for anything. */
async function playOffline(page: Page, file: string, play: (game: GamePage) => Promise<void>) {
  const requests: string[] = [];
  page.on('request', (request) => /^(file|data):/.test(request.url()) || requests.push(request.url()));
  await page.context().setOffline(true);
  await page.setViewportSize({ width: 720, height: 500 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.addInitScript(COUNT_AUDIO);
  const game = new GamePage(page);
  await game.open(file);
  await play(game);
  // The reset between tests misses a file's storage, where the mute is kept.
  await page.evaluate(() => localStorage.clear());
  expect(requests).toEqual([]);
  await page.context().setOffline(false);
}

const audioOf = (page: Page) => page.evaluate<{ devices: number; sounds: number }>('audio');

async function winFirstLevel(game: GamePage) {
  await game.button('Play').click();
  await game.shoot();
  await expect(game.panel('Level won!')).toBeVisible();
}

test('an exported game is played from disk and won', async ({ page, home }) => {
  const root = putProject({ only: await withProof(sittingPig()) });
  await playOffline(page, exportGame(root, join(home, 'game')), winFirstLevel);
});

test('an exported game shows names as text, its artwork and a solution, and keeps quiet unless asked @slow', async ({
  page,
  home,
}) => {
  const { root, proved, exportLevels } = await putOddProject(home);
  await playOffline(page, exportLevels('first', 'scene', 'last'), async (game) => {
    await test.step('names are text, later levels are locked, and no audio is opened unasked', async () => {
      expect(await page.locator('title').textContent()).toBe(ODD_TEXT);
      expect(await page.getByRole('heading').textContent()).toBe(ODD_TEXT);
      expect(await audioOf(page)).toEqual({ devices: 0, sounds: 0 });
      await game.expectAccessible('title');
      await game.button('How to play').click();
      await game.expectAccessible('how to play');
      await game.button('Got it').click();
      await game.tile(MARKUP).click();
      await expect(game.tile('The view')).toBeDisabled();
      await expect(game.tile('One chance')).toBeDisabled();
      await game.expectAccessible('levels');
    });

    await test.step('win with the mouse, amid the artwork', async () => {
      await game.tile(MARKUP).click();
      await expect(page.getByRole('heading')).toHaveText(`1 ${MARKUP}`);
      await expect(game.tips).toContainText('Drag back');
      expect(await game.tips.textContent()).toContain(ODD_TEXT);
      expect(await game.pixelsOf(SPRITE)).toBeGreaterThan(200);
      expect(await game.pixelsOf(SKY)).toBeGreaterThan(100_000);
      await game.expectAccessible('a level');
      await game.shoot();
      await expect(game.panel('Level won!').getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
      await expect(game.panel('Level won!')).toContainText('15,000');
      expect((await audioOf(page)).sounds).toBeGreaterThan(3);
      await game.expectAccessible('won');
    });

    await test.step("the proof replays to the command line's hash, in silence once muted", async () => {
      await page.keyboard.press('m');
      const { sounds } = await audioOf(page);
      const shots = put(join(home, 'shots.json'), JSON.stringify(proved.scene.proof!.shots));
      await game.button('Watch a solution').click();
      const { hash } = toppleJson('run', join(root, 'first.scene'), '--shots', shots).json;
      await expect(game.panel('That is one way')).toHaveAttribute('data-hash', hash);
      expect(await audioOf(page)).toEqual({ devices: 1, sounds });
    });
  });
});

test('an exported game keeps its stars and lists its results @slow', async ({ page, home }) => {
  const { exportLevels } = await putOddProject(home);
  await playOffline(page, exportLevels('first', 'scene', 'last'), async (game) => {
    await winFirstLevel(game);
    await page.keyboard.press('m');
    await game.button('Levels').click();
    await expect.poll(() => page.evaluate(() => history.state.trail.length)).toBe(2);

    await test.step('stars and the mute outlast a reload, and a new export with a level inserted', async () => {
      for (const change of [() => {}, () => exportLevels('inserted', 'first', 'scene', 'last')]) {
        change();
        await page.reload();
        await expect(game.button('Mute')).toHaveAttribute('aria-pressed', 'true');
        await expect(game.tile(MARKUP)).toHaveAccessibleName(/3 of 3 stars 15,000/);
        await expect(game.tile('One chance')).toBeEnabled();
      }
      await expect(game.tile('Latecomer')).toHaveAccessibleName(/0 of 3 stars/);
    });

    await test.step('continue past a scene, meet a bird, and lose by the keyboard', async () => {
      await expect(game.tile('Latecomer')).toBeFocused();
      for (const key of ['ArrowRight', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
      await game.button('Continue').click();
      await expect(game.tips).toContainText('Meet Chuck');
      await page.keyboard.press('Escape');
      await game.expectAccessible('paused');
      await game.button('Restart').click();
      await game.ready();
      for (let press = 0; press < 14; press++) await page.keyboard.press('Shift+ArrowLeft');
      await page.keyboard.press('Space');
      await expect(game.panel('Out of birds')).toContainText('1 pig is still standing');
      await game.expectAccessible('lost');
      await page.keyboard.press('r');
      await game.ready();
      await expect(game.tips).not.toContainText('Meet Chuck');
    });

    await test.step('the results are listed, and damaged ones stop nothing', async () => {
      await page.keyboard.press('Escape');
      await game.button('Levels').click();
      await game.button('Back').click();
      await game.button('Results').click();
      await expect(page.getByRole('row')).toHaveText([/^Level/, /^One chanceLost0/, /^<\/script><b>15,000/]);
      await game.expectAccessible('results');
      await page.evaluate(
        (key) => localStorage.setItem(key, localStorage.getItem(key)!.slice(0, 40)),
        `topple:progress:${home}`,
      );
      await page.reload();
      await game.button('Back').click();
      await expect(game.tile(MARKUP)).toHaveAccessibleName(/0 of 9 stars/);
      await game.button('Play').click();
      await game.ready();
    });
  });
});

test('a phone with no storage plays by touch @slow', async ({ page, home }) => {
  const root = putProject({ only: await withProof(sittingPig(['bomb'])) });
  const game = new GamePage(page);
  const device = await page.context().newCDPSession(page);
  const touch = async (...path: [x: number, y: number][]) => {
    for (const [step, [x, y]] of path.entries())
      await device.send('Input.dispatchTouchEvent', {
        type: step ? 'touchMove' : 'touchStart',
        touchPoints: [{ x, y }],
      });
    await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  };
  await page.setViewportSize({ width: 360, height: 640 });
  await page.addInitScript(`Object.defineProperty(window, 'localStorage', {
    get() { throw new DOMException('Access is denied', 'SecurityError'); },
  })`);
  await game.open(exportGame(root, join(home, 'game')));
  await expect(page.getByText('This browser will not save')).toBeVisible();
  await game.button('Play').click();
  await game.ready();
  for (const control of [game.button('Pause'), game.button('Mute'), page.locator('.scoreboard')])
    await expect(control).toBeInViewport({ ratio: 1 });

  const slingAt = () => page.locator('.at-sling').evaluate(({ offsetLeft }: HTMLElement) => offsetLeft);
  await expect.poll(slingAt, 'the view opens on the pig, and comes back to the sling').toBeGreaterThan(40);
  await touch([250, 450], [180, 450], [100, 450]);
  await expect(game.tips).toHaveText('Tap to explode');
  await expect(page.getByRole('img', { name: 'Pigs left: 0' })).toBeVisible();
  await touch([200, 450]);
  await game.button('Finish').click();
  await expect(page.getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
  await game.button('Back to the start').click();
  await expect(game.tile('One')).toHaveAccessibleName(/1 of 1 done 3 of 3 stars/);
  await device.detach();
});

test('Play pack plays the level, and goes back to editing it', async ({ editor, openLevel, page }) => {
  const game = new GamePage(page);
  await openLevel(sittingPig());
  await editor.button('Play pack').click();
  await game.button('Play').click();
  await game.ready();
  await editor.button('Edit this level').click();
  await expect(editor.stage).toBeFocused();
});

test('a designer plays the pack with unsaved edits, and exports it as a game @slow', async ({
  editor,
  launch,
  home,
  page,
}) => {
  const level = await withProof(sittingPig());
  const root = putProject({ one: level, two: level });
  const game = new GamePage(page);
  await page.setViewportSize({ width: 1000, height: 620 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await launch(root);
  await editor.type('Hint', 'Not saved yet');
  await editor.command('Play pack');

  await game.button('Play').click();
  await expect(game.tips).toContainText('Not saved yet');
  expect(jsonOf(join(root, 'levels/one.scene')).hint).toBeUndefined();
  await game.expectAccessible('Play pack', '.play-pack');
  await page.keyboard.press('Escape');
  await game.button('Levels').click();
  await game.tile('two').click();
  await game.shoot();
  await expect(game.panel('Level won!')).toBeVisible();
  expect(
    await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(':progress:'))),
  ).toEqual([`topple-preview:progress:${root}`]);
  await editor.button('Edit this level').click();
  await expect(editor.field('Hint')).toHaveValue('');
  await expect(editor.stage).toBeFocused();

  await editor.button('Export').click();
  await editor.dialog.getByRole('radio', { name: 'Game' }).click();
  await editor.button('Save and export').click();
  const file = join(home, 'Test pack.html');
  await expect(editor.dialog).toContainText(file);
  expect(textOf(file)).toContain('<title>Test pack</title>');
});
