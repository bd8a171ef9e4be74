import { cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { TEASPOON_BRIGADE } from '../support/campaign.ts';
import { topple } from '../support/cli.ts';
import { jsonOf, put, putProject, ROOT, scratchFolder } from '../support/files.ts';
import { GamePage, sittingPig } from '../support/game-page.ts';
import { installInGame, mustSucceed, npmPack } from '../support/packaging.ts';
import { serveFolder } from '../support/static-server.ts';
import { expect, test } from './fixtures.ts';

test('the Phaser example, installed from the tarball, wins with the proof’s hash and takes a drag @slow', async ({
  page,
  complaints,
}) => {
  test.setTimeout(240_000);
  const { game, installed } = installInGame(npmPack().tarball, '--prefer-offline');
  symlinkSync(join(ROOT, 'node_modules/phaser'), join(game, 'node_modules/phaser'));
  cpSync(join(installed, 'examples/phaser'), game, { recursive: true });
  const sample = join(installed, 'content/samples/first-steps');
  mustSucceed(game, join(game, 'node_modules/.bin/topple'), 'export', sample, '--out', 'pack', '--sprites');
  const { name, size, proof } = jsonOf(join(game, 'pack/level-001.json'));
  const { address, close } = await serveFolder(game);
  const status = page.locator('output');
  try {
    await page.goto(`${address}/index.html`);
    await expect(status).toContainText(name, { timeout: 30_000 });
    await page.keyboard.press('p');
    await expect(status).toContainText(`won, hash ${proof.hash}`, { timeout: 60_000 });

    await page.keyboard.press('r');
    await expect(status).toContainText('Drag to shoot');
    const box = (await page.locator('canvas').boundingBox())!;
    const [{ angle, power }] = proof.shots;
    const [x, y, pull] = [box.x + box.width / 2, box.y + box.height / 2, (150 * power * box.width) / size[0]];
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(
      x - pull * Math.cos((angle * Math.PI) / 180),
      y + pull * Math.sin((angle * Math.PI) / 180),
    );
    await page.mouse.up();
    await expect(status).toContainText(/destroy [1-9]/, { timeout: 60_000 });
    // The software that stands in for a graphics card remarks on its own speed.
    complaints.splice(0, Infinity, ...complaints.filter((text) => !text.includes('GL Driver Message')));
  } finally {
    close();
  }
});

const PAGE = `<!doctype html><meta charset="utf-8"><input><div id="game" style="width: 900px; height: 500px"></div><ol></ol>
  <script type="module">
    import { mountPlayer } from './player/index.js';
    const element = document.querySelector('#game');
    for (const type of ['topple-win', 'topple-loss'])
      document.addEventListener(type, ({ detail }) => document.querySelector('ol').append(\`\${type} \${detail.name} \${detail.stars > 0};\`));
    window.mount = (pack) => mountPlayer(element, (file) => fetch(\`\${pack}/\${file}\`));
  </script>`;

declare const mount: (pack: string) => Promise<{ unmount(): void }>;

test('the player mounts in an element, tells the page of a loss and a win, and shows a pack’s own art @slow', async ({
  page,
}) => {
  test.setTimeout(120_000);
  const site = scratchFolder();
  expect(
    topple(['export', putProject({ Sitter: sittingPig(['red']) }), '--out', join(site, 'one')]).status,
  ).toBe(0);
  expect(
    topple(['export', TEASPOON_BRIGADE, '--out', join(site, 'brigade'), '--images', 'shared']).status,
  ).toBe(0);
  cpSync(join(ROOT, 'out/embed'), join(site, 'player'), { recursive: true });
  put(join(site, 'index.html'), PAGE);
  const { address, close } = await serveFolder(site);
  const game = new GamePage(page);
  try {
    await page.goto(`${address}/index.html`);
    await expect(page.evaluate(() => mount('nothing'))).rejects.toThrow('it has no levels.json');
    await page.evaluate(() => mount('one').then(() => {}));
    await game.button(/^Play/).click();
    await game.shoot('left');
    await game.button('Try again').click();
    await game.shoot();
    await expect(page.locator('ol')).toHaveText('topple-loss Sitter false;topple-win Sitter true;', {
      timeout: 30_000,
    });

    const logo = page.waitForResponse(/brigade\/artwork\/image/);
    const player = await page.evaluateHandle(() => mount('brigade'));
    await logo;
    await expect(page.locator('#game > div')).toHaveCount(1);
    await expect(page.getByRole('heading', { name: 'Teaspoon Brigade' })).toBeVisible();
    await player.evaluate((mounted) => mounted.unmount());
    await expect(page.locator('#game > div')).toHaveCount(0);
  } finally {
    close();
  }
});
