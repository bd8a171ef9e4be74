import { existsSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ARTWORK, MANIFEST, PROP, SCENE, TUNING } from '../../../src-main/documents/formats.ts';
import { loadDocument, loadIfPresent } from '../../../src-main/documents/store.ts';
import { viewFeel } from '../../../src-main/project/feel-files.ts';
import { setImage, setLook } from '../../../src-renderer/editor/documents/choose-artwork.ts';
import { adding, edit, editLevels, newId, select } from '../../../src-renderer/editor/documents/edits.ts';
import { useHistory } from '../../../src-renderer/editor/documents/history.ts';
import { episodeRef } from '../../../src-renderer/editor/documents/level-list.ts';
import { changeTuning, tuningStep } from '../../../src-renderer/editor/documents/tuning-steps.ts';
import { currentProject, documentFor, levelsOf } from '../../../src-renderer/editor/documents/workspace.ts';
import { api } from '../../../src-renderer/editor/host/api.ts';
import {
  editFeelSettings,
  editRecipe,
  putRecipe,
  useFeel,
} from '../../../src-renderer/features/feel/feel-state.ts';
import { renamePack } from '../../../src-renderer/features/game-settings/rename-pack.ts';
import { deleteLevel, restoreLevel } from '../../../src-renderer/features/levels/deleting.tsx';
import * as episodes from '../../../src-renderer/features/levels/episodes.ts';
import * as levels from '../../../src-renderer/features/levels/levels.ts';
import { deleteProp, saveStructure } from '../../../src-renderer/features/library/library-files.ts';
import { missingByLevel, relink } from '../../../src-renderer/features/library/relink.tsx';
import { saveAll } from '../../../src-renderer/features/saving/saving.ts';
import { unsavedItems } from '../../../src-renderer/features/saving/unsaved.ts';
import { useNotices } from '../../../src-renderer/ui/notices.ts';
import { sameData } from '../../../src-shared/model/json.ts';
import { BUILT_IN_PROPS } from '../../../src-shared/model/objects/prop.ts';
import { changeTo } from '../../../src-shared/model/tuning-changes.ts';
import { contentsOf } from '../../support/files.ts';
import { block } from '../../support/levels.ts';
import { answer, dialog } from './dialogs.ts';
import { launch, png, redo, saveStoolAs, STOOL, undo } from './live-editor.ts';

const files = () => levelsOf(currentProject()).map(({ file }) => file);
const level = (n: number) => files()[n % files().length]!;
const episodeCount = () => currentProject().episodes.length;
const episode = (n: number) => episodeRef(currentProject(), n % episodeCount())!;
const hasStool = () => STOOL in currentProject().library;

function answering(value: unknown, action: () => Promise<unknown>) {
  answer(value);
  return action();
}

/** Each is given a small number, which chooses what it acts on. */
const ACTIONS: Record<string, (n: number) => unknown> = {
  hint: (n) => edit('Hint', ({ scene }) => (scene.hint = `${n % 3}`), 'hint'),
  name: (n) => edit('Name', ({ scene }) => (scene.name = `typed ${n % 2}`)),
  add: (n) => edit('Add', adding([block(newId('prop'), [n * 50, 500], [40, 40])])),
  hintAll: (n) => editLevels(files(), 'Hint all', ({ scene }) => (scene.hint = `${n % 3}`)),
  relink: () =>
    missingByLevel().size > 0 &&
    answering(new Map([['res://gone.prop', `${BUILT_IN_PROPS}crate.prop`]]), relink),
  show: (n) => levels.showLevel(level(n)),
  duplicate: (n) => levels.duplicateLevel(level(n)),
  rename: (n) => answering(['a', 'b', 'Other'][n % 3], () => levels.renameLevel(level(n >> 1))),
  delete: (n) => files().length > 1 && deleteLevel(level(n)),
  restore: async () => {
    const { root } = currentProject();
    const [deleted] = await api.deletedLevels(root);
    if (deleted) await restoreLevel(root, deleted.key);
  },
  shift: (n) => levels.shiftLevel(level(n >> 1), n % 2 ? 1 : -1),
  draft: (n) => levels.setDrafts([level(n >> 1)], n % 2 === 0),
  addEpisode: (n) => answering(['One', 'Three'][n % 2], episodes.newEpisode),
  renameEpisode: (n) => answering(['Two', 'Four'][n % 2], () => episodes.renameEpisode(episode(n >> 1))),
  moveEpisode: (n) => episodes.moveEpisode(episode(n), (n >> 2) % episodeCount()),
  deleteEpisode: (n) => episodeCount() > 1 && episodes.deleteEpisode(episode(n)),
  image: (n) => setImage({ group: 'birds', name: 'red' }, n % 3 ? png(n) : null),
  look: (n) => setLook(n % 2 ? episode(n >> 1) : null, n % 3 ? 'dusk' : null),
  tuning: (n) =>
    n % 2
      ? renamePack(`Pack ${n}`)
      : changeTuning(tuningStep('Change the tuning'), [
          changeTo(currentProject().tuning, ['materials', 'wood', 'mass'], n + 20),
        ]),
  prop: (n) => hasStool() && saveStoolAs(n % 2 ? 'ice' : 'stone'),
  deleteProp: () => hasStool() && answering('yes', () => deleteProp(STOOL)),
  structure: () => {
    select(['ground']);
    return answering('Hill', saveStructure);
  },
  recipe: (n) => editRecipe('hit', (recipe) => (recipe.cooldown = n % 3), 'cooldown'),
  dropRecipe: () => putRecipe('hit', undefined),
  feel: (n) => editFeelSettings(({ events }) => (events.win = n % 2 ? null : 'hit')),
  save: saveAll,
  saveAgain: saveAll,
  undo: (n) => undo(1 + (n % 3)),
  undoOnce: () => undo(),
  redo: (n) => redo(1 + (n % 2)),
};

/** All that the designer sees, and which of it is not what the disk holds. Images stay in the project, used or not. */
async function look(root: string) {
  const onDisk = Object.keys(contentsOf(root));
  const scenes = await Promise.all(
    files().map(async (file) => {
      const saved = (await loadDocument(SCENE, join(root, file))).value;
      return { file, saved, shown: documentFor(file)?.scene ?? saved };
    }),
  );
  const [{ draft }, feel] = [useFeel.getState().work!, await viewFeel(root)];
  const { name, episodes: listed } = (await loadDocument(MANIFEST, join(root, 'levels.json'))).value;
  expect(listed.flatMap((each) => each.levels.map(({ file }) => file))).toEqual(files());
  const content = {
    list: { name, episodes: listed },
    levelFiles: onDisk.filter((file) => file.endsWith('.scene')).sort(),
    levels: scenes.map(({ shown }) => shown),
    tuning: (await loadIfPresent(TUNING, root, 'tuning.json'))?.value,
    artwork: (await loadIfPresent(ARTWORK, root, 'artwork.json'))?.value,
    stool: (await loadIfPresent(PROP, root, 'props/stool.prop'))?.value,
    feel: draft,
  };
  expect([currentProject().tuning, hasStool()]).toEqual([
    content.tuning ?? {},
    existsSync(join(root, 'props/stool.prop')),
  ]);
  const differing = [
    ...scenes.filter(({ saved, shown }) => !sameData(saved, shown)).map(({ file }) => file),
    ...(sameData(draft.own, feel.own) ? [] : ['feel/hit.feel']),
    ...(sameData(draft.settings, feel.settings) ? [] : ['feel.json']),
  ];
  expect(
    unsavedItems()
      .map(({ file }) => file)
      .sort(),
  ).toEqual(differing.sort());
  expect(useNotices.getState().notices.filter(({ tone }) => tone === 'error')).toEqual([]);
  return content;
}

async function check(numRuns: number, seed: number) {
  const step = fc.tuple(fc.constantFrom(...Object.keys(ACTIONS)), fc.nat(15));
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 1, maxLength: 30, size: 'max' }), async (steps) => {
      const root = await launch();
      const start = await look(root);
      for (const [name, n] of steps) {
        dialog.mockReset();
        await ACTIONS[name]!(n);
        // A question or an error is an object; other dialogs are functions.
        expect(
          dialog.mock.calls.filter(([shown]) => name !== 'deleteProp' && typeof shown === 'object'),
        ).toEqual([]);
        await look(root);
      }
      const [end, count] = [await look(root), useHistory.getState().past.length];
      await undo(count);
      expect(await look(root)).toEqual(start);
      await redo(count);
      expect(await look(root)).toEqual(end);
    }),
    { numRuns, seed },
  );
}

const CLAIM =
  'edits of every kind: undone they give the start, redone the end, and Unsaved is what differs from the disk';

test(CLAIM, () => check(2, 1));

test(`${CLAIM}, in more runs`, { tags: ['slow'] }, () => check(8, 1));

test(`${CLAIM}, at length`, { tags: ['slow'] }, () => check(30, 2));
