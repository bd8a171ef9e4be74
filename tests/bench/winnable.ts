import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { bundledFolder } from '../../src-main/project/bundled-files.ts';
import { loadLevelFile } from '../../src-main/project/resources.ts';
import type { Level } from '../../src-shared/model/scene.ts';
import { topple } from '../support/cli.ts';
import { fixture, putProject } from '../support/files.ts';
import { withScene } from '../support/levels.ts';
import { withEditor } from './browser.ts';
import { median, millisecondsFor, printTable, printVerdict } from './report.ts';

const ROUNDS = 3;

/** Milliseconds from the opening of the editor to the press. */
const PAUSE = 3000;

/** From the first click after the editor opened to the answer. */
function inEditor(project: string): Promise<number> {
  return withEditor(async (editor) => {
    await editor.page.waitForTimeout(PAUSE);
    return millisecondsFor(async () => {
      await editor.button('Test Winnable').click();
      await editor.page.waitForFunction(
        () => document.querySelector('.card[aria-label=Winnable]') !== null,
        undefined,
        { polling: 20 },
      );
    });
  }, project);
}

export async function run() {
  const folder = join(bundledFolder('first-steps'), 'levels');
  const files = [
    ...readdirSync(folder).map((name) => join(folder, name)),
    fixture('samples/first-tower.scene'),
  ];
  const rows = [];
  for (const file of files) {
    const level: Level = withScene(await loadLevelFile(file), { proof: undefined, stars: undefined });
    const project = putProject({ level });
    const times: number[][] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      times[0]!.push((await inEditor(project)) / 1000);
      times[1]!.push(
        (await millisecondsFor(() => topple(['solve', join(project, 'levels/level.scene')]))) / 1000,
      );
    }
    rows.push({ name: level.scene.name, seconds: times.map(median) });
  }

  printTable(`Test Winnable with no earlier proof, stars included, in seconds (median of ${ROUNDS})`, [
    ['Level', 'Editor', 'Baseline: topple solve'],
    ...rows.map(({ name, seconds }) => [name, ...seconds.map((time) => time.toFixed(2))]),
  ]);
  printVerdict(
    'about 2 s in the editor (2.5 s at most)',
    rows.every(({ seconds }) => seconds[0]! <= 2.5),
  );
}
