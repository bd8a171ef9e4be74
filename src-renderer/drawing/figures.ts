import type { Bounds } from '../../src-shared/math/bounds.ts';
import { figureOf, worldBounds, type Figure } from '../../src-shared/model/geometry.ts';
import type { Assets, SceneObject } from '../../src-shared/model/scene.ts';

export interface PlacedFigure extends Figure {
  bounds: Bounds;
}

const figures = new WeakMap<SceneObject, { assets: Assets; figure: PlacedFigure }>();

/** Objects are immutable, so each one's geometry is worked out once. */
export function placedFigure(object: SceneObject, assets: Assets): PlacedFigure {
  const known = figures.get(object);
  if (known?.assets === assets) return known.figure;
  const plain = figureOf(object, assets);
  const figure = { ...plain, bounds: worldBounds(plain) };
  figures.set(object, { assets, figure });
  return figure;
}

export function isInFront(object: SceneObject): boolean {
  return object.type === 'prop' && object.depth === 'in_front';
}

export function tierOf(object: SceneObject): number {
  if (isInFront(object)) return 2;
  if (object.type === 'area') return -1;
  return object.type === 'pig' || object.type === 'slingshot' || object.type === 'stickman' ? 1 : 0;
}

const orders = new WeakMap<SceneObject[], SceneObject[]>();

/** Back to front: areas, scenery, then the characters, then the props that stand in front of them. */
export function paintOrder(objects: SceneObject[]): SceneObject[] {
  const order =
    orders.get(objects) ??
    objects.filter(({ type }) => type !== 'group').sort((a, b) => tierOf(a) - tierOf(b));
  orders.set(objects, order);
  return order;
}
