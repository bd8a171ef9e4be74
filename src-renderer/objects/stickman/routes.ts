import { create } from 'zustand';
import type { Route } from '../../../src-shared/analysis/jobs/routes.ts';
import { isStickman } from '../../../src-shared/model/objects/stickman.ts';
import type { Level, SceneObject, Stickman } from '../../../src-shared/model/scene.ts';
import { blueprintOf } from '../../../src-shared/sim/blueprint.ts';
import { affordableLevel } from '../../editor/background/affordable.ts';
import { follow } from '../../editor/background/follow.ts';
import { useAnalysis } from '../../editor/background/task.ts';
import { selectedObjects, useWorkspace } from '../../editor/documents/workspace.ts';
import { usePlay } from '../../editor/play-state.ts';
import { requestFrame } from '../../editor/stage/frames.ts';
import { pool } from '../../editor/workers/pool.ts';
import type { Dispose } from '../../ui/dispose.ts';

interface TracedRoutes {
  level: Level | null;
  routes: Route[];
}

/** The stickmen's simulated routes, traced while one is selected. */
export const useRoutes = create<TracedRoutes>(() => ({ level: null, routes: [] }));

const hasRoute = (object: SceneObject): boolean => isStickman(object) && object.actions.length > 0;

/** Undefined unless the route was traced for this exact state of the level. */
export function routeOf(
  level: Level,
  { stage_object_id: id }: Stickman,
  traced = useRoutes.getState(),
): Route | undefined {
  return traced.level === level ? traced.routes.find((route) => route.id === id) : undefined;
}

export function followRoutes(): Dispose {
  return follow({
    stores: [useWorkspace, useAnalysis, usePlay],
    subject: () => {
      const level = affordableLevel();
      return level && level !== useRoutes.getState().level && selectedObjects().some(hasRoute)
        ? level
        : undefined;
    },
    quietMs: () => 120,
    work: async (level, signal) => {
      useRoutes.setState({
        level,
        routes: await pool.run('traceRoutes', { blueprint: blueprintOf(level) }, signal),
      });
      requestFrame();
    },
  });
}
