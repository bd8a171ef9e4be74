import { goalLabel, goalMembers } from './goals.ts';
import { hierarchyOf } from './groups.ts';
import { withMergedJointsClosed } from './joint-edits.ts';
import { sameData, type JsonObject } from './json.ts';
import { goalPolicy, mergeGoals } from './merge-goals.ts';
import { matchByContent } from './merge-pairing.ts';
import { PROP_POLICY, USE_SPOTS } from './merge-policies.ts';
import { CORNERS, freeKeys, TEXT, typed, type EntryPolicy, type Policy } from './merge-policy.ts';
import { rulePolicy } from './merge-rules.ts';
import {
  eachVersion,
  mapVersions,
  SIDES,
  type Choices,
  type Merged,
  type Version,
  type Versions,
} from './merge-versions.ts';
import { inside, Merger, TOP } from './merge.ts';
import { missingNamesOf, nameOfId } from './missing-names.ts';
import { objectLabel, titleOf } from './naming.ts';
import { capitalised } from './nouns.ts';
import { isSlingshot } from './objects/slingshot.ts';
import { referencesOf } from './references.ts';
import { actionPhrase } from './rule-text.ts';
import { idsInRule, ruleLabel } from './rules.ts';
import {
  findAsset,
  objectsOfType,
  type Action,
  type Assets,
  type Catalogue,
  type Level,
  type Scene,
  type SceneObject,
  type Slingshot,
} from './scene.ts';
import { NO_TUNING } from './tuning.ts';

/** The key of a conflict over the level's name. */
export const NAME_CONFLICT = JSON.stringify(['name']);

/** The keys of contraptions whose change no picture of the level shows. */
const UNSEEN_KEYS = [
  'motor',
  'limits',
  'breaks_at',
  'collide',
  'spin',
  'gravity_scale',
  'mass',
  'hit_points',
];

type Levels = Record<Version, Level>;

/** Adds the position to an unnamed object's label, since many objects share the same kind. */
function objectName(object: SceneObject, catalogue: Catalogue): string {
  const label = objectLabel(object, catalogue);
  return 'position' in object && !object.name
    ? `${label} at ${object.position.map(Math.round).join(', ')}`
    : label;
}

interface Use {
  /** Equal for the same use in another version. */
  key: string;
  used: string;
  user: string;
}

function usesIn({ scene, ...catalogue }: Level): Use[] {
  const byObjects = scene.objects.flatMap((object) =>
    referencesOf(object).flatMap(({ id: used }) =>
      used ? { key: `${object.stage_object_id} ${used}`, used, user: objectName(object, catalogue) } : [],
    ),
  );
  const byRules = scene.rules.flatMap((rule, index) =>
    idsInRule(rule).map((used) => ({ key: `${rule.id} ${used}`, used, user: ruleLabel(rule, index) })),
  );
  const byGoals = (scene.goals ?? []).flatMap((goal, index) =>
    [...goalMembers(goal, hierarchyOf(scene.objects)), ...(goal.area === undefined ? [] : [goal.area])].map(
      (used) => ({
        key: `${goal.goal} goal ${used}`,
        used,
        user: goalLabel(index),
      }),
    ),
  );
  return [...byObjects, ...byRules, ...byGoals];
}

/** The object keys whose value is an id, so that a conflict can show a name in its place. */
function referenceKeys({ ours, theirs }: Levels): string[] {
  const references = [...ours.scene.objects, ...theirs.scene.objects].flatMap(referencesOf);
  return [...new Set(references.flatMap(({ path }) => (path.length === 1 ? String(path[0]) : [])))];
}

function scenePolicies(
  levels: Levels,
): Record<'objects' | 'rules' | 'goals', EntryPolicy> & { rest: Policy } {
  const reference = (label: string): Policy => ({
    label,
    unseen: true,
    show(id, version) {
      const { scene, ...catalogue } = levels[version];
      const object = hierarchyOf(scene.objects).byId.get(typed(id));
      return object
        ? objectName(object, catalogue)
        : (nameOfId(typed(id), levels[version]) ?? 'A deleted object');
    },
  });
  const action: Policy = {
    unseen: true,
    keys: {
      object: reference('Prop'),
      text: { ...TEXT, label: 'Words' },
      x: { label: 'Target X' },
      spot: TEXT,
    },
    show: (value, version) => capitalised(actionPhrase(typed<Action>(value), levels[version])),
  };
  const oldUses = new Set(usesIn(levels.base).map(({ key }) => key));
  const newUsers = eachVersion(
    (version) =>
      new Map(
        usesIn(levels[version]).flatMap(({ key, used, user }) => (oldUses.has(key) ? [] : [[used, user]])),
      ),
  );
  const objectId = (object: JsonObject): string => typed<SceneObject>(object).stage_object_id;

  const objects: EntryPolicy = {
    match: (pairing) => pairing.by(objectId),
    name: (object, _, version) => objectName(typed(object), levels[version]),
    show: (object, version) => objectName(typed(object), levels[version]),
    order: 'Draw order',
    objectId,
    newUser: (object, version) => newUsers[version].get(objectId(object)),
    keys: {
      ...Object.fromEntries(referenceKeys(levels).map((key) => [key, reference(titleOf(key))])),
      name: TEXT,
      parent: reference('Group'),
      points: CORNERS,
      asset_id: {
        label: 'Prop',
        show: (id, version) => findAsset(levels[version].assets, typed(id))?.name ?? typed(id),
      },
      rotation: { label: 'Angle', show: (degrees) => `${typed<number>(degrees)}°` },
      roles: {
        label: '',
        keys: { motion: { label: 'Starting motion', unseen: true }, collides_with: { manner: 'set' } },
      },
      friction: { unseen: true },
      a: reference('First end'),
      b: reference('Second end'),
      anchor_a: { label: 'First anchor' },
      anchor_b: { label: 'Second anchor' },
      path: { keys: { points: { ...CORNERS, label: 'Stops' } } },
      force: { label: 'Wind' },
      ...Object.fromEntries(UNSEEN_KEYS.map((key) => [key, { unseen: true }])),
      response: { keys: { movement_target: reference('Movement target') } },
      gravity: { label: 'Gravity field' },
      use_spots: USE_SPOTS,
      actions: {
        label: 'Action queue',
        entries: {
          ...action,
          match: matchByContent([(entry) => entry['do']]),
          name: (_, index) => `Action ${index + 1}`,
        },
      },
      properties: freeKeys('Properties'),
      entry: freeKeys(''),
    },
  };

  const rest: Policy = {
    keys: {
      id: { manner: 'either' },
      name: { ...TEXT, label: 'Level name' },
      hint: TEXT,
      notes: TEXT,
      size: { label: 'World size' },
      assets: {
        label: '',
        manner: 'sparse',
        otherKeys: (id) => ({
          ...PROP_POLICY,
          label: `Prop “${findAsset(levels.ours.assets, id)?.name ?? id}”`,
        }),
      },
    },
  };
  return {
    objects,
    rules: rulePolicy(levels, reference, action),
    goals: goalPolicy(levels, reference('Area')),
    rest,
  };
}

/** Only one slingshot fires, so where each side has made or changed a different one, the designer picks. */
function withOneSlingshot(scenes: Versions<Scene>, merger: Merger): Versions<SceneObject[]> {
  const slings = eachVersion((version) =>
    scenes[version] ? objectsOfType(scenes[version], 'slingshot') : [],
  );
  const isOwn = ([sling, another]: Slingshot[]): boolean =>
    sling !== undefined && another === undefined && !slings.base.some((old) => sameData(old, sling));
  const ids = SIDES.flatMap((side) => slings[side].map((sling) => sling.stage_object_id));
  if (!isOwn(slings.ours) || !isOwn(slings.theirs) || ids[0] === ids[1])
    return mapVersions(scenes, ({ objects }) => objects);

  const answer = merger.ask({ ...inside(TOP, 'slingshot', 'Slingshot'), objects: ids }, (side) => {
    const { position, birds } = slings[side][0]!;
    return `At ${position.join(', ')}, with ${birds.map(titleOf).join(', ') || 'nothing to fire'}`;
  });
  return mapVersions(scenes, ({ objects }, version) =>
    objects.flatMap((object): SceneObject[] =>
      !isSlingshot(object) ? [object] : version === 'ours' ? slings[answer] : [],
    ),
  );
}

/** Matches objects by id, rules by id or else by content, and goals by content. `library` gives the props their names. */
export function mergeSceneContent(
  scenes: Versions<Scene>,
  choices: Choices,
  library: Assets,
  tuning = NO_TUNING,
): Merged<Scene> {
  const levels = eachVersion((version) => {
    const scene = scenes[version] ?? { ...scenes.ours, objects: [], rules: [], goals: [] };
    return { scene, assets: { ...library, ...scene.assets }, tuning };
  });
  const policies = scenePolicies(levels);
  const merger = new Merger(choices);
  const plain = <Part>(versions: Versions<unknown>): Versions<Part> => versions as Versions<Part>;
  const rest = mapVersions(
    scenes,
    ({ objects: _objects, rules: _rules, goals: _goals, missing_names: _names, ...rest }) => rest,
  );
  const merged = {
    ...merger.keys(plain(rest), policies.rest, TOP),
    objects: merger.list(
      plain(withOneSlingshot(scenes, merger)),
      policies.objects,
      inside(TOP, 'objects', ''),
    ),
    rules: merger.list(
      plain(mapVersions(scenes, ({ rules }) => rules)),
      policies.rules,
      inside(TOP, 'rules', ''),
    ),
  };
  const content = typed<Scene>(merged);
  const sides = SIDES.map((side) => scenes[side].objects);
  const objects = withMergedJointsClosed(content.objects, sides);
  const goals = mergeGoals(scenes, objects, merger, policies.goals);
  const scene = { ...content, objects, ...(goals.length > 0 && { goals }) };
  // Without a conflict, a merge breaks no reference that was not broken on one side.
  const mayLackNames = merger.conflicts.length > 0 || SIDES.some((side) => scenes[side].missing_names);
  const names = mayLackNames && missingNamesOf(scene, levels.ours, levels.theirs);
  return { merged: names ? { ...scene, missing_names: names } : scene, conflicts: merger.conflicts };
}

/** True when the sides are two levels that have only a file name in common. `bothAdded`: each side made the file. */
export function areDifferentLevels({ base, ours, theirs }: Versions<Scene>, bothAdded = false): boolean {
  if (ours.id === undefined || theirs.id === undefined) return bothAdded && !sameData(ours, theirs);
  const gainedIds = base !== undefined && base.id === undefined;
  return !gainedIds && ours.id !== theirs.id;
}
