import { beforeEach, describe, expect, test } from 'vitest';
import { select, undo } from '../../../src-renderer/editor/documents/edits.ts';
import { currentSelection } from '../../../src-renderer/editor/documents/workspace.ts';
import { usePlay } from '../../../src-renderer/editor/play-state.ts';
import { idsOf } from '../../../src-renderer/editor/selection/selection.ts';
import { deleteSelected } from '../../../src-renderer/features/arrange/object-edits.ts';
import { ungroupSelected } from '../../../src-renderer/features/arrange/ungroup.ts';
import { cutSelected, pasteFromClipboard } from '../../../src-renderer/features/clipboard/clipboard.ts';
import { keepPoses } from '../../../src-renderer/features/play/keep-poses.ts';
import { startPlay } from '../../../src-renderer/features/play/play.ts';
import { block, levelOf } from '../../support/levels.ts';
import { fakeClipboard } from './fake-clipboard.ts';
import { groupOf, lastNotice, now, open, stepsDone } from './workbench.ts';

const clipboard = fakeClipboard();

const box = (name: string, locked?: true) => block(name, [500, 500], [40, 40], 'wood', { name, locked });
const level = levelOf([
  box('loose'),
  box('anchor', true),
  ...groupOf('outer', [box('plank'), ...groupOf('inner', [box('post'), box('base', true)])]),
  ...groupOf('vault', [box('gold')], { name: 'Vault', locked: true }),
]);
const missing = () => idsOf(level.scene.objects).filter((id) => !idsOf(now().scene.objects).includes(id));

beforeEach(() => open(level));

describe.each([
  ['deleted', async () => deleteSelected()],
  ['cut', cutSelected],
])('what is locked is not %s', (word, remove) => {
  test.each([
    [['anchor'], `“anchor” is locked, so it was not ${word}. Unlock it in the object list.`],
    [['vault'], `“Vault” is locked, so it was not ${word}.`],
    [['gold'], `“gold” is in the locked group “Vault”, so it was not ${word}.`],
    [['anchor', 'vault'], `2 objects are locked, so they were not ${word}.`],
  ])('%j stays, with the reason', async (ids, reason) => {
    clipboard.text = 'as before';
    select(ids);
    await remove();
    expect([missing(), stepsDone(), currentSelection(), clipboard.text]).toEqual([[], [], ids, 'as before']);
    expect(lastNotice()).toContain(reason);
  });

  test('the rest goes, and the groups around a locked member stay', async () => {
    select(['loose', 'outer']);
    await remove();
    expect([missing(), currentSelection()]).toEqual([['loose', 'plank', 'post'], ['outer']]);
    expect(lastNotice()).toContain('“base” is locked');
    undo();
    expect(now().scene).toEqual(level.scene);
  });
});

test('pasting a cut gives no second copy of what stayed', async () => {
  select(['outer']);
  await cutSelected();
  await pasteFromClipboard('in_place');
  expect(idsOf(now().scene.objects).sort()).toEqual(idsOf(level.scene.objects).sort());
});

test('a locked group is not ungrouped', async () => {
  select(['outer', 'vault']);
  await ungroupSelected();
  expect([missing(), lastNotice()]).toEqual([['outer'], expect.stringContaining('“Vault” is locked')]);
});

test('keeping the poses of a run leaves a locked object that it destroyed', async () => {
  // With no ground, both fall out of the world.
  open(levelOf([box('loose'), { ...box('anchor', true), position: [900, 500] }]));
  await startPlay();
  for (let tick = 0; tick < 180; tick++) usePlay.getState().session!.run.step();
  keepPoses();
  expect(idsOf(now().scene.objects)).toEqual(['anchor']);
  expect(lastNotice()).toContain('“anchor” is locked');
});
