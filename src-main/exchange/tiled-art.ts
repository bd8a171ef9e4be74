import { toWorld } from '../../src-shared/math/pose.ts';
import { roundPair } from '../../src-shared/math/scalar.ts';
import type { JsonObject } from '../../src-shared/model/json.ts';
import type { Sprite } from '../../src-shared/sprites.ts';
import type { BakedLevel } from './baked/format.ts';
import { placedPictures } from './baked/pictures.ts';

/**
 * A level's pictures as tile objects, in a group of their own, so that a program which reads the object layers finds
 * no more in them than the level's objects.
 */
export function tiledArt(
  level: BakedLevel,
  sprites: Record<string, Sprite>,
  first: { layer: number; object: number },
): { tileset: JsonObject; group: JsonObject; layerCount: number; objectCount: number } {
  const pictures = placedPictures(level);
  const names = [...new Set(pictures.map(({ sprite }) => sprite))];
  const tiles = names.map((name, id) => {
    const { image, region } = sprites[name]!;
    return { id, image, imagewidth: region[2], imageheight: region[3] };
  });
  const objects = pictures.map(({ sprite, object, inWorld }, index) => {
    const { centre, size } = sprites[sprite]!;
    // Tiled places and turns a tile by its bottom left corner.
    const [x, y] = roundPair(toWorld(inWorld, [centre[0] - size[0] / 2, centre[1] + size[1] / 2]));
    return {
      id: first.object + index,
      gid: names.indexOf(sprite) + 1,
      name: '',
      type: 'picture',
      visible: true,
      x,
      y,
      width: size[0],
      height: size[1],
      rotation: inWorld.rotation,
      properties: [{ name: 'shows', type: 'string', value: object }],
    };
  });
  const shown = { opacity: 1, visible: true, x: 0, y: 0 };
  const layers = [objects.slice(0, 1), objects.slice(1)].map((inLayer, index) => ({
    id: first.layer + 1 + index,
    name: index === 0 ? 'backdrop' : 'pictures',
    type: 'objectgroup',
    draworder: 'index',
    ...shown,
    // The group is above the level's own layers, so a backdrop would hide them.
    visible: index > 0,
    objects: inLayer,
  }));
  return {
    tileset: {
      firstgid: 1,
      name: 'sprites',
      columns: 0,
      margin: 0,
      spacing: 0,
      tilecount: tiles.length,
      tilewidth: tiles.reduce((most, tile) => Math.max(most, tile.imagewidth), 1),
      tileheight: tiles.reduce((most, tile) => Math.max(most, tile.imageheight), 1),
      tiles,
    },
    // Tiled ignores `objects` here. It is for programs that take every layer to have that key.
    group: { id: first.layer, name: 'art', type: 'group', locked: true, ...shown, layers, objects: [] },
    layerCount: layers.length + 1,
    objectCount: objects.length,
  };
}
