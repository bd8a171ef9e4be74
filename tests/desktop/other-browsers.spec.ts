import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Vec } from '../../src-shared/math/vec.ts';
import { serveEditor, toppleJson } from '../support/cli.ts';
import { jsonOf, put, putProject } from '../support/files.ts';
import { sittingPig } from '../support/game-page.ts';
import { withProof } from '../support/proofs.ts';
import { expect, test } from './fixtures.ts';
import { OTHER_BROWSERS, startBrowser } from './other-browsers.ts';
import { isOnPath } from './display.ts';
import { WebDriverPage } from './webdriver-page.ts';

const STATUS = '[aria-label="Level status"]';

const TOWER: [name: string, position: Vec][] = [
  ['Post', [1541, 937]],
  ['Medium pig', [1610, 968]],
  ['Post', [1679, 943]],
  ['Plank', [1611, 868]],
  ['Box', [1610, 700]],
];

/** Replays a level's proof with the command line. */
function runInNode(level: string, home: string) {
  const shots = put(join(home, 'shots.json'), JSON.stringify(jsonOf(level).proof.shots));
  return toppleJson('run', level, '--shots', shots).json;
}

for (const browser of OTHER_BROWSERS) {
  const inBrowser = test.extend<{ tab: WebDriverPage }>({
    tab: async ({ display, env }, provide) => {
      test.skip(!isOnPath(browser.driverProgram), `This needs ${browser.name} and ${browser.driverProgram}.`);
      test.slow();
      const { driver, stop } = await startBrowser(browser, { ...env, ...display.env });
      const tab = new WebDriverPage(driver, display);
      await provide(tab);
      await tab.screenshot('end').finally(stop);
    },
  });

  inBrowser(
    `${browser.name}: a designer builds, settles, proves, saves and exports`,
    async ({ tab, home, display }) => {
      const host = await serveEditor(home);
      const file = join(home, '.topple/projects/first-steps/levels/my-tower.scene');
      try {
        await tab.open(host.address);
        await tab.expectText(STATUS, 'At rest');
        await tab.screenshot('opened');

        await test.step('build a tower with a block in mid-air', async () => {
          await tab.click('New level');
          await tab.find('input:focus');
          await display.type('My tower');
          await display.press('Return');
          await tab.expectText('h1', 'My tower');
          for (const [placed, [name, position]] of TOWER.entries()) {
            await tab.dragFromLibrary(name, position);
            // A new level has its ground and its slingshot.
            await tab.expectText('[aria-label=Objects] [role=status]', String(placed + 3));
          }
          await tab.expectText(STATUS, 'Not at rest');
          await tab.screenshot('built');
        });

        await test.step('Settle, Test Winnable, and watch the win', async () => {
          await tab.click('Settle');
          await tab.expectText(STATUS, 'At rest');
          await tab.click('Test Winnable');
          await tab.find('button', 'Watch the win');
          await tab.screenshot('winnable');
          await tab.click('Watch the win');
          await tab.find('[role=status]', 'Level won');
          await tab.screenshot('won');
          await tab.click('STOP');
        });

        await test.step('the saved proof gives the same hash in Node', async () => {
          await tab.click('Save');
          await expect.poll(() => jsonOf(file).proof).toBeTruthy();
          const { proof, objects } = jsonOf(file);
          expect(objects).toHaveLength(7);
          expect(runInNode(file, home)).toMatchObject({
            outcome: 'won',
            hash: proof.hash,
            score: proof.score,
          });
        });

        await test.step('export, and verify the pack', async () => {
          await tab.click('Export');
          await tab.find('[role=dialog]');
          await tab.screenshot('export');
          await tab.click('Export', '[role=dialog] button');
          await tab.expectText('[role=dialog]', 'Exported 4 levels');
          expect(toppleJson('verify', join(home, 'First steps export')).json.levels).toEqual(
            Array(4).fill(expect.objectContaining({ at_rest: true, proof: 'valid', warnings: [] })),
          );
        });
        expect(await tab.complaints()).toEqual([]);
      } finally {
        await host.stop();
      }
    },
  );

  inBrowser(
    `${browser.name}: an exported game plays from disk, to Node's hash`,
    async ({ tab, home, display }) => {
      const root = putProject({ level: await withProof(sittingPig()) });
      const game = join(home, 'game.html');
      expect(toppleJson('export', root, '--format', 'html', '--out', game).status).toBe(0);
      await tab.open(pathToFileURL(game).href);
      await tab.find('button', 'Play');
      await tab.screenshot('title');

      await test.step('win with the mouse', async () => {
        await tab.click('Play');
        await tab.find('[data-ready=true]');
        await tab.screenshot('level');
        await display.drag([700, 400], [200, 400]);
        await tab.expectText('[role=dialog]', 'Level won!');
        await tab.screenshot('won');
      });

      await test.step('replay the proof', async () => {
        await tab.click('Watch a solution');
        const hash = await (await tab.find('[data-hash]')).getAttribute('data-hash');
        expect(hash).toBe(runInNode(join(root, 'levels/level.scene'), home).hash);
        expect(await tab.complaints()).toEqual([]);
      });

      await test.step('a reload stays on the level, and Back leads to the title, which has the win', async () => {
        await tab.driver.navigate().refresh();
        await tab.find('[data-ready=true]');
        await tab.driver.executeScript('history.go(1 - history.state.trail.length)');
        await tab.expectText('nav', '1 of 1 done');
      });
    },
  );
}
