import { useMemo } from 'react';
import { nounsOf } from '../../../src-shared/model/nouns.ts';
import type { Nouns, TuningOverrides } from '../../../src-shared/model/scene.ts';
import { NO_TUNING } from '../../../src-shared/model/tuning.ts';
import { useWorkspace } from './workspace.ts';

/** The open project's tuning.json, from which its cast follows. */
export function projectTuning({ project } = useWorkspace.getState()): TuningOverrides {
  return project?.tuning ?? NO_TUNING;
}

export function useTuning(): TuningOverrides {
  return useWorkspace(projectTuning);
}

/** What the open project calls its targets, its projectiles and its launcher. */
export function projectNouns({ project } = useWorkspace.getState()): Nouns {
  return nounsOf({ tuning: project?.tuning ?? NO_TUNING, nouns: project?.nouns });
}

/** It keeps its identity until the project's tuning or words change. */
export function useNouns(): Nouns {
  const [tuning, nouns] = [useTuning(), useWorkspace(({ project }) => project?.nouns)];
  return useMemo(() => nounsOf({ tuning, nouns }), [tuning, nouns]);
}
