import { toLocal } from '../../src-shared/math/pose.ts';
import { roundPair } from '../../src-shared/math/scalar.ts';
import { add, distance, subtract, timesEach, type Vec } from '../../src-shared/math/vec.ts';
import { familyOf, hasFlag } from '../../src-shared/model/groups.ts';
import type { Level, Prop, SceneObject, Stickman } from '../../src-shared/model/scene.ts';
import { spotsOf } from '../../src-shared/model/use-spots.ts';
import { changeSpot } from '../actions/story.ts';
import { pixels } from '../state/camera.ts';
import { useFeedback } from '../state/editor.ts';
import { rehearse } from '../state/drag-preview.ts';
import { currentLevel, selectedObjects } from '../state/workspace.ts';
import { PIN_HEIGHT, spotPoint, waypointsOf } from './waypoints.ts';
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
