import type { ArtworkSlot } from '../../../src-shared/api/artwork.ts';
import type { ProjectView } from '../../../src-shared/api/project-view.ts';
import { add, distance, type Vec } from '../../../src-shared/math/vec.ts';
import { isBlock } from '../../../src-shared/model/artwork.ts';
import { traitsOf } from '../../../src-shared/model/objects/index.ts';
import { isPig, pigEntryOf } from '../../../src-shared/model/objects/pig.ts';
import { isProp } from '../../../src-shared/model/objects/prop.ts';
import { birdsOf, isSlingshot } from '../../../src-shared/model/objects/slingshot.ts';
import { isStickman } from '../../../src-shared/model/objects/stickman.ts';
import { isTerrain } from '../../../src-shared/model/objects/terrain.ts';
import { findAsset, objectsOfType, type BirdKind, type Level } from '../../../src-shared/model/scene.ts';
import { BUILD } from '../../../src-shared/sim/stickman/measures.ts';
import { queueOf } from '../../drawing/slingshot.ts';
import { episodeOf, episodeRef } from '../../editor/documents/level-list.ts';
import { pixels } from '../../editor/stage/camera.ts';
import { objectsAt } from '../../editor/tools/picking.ts';

/** The drop tolerance, in pixels. */
const SLACK = 6;

const NECK_HEIGHT = BUILD.hipHeight + BUILD.torso;

function birdAt({ scene, tuning }: Level, point: Vec): BirdKind | undefined {
  const birds = objectsOfType(scene, 'slingshot').flatMap((sling) => {
    const { position } = sling;
    const [loaded, ...waiting] = birdsOf(sling, tuning);
    return [
      ...(loaded ? [{ bird: loaded, position }] : []),
      ...queueOf(waiting, position[0]).map((place) => ({
        ...place,
        position: add(position, place.position),
      })),
    ];
  });
  return birds
    .map(({ bird, position }) => ({ kind: bird.id, gap: distance(position, point) - bird.radius }))
    .filter(({ gap }) => gap <= pixels(SLACK))
    .sort((a, b) => a.gap - b.gap)[0]?.kind;
}

/** The backdrop slot of the level's episode. A pack with one episode shows no episodes, so it uses the pack's slot. */
function backdropSlot(project: ProjectView, file: string | null): ArtworkSlot {
  const index = episodeOf(project, file);
  const isOwn = project.episodes.length > 1 || project.episodes[index]?.backdrop !== undefined;
  return { group: 'backdrop', episode: isOwn ? episodeRef(project, index) : null };
}

/** The artwork slot that an image dropped at this point would fill. Null over something that has no slot. */
export function slotAt(
  project: ProjectView,
  file: string | null,
  level: Level,
  point: Vec,
): ArtworkSlot | null {
  const bird = birdAt(level, point);
  if (bird) return { group: 'birds', name: bird };
  const object = objectsAt(level, point, pixels(SLACK)).find((each) => !traitsOf(each).marker);
  if (!object) return backdropSlot(project, file);
  if (isPig(object)) return { group: 'pigs', name: pigEntryOf(object, level.tuning).id };
  if (isSlingshot(object)) return { group: 'launcher', name: 'image' };
  if (isTerrain(object)) return { group: 'terrain', name: 'fill' };
  if (isStickman(object))
    return { group: 'stickman', name: object.position[1] - point[1] > NECK_HEIGHT ? 'head' : 'body' };
  if (!isProp(object)) return null;
  const asset = findAsset(level.assets, object.asset_id);
  return asset && isBlock(asset) ? { group: 'materials', name: object.material ?? asset.material } : null;
}
