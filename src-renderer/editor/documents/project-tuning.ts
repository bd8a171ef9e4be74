import type { TuningOverrides } from '../../../src-shared/model/scene.ts';
import { NO_TUNING } from '../../../src-shared/model/tuning.ts';
import { useWorkspace } from './workspace.ts';

/** The open project's tuning.json, from which its cast follows. */
export function projectTuning({ project } = useWorkspace.getState()): TuningOverrides {
  return project?.tuning ?? NO_TUNING;
}

export function useTuning(): TuningOverrides {
  return useWorkspace(projectTuning);
}
