import { original } from 'immer';
import { isProp } from '../../../src-shared/model/objects/prop.ts';
import { plural } from '../../../src-shared/model/problem.ts';
import type { TuningOverrides } from '../../../src-shared/model/scene.ts';
import { changeTo, type TuningChange } from '../../../src-shared/model/tuning-changes.ts';
import { missingAssetIds } from '../../../src-shared/model/used-assets.ts';
import { editLevels } from '../../editor/documents/edits.ts';
import type { SceneMutation } from '../../editor/documents/scene-patches.ts';
import { changeTuning, tuningStep } from '../../editor/documents/tuning-steps.ts';
import { currentProject, levelsOf, useWorkspace } from '../../editor/documents/workspace.ts';
import { showDialog } from '../../ui/dialogs.tsx';
import { notify } from '../../ui/notices.ts';
import { saveAll } from '../saving/index.ts';
import { RelinkDialog, type Links } from './RelinkDialog.tsx';

/** The missing props of each level that has any, including unsaved edits in the open levels. */
export function missingByLevel({ project, documents } = useWorkspace.getState()): Map<string, string[]> {
  if (!project) return new Map();
  const all = new Map([
    ...levelsOf(project).map(({ file, missingAssets }) => [file, missingAssets] as const),
    ...documents.map(
      ({ file, scene, assets }) =>
        [
          file,
          missingAssetIds({ scene, assets: { ...project.library, ...assets }, tuning: project.tuning }),
        ] as const,
    ),
  ]);
  return new Map([...all].filter(([, ids]) => ids.length > 0));
}

/** Only `asset_id` changes; every other key of a placement stays. */
function relinking(links: Links): SceneMutation {
  return ({ scene }) => {
    original(scene).objects.forEach((object, index) => {
      const target = isProp(object) && links.get(object.asset_id);
      if (target) scene.objects[index] = { ...object, asset_id: target };
    });
  };
}

/** For the targets that take their shapes from these props. */
function shapeChanges(tuning: TuningOverrides, links: Links): TuningChange[] {
  return Object.entries(tuning.pigs ?? {}).flatMap(([id, { prop = '' }]) =>
    links.has(prop) ? changeTo(tuning, ['pigs', id, 'prop'], links.get(prop)!) : [],
  );
}

/** Relinks every use in the project, as one undo step that leaves the levels unsaved. */
export async function relink(): Promise<void> {
  const { library } = currentProject();
  const missing = missingByLevel();
  const ids = [...new Set([...missing.values()].flat())];
  const links = await showDialog<Links>((close) => (
    <RelinkDialog missing={ids} library={library} close={close} />
  ));
  if (!links) return;
  const linksOf = (file: string): Links =>
    new Map([...links].filter(([id]) => missing.get(file)!.includes(id)));
  const files = [...missing.keys()].filter((file) => linksOf(file).size > 0);
  const step = tuningStep('Relink');
  await editLevels(files, step.label, (draft, file) => relinking(linksOf(file))(draft), step);
  const shapes = shapeChanges(currentProject().tuning, links);
  if (shapes.length > 0) await changeTuning(step, shapes);
  notify(`Relinked ${plural(links.size, 'prop')} in ${plural(files.length, 'level')}.`, 'info', {
    label: 'Save all',
    run: () => void saveAll(),
  });
}
