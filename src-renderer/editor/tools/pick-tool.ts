import { create } from 'zustand';
import { hierarchyOf, groupsAround } from '../../../src-shared/model/groups.ts';
import type { SceneObject } from '../../../src-shared/model/scene.ts';
import { serves, type Role } from '../../../src-shared/model/targets.ts';
import { disposeAll, type Dispose } from '../../ui/dispose.ts';
import { notify } from '../../ui/notices.ts';
import { currentDocument, currentLevel, useWorkspace } from '../documents/workspace.ts';
import { objectsAt } from './picking.ts';
import { chooseTool, useEditor, useFeedback } from './tool-state.ts';
import type { Pointer, Tool } from './tool.ts';

/** With Alt, the group around what is under the pointer. */
export function objectForRole(role: Role, { world, alt }: Pointer): SceneObject | undefined {
  const level = currentLevel()!;
  const under = objectsAt(level, world);
  const candidates = alt
    ? under.flatMap(({ stage_object_id: id }) => groupsAround(hierarchyOf(level.scene.objects), id))
    : under;
  return candidates.find((object) => serves(role, object, hierarchyOf(level.scene.objects)));
}

function candidateUnder(pointer: Pointer): SceneObject | undefined {
  const { picking } = usePicking.getState();
  return picking ? objectForRole(picking.role, pointer) : undefined;
}

function showCandidate(pointer: Pointer): void {
  const candidate = candidateUnder(pointer);
  useFeedback.setState({
    cursor: candidate ? 'pointer' : 'crosshair',
    hovered: candidate?.stage_object_id ?? null,
    readout: candidate ? null : `Pick ${usePicking.getState().picking?.role.wanted}`,
  });
}

function pick(pointer: Pointer): void {
  const { picking } = usePicking.getState();
  const candidate = candidateUnder(pointer);
  if (!picking) return;
  if (!candidate) return notify(`Click ${picking.role.wanted}, or press Escape.`);
  chooseTool('select');
  picking.choose(candidate.stage_object_id);
}

export const pickTool: Tool = {
  hint: 'Click the object on the stage. Alt picks its group, Escape cancels.',
  hover: showCandidate,
  press: () => ({ move: showCandidate, end: pick }),
};

export interface Picking {
  /** Identifies the field whose pick button is active. */
  key: string;
  role: Role;
  choose: (id: string) => void;
}

/** The next click on a fitting object goes to `choose`, and leaves the selection as it is. */
export function startPicking(picking: Picking): void {
  chooseTool('pick');
  usePicking.setState({ picking });
}

export const usePicking = create<{ picking: Picking | null }>(() => ({ picking: null }));

/** `choose` edits the level as it was when the picking began, so any change since then ends it. */
export function endStalePicking(): Dispose {
  return disposeAll(
    useEditor.subscribe(({ tool }) => {
      if (tool !== 'pick' && usePicking.getState().picking) usePicking.setState({ picking: null });
    }),
    useWorkspace.subscribe((now, before) => {
      const [document, earlier] = [currentDocument(now), currentDocument(before)];
      const changed = (['file', 'selection', 'scene'] as const).some(
        (key) => document?.[key] !== earlier?.[key],
      );
      if (changed && usePicking.getState().picking) chooseTool('select');
    }),
  );
}
