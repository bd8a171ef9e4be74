import { outlineArea } from '../../../src-shared/math/outline.ts';
import { roundPair } from '../../../src-shared/math/scalar.ts';
import { isBuiltIn } from '../../../src-shared/model/built-in-cast.ts';
import { isJsonObject, type Json, type JsonObject } from '../../../src-shared/model/json.ts';
import { createSlingshot } from '../../../src-shared/model/objects/slingshot.ts';
import type { Problem } from '../../../src-shared/model/problem.ts';
import type { Scene } from '../../../src-shared/model/scene.ts';
import type { ReadBeside } from '../importer.ts';
import { addBody, type Setting } from './bodies.ts';
import { Builder } from './builder.ts';
import { filterOf, layersInMask, layersOf, overlap } from './filters.ts';
import { frameOf, isVec, ownJson } from './frame.ts';
import { addImage, lookOf, readImages } from './images.ts';
import { addJoint, isCarried } from './joints.ts';
import { OWN } from './names.ts';
import { Notes } from './notes.ts';
import type { Body, RubeJoint, RubeScene } from './parse.ts';
import { isSensor, partsOf, type Part } from './parts.ts';

/** Ground stays terrain. What is sunk in it passes through terrain instead. */
const dwarfs = (part: Part, other: Part): boolean =>
  outlineArea(part.outline) > 40 * outlineArea(other.outline);

/**
 * A static part is terrain, unless it must be a fixed prop: to touch nothing, or to be the end of a joint that lets a
 * body pass through it.
 */
function isProp(part: Part, joints: RubeJoint[], parts: Map<Body, Part[]>): boolean {
  const { body } = part;
  if (OWN.kind in body.properties) return ['prop', 'pig'].includes(body.properties[OWN.kind] as string);
  if (body.type !== 'static') return true;
  if (isSensor(part)) return false;
  const passing = joints.filter(({ entry, ends }) => ends.includes(body) && !entry.flag('collideConnected'));
  const joined = passing.flatMap(({ ends }) => parts.get(ends.find((end) => end !== body)!)!);
  return filterOf(part).mask === 0 || joined.some((other) => overlap(part, other) && !dwarfs(part, other));
}

function addSlingshot(properties: JsonObject, builder: Builder, notes: Notes): void {
  const sling = ownJson(properties, OWN.slingshot);
  if (!isJsonObject(sling) || !isVec(sling['position']) || !Array.isArray(sling['projectiles'])) return;
  const birds = sling['projectiles'].map((id) => {
    if (typeof id === 'string' && isBuiltIn('birds', id)) return id;
    notes.add('The scene has no cast, so the first built-in projectile stands in for', {
      called: JSON.stringify(id),
    });
    return 'red';
  });
  builder.add({
    ...createSlingshot(builder.newId('sling', { [OWN.id]: sling['id'] ?? null }), sling['position']),
    birds,
  });
}

export async function convertRube(
  source: RubeScene,
  name: string,
  file: string,
  beside: ReadBeside,
): Promise<{ scene: Scene; warnings: Problem[] }> {
  const [builder, notes, frame] = [new Builder(), new Notes(file), frameOf(source)];
  const ofWorld = source.world.properties();
  const isOwn = OWN.level in ofWorld;
  const parts = partsOf(source, frame, notes);
  const joints = source.joints.filter(isCarried);
  const all = [...parts.values()].flat();
  const props = new Set(all.filter((part) => isProp(part, joints, parts)));
  const terrain = all.filter((part) => !props.has(part) && !isSensor(part));
  const layers = isOwn
    ? new Map([...props].map((part) => [part, layersInMask(part)]))
    : layersOf([...props], terrain, joints, notes);
  const setting: Setting = { builder, frame, notes, layers, images: new Map(), kept: new Map() };
  const keep = (body: Body, key: string, value: Json): void => {
    const kept = setting.kept.get(body) ?? {};
    setting.kept.set(body, { ...kept, [key]: [...((kept[key] as Json[] | undefined) ?? []), value] });
  };

  for (const joint of source.joints.filter((each) => !isCarried(each))) {
    const type = JSON.stringify(joint.entry.text('type'));
    notes.add(
      `A joint of the type ${type} has no counterpart here, and is only kept as a property of its second body:`,
      joint,
    );
    keep(joint.ends[1], 'rube_joints', joint.entry.data);
  }

  // Topple draws its own terrain, backdrop and joints again, so its export's images matter only for props.
  const wanted = source.images.filter(
    ({ entry, body }) =>
      !isOwn || (body?.properties[OWN.kind] === 'prop' && entry.text('name') === body.properties[OWN.id]),
  );
  const images = await readImages({ ...source, images: wanted }, frame, beside, notes);
  const loose = images.filter((image) => {
    const { body, entry, png } = image;
    const [part] = body ? parts.get(body)! : [];
    const look = part && props.has(part) && !setting.images.has(part) && lookOf(image, part);
    if (look) setting.images.set(part, look);
    // The keys that begin with gl only repeat the rest, for OpenGL.
    const described = Object.entries(entry.data).filter(([key]) => !key.startsWith('gl'));
    if (!png && body && !isOwn) keep(body, 'rube_images', Object.fromEntries(described));
    return png && !look;
  });

  for (const image of loose.filter(({ body }) => !body)) addImage(image, undefined, builder);
  const ends = new Map(source.bodies.map((body) => [body, addBody(body, parts.get(body)!, setting)]));
  for (const image of loose) {
    const [carrier] = image.body && image.body.type !== 'static' ? ends.get(image.body)!.values() : [];
    if (image.body) addImage(image, carrier, builder);
  }
  for (const joint of joints) addJoint(joint, { builder, frame, notes, joints, ends });
  addSlingshot(ofWorld, builder, notes);

  // R.U.B.E. leaves out `awake` when it is false, but so does a file that never speaks of sleep.
  const moving = source.bodies.filter(({ type }) => type === 'dynamic');
  if (moving.some(({ entry }) => entry.flag('awake')))
    for (const body of moving.filter(({ entry }) => !entry.flag('awake')))
      notes.add('No body starts asleep. To hold one until it is hit, make it start still:', body);
  const goals = ownJson(ofWorld, OWN.goals);
  if (Array.isArray(goals) && goals.some((goal) => isJsonObject(goal) && !goal['usual']))
    notes.add('The level’s goals are not read back. Set them again.');
  for (const body of source.bodies)
    if (OWN.path in body.properties) notes.add('A path is not read back, for', body);
  const unplaced = images.flatMap(({ body, png, entry }) =>
    body || png ? [] : `Image: ${entry.text('file')}`,
  );
  const properties = isOwn
    ? []
    : Object.entries(ofWorld).map(([key, value]) => `${key}: ${JSON.stringify(value)}`);
  if (properties.length > 0) notes.add('The world’s custom properties are in the level’s notes.');
  const scene: Scene = {
    version: '1.4',
    name: typeof ofWorld[OWN.name] === 'string' ? (ofWorld[OWN.name] as string) : name,
    notes: [`From R.U.B.E., at ${frame.scale} units to the metre.`, ...properties, ...unplaced].join('\n'),
    size: frame.size,
    gravity: roundPair(frame.vector(source.world.vector('gravity'))),
    assets: builder.assets,
    rules: [],
    objects: builder.objects,
  };
  return { scene, warnings: notes.warnings() };
}
