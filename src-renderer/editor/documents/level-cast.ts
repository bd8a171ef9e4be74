import { CAST_NOUNS, castOf, type CastRef } from '../../../src-shared/model/cast-uses.ts';
import { TUNING_FILE } from '../../../src-shared/model/file-names.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import { isDefined } from '../../../src-shared/model/tuning.ts';
import { projectTuning } from './project-tuning.ts';
import { documentFor, levelIn, summaryOf, useWorkspace } from './workspace.ts';

const casts = new WeakMap<Level, CastRef[]>();

/** The entries that a level uses, with any unsaved edits. Undefined for one that cannot be opened. */
export function castOfFile(file: string | null, workspace = useWorkspace.getState()): CastRef[] | undefined {
  const document = documentFor(file, workspace);
  if (!workspace.project || !document) return summaryOf(file ?? '', workspace)?.cast;
  const level = levelIn(workspace.project, document);
  if (!casts.has(level)) casts.set(level, castOf(level));
  return casts.get(level);
}

export function undefinedIn(file: string | null, workspace = useWorkspace.getState()): CastRef[] {
  const tuning = projectTuning(workspace);
  return castOfFile(file, workspace)?.filter(({ group, id }) => !isDefined(tuning, group, id)) ?? [];
}

export const BROKEN_TUNING = `${TUNING_FILE} cannot be read. Problems says where to mend it.`;

/** Why a run of this level would be made with stand-ins, and so prove nothing. Null if it would not. */
export function castFaultOf(file: string | null, workspace = useWorkspace.getState()): string | null {
  if (workspace.project?.tuningError) return BROKEN_TUNING;
  const [first] = undefinedIn(file, workspace);
  if (!first) return null;
  return `The ${CAST_NOUNS[first.group]} “${first.id}” is not defined. Define or replace it in Problems.`;
}

/** For the level on the stage. */
export function currentCastFault(workspace = useWorkspace.getState()): string | null {
  return castFaultOf(workspace.currentFile, workspace);
}
