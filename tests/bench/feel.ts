import { join } from 'node:path';
import { loadLevelFile } from '../../src-main/project/resources.ts';
import { loadPhysics } from '../../src-shared/sim/run.ts';
import { mean } from '../../src-shared/math/scalar.ts';
import type { EditorPage } from '../support/editor-page.ts';
import { putProject, ROOT } from '../support/files.ts';
import { withScene } from '../support/levels.ts';
import { simulate } from '../support/runs.ts';
import { STEADY_FRAMES } from '../support/steady-frames.ts';
import { withEditor } from './browser.ts';
import { idle, UNCAPPED_FRAMES } from './frames.ts';
import { median, printTable, printVerdict } from './report.ts';

const ROUNDS = 9;
const TARGET = 1.25;

/** From before the first blast until the smoke of the last has gone. */
const FRAMES = 100;

/** The sample's row of five crates, the first of which is thrown against its hut as the run starts. */
async function chain() {
  const level = await loadLevelFile(join(ROOT, 'content/samples/feel-and-forces/levels/powder-row.scene'));
  return withScene(level, {
    rules: [
      { when: { on: 'start' }, then: [{ do: 'push', object: 'tnt_1', velocity: [1500, 0] }], repeat: 'once' },
    ],
  });
}

/** Milliseconds from each frame's start to the next one's, painting and compositing included. */
async function frameTimes(editor: EditorPage, intensity: number): Promise<number[]> {
  const { page } = editor;
  await editor.stage.focus();
  await editor.press('Shift+J');
  await page.getByRole('slider', { name: 'Intensity' }).fill(String(intensity));
  await editor.stage.focus();
  await editor.press('Shift+J');
  await idle(page);
  // All in the page, because frames that follow without a pause keep the driver out.
  return page.evaluate<number[]>(`(async () => {
    const button = () => document.querySelector('.play-button');
    const frame = () => new Promise((done) => requestAnimationFrame(done));
    window.framesLeft = 0;
    button().click();
    while (!button().textContent.includes('STOP')) await new Promise((done) => setTimeout(done));
    for (let still = 0; still < 5; still++) await frame();
    window.framesLeft = Infinity;
    const starts = [performance.now()];
    while (starts.length <= ${FRAMES}) starts.push((await frame(), performance.now()));
    button().click();
    return starts.slice(1).map((start, index) => start - starts[index]);
  })()`);
}

const slow = (times: number[]) => times.toSorted((a, b) => a - b)[Math.floor(times.length * 0.95)]!;

export async function run() {
  await loadPhysics();
  const level = await chain();
  const blasts = simulate(level, 1).idsOf('exploded').length;
  if (blasts !== 5) throw new Error(`The chain has ${blasts} blasts in its first second, not 5.`);

  const rounds = await withEditor(
    async (editor) => {
      const pairs: { off: number[]; on: number[] }[] = [];
      for (let round = 0; round <= ROUNDS; round++)
        pairs.push({ off: await frameTimes(editor, 0), on: await frameTimes(editor, 1) });
      // The first round warms the compiler up.
      return pairs.slice(1);
    },
    putProject({ chain: level }),
    STEADY_FRAMES,
    UNCAPPED_FRAMES,
  );
  const ratio = (measure: typeof mean) => median(rounds.map(({ off, on }) => measure(on) / measure(off)));
  const row = (name: string, measure: typeof mean) => [
    name,
    ...(['off', 'on'] as const).map((side) => median(rounds.map((round) => measure(round[side]))).toFixed(2)),
    `${ratio(measure).toFixed(2)}×`,
  ];
  printTable(`A chain of five TNT crates: ${FRAMES} frames, median of ${ROUNDS} rounds`, [
    ['Frame, ms', 'Feel off', 'Feel on', 'Ratio'],
    row('Mean', mean),
    row('95th percentile', slow),
  ]);
  printVerdict(`a mean frame at most ${TARGET}× that with feel off`, ratio(mean) <= TARGET);
}
