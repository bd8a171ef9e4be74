import { add, type Vec } from '../../../src-shared/math/vec.ts';
import type { Stickman } from '../../../src-shared/model/generated/documents.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import { THEME } from '../../drawing/theme.ts';
import { currentSelection } from '../../editor/documents/workspace.ts';
import { usePlay } from '../../editor/play-state.ts';
import { pixels } from '../../editor/stage/camera.ts';
import { asShown } from '../../editor/tools/drag-preview.ts';
import type { Handle, ObjectHandle } from '../../editor/tools/handle.ts';
import { routeOf } from './routes.ts';
import { surfaceNear, waypointsOf } from './waypoints.ts';

/** Pixels from the ground up to the middle of a pin's head. */
const PIN_HEIGHT = 26;

function pinAt(foot: Vec, text: string, colour = THEME.behaviours.route): Handle {
  const stem = { length: PIN_HEIGHT, colour, width: 2 };
  return {
    point: add(foot, [0, -pixels(PIN_HEIGHT)]),
    reach: 11,
    look: { shape: 'circle', radius: 10, fill: colour, stroke: '#ffffff', strokeWidth: 1.5, stem, text },
  };
}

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
