import { basename, dirname } from 'node:path';
import { fingerprintOf } from '../../src-shared/analysis/fingerprint.ts';
import { levelAmong, recheckProofs, type Surroundings } from '../../src-shared/analysis/merge-levels.ts';
import { sameData } from '../../src-shared/model/json.ts';
import { areDifferentLevels } from '../../src-shared/model/merge-scene.ts';
import {
  eachVersion,
  SIDES,
  type Conflict,
  type Version,
  type Versions,
} from '../../src-shared/model/merge-versions.ts';
import type { Manifest, Scene } from '../../src-shared/model/scene.ts';
import { markConflict } from '../documents/conflict-markers.ts';
import { decodeText } from '../documents/decode.ts';
import { MANIFEST, SCENE, TUNING, type Format } from '../documents/formats.ts';
import { mergeFile, readAncestor, type MergeContext } from '../documents/merge.ts';
import { readText } from '../documents/read.ts';
import { formatByKeys, formatByName } from '../documents/recognise.ts';
import { canonicalText } from '../documents/write.ts';
import { readBytes, writeAtomically } from '../files/bytes.ts';
import { writeUserFile } from '../files/user-files.ts';
import { projectOf } from '../project/find.ts';
import { surroundingsOf } from '../project/merge-surroundings.ts';
import { inlinePool } from '../workers/thread-pool.ts';
import { committedLevels } from './level-identities.ts';

export interface DriverReport {
  conflicts: Conflict[];
  /** Messages for the person who ran git. */
  lines: string[];
}

/** The prefix of git's temporary files. Their content is in git, so they need no backup. */
const GIT_TEMPORARY = '.merge_file_';

/**
 * Git's temporary files have no extension, so guess. Artwork with no images looks like tuning, so tuning comes last.
 */
function formatOf(names: string[], texts: string[]): Format<unknown> {
  const byKeys = texts.flatMap((text) => formatByKeys(text) ?? []);
  const isEmpty = texts.every((text) => /^\s*(\{\s*("version"\s*:\s*"1\.0"\s*)?\}\s*)?$/.test(text));
  const byName = names.map(formatByName).find(Boolean);
  return byName ?? byKeys.find((format) => format !== TUNING) ?? byKeys[0] ?? (isEmpty ? TUNING : SCENE);
}

/**
 * Replays the proof only if the merged level differs from both sides. The project on disk is still our version, so a
 * proof that depends on their props or tuning could not be judged here.
 */
async function withFreshProof(
  merged: Scene,
  scenes: Versions<Scene>,
  surroundings: Surroundings,
): Promise<Scene> {
  const level = levelAmong(surroundings, merged);
  const isNew = (): boolean =>
    SIDES.every((side) => fingerprintOf(levelAmong(surroundings, scenes[side])) !== fingerprintOf(level));
  return merged.proof && isNew() ? recheckProofs(level, scenes, { pool: inlinePool() }) : merged;
}

function twoLevels({ ours, theirs }: Versions<Scene>): Conflict {
  return {
    key: 'levels',
    place: ['Two levels have this file name'],
    ours: `“${ours.name}”`,
    theirs: `“${theirs.name}”`,
  };
}

function reportOf(file: string, conflicts: Conflict[]): DriverReport {
  const questions = conflicts.flatMap(({ place, ours, theirs }) => [
    `  ${place.join(' › ')}`,
    `    ours:   ${ours}`,
    `    theirs: ${theirs}`,
  ]);
  const heading = `${file} has a conflict. Open the project in Topple and choose Resolve.`;
  // A terminal would obey the control characters in a name or a hint.
  return { conflicts, lines: [heading, ...questions].map((line) => line.replace(/\p{Cc}/gu, ' ')) };
}

/**
 * Merges three versions of a file into `paths.ours`. What cannot be merged is written between conflict markers,
 * with both sides whole. `file` is where the result will be, if git says. Bad input throws, and writes nothing.
 */
export async function runMergeDriver(paths: Record<Version, string>, file?: string): Promise<DriverReport> {
  const shown = eachVersion((version) => (file === undefined ? paths[version] : `${file} (${version})`));
  const bytes = {
    base: await readBytes(paths.base, shown.base),
    ours: await readBytes(paths.ours, shown.ours),
    theirs: await readBytes(paths.theirs, shown.theirs),
  };
  const texts = eachVersion((version) => decodeText(bytes[version], shown[version]));
  const target = file ?? paths.ours;
  const format = formatOf([target], Object.values(texts));
  const [ours, theirs] = SIDES.map((side) => readText(format, texts[side], shown[side]));
  const versions = {
    base: readAncestor(format, texts.base, shown.base),
    ours: ours!.value,
    theirs: theirs!.value,
  };
  const write = basename(paths.ours).startsWith(GIT_TEMPORARY) ? writeAtomically : writeUserFile;

  const scenes = format === SCENE ? (versions as Versions<Scene>) : undefined;
  if (scenes && areDifferentLevels(scenes, texts.base.trim() === '')) {
    await write(paths.ours, markConflict(texts));
    return reportOf(target, [twoLevels(scenes)]);
  }

  const found = scenes && (await surroundingsOf(await projectOf(target), scenes));
  const context: MergeContext = {
    surroundings: found?.surroundings,
    identities:
      format === MANIFEST
        ? await committedLevels(dirname(paths.ours), bytes, versions as Versions<Manifest>)
        : undefined,
  };
  const { merged, conflicts } = mergeFile(format, versions, 'ours', context);
  if (conflicts.length > 0) {
    const answered = eachVersion((version) =>
      canonicalText(format, mergeFile(format, versions, version, context).merged),
    );
    await write(paths.ours, markConflict(answered));
    return reportOf(target, conflicts);
  }

  const result = found?.isWhole ? await withFreshProof(merged as Scene, scenes!, found.surroundings) : merged;
  // If the result equals one side, use that side's bytes, which keeps its layout and comments.
  const whole = (texts.ours === texts.base ? SIDES.toReversed() : SIDES).find((side) =>
    sameData(versions[side], result),
  );
  if (whole !== 'ours') await write(paths.ours, whole ? bytes[whole] : canonicalText(format, result));
  const dropsComments = whole === undefined && (ours!.hasComments || theirs!.hasComments);
  return { conflicts, lines: dropsComments ? [`${target} is merged, without its comments.`] : [] };
}
