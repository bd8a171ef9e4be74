import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { carryScene } from '../../../src-main/project/carry.ts';
import { surroundingsOf } from '../../../src-main/project/merge-surroundings.ts';
import { Resources } from '../../../src-main/project/resources.ts';
import { runTask } from '../../../src-renderer/editor/background/task.ts';
import { syncWithDisk } from '../../../src-renderer/editor/documents/external-changes.ts';
import { endStep } from '../../../src-renderer/editor/documents/history.ts';
import { castFaultOf } from '../../../src-renderer/editor/documents/level-cast.ts';
import { changeTuning, swapEntry, tuningStep } from '../../../src-renderer/editor/documents/tuning-steps.ts';
import { currentProject, documentFor } from '../../../src-renderer/editor/documents/workspace.ts';
import { api } from '../../../src-renderer/editor/host/api.ts';
import { editTuning, shownTuning } from '../../../src-renderer/features/cast/editing.ts';
import { bringCast, withCast } from '../../../src-renderer/features/clipboard/carried-cast.ts';
import { filesWithProofs } from '../../../src-renderer/features/game-settings/current-proofs.ts';
import { versionOf } from '../../../src-renderer/features/health/level-versions.ts';
import { missingByLevel, relink } from '../../../src-renderer/features/library/relink.tsx';
import { unsavedNames } from '../../../src-renderer/features/saving/unsaved.ts';
import { fingerprintOf } from '../../../src-shared/analysis/fingerprint.ts';
import type { Level, TuningOverrides } from '../../../src-shared/model/scene.ts';
import { changeTo } from '../../../src-shared/model/tuning-changes.ts';
import { contentsOf, jsonOf, put, putLevel, putProject, textOf } from '../../support/files.ts';
import { ASSETS, block, ground, levelOf, pig, sling, withScene } from '../../support/levels.ts';
import { lastNotice, stepsDone } from '../editor/workbench.ts';
import { answer } from './dialogs.ts';
import { A, B, C, hint, launch, redo, undo } from './live-editor.ts';

const TUNING: TuningOverrides = {
  materials: { bone: { like: 'wood', name: 'Bone', mass: 2 }, old_bone: { like: 'bone' } },
  pigs: { goblin: { like: 'small' } },
  birds: { rock: { like: 'terence' } },
};

const BONE = { group: 'materials', id: 'bone' } as const;

function proved(level: Level, fingerprint = fingerprintOf(level)): Level {
  return withScene(level, { proof: { by: 'bot', shots: [], score: 0, hash: '', fingerprint } });
}

const yard = (material: string) =>
  proved({
    ...levelOf([
      ground(),
      sling(['rock']),
      block('box', [900, 980], [40, 40], material),
      pig('pig', [1200, 980], 'goblin'),
    ]),
    tuning: TUNING,
  });

/** Levels a and b use bone, as do a prop, a structure and the artwork. Level c does not. */
async function launchWithBone() {
  const box = 'res://content/props/box.prop';
  const carrying = withScene(yard('bone'), { assets: { [box]: { ...ASSETS[box]!, material: 'bone' } } });
  const root = putProject({ a: yard('bone'), b: carrying, c: yard('stone') });
  put(join(root, 'tuning.json'), JSON.stringify(TUNING));
  put(join(root, 'artwork.json'), '{"materials": {"bone": "bone.png"}}');
  put(
    join(root, 'props/rib.prop'),
    '{"name": "Rib", "material": "bone", "shape": {"type": "box", "size": [9, 40]}}',
  );
  putLevel(join(root, 'structures/pile.scene'), levelOf([block('box', [0, 0], [40, 40], 'bone')]));
  return launch(root);
}

const filesNaming = (root: string, id: string) =>
  Object.keys(contentsOf(root))
    .filter((file) => textOf(join(root, file)).includes(`"${id}"`))
    .sort();

const currentProofs = () => filesWithProofs(currentProject(), 'current');

test('a new key mends every file in one undo step, keeps proofs current, and saves no other edit', async () => {
  const root = await launchWithBone();
  const [before, users] = [contentsOf(root), filesNaming(root, 'bone')];
  expect(users).toHaveLength(6);
  hint('Unsaved');
  await swapEntry(tuningStep('Rename'), { ...BONE, to: 'ivory' }, 'rename');
  const expectRenamed = () => {
    expect([filesNaming(root, 'bone'), filesNaming(root, 'ivory')]).toEqual([[], users]);
    expect([currentProofs(), castFaultOf(B), unsavedNames()]).toEqual([[A, B, C], null, ['a']]);
    expect([jsonOf(join(root, A)).hint, documentFor(A)!.scene.hint]).toEqual([undefined, 'Unsaved']);
  };
  expectRenamed();
  expect(stepsDone()).toEqual(['Change hint', 'Rename']);
  await undo();
  expect([contentsOf(root), currentProofs()]).toEqual([before, [A, B, C]]);
  await redo();
  expectRenamed();
});

test('targets and projectiles are replaced as they are deleted', async () => {
  const root = await launchWithBone();
  await swapEntry(tuningStep('Delete'), { group: 'pigs', id: 'goblin', to: 'large' }, 'delete');
  await swapEntry(tuningStep('Delete'), { group: 'birds', id: 'rock', to: 'bomb' }, 'delete');
  expect([filesNaming(root, 'goblin'), filesNaming(root, 'rock')]).toEqual([[], []]);
  expect(jsonOf(join(root, C)).objects).toMatchObject([{}, { birds: ['bomb'] }, {}, { size: 'large' }]);
});

test("a projectile's texts follow its key, and a deleted entry's image goes to what was showing it", async () => {
  const root = await launchWithBone();
  put(join(root, 'words.json'), '{"words": {"lesson.rock": "Heavy!"}}');
  await swapEntry(tuningStep('Rename'), { group: 'birds', id: 'rock', to: 'boulder' }, 'rename');
  expect(jsonOf(join(root, 'words.json')).words).toEqual({ 'lesson.boulder': 'Heavy!' });
  await swapEntry(tuningStep('Delete'), { ...BONE, to: 'ice' }, 'delete');
  expect(jsonOf(join(root, 'artwork.json')).materials).toEqual({ old_bone: 'bone.png' });
});

test('a key that is taken, or a file that cannot be written, changes nothing', async () => {
  const root = await launchWithBone();
  const before = contentsOf(root);
  await expect(swapEntry(tuningStep('Rename'), { ...BONE, to: 'ice' }, 'rename')).rejects.toThrow(
    'has the key "ice"',
  );
  chmodSync(join(root, 'tuning.json'), 0o444);
  await expect(swapEntry(tuningStep('Rename'), { ...BONE, to: 'ivory' }, 'rename')).rejects.toThrow(
    'read-only',
  );
  expect([contentsOf(root), stepsDone()]).toEqual([before, []]);
});

test('a drag shows at once, is one undo step, and leaves alone the levels that do not use the entry', async () => {
  await launchWithBone();
  const versions = [B, C].map((file) => versionOf(file));
  endStep();
  const written = [3, 4, 5].map((mass) => editTuning('Mass', [['materials', 'bone', 'mass'], mass]));
  expect(shownTuning().materials!['bone']!.mass).toBe(5);
  await Promise.all(written);
  expect([stepsDone(), currentProofs()]).toEqual([['Mass'], [C]]);
  expect([B, C].map((file, index) => versionOf(file) === versions[index])).toEqual([false, true]);
  await undo();
  expect([shownTuning().materials!['bone']!.mass, currentProofs()]).toEqual([2, [A, B, C]]);
});

test('a proof of Topple 0.1 stays current when a material that its level does not use is retuned', async () => {
  const tuning = { materials: { stone: { mass: 7 } } };
  const wooden = levelOf([
    ground(),
    sling(['red']),
    block('box', [900, 980], [40, 40]),
    pig('pig', [1200, 980]),
  ]);
  // Commit ebf9c87 gives this for the level with that tuning.
  const level = proved(wooden, '7a7199c462c0e065');
  const root = putProject({ a: level, b: level });
  put(join(root, 'tuning.json'), JSON.stringify(tuning));
  await launch(root);
  const before = contentsOf(root);
  expect(currentProofs()).toEqual([A, B]);
  await changeTuning(tuningStep('Mass'), [changeTo(tuning, ['materials', 'stone', 'mass'], 8)]);
  expect([currentProofs(), unsavedNames(), stepsDone()]).toEqual([[A, B], [], ['Mass']]);
  expect(jsonOf(join(root, B)).proof.fingerprint).toBe(fingerprintOf(wooden));
  await undo();
  expect(contentsOf(root)).toEqual(before);
});

test("relinking a target's prop changes its entry, as one undo step", async () => {
  const root = await launchWithBone();
  await editTuning('Shape', [['pigs', 'goblin', 'prop'], 'res://gone.prop']);
  answer(new Map([['res://gone.prop', 'res://props/rib.prop']]));
  await relink();
  expect([jsonOf(join(root, 'tuning.json')).pigs.goblin.prop, stepsDone()]).toEqual([
    'res://props/rib.prop',
    ['Shape', 'Relink'],
  ]);
  expect(missingByLevel().size).toBe(0);
});

describe('with stand-ins', () => {
  test.each([
    ['{"pigs": {"goblin": {}}, "birds": {"rock": {}}}', 'The material “bone” is not defined'],
    ['{"pigs": ', 'tuning.json cannot be read'],
  ])('under %s nothing is judged, and nothing throws', async (text, reason) => {
    const root = await launchWithBone();
    put(join(root, 'tuning.json'), text);
    await syncWithDisk();
    expect(castFaultOf(B)).toContain(reason);
    expect(await runTask('Settle', async () => 'a verdict')).toBeNull();
    expect(lastNotice()).toContain(reason);
    const { scene } = yard('bone');
    expect((await surroundingsOf(root, { base: scene, ours: scene, theirs: scene })).isWhole).toBe(false);
    expect((await api.viewLibrary(root)).problems).toEqual([]);
  });
});

describe('in another project', () => {
  test('a paste brings the entries that it needs, and names what it cannot', async () => {
    const root = await launch();
    const { scene } = withScene(yard('old_bone'), {
      objects: [...yard('old_bone').scene.objects, pig('odd', [0, 0], 'troll')],
    });
    const pasted = await api.readClipping(await api.writeClipping(root, withCast(scene, TUNING)));
    await bringCast(pasted.scene);
    expect(jsonOf(join(root, 'tuning.json'))).toMatchObject({
      materials: { old_bone: { like: 'wood', mass: 2 } },
      birds: { rock: { like: 'terence' } },
    });
    expect(lastNotice()).toContain('does not define “troll”');
  });

  test('a level that is written out says what to define there', async () => {
    const from = new Resources(await launchWithBone());
    const { warnings } = await carryScene(yard('bone').scene, from, new Resources(null));
    expect(warnings).toEqual([
      expect.stringMatching(/the material "bone".*"bone":\{"like":"wood","name":"Bone","mass":2\}/),
    ]);
  });
});
