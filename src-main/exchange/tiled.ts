import { boundsOf, centreOf } from '../../src-shared/math/bounds.ts';
import { outlineSize } from '../../src-shared/math/outline.ts';
import { toWorld } from '../../src-shared/math/pose.ts';
import { round3 } from '../../src-shared/math/scalar.ts';
import { subtract, times } from '../../src-shared/math/vec.ts';
import { shapeOf, worldBounds } from '../../src-shared/model/geometry.ts';
import { hierarchyOf, withMembers } from '../../src-shared/model/groups.ts';
import type { Json, JsonObject } from '../../src-shared/model/json.ts';
import type { ExportLayer, PlacedShape } from '../../src-shared/model/objects/definition.ts';
import { isGroup } from '../../src-shared/model/objects/group.ts';
import { definitionOf } from '../../src-shared/model/objects/index.ts';
import { isJoint } from '../../src-shared/model/objects/joint.ts';
import { isPlaceholder } from '../../src-shared/model/objects/placeholder.ts';
import type { Group, Level, SceneObject } from '../../src-shared/model/scene.ts';
import type { Sprite } from '../../src-shared/sprites.ts';
import { bake } from './baked/files.ts';
import type { BakedLevel } from './baked/format.ts';
import { numberLevels, type ExportSource } from './source.ts';
import { holdsLevelsAndSprites } from './sprites.ts';
import type { Files } from './target.ts';
import { tiledArt } from './tiled-art.ts';

const EXTENSION = '.tmj';

/** Units. Tiled needs a grid, though no tiles are used. */
const TILE = 40;

/** A property of every map that Topple writes. */
const MARK = 'topple_level_id';

const LAYER_COLOURS: Record<ExportLayer, string> = {
  terrain: '#6cc24a',
  props: '#e2a859',
  pigs: '#ef879e',
  slingshot: '#e8553f',
  stickmen: '#1b2433',
  areas: '#8b5cf6',
  groups: '#a0a0a4',
  other: '#a0a0a4',
  joints: '#d97706',
};

/** Tiled has no lists or nested values without a project file, so those go as JSON text. */
function propertiesOf(values: Record<string, Json | undefined>): JsonObject[] {
  return Object.entries(values).flatMap(([name, value]): JsonObject[] => {
    if (value === undefined) return [];
    if (typeof value === 'boolean') return [{ name, type: 'bool', value }];
    if (typeof value === 'number') return [{ name, type: value === (value | 0) ? 'int' : 'float', value }];
    return [{ name, type: 'string', value: typeof value === 'string' ? value : JSON.stringify(value) }];
  });
}

/** Tiled turns a rectangle or an ellipse about its top left corner, and a polygon about its origin. */
function geometryOf(shape: PlacedShape): JsonObject {
  const { outline, position, rotation } = shape;
  if (outline.type === 'polygon') {
    const polygon = outline.points.map(([x, y]) => ({ x: round3(x), y: round3(y) }));
    return { x: position[0], y: position[1], width: 0, height: 0, rotation, polygon };
  }
  const size = outlineSize(outline);
  const [x, y] = toWorld(shape, times(size, -0.5));
  return {
    x: round3(x),
    y: round3(y),
    width: round3(size[0]),
    height: round3(size[1]),
    rotation,
    ...(outline.type === 'circle' && { ellipse: true }),
  };
}

/** A group has no place of its own, so it is drawn as the box around its members. */
function shapeAround(group: Group, level: Level): PlacedShape {
  const hierarchy = hierarchyOf(level.scene.objects);
  const corners = [...withMembers(hierarchy, [group.stage_object_id])].flatMap((id) => {
    const member = hierarchy.byId.get(id)!;
    if (isGroup(member)) return [];
    const { min, max } = worldBounds(shapeOf(member, level));
    return [min, max];
  });
  if (corners.length === 0) return shapeOf(group, level);
  const bounds = boundsOf(corners);
  return {
    position: centreOf(bounds),
    rotation: 0,
    outline: { type: 'box', size: subtract(bounds.max, bounds.min) },
  };
}

/** `numbers` maps each Topple id to its Tiled id. */
function objectOf(object: SceneObject, numbers: Map<string, number>, level: Level): JsonObject {
  const { name, properties, type } = isPlaceholder(object)
    ? { name: undefined, properties: {}, type: object.entry['type']! }
    : object;
  const { exported } = definitionOf(object);
  const parent = hierarchyOf(level.scene.objects).parentOf.get(object.stage_object_id)?.stage_object_id;
  const settings = {
    stage_object_id: object.stage_object_id,
    parent,
    ...exported.settings(object, level.assets),
  };
  // If one of Topple's keys clashes with a designer's property, Topple's gets a prefix.
  const nameFor = (key: string): string => (Object.hasOwn(properties ?? {}, key) ? `topple_${key}` : key);
  const ours = Object.entries(settings).map(([key, value]) => [nameFor(key), value] as const);
  // Tiled draws a property of this type as an arrow, and keeps it right when the objects are copied.
  const links = Object.entries({
    group: parent,
    ...(isJoint(object) && { end_a: object.a, end_b: object.b }),
  }).flatMap(([key, id]) =>
    id !== undefined && numbers.has(id)
      ? { name: nameFor(key), type: 'object', value: numbers.get(id)! }
      : [],
  );
  const geometry = geometryOf(isGroup(object) ? shapeAround(object, level) : shapeOf(object, level));
  return {
    id: numbers.get(object.stage_object_id)!,
    name: name ?? object.stage_object_id,
    type,
    visible: true,
    ...(exported.point ? { ...geometry, polygon: undefined, point: true } : geometry),
    properties: [...propertiesOf({ ...Object.fromEntries(ours), ...properties }), ...links],
  } as JsonObject;
}

function mapOf(
  level: Level,
  episode: string,
  baked: BakedLevel,
  sprites: Record<string, Sprite>,
): JsonObject {
  const { id, name, hint, size, gravity, objects, goals } = level.scene;
  const numbers = new Map(objects.map((object, index) => [object.stage_object_id, index + 1]));
  // Programs may count on the first eight layers, so a map with no joints has just those.
  const used = Object.entries(LAYER_COLOURS).filter(([layer]) => layer !== 'joints' || objects.some(isJoint));
  const layers = used.map(([layerName, color], index) => ({
    id: index + 1,
    name: layerName,
    type: 'objectgroup',
    draworder: 'index',
    color,
    opacity: 1,
    visible: true,
    x: 0,
    y: 0,
    objects: objects.flatMap((object) =>
      definitionOf(object).exported.layer === layerName ? objectOf(object, numbers, level) : [],
    ),
  }));
  const art = tiledArt(baked, sprites, { layer: layers.length + 1, object: objects.length + 1 });
  return {
    type: 'map',
    version: '1.8',
    orientation: 'orthogonal',
    renderorder: 'right-down',
    infinite: false,
    width: Math.ceil(size[0] / TILE),
    height: Math.ceil(size[1] / TILE),
    tilewidth: TILE,
    tileheight: TILE,
    nextlayerid: layers.length + art.layerCount + 1,
    nextobjectid: objects.length + art.objectCount + 1,
    properties: propertiesOf({
      [MARK]: id,
      name,
      hint,
      episode,
      gravity_x: gravity[0],
      gravity_y: gravity[1],
      goals: goals?.length ? goals.map(({ extra, ...goal }) => ({ ...extra, ...goal })) : undefined,
    }),
    tilesets: [art.tileset],
    layers: [...layers, art.group],
  };
}

/** One Tiled JSON map for each level. It holds no proof, since that is valid only in Topple's simulation. */
export async function tiledFiles(source: ExportSource): Promise<Files> {
  const { numbered } = numberLevels(source, EXTENSION);
  const { pack, levels, images } = await bake(source, EXTENSION, { atlas: false, cracks: false });
  const maps = pack.episodes.flatMap(({ name, levels: files }) =>
    files.map((file) => {
      const map = mapOf(numbered.get(file)!, name, levels.get(file)!, pack.sprites);
      return [file, `${JSON.stringify(map, null, 2)}\n`] as const;
    }),
  );
  return new Map([...maps, ...images]);
}

/** Tiled adds `tiledversion` when it saves, so a map that someone has worked on is never replaced. */
export function holdsTiledExport(folder: string, names: string[]): Promise<boolean> {
  const isOurs = (text: string): boolean => text.includes(`"${MARK}"`) && !text.includes('"tiledversion"');
  return holdsLevelsAndSprites(folder, names, EXTENSION, isOurs);
}
