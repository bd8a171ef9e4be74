import { beforeEach, describe, expect, test, vi } from 'vitest';
import { PlaySession } from '../../../src-renderer/drawing/runs/session.ts';
import { findingOn, useAnalysis } from '../../../src-renderer/editor/background/task.ts';
import { edit, undo } from '../../../src-renderer/editor/documents/edits.ts';
import {
  addDocument,
  currentDocument,
  currentProject,
  isUnsaved,
  unsavedDocuments,
  updateDocument,
  useWorkspace,
} from '../../../src-renderer/editor/documents/workspace.ts';
import { filesWithProofs } from '../../../src-renderer/features/game-settings/current-proofs.ts';
import { checkAll, useCheckAll } from '../../../src-renderer/features/pack/check-all.tsx';
import { keepShotsMapped, stopMapping, useShotMap } from '../../../src-renderer/features/insight/shot-map.ts';
import {
  measurementOf,
  measureOpenLevel,
  useMeasurements,
} from '../../../src-renderer/features/winnable/measurements.ts';
import { keepFirstWin, testWinnable } from '../../../src-renderer/features/winnable/winnable.ts';
import { fingerprintOf } from '../../../src-shared/analysis/fingerprint.ts';
import { probeShot } from '../../../src-shared/analysis/jobs/probe.ts';
import type { Solution } from '../../../src-shared/analysis/solve.ts';
import type { LevelSummary, ProjectView } from '../../../src-shared/api/project-view.ts';
import type { Level, Pig, Proof } from '../../../src-shared/model/scene.ts';
import { ground, levelOf, pig, sling, withScene } from '../../support/levels.ts';
import { play, shot, shotAt } from '../../support/runs.ts';
import { lastNotice, now, open, stepsDone } from './workbench.ts';

// The bot and the measuring are stood in for, so that a test decides when each answer arrives.
const { solve, measure, ask } = vi.hoisted(() => ({ solve: vi.fn(), measure: vi.fn(), ask: vi.fn() }));
vi.mock('../../../src-shared/analysis/solve.ts', async (real) => ({ ...(await real()), solve }));
vi.mock('../../../src-shared/analysis/difficulty.ts', async (real) => ({ ...(await real()), measure }));
vi.mock('../../../src-renderer/ui/dialogs.tsx', async (real) => ({ ...(await real()), ask }));
vi.mock('../../../src-renderer/editor/host/api.ts', () => ({
  api: { measurements: async () => [], keepMeasurement: async () => null },
}));
vi.mock('../../../src-renderer/editor/workers/background.ts', async (real) => ({
  ...(await real()),
  reviewLevel: async () => {},
}));
vi.mock('../../../src-renderer/editor/workers/pool.ts', async () => ({
  pool: (await import('../../support/runs.ts')).work.pool,
}));

const LEVEL = levelOf([ground(), sling(['red']), pig('pig', [1400, 980])]);
const FIGURES = { forgiveness: 1, randomWinRate: 0.5, birdsUsed: 1, birds: 1 };

function winOf(level: Level): Solution {
  const proof: Proof = {
    by: 'bot',
    shots: [shot(10, 1)],
    score: 5000,
    hash: '',
    fingerprint: fingerprintOf(level),
  };
  return { result: 'won', proof, goals: [], stars: [1, 2, 3], forgiveness: 1, shotsTried: 1 };
}

const movePig = () => edit('Move', ({ scene }) => void ((scene.objects[2] as Pig).position[0] += 100));

/** An answer that is overtaken by an edit on its way. */
function late<Answer>(answer: (level: Level) => Answer) {
  return async (level: Level) => {
    movePig();
    return answer(level);
  };
}

function openListed(level: Level) {
  open(level);
  const summary = {
    file: 'a.scene',
    name: 'Test',
    draft: false,
    proof: 'none' as const,
    error: null,
    revision: '',
    missingAssets: [],
    objectCount: 3,
    isGame: true,
  };
  useWorkspace.setState(({ project }) => ({
    project: { ...project!, episodes: [{ name: '', levels: [summary] }] },
  }));
}

beforeEach(() => {
  solve.mockReset().mockImplementation(async (level: Level) => winOf(level));
  measure.mockReset().mockResolvedValue(FIGURES);
  useMeasurements.setState({ known: new Map() });
  useWorkspace.setState({ documents: [] });
  openListed(LEVEL);
});

describe('a result that arrives after the level was edited is not applied', () => {
  test('a win', async () => {
    solve.mockImplementationOnce(late(winOf));
    await testWinnable();
    expect([now().scene.proof, useAnalysis.getState()]).toEqual([undefined, { task: null, finding: null }]);
    expect(lastNotice()).toBe('Test Winnable stopped, because the level changed.');
    await testWinnable();
    expect(now().scene.proof?.fingerprint).toBe(fingerprintOf(now()));
  });

  test('a measurement', async () => {
    await testWinnable();
    await vi.waitFor(() => expect(useMeasurements.getState().measuring).toBeNull());
    useMeasurements.setState({ known: new Map() });
    measure.mockImplementationOnce(late(() => FIGURES));
    await measureOpenLevel();
    expect(measurementOf(now())).toBeUndefined();
    undo();
    expect(measurementOf(now())).toEqual(FIGURES);
  });

  test('a win of Check all', async () => {
    solve.mockImplementationOnce(late(winOf));
    await checkAll();
    expect(now().scene.proof).toBeUndefined();
    expect(useCheckAll.getState().tally?.skipped).toEqual(['Test: It changed while it was being checked.']);
  });

  test('the shots of a map', async () => {
    const stop = keepShotsMapped();
    const edited = new Promise<void>((resolve) => {
      const unsubscribe = useShotMap.subscribe(({ probes }) => {
        if (probes.length === 0) return;
        unsubscribe();
        movePig();
        resolve();
      });
    });
    await edited;
    // The shots that were under way come in meanwhile.
    await new Promise((resolve) => setImmediate(resolve));
    stop();
    expect(useShotMap.getState().probes).toEqual([]);
  });
});

test('the first win is shown while the search goes on, and can be kept at once', async () => {
  const first = {
    shots: [shot(12, 1)],
    outcome: 'won',
    score: 5000,
    pigsLeft: 0,
    goalsLeft: 0,
    goals: [],
    failedGoal: null,
    hash: 'h',
  };
  solve.mockImplementationOnce(async (_level, _work, _budget, onFirstWin) => {
    onFirstWin(first);
    await keepFirstWin(useAnalysis.getState().task!.firstWin!);
    return winOf(levelOf([]));
  });
  await testWinnable();
  expect(solve.mock.calls[1]![0].scene.proof).toMatchObject({ by: 'bot', shots: first.shots });
  expect(now().scene.proof?.fingerprint).toBe(fingerprintOf(LEVEL));
});

const changeProject = (changes: Partial<ProjectView>) =>
  useWorkspace.setState({ project: { ...currentProject(), ...changes } });

/** Lists a level for each argument, as the first level with those changes. */
function list(...changes: Partial<LevelSummary>[]) {
  const first = currentProject().episodes[0]!.levels[0]!;
  changeProject({ episodes: [{ name: '', levels: changes.map((change) => ({ ...first, ...change })) }] });
}

const openSecond = () =>
  addDocument('b.scene', { scene: LEVEL.scene, assets: {}, revision: '', warnings: [] });
const retune = () => changeProject({ tuning: { launch: { speed: 900 } } });

test('a finding goes when the tuning changes', async () => {
  await testWinnable();
  expect(findingOn(now())?.kind).toBe('won');
  retune();
  expect(findingOn(now())).toBeNull();
});

test('Stop mapping outlasts a change of level, and ends with its project', () => {
  stopMapping();
  open(LEVEL, 'b.scene');
  expect(useShotMap.getState().stopped).toBe(true);
  open(LEVEL, 'b.scene', '/another');
  expect(useShotMap.getState().stopped).toBe(false);
});

test('the proofs that new tuning would make stale are counted as they are in the editor', async () => {
  list({}, { file: 'b.scene', proof: 'current' });
  await testWinnable();
  expect(filesWithProofs(currentProject(), 'current')).toHaveLength(2);
  list({ proof: 'current' });
  movePig();
  expect(filesWithProofs(currentProject(), 'current')).toHaveLength(0);
});

describe('Pack checked', () => {
  const tally = () => useCheckAll.getState().tally;
  const second = { file: 'b.scene', revision: '' };

  test.each([
    ['an edit', movePig],
    ['an undo of its proofs', undo],
    ['new tuning', retune],
    ['a changed prop', () => changeProject({ library: { ...currentProject().library } })],
    ['a new level', () => list({}, second, { file: 'c.scene' })],
    ['a level made a draft', () => list({}, { ...second, draft: true })],
    ['a change on disk to a level that is not open', () => list({}, { ...second, revision: 'new' })],
    ['another project', () => changeProject({ root: '/another' })],
  ])('goes after %s', async (_, change) => {
    list({}, second);
    await checkAll();
    expect(tally()?.proved).toEqual(['a.scene']);
    change();
    expect(tally()).toBeNull();
  });

  test('stays through saving, opening and reordering', async () => {
    list({}, second);
    await checkAll();
    updateDocument('a.scene', ({ scene }) => ({ saved: scene, revision: 'saved' }));
    openSecond();
    list(second, { revision: 'saved' });
    expect(tally()?.proved).toEqual(['a.scene']);
  });

  test('does not speak for a level that was edited while the next was checked', async () => {
    list({}, second);
    openSecond();
    solve.mockImplementationOnce(async (level: Level) => winOf(level)).mockImplementationOnce(late(winOf));
    await checkAll();
    expect(tally()).toMatchObject({
      proved: ['b.scene'],
      skipped: [expect.stringContaining('changed after it was checked')],
    });
  });
});

describe('Check all', () => {
  test('adds its proof to unsaved edits, and then has nothing to do', async () => {
    movePig();
    await checkAll();
    expect(stepsDone()).toEqual(['Move', 'Check all']);
    expect(isUnsaved(currentDocument()!)).toBe(true);
    await checkAll();
    expect(useCheckAll.getState().tally?.current).toEqual(['a.scene']);
    expect([solve.mock.calls.length, measure.mock.calls.length]).toEqual([1, 1]);
  });

  test('is one undo step, however many levels it proves', async () => {
    const { project } = useWorkspace.getState();
    const [first] = project!.episodes[0]!.levels;
    const levels = [first!, { ...first!, file: 'b.scene' }];
    useWorkspace.setState({ project: { ...project!, episodes: [{ name: 'One', levels }] } });
    addDocument('b.scene', { scene: LEVEL.scene, assets: {}, revision: '', warnings: [] });
    await checkAll();
    expect([stepsDone(), unsavedDocuments().length]).toEqual([['Check all'], 2]);
    undo();
    expect([unsavedDocuments(), lastNotice()]).toEqual([[], 'Undone: Check all in 2 levels.']);
  });

  test('does not repeat a search that failed, until the level changes', async () => {
    solve.mockResolvedValue({ result: 'not_found' });
    await checkAll();
    await checkAll();
    expect([useCheckAll.getState().tally?.noWin, solve.mock.calls.length]).toEqual([['a.scene'], 1]);
    movePig();
    await checkAll();
    expect(solve).toHaveBeenCalledTimes(2);
  });

  test("replaces a designer's proof only when told to", async () => {
    const own: Proof = { by: 'designer', shots: [shot(80, 0.2)], score: 1, hash: '', fingerprint: 'old' };
    openListed(withScene(LEVEL, { proof: own }));
    ask.mockResolvedValueOnce(null).mockResolvedValueOnce('replace');
    await checkAll();
    expect([now().scene.proof, useCheckAll.getState().tally?.ownProof]).toEqual([own, ['a.scene']]);
    await checkAll();
    expect(now().scene.proof?.by).toBe('bot');
  });

  test('stops on Cancel, and keeps nothing of the level that it was on', async () => {
    measure.mockImplementationOnce(async () => {
      useAnalysis.getState().task!.cancel();
      return FIGURES;
    });
    await checkAll();
    expect([now().scene.proof, useCheckAll.getState().tally]).toEqual([undefined, null]);
    expect(useAnalysis.getState().task).toBeNull();
  });
});

test('a mapped shot played in a run that has moved on does what the map said, and replays', () => {
  const level = levelOf([ground(), sling(['matilda', 'red']), pig('pig', [1400, 980])]);
  const session = new PlaySession(level, [], () => null);
  const step = (ticks: number) => Array.from({ length: ticks }, () => session.stepOnce());
  step(20);
  const { blueprint } = session.run;
  const egg = probeShot({
    blueprint,
    from: session.run.snapshot(),
    aim: shotAt(level, [1400, 500]),
    taps: true,
  });
  session.launch(shot(80, 0.3));
  step(30);
  session.fire(egg.shot, 20);
  while (!session.recording.played) step(1);
  expect(session.result).toMatchObject({ outcome: 'won', score: egg.points + 10_000 });
  expect(play(level, session.run.shots).hash).toBe(session.result!.hash);
  session.run.free();
});
