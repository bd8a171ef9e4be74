import type { LucideProps } from 'lucide-react';
import { createElement, type ReactElement } from 'react';
import type { ObjectOfType, ObjectType, SceneObject } from '../../src-shared/model/scene.ts';
import { isRunning } from '../editor/commands/command.ts';
import { selectedObjects } from '../editor/documents/workspace.ts';
import type { Feature } from '../editor/features.ts';
import { AREA_VIEW } from './area/index.ts';
import { GROUP_VIEW } from './group/index.ts';
import { JOINT_VIEW } from './joint/index.ts';
import { PIG_VIEW } from './pig/index.ts';
import { PLACEHOLDER_VIEW } from './placeholder/index.ts';
import { PROP_VIEW } from './prop/index.ts';
import { SLINGSHOT_VIEW } from './slingshot/index.ts';
import { STICKMAN_VIEW } from './stickman/index.ts';
import { TERRAIN_VIEW } from './terrain/index.ts';
import { MOST_WITH_HANDLES, type ObjectView } from './view.ts';

/** The Inspector's sections and the library's tiles come in this order. Tiles that start a tool come last. */
const VIEWS: { [Type in ObjectType]: ObjectView<ObjectOfType<Type>> } = {
  prop: PROP_VIEW,
  group: GROUP_VIEW,
  pig: PIG_VIEW,
  terrain: TERRAIN_VIEW,
  slingshot: SLINGSHOT_VIEW,
  stickman: STICKMAN_VIEW,
  area: AREA_VIEW,
  joint: JOINT_VIEW,
  placeholder: PLACEHOLDER_VIEW,
};

export function viewOf(object: SceneObject): ObjectView<SceneObject> {
  return VIEWS[object.type] as ObjectView<SceneObject>;
}

export function ObjectIcon({ object, ...rest }: LucideProps & { object: SceneObject }): ReactElement {
  const view = viewOf(object);
  return createElement(view.iconOf?.(object) ?? view.icon, rest);
}

export function allViews(): [ObjectType, ObjectView<SceneObject>][] {
  return Object.entries(VIEWS) as [ObjectType, ObjectView<SceneObject>][];
}

/** Exposes the views to the editor's tools, which may not import them. */
const viewsFeature: Feature = {
  handles(level) {
    const selected = selectedObjects();
    if (isRunning() || selected.length > MOST_WITH_HANDLES) return [];
    return selected.flatMap((object) => viewOf(object).handles?.(object, level, selected.length === 1) ?? []);
  },
  reshapeTool: (object) => viewOf(object).reshape?.tool,
};

export const OBJECT_FEATURES: Feature[] = [
  viewsFeature,
  ...allViews().flatMap(([, view]) => view.feature ?? []),
];
