import { create } from 'zustand';
import { CAST_GROUPS, findIn, valuesOf, type FindKind, type Query } from '../../../src-shared/model/find.ts';
import { titleOf } from '../../../src-shared/model/naming.ts';
import { findAsset, type Level, type SceneObject } from '../../../src-shared/model/scene.ts';
import { entryOf } from '../../../src-shared/model/tuning.ts';
import { currentLevel, levelsOf, useWorkspace, type Workspace } from '../../editor/documents/workspace.ts';
import { showDockTab } from '../../editor/preferences.ts';
import { idsOf, selectedWithMembers } from '../../editor/selection/selection.ts';
import type { Option } from '../../ui/SelectField.tsx';
import { packLevel } from '../health/index.ts';

export const SCOPES = ['selection', 'level', 'pack'] as const;

export interface Search extends Query {
  scope: (typeof SCOPES)[number];
  /** The id to replace with. */
  to: string;
}

export const useSearch = create<Search>(() => ({ by: 'material', value: '', scope: 'pack', to: '' }));

/** Shows every use of something in the pack. */
export function findUses(query: Query): void {
  useSearch.setState({ ...query, scope: 'pack', to: '' });
  showDockTab('find');
}

export interface Searched {
  file: string;
  level: Level;
  /** The ids to keep to, if not all. */
  only?: ReadonlySet<string>;
}

/** The levels in a scope that have been read, in the order of play. */
export function levelsIn(scope: Search['scope'], workspace: Workspace = useWorkspace.getState()): Searched[] {
  const { project, currentFile } = workspace;
  const open = currentLevel(workspace);
  if (scope !== 'pack') {
    const only = scope === 'selection' ? new Set(idsOf(selectedWithMembers(workspace))) : undefined;
    return open ? [{ file: currentFile!, level: open, only }] : [];
  }
  return [...new Set((project ? levelsOf(project) : []).map(({ file }) => file))].flatMap((file) => {
    const level = file === currentFile ? open : packLevel(file, workspace);
    return level ? { file, level } : [];
  });
}

const lastFound = new WeakMap<Level, Query & { objects: SceneObject[] }>();

/** A level is searched again only when it or the query changes. */
export function matchesIn({ level, only }: Omit<Searched, 'file'>, { by, value }: Query): SceneObject[] {
  const last = lastFound.get(level);
  if (last?.by !== by || last.value !== value)
    lastFound.set(level, { by, value, objects: findIn(level, { by, value }) });
  const { objects } = lastFound.get(level)!;
  return only ? objects.filter((object) => only.has(object.stage_object_id)) : objects;
}

export function labelOf(
  by: FindKind,
  id: string,
  { assets, tuning }: Pick<Level, 'assets' | 'tuning'>,
): string {
  if (by === 'asset') return findAsset(assets, id)?.name ?? id;
  const group = CAST_GROUPS[by];
  if (group) return entryOf(tuning, group, id).name;
  return id === 'pig' ? 'Target' : titleOf(id);
}

export function sortedByLabel(options: Option<string>[]): Option<string>[] {
  return options.sort((a, b) => a.label.localeCompare(b.label));
}

/** All that these levels have of one kind. */
export function optionsIn(levels: Searched[], by: FindKind): Option<string>[] {
  const labels = new Map<string, string>();
  for (const { level } of levels)
    for (const id of level.scene.objects.flatMap((object) => valuesOf(object, by, level)))
      if (!labels.has(id)) labels.set(id, labelOf(by, id, level));
  return sortedByLabel([...labels].map(([value, label]) => ({ value, label })));
}
