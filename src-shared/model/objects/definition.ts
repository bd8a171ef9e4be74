import type { Bounds } from '../../math/bounds.ts';
import type { Outline } from '../../math/outline.ts';
import type { Pose } from '../../math/pose.ts';
import type { Vec } from '../../math/vec.ts';
import type { CastGroup } from '../built-in-cast.ts';
import type { Json, JsonPath } from '../json.ts';
import type {
  ActorKind,
  Assets,
  Catalogue,
  CollisionLayer,
  Motion,
  Scene,
  SceneObject,
  TuningOverrides,
} from '../scene.ts';

/** An object's scaled outline and where it stands. */
export interface PlacedShape extends Pose {
  outline: Outline;
}

/** The part of a level that an object's shape can depend on. A `Level` satisfies it. */
export interface LevelView extends Catalogue {
  scene: Pick<Scene, 'objects'>;
}

/** What the editor may do with every object of a type. */
export interface Traits {
  /** It can be rotated and mirrored. If not, a rotation moves its position but leaves it upright. */
  rotates: boolean;
  resizes: boolean;
  /** A corner handle keeps its proportions. */
  proportional: boolean;
  /** Its edges attract what is dragged near them. */
  snaps: boolean;
  /** It only marks a place: it is picked after all else, lands on nothing and, unless a zone, is hidden from players. */
  marker: boolean;
  /** Other things stand on it or in it, so a marquee may start on it, and selects it only by enclosing it. */
  background: boolean;
  /** A level has one, so it is never copied. */
  single: boolean;
  /** Its shape follows the objects that it refers to, so it is worked out again when any object changes. */
  linked: boolean;
}

/** A type lists the traits that it has. */
export function traits(...held: (keyof Traits)[]): Traits {
  const none = {
    rotates: false,
    resizes: false,
    proportional: false,
    snaps: false,
    marker: false,
    background: false,
    single: false,
    linked: false,
  };
  return { ...none, ...Object.fromEntries(held.map((trait) => [trait, true])) };
}

/** 0 is x, and 1 is y. */
export type Axis = 0 | 1;

/** A move, a turn, a stretch or a flip. Each type takes the parts that apply to it. */
export interface Transform {
  /** Where a point of the world goes. */
  point: (point: Vec) => Vec;
  /** Degrees clockwise. */
  turn?: number;
  /** Factors along the axes of a frame that is turned by `rotation` degrees. */
  stretch?: { rotation: number; factors: Vec };
  /** The coordinate that is reversed. */
  mirror?: Axis;
}

/** What a reference may name. `TARGETS` words each kind for a designer. */
export type TargetKind =
  | 'solid'
  | 'mover'
  | 'collectable'
  | 'stickman'
  | 'start_still'
  | 'usable'
  | 'area'
  | 'movement_target'
  | 'group'
  | 'joint_end'
  | 'joint'
  | 'drive'
  | 'reversible';

/** A key of an object or a rule that can name another object. */
export interface Reference {
  /** From the object or rule that holds it. */
  path: JsonPath;
  /** Undefined while it names nothing. */
  id: string | undefined;
  accepts: TargetKind;
  /** When the object that it names is deleted: delete the holder too, remove the key, or keep it and warn. */
  onMissing: 'delete' | 'clear' | 'warn';
  /** The subject of a warning about it, such as "action" in "The action needs…". */
  noun: string;
  required?: boolean;
  /** The key is kept but does nothing, as the `object` of an action that is no longer a `use`. */
  ignored?: boolean;
  /** The key that names one of that object's use spots. */
  spot?: { path: JsonPath; name: string | undefined };
}

/** A key of an object that names a material, a target or a projectile. */
export interface CastName {
  group: CastGroup;
  id: string;
  path: JsonPath;
}

/** A key that holds a world position other than its holder's own: a point, or only an x. */
export interface Destination {
  path: JsonPath;
  value: Vec | number;
  /** For a rule, the ids of the objects with which the place moves. With none, it moves with all the stickmen. */
  owners?: string[];
}

/** Something that keeps an object, a rule or an action from working. `message` follows its name. */
export interface Fault {
  at: JsonPath;
  message: string;
}

/** How an object takes part in a run, as far as is known without simulating. */
export interface Actor {
  /** What a rule's `any` calls it. */
  kind: ActorKind;
  layer: CollisionLayer;
  collidesWith: CollisionLayer[];
  motion: Motion;
  pushable: boolean;
}

export type CollisionFilter = Pick<Actor, 'layer' | 'collidesWith'>;

/** Each must allow the other's layer. */
export function mayCollide(a: CollisionFilter, b: CollisionFilter): boolean {
  return a.collidesWith.includes(b.layer) && b.collidesWith.includes(a.layer);
}

export type ExportLayer =
  'terrain' | 'props' | 'pigs' | 'slingshot' | 'stickmen' | 'areas' | 'joints' | 'groups' | 'other';

/** How a type appears in a format that has only shapes and flat properties. */
export interface ExportedAs<T> {
  layer: ExportLayer;
  /** It is written as its position, with no outline. */
  point?: boolean;
  settings(object: T, assets: Assets): Record<string, Json | undefined>;
}

/** All that the model knows of one type of object. */
export interface ObjectDefinition<T extends SceneObject> {
  traits: Traits;
  /** Creates a typical instance. */
  create(id: string, at: Vec): T;
  /** What kind of thing it is, in a designer's words. */
  label(object: T, catalogue: Catalogue): string;
  shape(object: T, level: LevelView): PlacedShape;
  transform(object: T, by: Transform): T;
  /** The boxes whose edges attract, for a type that `snaps` by something other than its bounds. */
  snapBoxes?(object: T): Bounds[];
  /** The kinds of reference that may name it. */
  targetKinds(object: T): TargetKind[];
  /** Left out for a type that nothing touches. */
  actor?(object: T): Actor;
  /** Apart from `parent`, which every type has. */
  references?(object: T): Reference[];
  destinations?(object: T): Destination[];
  castNames?(object: T): CastName[];
  /** The prop that gives it its shape. */
  assetId?(object: T, tuning: TuningOverrides): string | undefined;
  /** Errors that make its file invalid and that a schema cannot express. Each message is a whole sentence. */
  errors?(object: T): Fault[];
  /** What keeps it from working as meant, though its file is valid. Each message is a whole sentence. */
  warnings?(object: T, objects: SceneObject[]): Fault[];
  exported: ExportedAs<T>;
}
