import { add, subtract, type Vec } from '../../../src-shared/math/vec.ts';
import { storable } from '../../../src-shared/model/objects/placement.ts';
import { isProp } from '../../../src-shared/model/objects/prop.ts';
import type { MoverPath, Prop } from '../../../src-shared/model/scene.ts';
import { selectedObjects } from '../../editor/documents/workspace.ts';
import { changeAll } from '../../editor/selection/change-all.ts';

export function selectedProp(): Prop | undefined {
  const [only, other] = selectedObjects();
  return isProp(only) && !other ? only : undefined;
}

/** Where the prop's middle stops, in the world. The first stop is where it was placed. */
export function stopsOf({ position, path }: Prop): Vec[] {
  return [position, ...(path?.points ?? []).map((offset) => add(position, offset))];
}

/** The prop at one of its stops, to be drawn faintly. It has no path, or that would be drawn again from there. */
export function ghostAt(prop: Prop, position: Vec): Prop {
  return { ...prop, position, path: undefined };
}

export const hasPath = ({ path }: Prop): boolean => path !== undefined && path.points.length > 0;

/** The stops, and for a loop the first again. */
export function trackOf(prop: Prop): Vec[] {
  const stops = stopsOf(prop);
  return prop.path?.mode === 'loop' && stops.length > 2 ? [...stops, prop.position] : stops;
}

function madeKinematic(prop: Prop): Prop {
  return { ...prop, roles: { ...prop.roles, motion: 'kinematic' } };
}

/** A path with no stops is kept only to say that a spin starts off. */
function withoutEmptyPath(prop: Prop): Prop {
  if (hasPath(prop)) return prop;
  return { ...prop, path: prop.spin && prop.path?.starts_off ? { points: [], starts_off: true } : undefined };
}

/** `stops` is as `stopsOf` gives it. Only a kinematic prop can travel, so one that is given a stop becomes kinematic. */
export function withStops(prop: Prop, stops: Vec[]): Prop {
  const points = stops.slice(1).map((stop) => storable(subtract(stop, prop.position)));
  const changed = withoutEmptyPath({ ...prop, path: { ...prop.path, points } });
  return points.length > (prop.path?.points.length ?? 0) ? madeKinematic(changed) : changed;
}

/** Changes the settings of the selected props' paths. */
export function changePaths(
  label: string,
  changes: Partial<MoverPath>,
  mergeKey: string | null = null,
): void {
  changeAll(
    'prop',
    label,
    (prop) => withoutEmptyPath({ ...prop, path: { points: [], ...prop.path, ...changes } }),
    mergeKey,
  );
}

export function removePaths(): void {
  changeAll('prop', 'Remove path', (prop) => withStops(prop, []));
}

export function setSpin(spin: number): void {
  changeAll(
    'prop',
    'Spin',
    (prop) =>
      spin === 0 ? withoutEmptyPath({ ...prop, spin: undefined }) : madeKinematic({ ...prop, spin }),
    'spin',
  );
}
