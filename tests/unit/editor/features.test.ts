import { expect, onTestFinished, test } from 'vitest';
import { FEATURES } from '../../../src-renderer/app/features.ts';
import type { CommandId } from '../../../src-renderer/editor/commands/command.ts';
import { commandIds, runCommand } from '../../../src-renderer/editor/commands/registry.ts';
import { addDocument, useWorkspace } from '../../../src-renderer/editor/documents/workspace.ts';
import { usePlay } from '../../../src-renderer/editor/play-state.ts';
import { startEditor } from '../../../src-renderer/editor/start.ts';
import { startPlay, stopPlay } from '../../../src-renderer/features/play/play.ts';
import { saveAll } from '../../../src-renderer/features/saving/saving.ts';
import { unsavedNames } from '../../../src-renderer/features/saving/unsaved.ts';
import type { ProjectView } from '../../../src-shared/api/project-view.ts';
import { ground, levelOf } from '../../support/levels.ts';

test('a feature adds commands and unsaved work without the core knowing it, and takes them away as it stops', async () => {
  const calls: string[] = [];
  const note = { kind: 'prop', file: 'note', name: 'A note', value: 1, base: 0, revision: null } as const;
  const stop = startEditor([
    {
      commands: { ring: { label: 'Ring', run: () => calls.push('rung') } },
      unsaved: {
        kinds: ['prop'],
        store: useWorkspace,
        items: () => [note],
        save: async () => calls.push('saved') > 0,
        restore: async () => {},
      },
      start: () => () => void calls.push('stopped'),
    },
  ]);
  runCommand('ring' as CommandId);
  expect(unsavedNames()).toEqual(['A note']);
  await saveAll();
  stop();
  expect([calls, unsavedNames(), commandIds()]).toEqual([['rung', 'saved', 'stopped'], [], []]);
});

test('an editor that has been stopped follows the open level no more', async () => {
  const { scene, assets } = levelOf([ground()]);
  const project = { root: '/project', episodes: [], library: assets, tuning: {} } as unknown as ProjectView;
  useWorkspace.setState({ project });
  for (const file of ['a', 'b']) addDocument(file, { scene, assets: {}, revision: '', warnings: [] });
  onTestFinished(() => useWorkspace.setState(useWorkspace.getInitialState()));
  onTestFinished(stopPlay);
  const modeAfterSwitching = async () => {
    useWorkspace.setState({ currentFile: 'a' });
    await startPlay();
    useWorkspace.setState({ currentFile: 'b' });
    return usePlay.getState().mode;
  };

  const stop = startEditor(FEATURES);
  expect(await modeAfterSwitching()).toBe('edit');
  stop();
  expect(await modeAfterSwitching()).toBe('play');
});
