import type { ProofStatus } from '../../src-shared/analysis/proof.ts';
import type { ConflictView } from '../../src-shared/api/conflicts.ts';
import { ToppleError } from '../../src-shared/api/failure.ts';
import { entriesOf } from '../../src-shared/model/manifest.ts';
import { areDifferentLevels, NAME_CONFLICT } from '../../src-shared/model/merge-scene.ts';
import { otherSide, SIDES, type Choices, type Side } from '../../src-shared/model/merge-versions.ts';
import type { Manifest } from '../../src-shared/model/scene.ts';
import { HAS_CONFLICT } from '../documents/conflict-markers.ts';
import { decodeText } from '../documents/decode.ts';
import { MANIFEST, SCENE } from '../documents/formats.ts';
import { mergeFile } from '../documents/merge.ts';
import { formatByName } from '../documents/recognise.ts';
import { saveDocument } from '../documents/store.ts';
import { refused } from '../failure.ts';
import { readBytes, revisionOf } from '../files/bytes.ts';
import { kindOf } from '../files/paths.ts';
import { deleteUserFile, writeUserFile } from '../files/user-files.ts';
import {
  labelsOf,
  readVersions,
  stagesOf,
  wholeVersions,
  type WholeVersions,
} from '../git/conflicted-file.ts';
import { committedLevels } from '../git/level-identities.ts';
import { readBlob, unmergedFiles } from '../git/repository.ts';
import type { Project } from './project.ts';
import { sceneResolution, type Resolution } from './resolution.ts';
import { leftoverResolution, ownLevelResolution, soleKeeper, twoLevelsResolution } from './stray-levels.ts';

/**
 * When both sides renamed a level, resolves the conflict over its name to match the chosen file. Returns false if git
 * did not merge the two files, in which case the other file still holds changes of its own.
 */
async function resolveName(project: Project, file: string, side: Side): Promise<boolean> {
  const resolution = await resolutionOf(project, file).catch(() => null);
  const [only, another] = resolution?.conflicts ?? [];
  if (only?.key === NAME_CONFLICT && !another) await resolution!.apply({ [only.key]: side });
  return resolution !== null;
}

async function manifestResolution(
  project: Project,
  path: string,
  revision: string,
  { bytes, documents }: WholeVersions<Manifest>,
): Promise<Resolution> {
  const identities = await committedLevels(project.root, bytes, documents);
  const merge = (choices: Choices): ReturnType<typeof mergeFile<Manifest>> =>
    mergeFile(MANIFEST, documents, choices, { identities });
  const filesOf = (choices: Choices): string[] => entriesOf(merge(choices).merged).map(({ file }) => file);
  return {
    subject: 'the level list',
    conflicts: merge({}).conflicts,
    apply: async (choices) => {
      const listed = new Set(filesOf(choices));
      // Restore a level that git removed because one side deleted it, if the designer chose to keep it.
      for (const file of listed) {
        const { blob } = identities.ours.get(file) ?? identities.theirs.get(file) ?? {};
        const content =
          blob && !(await kindOf(await project.pathOf(file))) && (await readBlob(project.root, blob));
        if (content) await writeUserFile(await project.pathOf(file), content);
      }
      await saveDocument(MANIFEST, path, merge(choices).merged, revision);
      // Remove files that git left: the name that was not chosen, or a renamed level whose deletion was chosen.
      const unmerged = await unmergedFiles(project.root);
      for (const side of SIDES) {
        for (const file of filesOf(side).filter(
          (each) => !listed.has(each) && unmerged.has(each.normalize()),
        )) {
          const { id } = identities[side].get(file) ?? {};
          const chosen = [...identities[otherSide(side)]].find(
            ([other, level]) => listed.has(other) && level.id === id,
          );
          if (!chosen || (await resolveName(project, chosen[0], otherSide(side))))
            await deleteUserFile(await project.pathOf(file), file);
        }
      }
      return 'none';
    },
  };
}

async function resolutionOf(project: Project, file: string): Promise<Resolution & ConflictView> {
  const { root } = project;
  const path = await project.pathOf(file);
  const bytes = await readBytes(path, file);
  const [text, revision, stages] = [decodeText(bytes, file), revisionOf(bytes), await stagesOf(root, file)];
  const labels = await labelsOf(root, stages, text);
  const source = { root, file, text, stages, labels };
  const format = formatByName(file) ?? SCENE;

  const plan = async (): Promise<Resolution> => {
    if (!HAS_CONFLICT.test(text)) {
      const side = format === SCENE && soleKeeper(stages);
      if (!side) throw refused(`${file} has no merge conflict.`);
      const versions = { base: await readBlob(root, stages.base!), ours: bytes, theirs: bytes };
      const { ours: scene, base } = readVersions(SCENE, versions, file, labels);
      return leftoverResolution(project, file, { side, scene, base });
    }
    if (format === MANIFEST)
      return manifestResolution(project, path, revision, await wholeVersions(MANIFEST, source));
    if (format === SCENE) {
      const scenes = await wholeVersions(SCENE, source);
      if (!areDifferentLevels(scenes.documents, scenes.bothAdded))
        return sceneResolution(project, file, revision, scenes.documents);
      const [owner, another] = SIDES.filter((side) => stages[side]);
      return owner && !another
        ? ownLevelResolution(project, file, owner, scenes)
        : twoLevelsResolution(project, file, scenes);
    }
    const { documents } = await wholeVersions(format, source);
    return {
      subject: file,
      conflicts: mergeFile(format, documents, {}).conflicts,
      apply: async (choices) => {
        await saveDocument(format, path, mergeFile(format, documents, choices).merged, revision);
        return 'none';
      },
    };
  };
  return { ...(await plan()), revision, labels };
}

/** The conflicts that the designer must resolve in a file that git could not merge. */
export async function inspectConflict(project: Project, file: string): Promise<ConflictView> {
  const { apply: _apply, ...view } = await resolutionOf(project, file);
  return view;
}

/** Writes the merge, keeping the conflicted file as a backup. Returns the new status of the level's proof. */
export async function resolveConflict(
  project: Project,
  file: string,
  revision: string,
  choices: Record<string, Side>,
): Promise<ProofStatus> {
  if (revisionOf(await readBytes(await project.pathOf(file), file)) !== revision) {
    throw new ToppleError(
      'changed_on_disk',
      `${file} changed while it was being resolved. Resolve it again.`,
    );
  }
  return (await resolutionOf(project, file)).apply(choices);
}
