import { memo, type ReactElement } from 'react';
import { sizeOf, unite, type Bounds } from '../../../src-shared/math/bounds.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import { shapeOf, worldBounds } from '../../../src-shared/model/geometry.ts';
import { hierarchyOf, withMembers } from '../../../src-shared/model/groups.ts';
import { SIDES, type Side } from '../../../src-shared/model/merge-versions.ts';
import { isGroup } from '../../../src-shared/model/objects/group.ts';
import type { Level, Scene } from '../../../src-shared/model/scene.ts';
import { drawLevelPicture } from '../../drawing/level-picture.ts';
import { paintOrder } from '../../drawing/objects/index.ts';
import type { Canvas } from '../../drawing/pen.ts';
import { THEME } from '../../drawing/theme.ts';
import { useWorkspace } from '../../editor/documents/workspace.ts';
import { Drawing } from '../../ui/Drawing.tsx';

/** Canvas pixels; twice the size shown. */
const SIZE: Vec = [352, 220];
const OUTLINE_PIXELS = 4;

function boundsOf(level: Level, ids: string[]): Bounds[] {
  const { scene } = level;
  const hierarchy = hierarchyOf(scene.objects);
  return [...withMembers(hierarchy, ids)].flatMap((id) => {
    const object = hierarchy.byId.get(id);
    return object && !isGroup(object) ? worldBounds(shapeOf(object, level)) : [];
  });
}

interface Props {
  scenes: Record<Side, Scene>;
  side: Side;
  ids: string[];
}

/** One side's level around the objects in question, which are outlined. Both sides are framed alike. */
export const ConflictPicture = memo(function ConflictPicture({
  scenes,
  side,
  ids,
}: Props): ReactElement | null {
  const library = useWorkspace((workspace) => workspace.project?.library);
  const levelOf = (scene: Scene): Level => ({ scene, assets: { ...library, ...scene.assets }, tuning: {} });
  const shown = SIDES.flatMap((each) => boundsOf(levelOf(scenes[each]), ids));
  if (shown.length === 0) return null;
  const draw = (canvas: Canvas): void => {
    const level = levelOf(scenes[side]);
    drawLevelPicture(canvas, level, paintOrder(level.scene.objects), undefined, unite(shown));
    canvas.strokeStyle = THEME.stage.selection;
    canvas.lineWidth = OUTLINE_PIXELS / canvas.getTransform().a;
    for (const bounds of boundsOf(level, ids)) canvas.strokeRect(...bounds.min, ...sizeOf(bounds));
  };
  return <Drawing size={SIZE} draw={draw} />;
});
