import { mergeScenes, type Surroundings } from '../../src-shared/analysis/merge-levels.ts';
import type { JsonObject } from '../../src-shared/model/json.ts';
import { mergeManifests, type LevelIdentities } from '../../src-shared/model/merge-manifest.ts';
import {
  ARTWORK_POLICY,
  FEEL_POLICY,
  PROP_POLICY,
  RECIPE_POLICY,
  TUNING_POLICY,
  WORDS_POLICY,
} from '../../src-shared/model/merge-policies.ts';
import { describeChanges, type Policy } from '../../src-shared/model/merge-policy.ts';
import { SIDES, type Choices, type Merged, type Versions } from '../../src-shared/model/merge-versions.ts';
import { mergeDocuments, Merger } from '../../src-shared/model/merge.ts';
import type { Manifest, Scene } from '../../src-shared/model/scene.ts';
import { problemsOf } from '../failure.ts';
import { HAS_CONFLICT, splitConflict } from './conflict-markers.ts';
import { ARTWORK, FEEL, MANIFEST, PROP, RECIPE, SCENE, TUNING, WORDS, type Format } from './formats.ts';
import { readText } from './read.ts';
import { canonicalText } from './write.ts';

/** What is known about the file's project. Both parts are optional. */
export interface MergeContext {
  surroundings?: Surroundings;
  identities?: LevelIdentities;
}

const POLICIES = new Map<Format<unknown>, Policy>([
  [PROP, PROP_POLICY],
  [TUNING, TUNING_POLICY],
  [ARTWORK, ARTWORK_POLICY],
  [WORDS, WORDS_POLICY],
  [RECIPE, RECIPE_POLICY],
  [FEEL, FEEL_POLICY],
]);

/** A project with no such file behaves as if it had an empty one. */
const OPTIONAL: Format<unknown>[] = [TUNING, ARTWORK, WORDS, FEEL];

function mergeParts(
  format: Format<unknown>,
  versions: Versions<unknown>,
  choices: Choices,
  context: MergeContext,
): Merged<unknown> {
  if (format === SCENE) return mergeScenes(versions as Versions<Scene>, choices, context.surroundings);
  if (format === MANIFEST) return mergeManifests(versions as Versions<Manifest>, choices, context.identities);
  const base = versions.base ?? (OPTIONAL.includes(format) ? readText(format, '{}', '').value : undefined);
  return mergeDocuments({ ...versions, base } as Versions<object>, choices, POLICIES.get(format));
}

function faultOf(format: Format<unknown>, document: unknown): string | null {
  try {
    readText(format, canonicalText(format, document), '');
    return null;
  } catch (error) {
    return problemsOf(error, '')[0]!.message;
  }
}

/** Merges a file of any format. Changes that are valid separately but invalid together become one conflict. */
export function mergeFile<Document>(
  format: Format<Document>,
  versions: Versions<Document>,
  choices: Choices,
  context: MergeContext = {},
): Merged<Document> {
  const merge = (answers: Choices): Merged<Document> =>
    mergeParts(format, versions, answers, context) as Merged<Document>;
  const result = merge(choices);
  const fault = faultOf(format, result.merged);
  if (fault === null || SIDES.some((side) => faultOf(format, merge(side).merged) === null)) return result;

  const merger = new Merger(choices);
  const { base, ours } = versions;
  const answer = merger.ask(
    { keys: [], words: ['The whole file, as the changes do not fit together'] },
    (side) =>
      describeChanges(
        base as JsonObject | undefined,
        versions[side] as JsonObject,
        POLICIES.get(format) ?? {},
        side,
      ),
  );
  return { merged: versions[answer] ?? ours, conflicts: merger.conflicts };
}

/** After a criss-cross merge, the ancestor is itself a merge, which may contain conflict markers. */
export function readAncestor<Document>(
  format: Format<Document>,
  text: string,
  file: string,
): Document | undefined {
  const ancestor = HAS_CONFLICT.test(text) ? splitConflict(text).base : text;
  return ancestor?.trim() ? readText(format, ancestor, file).value : undefined;
}
