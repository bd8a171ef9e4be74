// Drives the editor's tools and actions with no page.
import './start.ts';
import { createStickman } from '../../../src-shared/model/objects/stickman.ts';
import { SCENE } from '../../../src-main/documents/formats.ts';
import { canonicalText } from '../../../src-main/documents/write.ts';
import { clearHistory, useHistory } from '../../../src-renderer/editor/documents/history.ts';
import { addDocument, currentLevel, useWorkspace } from '../../../src-renderer/editor/documents/workspace.ts';
import { currentHierarchy } from '../../../src-renderer/editor/selection/selection.ts';
import {
  doubleClick,
  pointerDown,
  pointerMove,
  pointerUp,
} from '../../../src-renderer/editor/tools/controller.ts';
import { chooseTool } from '../../../src-renderer/editor/tools/tool-state.ts';
import type { Pointer } from '../../../src-renderer/editor/tools/tool.ts';
import { useNotices } from '../../../src-renderer/ui/notices.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import type { Group, Level, SceneObject, Stickman } from '../../../src-shared/model/scene.ts';

export function open({ scene, assets }: Level, file = 'a.scene', root = '/project') {
  useWorkspace.setState({
    project: {
      root,
      name: '',
      episodes: [],
      library: assets,
      tuning: {},
      tuningError: null,
      lastLevel: null,
      warnings: [],
    },
  });
  clearHistory();
  addDocument(file, { scene, assets: {}, revision: '', warnings: [] });
  useWorkspace.setState({ currentFile: file });
  useNotices.setState({ notices: [] });
  chooseTool('select');
}

export const at = (world: Vec, keys: Partial<Pointer> = {}): Pointer => ({
  world,
  screen: world,
  shift: false,
  alt: false,
  mod: false,
  ...keys,
});

export function drag(from: Vec, to: Vec, keys: Partial<Pointer> = {}) {
  pointerDown(at(from, keys));
  pointerMove(at(to, keys));
  pointerUp(at(to, keys));
}

export const click = (point: Vec, keys: Partial<Pointer> = {}) => drag(point, point, keys);

export function clickTwice(point: Vec) {
  click(point);
  click(point);
  doubleClick(at(point));
}

export const now = () => currentLevel()!;
export const bytes = () => canonicalText(SCENE, now().scene);
export const objectOf = (id: string) => currentHierarchy().byId.get(id)!;
/** The labels of the steps that can be undone, oldest first. */
export const stepsDone = () => useHistory.getState().past.map(({ label }) => label);
export const lastNotice = () => useNotices.getState().notices.at(-1)?.text;

export function positionsOf(...ids: string[]) {
  return ids.map(objectOf).map((object) => 'position' in object && object.position);
}

export function groupOf(id: string, members: SceneObject[], changes: Partial<Group> = {}): SceneObject[] {
  return [
    ...members.map((member) => ({ parent: id, ...member })),
    { type: 'group', stage_object_id: id, ...changes },
  ];
}

export function walker(position: Vec, x: number): Stickman {
  return { ...createStickman('walker', position), actions: [{ do: 'walk_to', x }] };
}
