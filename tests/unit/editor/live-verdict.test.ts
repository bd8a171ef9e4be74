import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import {
  liveVerdictOf,
  savesLiveWin,
  useLiveVerdicts,
} from '../../../src-renderer/editor/background/live-verdicts.ts';
import { edit, redo, undo } from '../../../src-renderer/editor/documents/edits.ts';
import { currentDocument, isUnsaved } from '../../../src-renderer/editor/documents/workspace.ts';
import { usePreferences } from '../../../src-renderer/editor/preferences.ts';
import { useEditor } from '../../../src-renderer/editor/tools/tool-state.ts';
import { applySuggestion, balanceOpenLevel } from '../../../src-renderer/features/balance/balance.ts';
import { shownReport } from '../../../src-renderer/features/balance/reports.ts';
import { saveLevel } from '../../../src-renderer/features/saving/saving.ts';
import { keepLiveWin } from '../../../src-renderer/features/winnable/keep-live-win.ts';
import { useTrails, watchVerdict } from '../../../src-renderer/features/winnable/live.ts';
import { useMeasurements } from '../../../src-renderer/features/winnable/measurements.ts';
import { verdictText } from '../../../src-renderer/features/winnable/VerdictBadges.tsx';
import { verifyLevel } from '../../../src-shared/analysis/gate.ts';
import { proofFreshness } from '../../../src-shared/analysis/proof.ts';
import { storedFigures } from '../../../src-shared/analysis/stored-figures.ts';
import type { Pig } from '../../../src-shared/model/scene.ts';
import { ground, levelOf, pig, sling, withScene } from '../../support/levels.ts';
import { provedHut, provedWith } from '../../support/proved.ts';
import { shotAt, work } from '../../support/runs.ts';
import { bytes, now, open, stepsDone } from './workbench.ts';

const { write, ask, jobs } = vi.hoisted(() => ({
  write: vi.fn(async (..._args: unknown[]) => 'saved'),
  ask: vi.fn(),
  jobs: [] as string[],
}));
vi.mock('../../../src-renderer/ui/dialogs.tsx', async (real) => ({ ...(await real()), ask }));
vi.mock('../../../src-renderer/editor/host/api.ts', () => ({
  api: { measurements: async () => [], keepMeasurement: async () => null, saveLevel: write },
}));
vi.mock('../../../src-renderer/editor/workers/pool.ts', async () => {
  const { JobPool } = await import('../../../src-shared/analysis/pool.ts');
  const { runJob } = await import('../../../src-shared/analysis/jobs/index.ts');
  // Like a worker, it lets timers run between jobs.
  const runner: typeof runJob = (name, input) =>
    new Promise(setImmediate).then(() => (jobs.push(name), runJob(name, input)));
  return { pool: new JobPool([runner]) };
});

const field = levelOf([ground(), sling(['red']), pig('pig', [900, 980])]);
const hit = [shotAt(field, [900, 980])];
const [bots, designers] = [await provedWith(field, hit), await provedWith(field, hit, 'designer')];

const movePig = (x: number) => edit('Move', ({ scene }) => void ((scene.objects[2] as Pig).position[0] = x));
const complete = () => vi.waitUntil(() => liveVerdictOf(now())?.complete, { timeout: 60_000, interval: 5 });
const pause = () => new Promise((resolve) => setTimeout(resolve, 150));
const written = () => write.mock.lastCall![2] as typeof field.scene;

let stop = () => {};

beforeEach(() => {
  useLiveVerdicts.setState(new Map(), true);
  useMeasurements.setState({ known: new Map() });
  usePreferences.setState({ liveVerdict: true });
  open(bots);
  stop = watchVerdict();
});

afterEach(() => stop());

describe('the live verdict', () => {
  test('adds no undo step, leaves a clean level clean, and is not saved with one', async () => {
    open(field);
    await complete();
    expect([liveVerdictOf(now())!.result, stepsDone(), isUnsaved(currentDocument()!)]).toEqual([
      'won',
      [],
      false,
    ]);
    movePig(950);
    undo();
    await saveLevel('a.scene');
    expect(written()).toEqual(field.scene);
    keepLiveWin();
    expect([stepsDone(), proofFreshness(now())]).toEqual([['Keep proof'], 'current']);
  });

  test('is saved with an edited level, figures and all, and goes with that edit on undo', async () => {
    const original = bytes();
    await complete();
    movePig(60);
    await complete();
    expect([proofFreshness(now()), savesLiveWin('a.scene')]).toEqual(['stale', true]);
    const { latest, before } = useTrails.getState()[currentDocument()!.key]!;
    await saveLevel('a.scene');
    const saved = withScene(field, written());
    expect([(await verifyLevel(saved, work)).failures, storedFigures(saved)]).toEqual([[], latest.figures]);
    expect([before?.fingerprint, stepsDone(), isUnsaved(currentDocument()!)]).toEqual([
      bots.scene.proof!.fingerprint,
      ['Move'],
      false,
    ]);
    undo();
    expect(bytes()).toBe(original);
    redo();
    expect(isUnsaved(currentDocument()!)).toBe(false);
  });

  test('a save right after the edit waits for the proof, and the next one adds the figures', async () => {
    movePig(904);
    await saveLevel('a.scene');
    expect([proofFreshness(withScene(field, written())), written().proof!.figures]).toEqual([
      'current',
      undefined,
    ]);
    await complete();
    expect(isUnsaved(currentDocument()!)).toBe(false);
    await saveLevel('a.scene');
    expect(storedFigures(withScene(field, written()))).toBeDefined();
  });

  test("renews a designer's proof that still wins, and never replaces one that does not", async () => {
    open(designers);
    movePig(904);
    await saveLevel('a.scene');
    expect([proofFreshness(now()), written().proof]).toMatchObject([
      'current',
      { by: 'designer', shots: hit },
    ]);
    const own = written().proof;
    movePig(60);
    await complete();
    await saveLevel('a.scene');
    expect([liveVerdictOf(now())!.result, written().proof]).toEqual(['won', own]);
  });

  test('of an edit that has been overtaken is dropped', async () => {
    movePig(60);
    const overtaken = now();
    await vi.waitUntil(() => liveVerdictOf(overtaken), { timeout: 60_000, interval: 1 });
    movePig(1000);
    await complete();
    expect(liveVerdictOf(overtaken)!.complete).toBe(false);
  });

  test('starts no job during a drag, or while it is switched off', async () => {
    movePig(60);
    await vi.waitUntil(() => liveVerdictOf(now()), { timeout: 60_000, interval: 1 });
    for (const [halt, resume] of [
      [() => useEditor.setState({ gesturing: true }), () => useEditor.setState({ gesturing: false })],
      [
        () => usePreferences.setState({ liveVerdict: false }),
        () => usePreferences.setState({ liveVerdict: true }),
      ],
    ] as const) {
      halt();
      await pause();
      jobs.length = 0;
      await pause();
      expect(jobs).toEqual([]);
      resume();
    }
    await complete();
  });
});

test('the status says what changed, and when that is within the noise', () => {
  const hard = { forgiveness: 0.3, randomWinRate: 0, birdsUsed: 2, birds: 5 };
  const easier = { ...hard, forgiveness: 0.7, randomWinRate: 0.09 };
  expect([
    verdictText({ figures: hard, before: undefined, isPending: false }),
    verdictText({ figures: undefined, before: hard, isPending: true }),
    verdictText({ figures: easier, before: hard, isPending: false }),
    verdictText({ figures: { ...hard, forgiveness: 0.4 }, before: hard, isPending: false }),
  ]).toEqual([
    'Winnable · 7.9',
    'Winnable · 7.9 → …',
    'Winnable · 7.9 → 5.2',
    'Winnable · 7.9 → 7.6, within the noise',
  ]);
});

test(
  "a suggestion is one undo step, asks before it replaces a designer's proof, and is back after an undo",
  { tags: 'slow' },
  async () => {
    usePreferences.setState({ liveVerdict: false });
    open(await provedHut('designer'));
    const original = bytes();
    await balanceOpenLevel('no_cheap_win');
    const { balance } = shownReport()!;
    const suggestion = balance.result === 'suggested' ? balance.suggestions[0]! : expect.unreachable();
    ask.mockResolvedValueOnce(null).mockResolvedValueOnce('replace');
    await applySuggestion(suggestion);
    expect(bytes()).toBe(original);
    await applySuggestion(suggestion);
    expect([stepsDone().length, shownReport(), (await verifyLevel(now(), work)).failures]).toEqual([
      1,
      undefined,
      [],
    ]);
    undo();
    expect([bytes(), shownReport()?.balance]).toEqual([original, balance]);
    edit('Lock', ({ scene }) => void ((scene.objects.at(-1) as Pig).locked = true));
    expect(shownReport()).toBeUndefined();
  },
);
