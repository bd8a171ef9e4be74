import { digest } from '../../math/digest.ts';
import { distance, type Vec } from '../../math/vec.ts';
import { hasFlag, hierarchyOf, type GroupHierarchy } from '../../model/groups.ts';
import { kindLabel, objectLabel } from '../../model/naming.ts';
import { nounsOf } from '../../model/nouns.ts';
import { idsUsedBy } from '../../model/references.ts';
import type { Level, Material, SceneObject } from '../../model/scene.ts';
import { blueprintOf, type Blueprint } from '../../sim/blueprint.ts';
import type { BodySpec } from '../../sim/body-spec.ts';
import { objectivesOf } from '../objectives.ts';
import type { Clues } from './clues.ts';
import { Spots } from './spots.ts';

export type Direction = 'easier' | 'harder';

/** Units across, within which one thing is above or under another, and beyond which it is far from it. */
const [OVERHEAD, FAR] = [120, 400];

const ORDINALS = [
  'first',
  'second',
  'third',
  'fourth',
  'fifth',
  'sixth',
  'seventh',
  'eighth',
  'ninth',
  'tenth',
];

/** "Small pig" goes into a sentence as "small pig", and "Lord Stilton" as it is. */
export function inSentence(name: string): string {
  return /^.\P{Lu}*$/u.test(name) ? name.toLowerCase() : name;
}

/** The best first. Those that score the same keep their order. */
export function rankedBy<Item>(items: Item[], score: (item: Item) => number): Item[] {
  return items
    .map((item) => ({ item, points: score(item) }))
    .sort((a, b) => b.points - a.points)
    .map(({ item }) => item);
}

/** The level that is being balanced: what may be changed in it, and what to call its parts. */
export class Subject {
  readonly blueprint: Blueprint;
  readonly spots: Spots;
  /** The bodies that the goals are about, nearest to the sling first. */
  readonly objectives: BodySpec[];
  private readonly hierarchy: GroupHierarchy;
  private readonly referred: Set<string>;

  /** `materials` are those that a block may be given. */
  constructor(
    readonly level: Level,
    readonly clues: Clues,
    readonly materials: Material[],
  ) {
    const { objects, rules, goals = [] } = level.scene;
    const blueprint = (this.blueprint = blueprintOf(level));
    this.spots = new Spots(blueprint);
    const bodies = new Set(objectivesOf(blueprint).flatMap(({ owner }) => blueprint.bodies[owner] ?? []));
    this.objectives = rankedBy([...bodies], ({ position }) => -this.rangeOf(position));
    this.hierarchy = hierarchyOf(objects);
    this.referred = new Set([...objects, ...rules, ...goals].flatMap(idsUsedBy));
  }

  objectOf({ id }: BodySpec): SceneObject {
    return this.hierarchy.byId.get(id)!;
  }

  /** What is locked or hidden is left alone, and so is what has a mass or health of its own. */
  mayChange(body: BodySpec): boolean {
    const object = this.objectOf(body);
    const isFlagged = hasFlag(this.hierarchy, object, 'locked') || hasFlag(this.hierarchy, object, 'hidden');
    return !isFlagged && body.motion === 'moving' && !body.own;
  }

  /** Whether no joint, rule, goal or group depends on it. */
  isLoose({ id }: BodySpec): boolean {
    return !this.referred.has(id) && !this.hierarchy.parentOf.has(id);
  }

  isJointed({ id }: BodySpec): boolean {
    return this.blueprint.joints.some(({ a, b }) => a === id || b === id);
  }

  /** The same for the same object in the same level, so that a suggestion can be repeated. */
  newId(prefix: string, position: Vec): string {
    return `${prefix}_${digest([position, [...this.hierarchy.byId.keys()]]).slice(0, 12)}`;
  }

  rangeOf([x]: Vec): number {
    return Math.abs(x - this.blueprint.sling!.position[0]);
  }

  /** Whether a place is on the side of the sling that has no objective. */
  isBehindSling([x]: Vec): boolean {
    const [slingX] = this.blueprint.sling!.position;
    return this.objectives.every(({ position }) => (position[0] - slingX) * (x - slingX) <= 0);
  }

  nearestObjective(position: Vec, except?: BodySpec): BodySpec | undefined {
    return rankedBy(
      this.objectives.filter((body) => body !== except),
      (body) => -distance(body.position, position),
    )[0];
  }

  /** Such as "the second small pig", counting from the sling, or "the plank". */
  nameOf(body: BodySpec): string {
    const labelOf = (each: BodySpec): string => objectLabel(this.objectOf(each), this.level);
    const label = labelOf(body);
    if (label !== kindLabel(this.objectOf(body), this.level)) return `“${label}”`;
    const alike = this.objectives.filter((other) => labelOf(other) === label);
    const ordinal = alike.length > 1 ? ORDINALS[alike.indexOf(body)] : undefined;
    return `the ${ordinal ? `${ordinal} ` : ''}${inSentence(label)}`;
  }

  /** Such as " in front of the small pig". It is empty in a level with nothing to go by. */
  whereIs(position: Vec, except?: BodySpec): string {
    const mark = this.nearestObjective(position, except);
    if (!mark) return '';
    if (this.isBehindSling(position)) return ` behind the ${nounsOf(this.level).launcher.one}`;
    const [beyond, down] = [
      this.rangeOf(position) - this.rangeOf(mark.position),
      position[1] - mark.position[1],
    ];
    if (Math.abs(beyond) < Math.min(OVERHEAD, Math.abs(down)))
      return ` ${down < 0 ? 'above' : 'under'} ${this.nameOf(mark)}`;
    return ` ${Math.abs(beyond) > FAR ? 'far ' : ''}${beyond < 0 ? 'in front of' : 'behind'} ${this.nameOf(mark)}`;
  }
}
