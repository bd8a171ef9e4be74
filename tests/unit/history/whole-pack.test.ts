import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { useAnalysis } from '../../../src-renderer/editor/background/task.ts';
import { syncWithDisk } from '../../../src-renderer/editor/documents/external-changes.ts';
import { useHistory } from '../../../src-renderer/editor/documents/history.ts';
import {
  currentDocument,
  currentProject,
  levelsOf,
  unsavedDocuments,
  useWorkspace,
} from '../../../src-renderer/editor/documents/workspace.ts';
import { levelsIn } from '../../../src-renderer/features/find/find.ts';
import { previewOf, replaceAll, useReplaceReport } from '../../../src-renderer/features/find/replace.ts';
import { readPack } from '../../../src-renderer/features/health/pack-levels.ts';
import { deleteLevels } from '../../../src-renderer/features/levels/deleting.tsx';
import { moveLevels, setDrafts } from '../../../src-renderer/features/levels/levels.ts';
import { addPlaytest, usePlaytests } from '../../../src-renderer/features/playtests/playtests.ts';
import {
  BEFORE_RELOAD,
  compareWith,
  currentComparison,
  followLevel,
  revert,
  SAVED,
  useReview,
} from '../../../src-renderer/features/review/review.ts';
import { saveAll } from '../../../src-renderer/features/saving/saving.ts';
import { api } from '../../../src-renderer/editor/host/api.ts';
import { CAMPAIGN } from '../../support/campaign.ts';
import { toppleJson } from '../../support/cli.ts';
import { contentsOf, put, putProject, scratchFolder, textOf } from '../../support/files.ts';
import { git, hasGit } from '../../support/git.ts';
import { withScene } from '../../support/levels.ts';
import { scriptedLevel, scriptedPlaytest } from '../../support/playtests.ts';
import { provedHut } from '../../support/proved.ts';
import { shot, work } from '../../support/runs.ts';
import { A, B, C, hint, launch, outline, redo, undo } from './live-editor.ts';

vi.mock('../../../src-renderer/editor/workers/pool.ts', async () => ({
  pool: (await import('../../support/runs.ts')).work.pool,
}));

const { signal } = new AbortController();

async function replaceInPack(value: string, to: string) {
  await readPack(signal);
  const replacement = { by: 'material', value, to } as const;
  await replaceAll('Replace', previewOf(levelsIn('pack'), replacement), replacement);
}

describe('replace', () => {
  test('is one undo step, with the settling and the proofs', async () => {
    const root = await launch(putProject({ a: await provedHut(), b: await provedHut() }));
    const before = contentsOf(root);
    await replaceInPack('wood', 'ice');
    expect([useHistory.getState().past.length, useReplaceReport.getState().report]).toMatchObject([
      1,
      { objects: 6, proved: 2 },
    ]);
    await saveAll();
    const replaced = contentsOf(root);
    expect(toppleJson('verify', root).json.ok).toBe(true);
    await undo();
    await saveAll();
    expect([contentsOf(root), useReplaceReport.getState().report]).toEqual([before, null]);
    await redo();
    await saveAll();
    expect(contentsOf(root)).toEqual(replaced);
  });

  test('an undo in the middle stops the proving, and leaves nothing behind', async () => {
    await launch(putProject({ a: await provedHut(), b: await provedHut() }));
    const stop = useAnalysis.subscribe(({ task }) => {
      if (!task) return;
      stop();
      queueMicrotask(() => void undo());
    });
    await replaceInPack('wood', 'ice');
    expect([unsavedDocuments(), useAnalysis.getState().task]).toEqual([[], null]);
  });

  test(
    'ice with stone across the campaign, and one undo, give back every byte',
    { tags: 'slow', timeout: 300_000 },
    async () => {
      const root = join(scratchFolder(), 'campaign');
      cpSync(CAMPAIGN, root, { recursive: true });
      const before = contentsOf(await launch(root));
      // A few levels are proved again, since all of them would take minutes and are undone alike.
      let proved = 0;
      const stop = useWorkspace.subscribe(({ documents }, earlier) => {
        const { task } = useAnalysis.getState();
        if (task && documents !== earlier.documents && ++proved === 2) task.cancel();
      });
      await replaceInPack('ice', 'stone');
      stop();
      expect(proved).toBe(2);
      await saveAll();
      expect(toppleJson('find', root, '--material', 'ice').json.levels).toEqual([]);
      await undo();
      await saveAll();
      expect(contentsOf(root)).toEqual(before);
    },
  );
});

test('several levels are moved, drafted and deleted, each time as one undo step', async () => {
  const before = contentsOf(await launch());
  await moveLevels([C, A], 0);
  expect(outline()).toEqual(['One: b c a', 'Two: ']);
  await setDrafts([A, B], true);
  expect(levelsOf(currentProject()).map(({ draft }) => draft)).toEqual([true, false, true]);
  await deleteLevels([B, C]);
  expect(outline()).toEqual(['One: a', 'Two: ']);
  await undo();
  expect(outline()).toEqual(['One: b c a', 'Two: ']);
  await undo(2);
  expect(contentsOf(currentProject().root)).toEqual(before);
});

describe('review', () => {
  const keys = () => currentComparison()!.differences.map((each) => ('key' in each ? each.key : each.id));

  test('an outside change is shown, and one part of it is reverted', async () => {
    const root = await launch();
    const stop = followLevel();
    put(
      join(root, A),
      textOf(join(root, A)).replace('[600, 980]', '[640, 980]').replace('[900, 980]', '[940, 980]'),
    );
    await syncWithDisk();
    stop();
    expect([useReview.getState().baseline, keys()]).toEqual([BEFORE_RELOAD, ['stool', 'lost']]);
    revert(currentComparison()!.differences[0]!);
    expect(keys()).toEqual(['lost']);
    await compareWith(SAVED);
    expect(keys()).toEqual(['stool']);
  });

  test.skipIf(!hasGit)('a commit is found through a rename, in a project inside a repository', async () => {
    const repository = scratchFolder();
    const root = putProject({ 'é [a]': await provedHut() }, join(repository, 'game'));
    git(repository, 'init');
    const commit = (message: string) => [
      git(repository, 'add', '-A'),
      git(repository, 'commit', '-m', message),
    ];
    commit('First');
    await launch(root);
    const { project } = await api.renameLevel(root, currentDocument()!.file, 'Renamed');
    commit('Second');
    await launch(project.root);
    hint('New');
    await compareWith(SAVED);
    const { commits } = useReview.getState();
    expect(commits.map(({ subject }) => subject)).toEqual(['Second', 'First']);
    await compareWith(commits[1]!.id);
    expect(keys()).toEqual(['name', 'hint']);
    await expect(api.levelAtCommit(root, currentDocument()!.file, '--output=x')).rejects.toThrow(
      'no version',
    );
  });
});

test('a playtest counts once, gives way to a later one, and outlasts a launch', async () => {
  const level = withScene(await provedHut(), { id: 'level_a' });
  const root = await launch(putProject({ a: level }));
  await readPack(signal);
  const [early, late] = [1, 2].map((count) => {
    const games = Array.from({ length: count }, () => [shot(170, 1)]);
    return new File(
      [JSON.stringify(scriptedPlaytest('Test pack', 'One', [scriptedLevel(level, games)]))],
      'a.playtest',
    );
  });
  const results = [];
  for (const file of [early!, early!, late!, early!, new File(['{}'], 'b.playtest')])
    results.push(await addPlaytest(root, file, work));
  expect(results.map(({ result }) => result)).toEqual([
    'added',
    'repeated',
    'updated',
    'repeated',
    'refused',
  ]);
  await launch(root);
  expect(await api.playtests(root)).toEqual(usePlaytests.getState().kept);
  expect(usePlaytests.getState().kept).toMatchObject([{ playtest: { revision: 2 } }]);
});
