import fc from 'fast-check';
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MANIFEST, PROP, SCENE, TUNING, type Format } from '../../../src-main/documents/formats.ts';
import { mergeFile, type MergeContext } from '../../../src-main/documents/merge.ts';
import { readText } from '../../../src-main/documents/read.ts';
import { canonicalText } from '../../../src-main/documents/write.ts';
import { entriesOf } from '../../../src-shared/model/manifest.ts';
import { eachVersion, mapVersions, type Versions } from '../../../src-shared/model/merge-versions.ts';
import { branch, resolve, unmerged } from '../../support/branches.ts';
import { put, scratchFolder, textOf } from '../../support/files.ts';
import { git, hasGit } from '../../support/git.ts';
import {
  comparable,
  divergedProjects,
  filesOf,
  startingModel,
  type Model,
} from '../../support/project-changes.ts';

function cleanly<Document>(format: Format<Document>, versions: Versions<Document>, context?: MergeContext) {
  const { merged, conflicts } = mergeFile(format, versions, {}, context);
  expect(conflicts).toEqual([]);
  return merged;
}

function mergeModels(models: Record<'base' | 'ours' | 'theirs', Model>): Model {
  const identities = eachVersion((version) => new Map(Object.entries(models[version].scenes)));
  const manifest = cleanly(
    MANIFEST,
    mapVersions(models, (model) => model.manifest),
    { identities },
  );
  const scenes = entriesOf(manifest).map(({ file }) => {
    const scene = models.ours.scenes[file] ?? models.theirs.scenes[file]!;
    const versions = eachVersion((version) =>
      Object.values(models[version].scenes).find(({ id }) => id === scene.id)!,
    );
    return [file, versions.base ? cleanly(SCENE, versions) : scene];
  });
  return {
    manifest,
    scenes: Object.fromEntries(scenes),
    tuning: cleanly(
      TUNING,
      mapVersions(models, (model) => model.tuning),
    ),
    prop: cleanly(
      PROP,
      mapVersions(models, (model) => model.prop),
    ),
  };
}

test('two branches’ independent changes to a project merge to both', { tags: 'slow' }, () => {
  const property = fc.property(divergedProjects, ({ ours, theirs, both }) => {
    expect(comparable(mergeModels({ base: startingModel(), ours, theirs }))).toEqual(comparable(both));
  });
  fc.assert(property, { numRuns: 100 });
});

test('a merge with an unchanged project, or with the same changes, gives exactly the changed one', () => {
  const property = fc.property(divergedProjects, ({ both }) => {
    const base = startingModel();
    for (const [ours, theirs] of [
      [both, base],
      [base, both],
      [both, both],
    ] as [Model, Model][])
      expect(mergeModels({ base, ours, theirs })).toEqual(both);
  });
  fc.assert(property, { numRuns: 20 });
});

function write(root: string, model: Model) {
  rmSync(join(root, 'levels'), { recursive: true, force: true });
  for (const [file, format, value] of filesOf(model)) put(join(root, file), canonicalText(format, value));
}

function read(root: string): Model {
  const value = <Document>(format: Format<Document>, file: string) =>
    readText(format, textOf(join(root, file)), file).value;
  const levels = readdirSync(join(root, 'levels')).map((name) => `levels/${name}`);
  return {
    manifest: value(MANIFEST, 'levels.json'),
    scenes: Object.fromEntries(levels.map((file) => [file, value(SCENE, file)])),
    tuning: value(TUNING, 'tuning.json'),
    prop: value(PROP, 'props/own.prop'),
  };
}

/** Git can miss a rename, or see one that is not there. Resolve then finishes the merge, with no question. */
const throughGit = fc.asyncProperty(divergedProjects, async ({ ours, theirs, both }) => {
  const root = scratchFolder();
  write(root, startingModel());
  const project = await branch(
    root,
    () => write(root, ours),
    () => write(root, theirs),
    { driver: true },
  );
  git(root, 'merge', 'theirs');
  for (const file of unmerged(root)) await resolve(project, file);
  expect(comparable(read(root))).toEqual(comparable(both));
});

test.skipIf(!hasGit)('and so they do through git and the driver', { tags: ['slow'] }, () =>
  fc.assert(throughGit, { numRuns: 25, endOnFailure: true }),
);
