import { create } from 'zustand';
import { boundsOverlap, grow } from '../../../src-shared/math/bounds.ts';
import { GOAL_TARGETS } from '../../../src-shared/model/goals.ts';
import type { GoalKind } from '../../../src-shared/model/scene.ts';
import { TARGETS, type Role } from '../../../src-shared/model/targets.ts';
import { entryFor } from '../../editor/documents/scene-index.ts';
import { currentDocument, currentLevel, useWorkspace } from '../../editor/documents/workspace.ts';
import { frame, visibleBounds } from '../../editor/stage/camera.ts';
import { focusStage } from '../../editor/stage/input.ts';
import { chooseTool, useEditor, useFeedback } from '../../editor/tools/tool-state.ts';
import { disposeAll, type Dispose } from '../../ui/dispose.ts';
import { ARROWS } from '../../ui/keys.ts';
import type { NewGoal } from './edit-goals.ts';

/** What is being picked, for the goal at an index or for one that is not in the level yet. */
export type GoalPicking =
  { tool: 'goalMembers'; kind: GoalKind; goal: number | null } | { tool: 'goalArea'; goal: number | NewGoal };

interface PickingState {
  picking: GoalPicking | null;
  /** The object that the arrow keys have reached, and that Enter picks. */
  reached: string | null;
}

export const useGoalPicking = create<PickingState>(() => ({ picking: null, reached: null }));

/** Units of its surroundings to show with an object that the arrow keys reach out of view. */
const SURROUNDINGS = 400;

export function roleOf(picking: GoalPicking): Role {
  return TARGETS[picking.tool === 'goalArea' ? 'area' : GOAL_TARGETS[picking.kind]];
}

export function startGoalPicking(picking: GoalPicking, reached: string | null = null): void {
  chooseTool(picking.tool);
  useGoalPicking.setState({ picking, reached });
  useFeedback.setState({ cursor: 'crosshair', hovered: reached });
  focusStage();
}

/** An arrow key goes to the next object that could be picked, from left to right. True if the key was one. */
export function reachByArrow(key: string): boolean {
  const arrow = ARROWS[key];
  if (!arrow) return false;
  const [level, { picking, reached }] = [currentLevel()!, useGoalPicking.getState()];
  const entries = level.scene.objects
    .filter(roleOf(picking!).fits)
    .flatMap((object) => entryFor(level, object.stage_object_id) ?? [])
    .filter(({ hidden, locked }) => !hidden && !locked)
    .sort(({ shape: a }, { shape: b }) => a.position[0] - b.position[0] || a.position[1] - b.position[1]);
  const way = arrow[0] + arrow[1];
  const place = entries.findIndex(({ object }) => object.stage_object_id === reached);
  // One step past either end reaches nothing, so that the keys can get back to that.
  const next = place < 0 ? entries.at(way > 0 ? 0 : -1) : entries[place + way];
  const id = next?.object.stage_object_id ?? null;
  useGoalPicking.setState({ reached: id });
  useFeedback.setState({ hovered: id, readout: null });
  if (next && !boundsOverlap(next.shape.bounds, visibleBounds()))
    frame(grow(next.shape.bounds, SURROUNDINGS), 0);
  return true;
}

/** A picking names its goal by index and its objects by id, so any change of the level ends it. */
export function endStaleGoalPicking(): Dispose {
  return disposeAll(
    useEditor.subscribe(({ tool }) => {
      const { picking } = useGoalPicking.getState();
      if (picking && tool !== picking.tool) useGoalPicking.setState({ picking: null, reached: null });
    }),
    useWorkspace.subscribe((now, before) => {
      const hasChanged = currentDocument(now)?.scene !== currentDocument(before)?.scene;
      if (hasChanged && useGoalPicking.getState().picking) chooseTool('select');
    }),
  );
}
