import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SCENE } from '../../src-main/documents/formats.ts';
import { readDocument } from '../../src-main/documents/read.ts';
import { hierarchyOf, withMembers } from '../../src-shared/model/groups.ts';
import { isGroup } from '../../src-shared/model/objects/group.ts';
import { isProp } from '../../src-shared/model/objects/prop.ts';
import type { Level, SceneObject } from '../../src-shared/model/scene.ts';
import { ROOT } from './files.ts';
import { withScene } from './levels.ts';

/** The library's contraptions, by the names of their files. */
export const READY_MADES = [
  'wrecking-ball',
  'see-saw',
  'rope-bridge',
  'balloon',
  'windmill',
  'lift',
  'catapult',
  'cart',
  'trapdoor',
  'fan',
  'pond',
] as const;

export type ReadyMade = (typeof READY_MADES)[number];

export function readyMade(name: ReadyMade) {
  const file = join(ROOT, 'content/structures', `${name}.scene`);
  return readDocument(SCENE, readFileSync(file), name).value;
}

/** The level with the group that is named after a ready-made out of action: its props fixed, and the rest of it gone. */
export function disabled(level: Level, kind: ReadyMade): Level {
  const members = withMembers(hierarchyOf(level.scene.objects), [kind.replace('-', '_')]);
  const objects = level.scene.objects.flatMap((object): SceneObject[] => {
    if (!members.has(object.stage_object_id) || isGroup(object)) return [object];
    return isProp(object) ? [{ ...object, roles: { ...object.roles, motion: 'fixed' } }] : [];
  });
  return withScene(level, { objects });
}
