import { boundsOf, boundsOverlap, type Bounds } from '../math/bounds.ts';
import { boundedShapeOf, isOutsideWorld, viewOfAssets } from './geometry.ts';
import { goalLabel, goalReferences, planOf, type PlannedGoal } from './goals.ts';
import { hierarchyOf } from './groups.ts';
import { namesIn, quoteId, type Namer } from './missing-names.ts';
import { nameSome } from './naming.ts';
import { nounsOf } from './nouns.ts';
import { isArea } from './objects/area.ts';
import type { Fault } from './objects/definition.ts';
import { isProp } from './objects/prop.ts';
import { referenceFaults } from './reference-faults.ts';
import { isGiven, moversAmong } from './rule-faults/actors.ts';
import {
  findAsset,
  slingshotOf,
  type Catalogue,
  type Goal,
  type Level,
  type Scene,
  type SceneObject,
} from './scene.ts';
import { entryOf } from './tuning.ts';

const NO_ASSETS = viewOfAssets({});

function areaOf({ goal, area = '' }: Goal, scene: Scene): Bounds | null {
  const object = hierarchyOf(scene.objects).byId.get(area);
  return goal === 'deliver' && isArea(object) ? boundedShapeOf(object, NO_ASSETS).bounds : null;
}

/** Of what stays in place, only a kinematic prop can break. Without the catalogue, any such prop is taken to. */
function mayBreak(object: SceneObject, catalogue: Catalogue | undefined): boolean {
  if (!isProp(object) || object.roles.motion !== 'kinematic') return false;
  const asset = findAsset(catalogue?.assets, object.asset_id);
  if (!catalogue || !asset || asset.explodes || object.hit_points !== undefined) return true;
  return asset.breaks && entryOf(catalogue.tuning, 'materials', object.material ?? asset.material).breaks;
}

/** The members that can never count, whatever the other goals are, and why. */
function hopeless(
  { goal, members }: PlannedGoal,
  scene: Scene,
  catalogue: Catalogue | undefined,
): { ids: string[]; why: string } {
  const { byId } = hierarchyOf(scene.objects);
  const objects = members.map((id) => byId.get(id)!);
  const movers = new Set(
    goal.goal === 'deliver' || goal.goal === 'destroy' ? moversAmong(objects, scene) : objects,
  );
  const area = areaOf(goal, scene);
  const mayCount = (object: SceneObject): boolean =>
    area
      ? isProp(object) && boundsOverlap(boundsOf([object.position]), area)
      : mayBreak(object, catalogue) || isGiven(object, scene, (effect) => effect.do === 'remove');
  const ids = objects
    .filter((object) => !movers.has(object) && !mayCount(object))
    .map((object) => object.stage_object_id);
  return { ids, why: area ? 'cannot move' : 'can neither break nor fall' };
}

/** Whether no object can count for both goals at once. */
function excludes(goal: Goal, other: Goal, scene: Scene): boolean {
  const [area, otherArea] = [areaOf(goal, scene), areaOf(other, scene)];
  if (area && otherArea) return !boundsOverlap(area, otherArea);
  if (goal.goal !== 'destroy' && goal.goal !== 'collect') return false;
  if (!otherArea) return other.goal === 'protect';
  // What falls out of the world through its area is both delivered and destroyed.
  const isPit = [otherArea.min, otherArea.max].some((corner) => isOutsideWorld(corner, scene.size, -1));
  return goal.goal === 'collect' || !isPit;
}

/** Two goals clash if they must share more members than either can spare. */
function clashes(plan: PlannedGoal, scene: Scene, names: (ids: string[]) => string): string[] {
  const own = new Set(plan.members);
  return (scene.goals ?? []).flatMap((other, index) => {
    if (!excludes(plan.goal, other, scene)) return [];
    const { members, needed } = planOf(other, hierarchyOf(scene.objects));
    const shared = members.filter((id) => own.has(id));
    if (shared.length <= own.size - plan.needed + Math.max(0, members.length - needed)) return [];
    const elsewhere = other.goal === plan.goal.goal ? ' elsewhere' : '';
    return `is to ${plan.goal.goal} ${names(shared)}, which ${goalLabel(index)} is to ${other.goal}${elsewhere}`;
  });
}

/** What keeps a goal from ever being met. Each message follows the goal's label. */
export function goalFaults(
  goal: Goal,
  scene: Scene,
  nameOf: Namer = quoteId,
  catalogue?: Catalogue,
): Fault[] {
  const hierarchy = hierarchyOf(scene.objects);
  const broken = goalReferences(goal).flatMap((reference) => referenceFaults(reference, hierarchy, nameOf));
  if (broken.length > 0) return broken;
  const plan = planOf(goal, hierarchy);
  const spare = plan.members.length - plan.needed;
  if (plan.members.length === 0) return [{ at: ['objects'], message: `has nothing to ${goal.goal}` }];
  if (spare < 0)
    return [{ at: ['count'], message: `asks for ${plan.needed}, and has only ${plan.members.length}` }];
  const names = (ids: string[]): string => nameSome([...new Set(ids.flatMap((id) => nameOf(id) ?? []))]);
  const { ids, why } = hopeless(plan, scene, catalogue);
  const messages = [
    ...(ids.length > spare ? [`is to ${goal.goal} ${names(ids)}, which ${why}`] : []),
    ...clashes(plan, scene, names),
  ];
  return messages.map((message) => ({ at: ['objects'], message }));
}

/** As `goalFaults`, in the editor's words. A structure has goals and no launcher, so only here is that a fault. */
export function goalFaultsInLevel(goal: Goal, level: Level): Fault[] {
  const faults = goalFaults(goal, level.scene, namesIn(level), level);
  if (goal.goal === 'protect' || slingshotOf(level.scene)) return faults;
  return [
    ...faults,
    { at: ['goal'], message: `cannot win a level that has no ${nounsOf(level).launcher.one}` },
  ];
}
