import type { Page } from '@playwright/test';
import { join } from 'node:path';
import { expectAccessible } from '../support/axe.ts';
import { toppleJson } from '../support/cli.ts';
import { jsonOf, put, putProject } from '../support/files.ts';
import { GamePage, sittingPig } from '../support/game-page.ts';
import { pngOf } from '../support/images.ts';
import { withProof } from '../support/proofs.ts';
import { mp3Of, oggOf, testFont, UNDECODABLE_OGG, wavOf } from '../support/sounds.ts';
import { expect, test } from './fixtures.ts';

/** Notes each sound that starts, by its length in milliseconds, and each loop that stops. */
const SPY_ON_AUDIO = `{
  window.heard = [];
  const { start, stop } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function () {
    window.device = this.context;
    heard.push((this.loop ? 'loop ' : '') + Math.round(this.buffer.duration * 1000));
    start.call(this);
  };
  AudioBufferSourceNode.prototype.stop = function (when) {
    if (this.loop) heard.push('stop');
    stop.call(this, when);
  };
}`;

const heardOn = (page: Page) => page.evaluate<string[]>('heard');
const musicOn = async (page: Page) => (await heardOn(page)).filter((sound) => /loop|stop/.test(sound));

const ART = {
  launcher: [255, 0, 255],
  fill: [0, 0, 255],
  top: [0, 255, 255],
  goblin: [0, 255, 0],
};

async function putSiege(home: string) {
  const level = await withProof(sittingPig());
  const root = putProject({ one: level, two: level }, join(home, 'siege'));
  for (const [name, colour] of Object.entries(ART))
    put(
      join(root, `${name}.png`),
      pngOf(16, 16, () => true, colour),
    );
  const files = {
    'pack.wav': wavOf(1),
    'caves.ogg': oggOf(100),
    'fire.wav': wavOf(0.111),
    'gone.mp3': mp3Of(20),
    'bad.ogg': UNDECODABLE_OGG,
    'font.woff2': testFont(),
  };
  for (const [name, bytes] of Object.entries(files)) put(join(root, name), bytes);
  const manifest = jsonOf(join(root, 'levels.json'));
  manifest.episodes[0].music = 'caves.ogg';
  put(join(root, 'levels.json'), JSON.stringify(manifest));
  return root;
}

test('an exported game shows and plays the project’s own files @slow', async ({ page, home }) => {
  const root = await putSiege(home);
  const artwork = {
    pigs: { small: 'goblin.png' },
    launcher: { image: 'launcher.png', bands: false },
    terrain: { fill: 'fill.png', top: 'top.png' },
    logo: 'goblin.png',
    colours: { panel: '#20242c', accent: '#a01020' },
    font: { file: 'font.woff2' },
    sounds: { win: 'bad.ogg' },
    launch_sounds: { red: 'fire.wav' },
    destroyed_sounds: { small: 'gone.mp3' },
    music: 'pack.wav',
  };
  put(join(root, 'artwork.json'), JSON.stringify(artwork));
  const { json } = toppleJson('export', root, '--out', join(home, 'game'), '--format', 'html');
  const tab = await page.context().newPage();
  const requests: string[] = [];
  tab.on('request', (request) => requests.push(request.url()));
  await tab.addInitScript(SPY_ON_AUDIO);
  const game = new GamePage(tab);
  await game.open(json.files[0]);

  await test.step('the title has the logo, the colours and the font, and music after a gesture', async () => {
    await expect(tab.getByRole('heading', { level: 1 }).locator('canvas')).toBeVisible();
    await expect(game.button('Mute')).toHaveCSS('background-color', 'rgb(32, 36, 44)');
    await expect(game.button('Mute')).toHaveCSS('font-family', /^_fonts_/);
    await expect
      .poll(() => tab.evaluate(() => [...document.fonts].some(({ family }) => family.startsWith('_fonts_'))))
      .toBe(true);
    expect(await heardOn(tab)).toEqual([]);
    await game.button('Volume').click();
    await expect.poll(() => musicOn(tab)).toEqual(['loop 1000']);
    await tab.getByRole('slider', { name: 'Music' }).fill('40');
    await game.expectAccessible('the title');
  });

  await test.step('a level has the art and the sounds, and the built-in tune for the one that is broken', async () => {
    await game.button('Play').click();
    await game.ready();
    for (const colour of Object.values(ART))
      await expect.poll(() => game.pixelsOf(colour)).toBeGreaterThan(200);
    await game.shoot();
    await expect(game.panel('Level won!')).toBeVisible();
    const heard = await heardOn(tab);
    expect(heard).toContain('111');
    expect(heard.filter((sound) => Number(sound) > 450 && Number(sound) <= 480)).toHaveLength(1);
    expect(heard.filter((sound) => sound === '360').length).toBeGreaterThanOrEqual(5);
  });

  await test.step('the episode’s music plays on into the next level, and is held in a hidden tab', async () => {
    await game.button('Next level').click();
    await game.ready();
    expect(await musicOn(tab)).toEqual(['loop 1000', 'stop', 'loop 2000']);
    for (const [hidden, state] of [
      [true, 'suspended'],
      [false, 'running'],
    ] as const) {
      await tab.evaluate((value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }, hidden);
      await expect.poll(() => tab.evaluate('device.state')).toBe(state);
    }
  });

  await tab.reload();
  await game.button('Pause').click();
  await expect(tab.getByRole('slider', { name: 'Music' })).toHaveValue('40');
  expect(requests.filter((url) => !/^(file|data):/.test(url))).toEqual([]);
  await tab.close();
});

test('the Look and Sound pages write each change as an undo step, and follow the disk @slow', async ({
  editor,
  launch,
  page,
  home,
}) => {
  const root = await putSiege(home);
  const written = () => jsonOf(join(root, 'artwork.json'));
  const choose = async (button: string, name: string, buffer: Buffer) => {
    const choosing = page.waitForEvent('filechooser');
    await editor.button(button).press('Enter');
    await (await choosing).setFiles({ name, mimeType: '', buffer });
  };
  put(join(root, 'artwork.json'), '{}');
  await launch(root);
  await page.evaluate(SPY_ON_AUDIO);
  await editor.command('artwork');

  await test.step('look', async () => {
    const panel = page.locator('.sample-panel');
    await editor.dialog.getByLabel('Pick the colour of the panels').fill('#20242c');
    await expect.poll(written).toEqual({ version: '1.1', colours: { panel: '#20242c' } });
    await expect(panel).toHaveCSS('background-color', 'rgb(32, 36, 44)');
    await choose('Font: choose a font', 'Slanted.woff2', testFont());
    await expect(panel).toHaveCSS('font-family', /^_fonts_/);
    await choose(
      'Launcher: choose an image',
      'gun.png',
      pngOf(16, 16, () => true),
    );
    await expect(editor.dialog.getByRole('textbox', { name: 'Rests % from top' })).toHaveValue('15');
    await expect(async () => {
      await page.locator('.rest-picker').click();
      expect(written().launcher).toEqual({
        image: 'artwork/gun.png',
        rest_x: expect.closeTo(0.5, 1),
        rest_y: expect.closeTo(0.5, 1),
      });
    }).toPass();
    await expectAccessible(page, 'the Look page', '[role=dialog]');
    for (let step = 0; step < 4; step++) await editor.press('Mod+Z');
    await expect.poll(written).toEqual({});
    await expect(panel).toHaveCSS('background-color', 'rgb(255, 249, 236)');
  });

  await test.step('sound', async () => {
    await editor.dialog.getByRole('tab', { name: 'Sound' }).click();
    await choose('Level won: choose a sound', 'bad.ogg', UNDECODABLE_OGG);
    await expect(editor.dialog).toContainText('bad.ogg cannot be decoded');
    await editor.button('Close').click();
    await choose('Level won: choose a sound', 'Hooray.wav', wavOf(0.222));
    await expect(editor.button('Level won: remove the sound')).toBeVisible();
    await editor.button('Level won: listen').click();
    await expect.poll(() => heardOn(page)).toEqual(['222']);
    await editor.dialog.getByRole('slider', { name: 'Volume of the music' }).press('ArrowLeft');
    await expect
      .poll(written)
      .toEqual({ version: '1.1', sounds: { win: 'sounds/hooray.wav' }, volume: { music: 0.45 } });

    put(join(root, 'sounds/hooray.wav'), UNDECODABLE_OGG);
    await expect(editor.dialog.getByRole('alert')).toContainText(
      'artwork.json: sounds.win: sounds/hooray.wav cannot be decoded',
    );
    await expectAccessible(page, 'the Sound page', '[role=dialog]');
    await editor.dialog.getByRole('button', { name: /^Music of “.*: listen/ }).click();
    await expect.poll(() => musicOn(page)).toEqual(['loop 2000']);
    await editor.button('Close').click();
    await expect.poll(() => musicOn(page)).toEqual(['loop 2000', 'stop']);
  });

  await test.step('Play pack has the music, until it closes', async () => {
    await editor.command('Play pack');
    await new GamePage(page).button('Play').click();
    await expect.poll(() => musicOn(page)).toHaveLength(3);
    await editor.button('Back to the editor').click();
    await expect.poll(async () => (await musicOn(page)).slice(2)).toEqual(['loop 2000', 'stop']);
  });
});
