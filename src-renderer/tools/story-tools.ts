import { toLocal } from '../../src-shared/math/pose.ts';
import { roundPair } from '../../src-shared/math/scalar.ts';
import { add, distance, subtract, timesEach, type Vec } from '../../src-shared/math/vec.ts';
import { familyOf, groupsAround, hasFlag } from '../../src-shared/model/groups.ts';
import { titleOf } from '../../src-shared/model/naming.ts';
import type { Level, Prop, SceneObject, Stickman } from '../../src-shared/model/scene.ts';
import { spotsOf } from '../../src-shared/model/use-spots.ts';
import { changeSpot, selectedStickman, setActions } from '../actions/story.ts';
import { pixels } from '../state/camera.ts';
import { chooseTool, useFeedback } from '../state/editor.ts';
import { notify } from '../state/notices.ts';
import { rehearse } from '../state/preview.ts';
import { useStory } from '../state/story.ts';
import { currentLevel, selectedObjects } from '../state/workspace.ts';
import { actionFor, PIN_HEIGHT, spotPoint, waypointsOf } from './markers.ts';
import { objectsAt } from './picking.ts';
import { clickOrDrag, type Gesture, type Pointer, type Tool } from './tool.ts';

/** Pixels. */
const GRAB_RADIUS = 11;

/** Something that can be dragged: where it is drawn, and the object with it moved by so much. */
interface Marker {
  point: Vec;
  label: string;
  moved(shift: Vec): SceneObject;
}

function routeMarkers(level: Level, stickman: Stickman): Marker[] {
  return waypointsOf(level, stickman)
    .filter(({ action }) => action.do !== 'use')
    .map(({ index, action, point }) => ({
      point: add(point, [0, -pixels(PIN_HEIGHT)]),
      label: 'Move target',
      moved: ([across]) => ({
        ...stickman,
        actions: stickman.actions.with(index, { ...action, x: Math.round(point[0] + across) }),
      }),
    }));
}

function spotMarkers(prop: Prop): Marker[] {
  return spotsOf(prop).map((spot, index) => ({
    point: spotPoint(prop, spot),
    label: 'Move use spot',
    moved(shift) {
      const local = toLocal(prop, add(spotPoint(prop, spot), shift)).map(Math.round) as Vec;
      return changeSpot(prop, index, {
        position: roundPair(timesEach(local, [1 / prop.scale[0], 1 / prop.scale[1]])),
      });
    },
  }));
}

function markerUnder({ world }: Pointer): Marker | undefined {
  const level = currentLevel()!;
  const [only, other] = selectedObjects();
  if (!only || other || hasFlag(familyOf(level.scene.objects), only, 'locked')) return undefined;
  const markers =
    only.type === 'stickman' ? routeMarkers(level, only) : only.type === 'prop' ? spotMarkers(only) : [];
  return markers.findLast(
    ({ point }) => distance(point, world) <= pixels(only.type === 'prop' ? GRAB_RADIUS / 2 + 1 : GRAB_RADIUS),
  );
}

function dragMarker(marker: Marker, press: Pointer): Gesture {
  const rehearsal = rehearse(selectedObjects());
  return {
    move: ({ world }) => rehearsal.show([marker.moved(subtract(world, press.world))]),
    end: () => rehearsal.commit(marker.label),
  };
}

/** Lets the markers of routes and use spots be dragged before the tool sees the press. */
export function withMarkers(tool: Tool): Tool {
  return {
    ...tool,
    hover: (pointer) =>
      markerUnder(pointer)
        ? useFeedback.setState({ cursor: 'move', hovered: null, readout: null })
        : tool.hover(pointer),
    press(press) {
      const marker = markerUnder(press);
      return marker
        ? clickOrDrag(
            press,
            () => {},
            () => dragMarker(marker, press),
          )
        : tool.press(press);
    },
  };
}

function propUnder({ world }: Pointer): Prop | undefined {
  return objectsAt(currentLevel()!, world).find(
    (object): object is Prop => object.type === 'prop' && object.use_spots.length > 0,
  );
}

function addTarget(pointer: Pointer): void {
  const stickman = selectedStickman();
  if (!stickman) return chooseTool('select');
  setActions('Add action', stickman, [...stickman.actions, actionFor(pointer, propUnder(pointer))]);
}

function showTarget(pointer: Pointer): void {
  const action = actionFor(pointer, propUnder(pointer));
  const readout =
    action.do === 'use' ? `Use ${action.spot}` : `${titleOf(action.do.replace('_to', ''))} here`;
  useFeedback.setState({ cursor: 'crosshair', hovered: action.object ?? null, readout });
}

const routeTool: Tool = {
  hint: 'Click where he should walk, or on a prop to use it. Shift runs, Alt jumps, Escape ends.',
  hover: showTarget,
  press: () => ({ move: showTarget, end: addTarget }),
  key(key) {
    if (key === 'Enter') chooseTool('select');
    return key === 'Enter';
  },
};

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

const pickTool: Tool = {
  hint: 'Click the object on the stage. Alt picks its group, Escape cancels.',
  hover: showCandidate,
  press: () => ({ move: showCandidate, end: pick }),
};

export const STORY_TOOLS: Record<'route' | 'pick', Tool> = { route: withMarkers(routeTool), pick: pickTool };
