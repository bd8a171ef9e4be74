import { familyOf, groupsAround } from '../../src-shared/model/groups.ts';
import type { SceneObject } from '../../src-shared/model/scene.ts';
import { chooseTool, useFeedback } from '../state/editor.ts';
import { notify } from '../state/notices.ts';
import { useStory } from '../state/story.ts';
import { currentLevel } from '../state/workspace.ts';
import { objectsAt } from './picking.ts';
import type { Pointer, Tool } from './tool.ts';

/** With Alt, the group around what is under the pointer. */
function candidateUnder({ world, alt }: Pointer): SceneObject | undefined {
  const level = currentLevel()!;
  const under = objectsAt(level, world);
  const candidates = alt
    ? under.flatMap(({ stage_object_id: id }) => groupsAround(familyOf(level.scene.objects), id))
    : under;
  return candidates.find((object) => useStory.getState().picking?.role.fits(object));
}

function showCandidate(pointer: Pointer): void {
  const candidate = candidateUnder(pointer);
  useFeedback.setState({
    cursor: candidate ? 'pointer' : 'crosshair',
    hovered: candidate?.stage_object_id ?? null,
    readout: candidate ? null : `Pick ${useStory.getState().picking?.role.wanted}`,
  });
}

function pick(pointer: Pointer): void {
  const { picking } = useStory.getState();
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
