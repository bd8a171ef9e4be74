import { liveVerdict } from '../../src-shared/analysis/live-verdict.ts';
import type { JobPool } from '../../src-shared/analysis/pool.ts';
import type { solve } from '../../src-shared/analysis/solve.ts';
import { seededRandom } from '../../src-shared/math/random.ts';
import { objectsOfType, type Level } from '../../src-shared/model/scene.ts';
import { loadCampaign } from '../support/campaign.ts';
import type { EditorPage } from '../support/editor-page.ts';
import { putProject } from '../support/files.ts';
import { withEditor } from './browser.ts';
import { dragFrame, UNCAPPED_FRAMES } from './frames.ts';
import { importReleased, RELEASE, withBothPools } from './release.ts';
import { median, millisecondsFor, percentile, printTable, printVerdict } from './report.ts';
import { SMALL_EDITS } from './small-edits.ts';

/** Nothing was tuned on the edits of this seed. */
const SEED = 2027;

/** Every so many levels, the verdict is followed to its figures. */
const FOLLOWED_EVERY = 7;

const DRAGS = 7;

/** About a second of dragging. */
const LAPS = 4;

async function timeVerdict(level: Level, pool: JobPool, toTheEnd: boolean) {
  const started = performance.now();
  const times: number[] = [];
  let isWon = false;
  for await (const { result } of liveVerdict(level, {}, { pool })) {
    times.push(performance.now() - started);
    isWon = result === 'won';
    if (!toTheEnd) break;
  }
  return { isWon, first: times[0]!, last: times.at(-1)! };
}

async function measureEdits(levels: Level[]) {
  const old = await importReleased<{ solve: typeof solve }>('analysis/solve.ts');
  const [edits, random] = [Object.values(SMALL_EDITS), seededRandom(SEED)];
  const [first, figures, whole]: [number[], number[], number[]] = [[], [], []];
  let [won, wonBefore] = [0, 0];
  await withBothPools(async ({ released, today }) => {
    for (const [index, original] of levels.entries()) {
      const level = edits[index % edits.length]!(original, random);
      whole.push(
        await millisecondsFor(
          async () => (wonBefore += Number((await old.solve(level, { pool: released })).result === 'won')),
        ),
      );
      const isFollowed = index % FOLLOWED_EVERY === 0;
      const timed = await timeVerdict(level, today, isFollowed);
      first.push(timed.first);
      won += Number(timed.isWon);
      if (isFollowed) figures.push(timed.last);
    }
  });
  const row = (name: string, times: number[], wins = '') => [
    name,
    times.length,
    wins,
    ...[median(times), percentile(times, 0.9)].map((time) => (time / 1000).toFixed(2)),
  ];
  printTable('The campaign, with one small edit in each level: seconds, with warm workers', [
    ['', 'Edits', 'Won', 'Median', '90th percentile'],
    row('From the edit to the verdict', first, `${won}`),
    row('From the edit to the figures', figures),
    row(`Test Winnable at ${RELEASE}`, whole, `${wonBefore}`),
  ]);
  const lead = median(whole) / median(first);
  printVerdict(`a median 8× less than Test Winnable at ${RELEASE} (${lead.toFixed(1)}×)`, lead >= 8);
}

/** Milliseconds from a key's press to "Winnable" in the status bar. */
async function nudge(editor: EditorPage): Promise<number> {
  await editor.page
    .evaluate(`window.verdictTime = new Promise((done) => addEventListener('keydown', ({ timeStamp }) => {
    const status = document.querySelector('[aria-label="Level status"]');
    let hasGone = false;
    setTimeout(() => done(Infinity), 10000);
    new MutationObserver((_, observer) => {
      const says = status.textContent.includes('Winnable');
      if (says && hasGone) done(performance.now() - timeStamp, observer.disconnect());
      hasGone ||= !says;
    }).observe(status, { childList: true, subtree: true, characterData: true });
  }, { capture: true, once: true })), null`);
  await editor.stage.press('ArrowRight');
  return editor.page.evaluate<number>('window.verdictTime');
}

/** Each drag begins half a second after an edit, while the figures of that edit are being measured. */
function measureInEditor(level: Level) {
  const { position } = objectsOfType(level.scene, 'pig')[0]!;
  const task = async (editor: EditorPage) => {
    // Snapping would put it back after each drag, where its verdict is remembered.
    await editor.button('Snap').click();
    await editor.click(position);
    await editor.page.waitForTimeout(6000);
    const [frames, verdicts]: [number[][], number[]] = [[[], []], []];
    for (let round = 0; round < 2 * DRAGS; round++) {
      const isOn = round % 2 === 0;
      if (isOn) verdicts.push(await nudge(editor));
      else await editor.stage.press('ArrowRight');
      await editor.page.waitForTimeout(500);
      frames[round % 2]!.push(await dragFrame(editor.page, await editor.onScreen(position), 'left', LAPS));
      await editor.command('live verdict');
      if (!isOn) await editor.status.getByText('Winnable').waitFor();
      await editor.page.waitForTimeout(500);
    }
    return { on: median(frames[0]!), off: median(frames[1]!), verdict: median(verdicts) };
  };
  return withEditor(task, putProject({ level }), undefined, UNCAPPED_FRAMES);
}

export async function run() {
  const levels = (await loadCampaign()).flatMap((episode) => episode.levels);
  await measureEdits(levels);
  const level = levels[Math.floor(levels.length / 2) - 1]!;
  const { on, off, verdict } = await measureInEditor(level);
  printTable(`“${level.scene.name}” in the editor, in milliseconds (median of ${DRAGS})`, [
    ['From a nudge to “Winnable”', 'A frame of a drag', 'With the verdict off'],
    [verdict.toFixed(0), on.toFixed(1), off.toFixed(1)],
  ]);
  printVerdict('dragging no slower with it on, within a tenth', on <= 1.1 * off);
}
