// Generated from schemas/ by `npm run types`. Change the schemas, not this file.
import type { JsonObject } from '../json.ts';

export type Coordinate = number;
export type Length = number;
/**
 * [x, y] in world units: x right, y down, 100 units a metre.
 */
export type Point = [Coordinate, Coordinate];
/**
 * [width, height] in world units.
 */
export type Size = [Length, Length];
/**
 * An outline that may be concave but may not cross itself.
 */
export type Polygon = Point[];
export type Path = string;
export type Material = 'none' | 'wood' | 'rubber' | 'cardboard' | 'metal' | 'stone' | 'ice';
export type Shape = BoxShape | CircleShape | PolygonShape;
/**
 * #rrggbb or #rrggbbaa.
 */
export type Colour = string;
export type Id = string;
/**
 * Degrees, clockwise.
 */
export type Degrees = number;
/**
 * [x, y] factors. A negative factor mirrors.
 */
export type Scale = [number, number];
export type CustomProperties = JsonObject;
export type Motion = 'fixed' | 'start_still' | 'moving' | 'kinematic';
export type CollisionLayer = 'terrain' | 'props' | 'stickmen' | 'birds';
export type Depth = 'behind' | 'in_front';
export type PigSize = 'small' | 'medium' | 'large';
export type BirdKind = 'red' | 'chuck' | 'blue' | 'bomb' | 'matilda' | 'terence' | 'hal' | 'bubbles';
export type KnownObject = Terrain | Prop | Pig | Slingshot | Stickman | Area | Group;
/**
 * Affects only the editor, never a run.
 */
export type EditorFlag = boolean;
export type Facing = 'right' | 'left';
export type ActionKind = 'walk_to' | 'run_to' | 'jump' | 'wait' | 'say' | 'use' | 'ragdoll' | 'get_up';
export type Seconds = number;
export type TriggerKind = 'start' | 'timer' | 'collision' | 'enter' | 'destroyed' | 'action_done';
export type ActorKind = 'stickman' | 'bird' | 'pig' | 'prop' | 'terrain';
export type EffectKind = 'queue_action' | 'release' | 'push' | 'remove' | 'feel' | 'win' | 'lose';
/**
 * The scores that earn one, two and three stars.
 */
export type Stars = [number, number, number];

/**
 * A named place on a prop, relative to its centre, and the pose taken there.
 */
export interface UseSpot {
  name?: string;
  position?: Point;
  pose?: 'sit' | 'stand' | 'lean';
  extra?: JsonObject;
}
export interface BoxShape {
  type: 'box';
  size: Size;
  extra?: JsonObject;
}
export interface CircleShape {
  type: 'circle';
  radius: Length;
  extra?: JsonObject;
}
export interface PolygonShape {
  type: 'polygon';
  points: Polygon;
  extra?: JsonObject;
}
/**
 * The box that the image is stretched over, by its centre. Without it, the shape's bounding box.
 */
export interface ImageFrame {
  position: Point;
  size: Size;
  extra?: JsonObject;
}
export interface ArtworkLayer {
  shape: Shape;
  position?: Point;
  /**
   * How far from each corner of a box or polygon its curve begins, in units.
   */
  rounding?: number;
  fill?: Colour;
  stroke?: Colour;
  /**
   * In units; 2 if left out.
   */
  stroke_width?: number;
  extra?: JsonObject;
}
/**
 * A .prop file: a reusable asset.
 */
export interface PropAsset {
  version: '1.0';
  name: string;
  /**
   * The heading that the library lists it under.
   */
  category?: string;
  /**
   * More words that a search of the library finds it by.
   */
  keywords?: string[];
  shape: Shape;
  material: Material;
  /**
   * False keeps the prop whole whatever its material.
   */
  breaks: boolean;
  /**
   * True makes the prop explode when damaged.
   */
  explodes: boolean;
  image?: Path;
  image_frame?: ImageFrame;
  /**
   * Coloured shapes, back to front. With none and no image, the material is drawn.
   */
  artwork: ArtworkLayer[];
  use_spots: UseSpot[];
  extra?: JsonObject;
}
/**
 * Fixed ground.
 */
export interface Terrain {
  type: 'terrain';
  stage_object_id: Id;
  name?: string;
  parent?: Id;
  hidden?: EditorFlag;
  locked?: EditorFlag;
  points: Polygon;
  friction: number;
  properties?: CustomProperties;
  extra?: JsonObject;
}
/**
 * One placement of a .prop asset.
 */
export interface Prop {
  type: 'prop';
  stage_object_id: Id;
  name?: string;
  parent?: Id;
  hidden?: EditorFlag;
  locked?: EditorFlag;
  asset_id: Path;
  position: Point;
  rotation: Degrees;
  scale: Scale;
  material?: Material;
  roles: Roles;
  depth: Depth;
  use_spots: UseSpot[];
  wobble_on_impact: boolean;
  response?: JsonObject;
  properties?: CustomProperties;
  extra?: JsonObject;
}
export interface Roles {
  motion: Motion;
  collides_with: CollisionLayer[];
  extra?: JsonObject;
}
/**
 * A target.
 */
export interface Pig {
  type: 'pig';
  stage_object_id: Id;
  name?: string;
  parent?: Id;
  hidden?: EditorFlag;
  locked?: EditorFlag;
  position: Point;
  rotation: Degrees;
  scale: Scale;
  size: PigSize;
  properties?: CustomProperties;
  extra?: JsonObject;
}
/**
 * Its position is where the bird rests.
 */
export interface Slingshot {
  type: 'slingshot';
  stage_object_id: Id;
  name?: string;
  parent?: Id;
  hidden?: EditorFlag;
  locked?: EditorFlag;
  position: Point;
  birds: BirdKind[];
  properties?: CustomProperties;
  extra?: JsonObject;
}
/**
 * Its position is between its feet.
 */
export interface Stickman {
  type: 'stickman';
  stage_object_id: Id;
  name?: string;
  parent?: Id;
  hidden?: EditorFlag;
  locked?: EditorFlag;
  position: Point;
  facing: Facing;
  actions: Action[];
  properties?: CustomProperties;
  extra?: JsonObject;
}
/**
 * One entry of a stickman's queue.
 */
export interface Action {
  do: ActionKind;
  x?: Coordinate;
  object?: Id;
  spot?: string;
  text?: string;
  seconds?: Seconds;
  extra?: JsonObject;
}
/**
 * A region that rules can watch.
 */
export interface Area {
  type: 'area';
  stage_object_id: Id;
  name?: string;
  parent?: Id;
  hidden?: EditorFlag;
  locked?: EditorFlag;
  position: Point;
  size: Size;
  properties?: CustomProperties;
  extra?: JsonObject;
}
/**
 * Its members name it as their parent, and keep world coordinates.
 */
export interface Group {
  type: 'group';
  stage_object_id: Id;
  name?: string;
  parent?: Id;
  hidden?: EditorFlag;
  locked?: EditorFlag;
  gravity?: JsonObject;
  properties?: CustomProperties;
  extra?: JsonObject;
}
/**
 * When a rule fires.
 */
export interface Trigger {
  on: TriggerKind;
  seconds?: Seconds;
  object?: Id;
  other?: Id;
  any?: ActorKind;
  action?: ActionKind;
  extra?: JsonObject;
}
/**
 * One thing that a rule does.
 */
export interface Effect {
  do: EffectKind;
  object?: Id;
  action?: Action;
  place?: 'front' | 'back';
  velocity?: Point;
  recipe?: string;
  extra?: JsonObject;
}
export interface Rule {
  id?: Id;
  name?: string;
  when: Trigger;
  then: Effect[];
  repeat: 'once' | 'every_time';
  extra?: JsonObject;
}
export interface Shot {
  /**
   * Degrees above +x.
   */
  angle: number;
  /**
   * A share of the full draw.
   */
  power: number;
  /**
   * Seconds after launch.
   */
  ability_at: number | null;
  /**
   * Seconds between the sling being ready and the launch.
   */
  wait?: number;
  extra?: JsonObject;
}
/**
 * A recorded win.
 */
export interface Proof {
  by: 'bot' | 'designer';
  shots: Shot[];
  score: number;
  hash: string;
  fingerprint: string;
  extra?: JsonObject;
}
/**
 * A .scene file: one level.
 */
export interface SceneFile {
  version: '1.4';
  id?: Id;
  name: string;
  /**
   * Shown to players.
   */
  hint?: string;
  size: Size;
  gravity: Point;
  stars?: Stars;
  proof?: Proof;
  /**
   * Props inlined by asset_id.
   */
  assets?: {
    [k: string]: PropAsset;
  };
  rules: Rule[];
  /**
   * In draw order, back to front.
   */
  objects: KnownObject[];
  extra?: JsonObject;
}
export interface Episode {
  name: string;
  levels: LevelEntry[];
  extra?: JsonObject;
}
export interface LevelEntry {
  file: Path;
  /**
   * Skipped by verify and export.
   */
  draft?: boolean;
  extra?: JsonObject;
}
/**
 * levels.json: the levels of a project or an exported pack.
 */
export interface Manifest {
  version: '1.0';
  id?: string;
  name: string;
  /**
   * Marks a pack, which a later export may replace.
   */
  exported?: boolean;
  episodes: Episode[];
  extra?: JsonObject;
}
export interface SubstanceOverrides {
  /**
   * kg for an area of 100 × 100 units.
   */
  mass?: number;
  /**
   * Coulomb coefficient.
   */
  friction?: number;
  /**
   * Bounce.
   */
  restitution?: number;
  /**
   * kg·m/s of damage that destroys it.
   */
  hit_points?: number;
  /**
   * kg·m/s that a hit must exceed to do damage.
   */
  damage_threshold?: number;
  /**
   * Score for destroying it.
   */
  points?: number;
  extra?: JsonObject;
}
/**
 * tuning.json: a project's changes to the built-in values.
 */
export interface TuningOverrides {
  version?: '1.0';
  materials?: {
    none?: SubstanceOverrides;
    wood?: SubstanceOverrides;
    rubber?: SubstanceOverrides;
    cardboard?: SubstanceOverrides;
    metal?: SubstanceOverrides;
    stone?: SubstanceOverrides;
    ice?: SubstanceOverrides;
    extra?: JsonObject;
  };
  pigs?: {
    small?: SubstanceOverrides;
    medium?: SubstanceOverrides;
    large?: SubstanceOverrides;
    extra?: JsonObject;
  };
  launch?: {
    /**
     * Units a second at full draw.
     */
    speed?: number;
    extra?: JsonObject;
  };
  extra?: JsonObject;
}
