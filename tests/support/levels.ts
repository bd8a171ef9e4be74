import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { nounsOf } from '../../src-shared/model/nouns.ts';
import { createPig } from '../../src-shared/model/objects/pig.ts';
import { BUILT_IN_PROPS, createProp } from '../../src-shared/model/objects/prop.ts';
import { createTerrain } from '../../src-shared/model/objects/terrain.ts';
import type {
  Assets,
  BirdKind,
  Level,
  Material,
  PigKind,
  Prop,
  Scene,
  SceneObject,
} from '../../src-shared/model/scene.ts';
import type { Vec } from '../../src-shared/math/vec.ts';
import { readDocument } from '../../src-main/documents/read.ts';
import { PROP } from '../../src-main/documents/formats.ts';

const PROPS_DIR = join(import.meta.dirname, '../../content/props');

export const ASSETS: Assets = Object.fromEntries(
  readdirSync(PROPS_DIR).map((name) => [
    BUILT_IN_PROPS + name,
    readDocument(PROP, readFileSync(join(PROPS_DIR, name)), name).value,
  ]),
);

export const NOUNS = nounsOf({ tuning: {} });

export const GROUND_Y = 1000;

export const ground = () =>
  createTerrain('ground', [
    [0, GROUND_Y],
    [2400, GROUND_Y],
    [2400, 1080],
    [0, 1080],
  ]);

export function prop(id: string, asset: string, position: Vec, changes: Partial<Prop> = {}): Prop {
  const assetId = `${BUILT_IN_PROPS}${asset}.prop`;
  return { ...createProp(id, assetId, ASSETS[assetId]!, position), ...changes };
}

export function block(
  id: string,
  position: Vec,
  size: Vec,
  material: Material = 'wood',
  changes: Partial<Prop> = {},
) {
  return prop(id, 'box', position, { scale: [size[0] / 40, size[1] / 40], material, ...changes });
}

export function motion(value: Prop['roles']['motion']): Partial<Prop> {
  return { roles: { motion: value, collides_with: ['terrain', 'props', 'stickmen', 'birds'] } };
}

export const pig = (id: string, position: Vec, kind: PigKind = 'small') => createPig(id, kind, position);

export function sling(birds: BirdKind[], position: Vec = [300, 860]): SceneObject {
  return { type: 'slingshot', stage_object_id: 'sling', position, birds };
}

export function levelOf(objects: SceneObject[], changes: Partial<Scene> = {}): Level {
  const scene: Scene = {
    version: '1.4',
    name: 'Test',
    size: [2400, 1080],
    gravity: [0, 1200],
    rules: [],
    objects,
    ...changes,
  };
  return { scene, assets: ASSETS, tuning: {} };
}

export function tower(count: number, material: Material = 'wood', x = 1200) {
  return Array.from({ length: count }, (_, i) =>
    block(`box${String(i).padStart(2, '0')}`, [x, GROUND_Y - 20 - 40 * i], [40, 40], material),
  );
}

/** A post that stands on its lower right corner, leaning right by so many degrees. */
export function leaningPost(
  id: string,
  cornerX: number,
  [width, height]: Vec,
  degrees: number,
  material: Material = 'wood',
) {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const position: Vec = [
    cornerX - (width / 2) * cos + (height / 2) * sin,
    GROUND_Y - (width / 2) * sin - (height / 2) * cos,
  ];
  return block(id, position, [width, height], material, { rotation: degrees });
}

/** A plank on two posts, with a pig beneath. */
export function hut(x = 1600): SceneObject[] {
  return [
    block('post_a', [x - 60, 940], [20, 120]),
    block('post_b', [x + 60, 940], [20, 120]),
    block('roof', [x, 870], [160, 20]),
    pig('pig', [x, 980]),
  ];
}

/** A pig that nothing can reach. */
export function sealedPig(x: number): SceneObject[] {
  const wall = (id: string, position: Vec, size: Vec) => block(id, position, size, 'metal', motion('fixed'));
  return [
    wall('left', [x - 70, 940], [40, 120]),
    wall('right', [x + 70, 940], [40, 120]),
    wall('lid', [x, 860], [180, 40]),
    pig('pig', [x, 980]),
  ];
}

export function withScene(level: Level, changes: Partial<Scene>): Level {
  return { ...level, scene: { ...level.scene, ...changes } };
}

export function withObject(level: Level, id: string, changes: object): Level {
  const objects = level.scene.objects.map((object) =>
    object.stage_object_id === id ? { ...object, ...changes } : object,
  );
  return withScene(level, { objects });
}
