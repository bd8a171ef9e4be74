import type { Vec } from '../../../src-shared/math/vec.ts';
import type { Stickman } from '../../../src-shared/model/generated/documents.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import { THEME } from '../../drawing/theme.ts';
import { currentSelection } from '../../editor/documents/workspace.ts';
import { usePlay } from '../../editor/play-state.ts';
import { asShown } from '../../editor/tools/drag-preview.ts';
import type { Handle, ObjectHandle } from '../../editor/tools/handle.ts';
import { pinAt } from '../../editor/tools/routes.ts';
import { routeOf } from './routes.ts';
import { surfaceNear, waypointsOf } from './waypoints.ts';

/** A numbered pin at each waypoint. One on a use spot goes where the spot does, and cannot be dragged. */
export function routePins(authored: Stickman, level: Level): ObjectHandle[] {
  const stickman = asShown(authored);
  const route = stickman === authored ? routeOf(level, authored) : undefined;
  return waypointsOf(level, stickman).map(({ index, action, point }) => {
    const pin = pinAt(
      point,
      String(index + 1),
      route?.endings[index]?.failure ? THEME.stage.trouble : undefined,
    );
    const moved = ([across]: Vec): Stickman => ({
      ...stickman,
      actions: stickman.actions.with(index, { ...action, x: Math.round(point[0] + across) }),
    });
    return action.do === 'use' ? pin : { ...pin, drag: { label: 'Move target', moved } };
  });
}

/** In PLAY, where the selected stickmen were told to go. */
export function orderPins(): Handle[] {
  const { session } = usePlay.getState();
  if (!session) return [];
  return session
    .stickmen()
    .flatMap(({ id, mode, position, doing }) =>
      mode !== 'gone' && doing?.source === 'order' && doing.x !== null && currentSelection().includes(id)
        ? pinAt(surfaceNear(session.level, [doing.x, position[1]]), '!')
        : [],
    );
}
