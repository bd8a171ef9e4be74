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
/**
 * A built-in material, or one that tuning.json defines.
 */
export type Material = string;
/**
 * A built-in target, or one that tuning.json defines.
 */
export type PigKind = string;
/**
 * A built-in projectile, or one that tuning.json defines.
 */
export type BirdKind = string;
/**
 * #rrggbb or #rrggbbaa.
 */
export type Colour = string;
export type Look = 'meadow' | 'frost' | 'dusk';
export type Shape = BoxShape | CircleShape | PolygonShape;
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
export type GoalKind = 'destroy' | 'deliver' | 'collect' | 'protect';
export type KnownObject = Terrain | Prop | Pig | Slingshot | Stickman | Area | Group | Joint;
/**
 * Affects only the editor, never a run.
 */
export type EditorFlag = boolean;
export type ResponseMode = 'slide' | 'push';
export type PathMode = 'ping_pong' | 'loop' | 'once';
export type Seconds = number;
/**
 * It waits for a rule to start it.
 */
export type StartsOff = boolean;
/**
 * A factor on gravity. Negative floats upward. 1 if left out.
 */
export type GravityScale = number;
/**
 * kg for the whole body, in place of its material's.
 */
export type Mass = number;
/**
 * In place of its material's. With it, any material can break.
 */
export type HitPoints = number;
export type Facing = 'right' | 'left';
export type ActionKind = 'walk_to' | 'run_to' | 'jump' | 'wait' | 'say' | 'use' | 'ragdoll' | 'get_up';
export type JointKind = 'hinge' | 'slider' | 'rope' | 'rod' | 'spring' | 'wheel' | 'weld';
/**
 * [min, max] from the placed pose: degrees for a hinge, units for a slider.
 */
export type Limits = [Coordinate, Coordinate];
export type TriggerKind =
  'start' | 'timer' | 'collision' | 'enter' | 'destroyed' | 'action_done' | 'joint_broken' | 'counter';
export type ActorKind = 'stickman' | 'bird' | 'pig' | 'prop' | 'terrain';
/**
 * A counter is a whole number that starts at 0. Naming it is enough to make it.
 */
export type CounterName = string;
export type Amount = number;
/**
 * If left out, at_least for a value above 0, and otherwise at_most.
 */
export type Comparison = 'at_least' | 'at_most' | 'exactly' | 'not';
export type ConditionKind = 'counter' | 'present' | 'gone' | 'inside' | 'broken' | 'shots_left' | 'goal';
export type EffectKind =
  | 'queue_action'
  | 'release'
  | 'push'
  | 'remove'
  | 'cut'
  | 'start'
  | 'stop'
  | 'toggle'
  | 'reverse'
  | 'add'
  | 'set'
  | 'points'
  | 'message'
  | 'feel'
  | 'win'
  | 'lose';
/**
 * The scores that earn one, two and three stars.
 */
export type Stars = [number, number, number];
export type OrderKind = 'walk_to' | 'run_to' | 'jump' | 'use';
/**
 * What the editor and the game call it.
 */
export type EntryName = string;
/**
 * The editor does not offer it. It still works where it is used.
 */
export type EntryHidden = boolean;
/**
 * kg for an area of 100 × 100 units.
 */
export type Density = number;
/**
 * Coulomb coefficient.
 */
export type Friction = number;
/**
 * Bounce.
 */
export type Restitution = number;
/**
 * kg·m/s of damage that destroys it.
 */
export type EntryHitPoints = number;
/**
 * kg·m/s that a hit must exceed to do damage.
 */
export type DamageThreshold = number;
/**
 * Score for destroying it.
 */
export type EntryPoints = number;
export type AbilityKind = 'none' | 'dash' | 'split' | 'explode' | 'drop' | 'return' | 'inflate';
export type FeelStep =
  | ShakeStep
  | PunchStep
  | HitstopStep
  | TimeScaleStep
  | FlashStep
  | VignetteStep
  | ChromaticStep
  | SquashStep
  | KnockbackStep
  | TweenStep
  | RumbleStep
  | ParticlesStep
  | ScoreStep;
/**
 * Seconds after the recipe starts.
 */
export type Delay = number;
/**
 * A scaled effect slows and stops with the world. An unscaled one never does.
 */
export type Clock = 'scaled' | 'unscaled';
/**
 * On the scaled clock, it goes on through a hitstop.
 */
export type IgnoreHitstop = boolean;
/**
 * On the scaled clock, the world's slow motion passes it by.
 */
export type IgnoreTimeScale = boolean;
/**
 * Where x points: right, along the object's own x, or the way of the hit.
 */
export type Space = 'world' | 'local' | 'hit';
/**
 * Seconds that it takes to reach its peak.
 */
export type Attack = number;
/**
 * Seconds that it stays at its peak.
 */
export type Hold = number;
/**
 * Seconds that it takes to die away.
 */
export type Release = number;
/**
 * The shape of the change.
 */
export type Ease =
  | 'linear'
  | 'quad_in'
  | 'quad_out'
  | 'quad_in_out'
  | 'cubic_in'
  | 'cubic_out'
  | 'sine_in_out'
  | 'back_out'
  | 'elastic_out'
  | 'bounce_out';
/**
 * #rrggbb.
 */
export type Tint = string;
/**
 * From 0 to 1, at its peak.
 */
export type Strength = number;
/**
 * A text, or one for each plural form: zero, one, two, few, many, other.
 */
export type Word =
  | string
  | {
      [k: string]: string;
    };

/**
 * A look is a procedural sky and ground. An image, a PNG, takes the sky's place.
 */
export interface Backdrop {
  look?: Look;
  image?: Path;
  extra?: JsonObject;
}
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
  /**
   * 1.1 when the prop is of one of its project's own materials.
   */
  version: '1.0' | '1.1';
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
 * One thing that a win needs. A group stands for its members.
 */
export interface Goal {
  goal: GoalKind;
  objects: Id[];
  area?: Id;
  /**
   * Any so many of the objects are enough. All of them if left out.
   */
  count?: number;
  /**
   * The score for each object that is collected. 1,000 if left out.
   */
  points?: number;
  /**
   * Shown to players in place of the usual sentence.
   */
  text?: string;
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
  response?: CollisionResponse;
  path?: MoverPath;
  /**
   * Degrees a second, clockwise, for a kinematic prop.
   */
  spin?: number;
  gravity_scale?: GravityScale;
  mass?: Mass;
  hit_points?: HitPoints;
  properties?: CustomProperties;
  extra?: JsonObject;
}
export interface Roles {
  motion: Motion;
  collides_with: CollisionLayer[];
  extra?: JsonObject;
}
/**
 * How a kinematic prop moves itself out of what it overlaps. A key that is left out stays out.
 */
export interface CollisionResponse {
  /**
   * True if left out.
   */
  enabled?: boolean;
  mode?: ResponseMode;
  /**
   * Push-outs in a tick. 8 if left out.
   */
  max_iterations?: number;
  /**
   * Units of clearance after a push-out. 0.05 if left out.
   */
  push_out_epsilon?: number;
  /**
   * Units a second squared for each unit of overlap. 120 if left out.
   */
  push_strength?: number;
  /**
   * Units a second. 900 if left out.
   */
  max_speed?: number;
  /**
   * Damping, a second. 0 if left out.
   */
  friction?: number;
  /**
   * Damping of vertical speed on a floor or roof, a second. 0 if left out.
   */
  friction_y?: number;
  /**
   * The id of the prop, pig or group that moves in this prop's place.
   */
  movement_target?: string | null;
  extra?: JsonObject;
}
/**
 * Where a kinematic prop travels. Its position is the first stop.
 */
export interface MoverPath {
  /**
   * The other stops, as offsets from its position.
   */
  points: Point[];
  /**
   * Mean units a second between two stops. 120 if left out.
   */
  speed?: number;
  mode?: PathMode;
  /**
   * It slows into each stop, and speeds up out of it.
   */
  ease?: boolean;
  pause?: Seconds;
  starts_off?: StartsOff;
  extra?: JsonObject;
}
/**
 * A target. Its kind, if it has one, takes the place of its size.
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
  kind?: PigKind;
  gravity_scale?: GravityScale;
  mass?: Mass;
  hit_points?: HitPoints;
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
  /**
   * The player may tell him where to go.
   */
  takes_orders?: boolean;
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
 * A region that rules can watch. With a force or water it is a zone, which players see.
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
  force?: Point;
  water?: Water;
  starts_off?: StartsOff;
  properties?: CustomProperties;
  extra?: JsonObject;
}
export interface Water {
  /**
   * On the scale of the materials' mass. 5 if left out.
   */
  density?: number;
  /**
   * Damping of a floating body, a second. 3 if left out.
   */
  drag?: number;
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
  gravity?: GravityField;
  properties?: CustomProperties;
  extra?: JsonObject;
}
/**
 * Gravity for all that a group holds. The nearest enabled field wins.
 */
export interface GravityField {
  /**
   * True if left out.
   */
  enabled?: boolean;
  vector?: Point;
  extra?: JsonObject;
}
/**
 * Joins a prop or a pig to another, or with no b to the world. An anchor is in its object's frame, before its scale.
 */
export interface Joint {
  type: 'joint';
  stage_object_id: Id;
  name?: string;
  parent?: Id;
  hidden?: EditorFlag;
  locked?: EditorFlag;
  kind: JointKind;
  a: Id;
  b?: Id;
  anchor_a?: Point;
  anchor_b?: Point;
  axis?: Degrees;
  /**
   * Units. The distance as placed if left out.
   */
  length?: number;
  limits?: Limits;
  motor?: Motor;
  /**
   * Hz. If left out, 2 for a spring and 4 for a wheel.
   */
  frequency?: number;
  /**
   * A ratio: at 1 it just fails to bounce. If left out, 0.2 for a spring and 0.7 for a wheel.
   */
  damping?: number;
  /**
   * A projectile that crosses the rope, or a blast, cuts it.
   */
  cuttable?: boolean;
  /**
   * The load that breaks it, in newtons.
   */
  breaks_at?: number;
  /**
   * Unless true, its two ends pass through each other.
   */
  collide?: boolean;
  properties?: CustomProperties;
  extra?: JsonObject;
}
export interface Motor {
  /**
   * Degrees a second, clockwise. For a slider, units a second along its axis.
   */
  speed: number;
  /**
   * N·m, or N for a slider. If left out, enough for what is joined and an ordinary load.
   */
  strength?: number;
  starts_off?: StartsOff;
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
  /**
   * Waits for every member of the group or the kind.
   */
  all?: boolean;
  counter?: CounterName;
  is?: Comparison;
  value?: Amount;
  extra?: JsonObject;
}
/**
 * What must hold for a rule to fire.
 */
export interface Condition {
  test: ConditionKind;
  object?: Id;
  area?: Id;
  /**
   * How many of a group's members must pass the test. All of them if left out.
   */
  match?: 'all' | 'any' | 'none';
  counter?: CounterName;
  is?: Comparison;
  value?: Amount;
  goal?: GoalKind;
  /**
   * met if left out.
   */
  status?: 'met' | 'open' | 'failed';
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
  counter?: CounterName;
  value?: Amount;
  points?: Amount;
  /**
   * Shown to players, with each {counter name} filled in.
   */
  text?: string;
  seconds?: Seconds;
  extra?: JsonObject;
}
export interface Rule {
  id?: Id;
  name?: string;
  when: Trigger;
  /**
   * All must hold at the moment of the trigger.
   */
  if?: Condition[];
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
 * What a player told a stickman to do, and when.
 */
export interface Order {
  stickman: Id;
  do: OrderKind;
  x?: Coordinate;
  object?: Id;
  /**
   * Which of the object's use spots, from 0.
   */
  spot_index?: number;
  /**
   * How many shots had been fired.
   */
  after_shots: number;
  /**
   * Seconds after the last of those shots was launched, or after the start.
   */
  at: number;
  extra?: JsonObject;
}
/**
 * A recorded win.
 */
export interface Proof {
  by: 'bot' | 'designer';
  shots: Shot[];
  orders?: Order[];
  score: number;
  hash: string;
  fingerprint: string;
  figures?: ProofFigures;
  extra?: JsonObject;
}
/**
 * How hard the level is with this proof. It is passed over once `basis` no longer matches the level and the shots.
 */
export interface ProofFigures {
  forgiveness: number;
  random_win_rate: number;
  basis: string;
  extra?: JsonObject;
}
/**
 * A .scene file: one level.
 */
export interface SceneFile {
  /**
   * 1.5 when the scene uses a key that 1.4 lacks.
   */
  version: '1.4' | '1.5';
  id?: Id;
  name: string;
  /**
   * Shown to players.
   */
  hint?: string;
  /**
   * The designer's own. A game leaves them out.
   */
  notes?: string;
  size: Size;
  gravity: Point;
  stars?: Stars;
  /**
   * Stars that the designer typed are never replaced by measured ones.
   */
  stars_by?: 'bot' | 'designer';
  proof?: Proof;
  /**
   * Props inlined by asset_id.
   */
  assets?: {
    [k: string]: PropAsset;
  };
  /**
   * All must be met. With none, or only ones to protect, every pig must be destroyed.
   */
  goals?: Goal[];
  rules: Rule[];
  /**
   * By id, the names of objects that are referred to but are no longer in the scene. Only messages use them.
   */
  missing_names?: {
    [k: string]: string;
  };
  /**
   * In draw order, back to front.
   */
  objects: KnownObject[];
  extra?: JsonObject;
}
export interface Episode {
  /**
   * Permanent. Left out, it follows from the name, and is written when that changes.
   */
  episode_id?: string;
  name: string;
  backdrop?: Backdrop;
  music?: Path;
  /**
   * The difficulty that the designer wants, at even steps from the first level to the last.
   */
  curve?: number[];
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
  /**
   * 1.1 when an episode has music.
   */
  version: '1.0' | '1.1';
  id?: string;
  name: string;
  /**
   * Marks a pack, which a later export may replace.
   */
  exported?: boolean;
  episodes: Episode[];
  extra?: JsonObject;
}
export interface MaterialOverrides {
  like?: Material;
  name?: EntryName;
  hidden?: EntryHidden;
  mass?: Density;
  friction?: Friction;
  restitution?: Restitution;
  hit_points?: EntryHitPoints;
  damage_threshold?: DamageThreshold;
  points?: EntryPoints;
  /**
   * False makes it take no damage.
   */
  breaks?: boolean;
  colour?: Colour;
  extra?: JsonObject;
}
export interface PigOverrides {
  like?: PigKind;
  name?: EntryName;
  hidden?: EntryHidden;
  mass?: Density;
  friction?: Friction;
  restitution?: Restitution;
  hit_points?: EntryHitPoints;
  damage_threshold?: DamageThreshold;
  points?: EntryPoints;
  /**
   * Units across, unless a prop gives it its shape.
   */
  width?: number;
  prop?: Path;
  colour?: Colour;
  extra?: JsonObject;
}
export interface BirdOverrides {
  like?: BirdKind;
  name?: EntryName;
  hidden?: EntryHidden;
  /**
   * Units.
   */
  radius?: number;
  mass?: Density;
  friction?: Friction;
  restitution?: Restitution;
  ability?: AbilityKind;
  /**
   * Units a second of a dash, of what is dropped, or of the way back.
   */
  speed?: number;
  /**
   * How many it becomes.
   */
  splits?: number;
  /**
   * Degrees between two of them.
   */
  spread?: number;
  /**
   * Units.
   */
  blast_radius?: number;
  /**
   * kg·m/s at the centre of the blast.
   */
  blast_damage?: number;
  /**
   * kg·m/s at the centre of the blast.
   */
  blast_push?: number;
  /**
   * Units.
   */
  inflated_radius?: number;
  colour?: Colour;
  extra?: JsonObject;
}
/**
 * tuning.json: a project's own materials, targets and projectiles, and its changes to the built-in ones. An entry starts from the one that it is `like`.
 */
export interface TuningOverrides {
  /**
   * 1.1 when it uses a name or a key that 1.0 lacks.
   */
  version?: '1.0' | '1.1';
  materials?: {
    [k: string]: MaterialOverrides;
  };
  pigs?: {
    [k: string]: PigOverrides;
  };
  birds?: {
    [k: string]: BirdOverrides;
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
/**
 * Shakes the camera, by the square of all the trauma there is.
 */
export interface ShakeStep {
  type: 'shake';
  at: Delay;
  /**
   * How much it adds, of a most of 1.
   */
  trauma: number;
  /**
   * Seconds that it lasts.
   */
  duration: number;
  /**
   * Changes of direction a second.
   */
  frequency: number;
  /**
   * Pixels that the camera leans the way of the hit.
   */
  bias: number;
  /**
   * Seconds in which the lean dies away.
   */
  bias_duration: number;
  clock: Clock;
  ignore_hitstop?: IgnoreHitstop;
  ignore_time_scale?: IgnoreTimeScale;
  extra?: JsonObject;
}
/**
 * Kicks the camera or the object, which springs back. The amounts are those of the first swing.
 */
export interface PunchStep {
  type: 'punch';
  at: Delay;
  /**
   * What is kicked.
   */
  target: 'camera' | 'object';
  space: Space;
  /**
   * Pixels for the camera, units for an object.
   */
  x: number;
  /**
   * Pixels for the camera, units for an object.
   */
  y: number;
  /**
   * Degrees, clockwise.
   */
  roll: number;
  /**
   * The share by which it grows.
   */
  zoom: number;
  /**
   * Swings a second.
   */
  frequency: number;
  /**
   * Low rings on; 1 never swings back past rest.
   */
  damping: number;
  clock: Clock;
  ignore_hitstop?: IgnoreHitstop;
  ignore_time_scale?: IgnoreTimeScale;
  extra?: JsonObject;
}
/**
 * Holds the world still for a moment.
 */
export interface HitstopStep {
  type: 'hitstop';
  at: Delay;
  /**
   * Sixtieths of a second.
   */
  ticks: number;
  /**
   * What it does to a hitstop that is under way.
   */
  stacking: 'longest' | 'add' | 'restart';
  extra?: JsonObject;
}
/**
 * Slows or hurries the world, or one object's effects.
 */
export interface TimeScaleStep {
  type: 'time_scale';
  at: Delay;
  /**
   * Whose time it changes.
   */
  target: 'world' | 'object';
  /**
   * 1 is normal speed.
   */
  scale: number;
  /**
   * The highest wins; of equals, the slowest.
   */
  priority: number;
  attack: Attack;
  hold: Hold;
  release: Release;
  ease: Ease;
  clock: Clock;
  ignore_hitstop?: IgnoreHitstop;
  ignore_time_scale?: IgnoreTimeScale;
  extra?: JsonObject;
}
/**
 * Washes the object or the screen with a colour.
 */
export interface FlashStep {
  type: 'flash';
  at: Delay;
  /**
   * What is washed.
   */
  target: 'object' | 'screen';
  colour: Tint;
  strength: Strength;
  attack: Attack;
  hold: Hold;
  release: Release;
  ease: Ease;
  clock: Clock;
  ignore_hitstop?: IgnoreHitstop;
  ignore_time_scale?: IgnoreTimeScale;
  extra?: JsonObject;
}
/**
 * Shades the edges of the screen.
 */
export interface VignetteStep {
  type: 'vignette';
  at: Delay;
  colour: Tint;
  strength: Strength;
  attack: Attack;
  hold: Hold;
  release: Release;
  ease: Ease;
  clock: Clock;
  ignore_hitstop?: IgnoreHitstop;
  ignore_time_scale?: IgnoreTimeScale;
  extra?: JsonObject;
}
/**
 * Gives things red and cyan fringes, wider towards the edges of the screen.
 */
export interface ChromaticStep {
  type: 'chromatic';
  at: Delay;
  strength: Strength;
  attack: Attack;
  hold: Hold;
  release: Release;
  ease: Ease;
  clock: Clock;
  ignore_hitstop?: IgnoreHitstop;
  ignore_time_scale?: IgnoreTimeScale;
  extra?: JsonObject;
}
/**
 * Squashes and stretches the object.
 */
export interface SquashStep {
  type: 'squash';
  at: Delay;
  space: Space;
  /**
   * Its scale along x at the peak.
   */
  x: number;
  /**
   * Its scale along y at the peak.
   */
  y: number;
  /**
   * The part of it that stays put.
   */
  anchor: 'centre' | 'base';
  /**
   * How the object's squashes combine. The newest one decides.
   */
  stacking: 'multiply' | 'strongest' | 'replace';
  attack: Attack;
  hold: Hold;
  release: Release;
  ease: Ease;
  clock: Clock;
  ignore_hitstop?: IgnoreHitstop;
  ignore_time_scale?: IgnoreTimeScale;
  extra?: JsonObject;
}
/**
 * Shifts the picture of the object the way of the hit.
 */
export interface KnockbackStep {
  type: 'knockback';
  at: Delay;
  /**
   * Units.
   */
  distance: number;
  attack: Attack;
  hold: Hold;
  release: Release;
  ease: Ease;
  clock: Clock;
  ignore_hitstop?: IgnoreHitstop;
  ignore_time_scale?: IgnoreTimeScale;
  extra?: JsonObject;
}
/**
 * Eases one value of the object away from its own, which is back when the tween ends.
 */
export interface TweenStep {
  type: 'tween';
  at: Delay;
  /**
   * What changes.
   */
  property: 'x' | 'y' | 'rotation' | 'scale' | 'opacity';
  /**
   * Added at the far end: units, degrees, or percent of scale or opacity.
   */
  amount: number;
  /**
   * Seconds for one pass.
   */
  duration: number;
  ease: Ease;
  /**
   * How many times it runs.
   */
  passes: number;
  /**
   * Every second pass runs backwards.
   */
  yoyo: boolean;
  clock: Clock;
  ignore_hitstop?: IgnoreHitstop;
  ignore_time_scale?: IgnoreTimeScale;
  extra?: JsonObject;
}
/**
 * Rumbles a connected gamepad.
 */
export interface RumbleStep {
  type: 'rumble';
  at: Delay;
  /**
   * The heavy motor.
   */
  low: number;
  /**
   * The light motor.
   */
  high: number;
  attack: Attack;
  hold: Hold;
  release: Release;
  ease: Ease;
  clock: Clock;
  ignore_hitstop?: IgnoreHitstop;
  ignore_time_scale?: IgnoreTimeScale;
  extra?: JsonObject;
}
/**
 * Throws particles from where it happened.
 */
export interface ParticlesStep {
  type: 'particles';
  at: Delay;
  /**
   * How they look and move.
   */
  kind: 'debris' | 'dust' | 'smoke' | 'fire' | 'sparks' | 'ring' | 'confetti' | 'drops';
  /**
   * How many.
   */
  count: number;
  /**
   * Times the usual size for the kind.
   */
  size: number;
  /**
   * Times the usual distance for the kind.
   */
  spread: number;
  /**
   * Seconds that it lasts.
   */
  duration: number;
  colour?: Tint;
  clock: Clock;
  ignore_hitstop?: IgnoreHitstop;
  ignore_time_scale?: IgnoreTimeScale;
  extra?: JsonObject;
}
/**
 * Floats the points that were won, if any.
 */
export interface ScoreStep {
  type: 'score';
  at: Delay;
  colour: Tint;
  /**
   * Units of text height.
   */
  size: number;
  /**
   * Units that it climbs.
   */
  rise: number;
  /**
   * Seconds that it lasts.
   */
  duration: number;
  clock: Clock;
  ignore_hitstop?: IgnoreHitstop;
  ignore_time_scale?: IgnoreTimeScale;
  extra?: JsonObject;
}
/**
 * A .feel file: effects that play together. The file's name is the recipe's.
 */
export interface FeelRecipe {
  /**
   * 1.1 when a step has drops, which 1.0 lacks.
   */
  version: '1.0' | '1.1';
  /**
   * Recipes on one channel are turned up or down together.
   */
  channel: string;
  /**
   * Seconds before its steps on the camera, the screen, time and the gamepad can play again.
   */
  cooldown: number;
  /**
   * Units from the middle of the view within which the camera, the screen and the gamepad get all of it.
   */
  near: number;
  /**
   * Units from the middle of the view beyond which they get none of it.
   */
  far: number;
  steps: FeelStep[];
  extra?: JsonObject;
}
/**
 * A recipe's name for each event, or null for none.
 */
export interface FeelEvents {
  /**
   * A bird leaves the sling.
   */
  launch: string | null;
  /**
   * A bird uses its ability.
   */
  ability: string | null;
  /**
   * Two things meet, less hard than a heavy hit.
   */
  hit: string | null;
  /**
   * Two things meet hard.
   */
  heavy_hit: string | null;
  /**
   * A prop breaks.
   */
  break: string | null;
  /**
   * Something explodes.
   */
  blast: string | null;
  /**
   * A pig is destroyed.
   */
  pig_pop: string | null;
  /**
   * A bird, an egg or a stickman is gone.
   */
  vanish: string | null;
  /**
   * A stickman lands.
   */
  landing: string | null;
  /**
   * A stickman is bumped.
   */
  flinch: string | null;
  /**
   * A stickman is knocked down.
   */
  ragdoll: string | null;
  /**
   * A joint snaps, or is cut.
   */
  snap?: string | null;
  /**
   * Something enters water fast.
   */
  splash?: string | null;
  /**
   * A projectile collects something.
   */
  collect?: string | null;
  /**
   * A rule gives points, or takes some.
   */
  points?: string | null;
  /**
   * The level is won.
   */
  win: string | null;
  /**
   * The level is lost.
   */
  lose: string | null;
  extra?: JsonObject;
}
export interface FeelLimits {
  /**
   * How far full trauma moves the camera.
   */
  shake_pixels: number;
  /**
   * How far full trauma rolls the camera.
   */
  shake_degrees: number;
  /**
   * The most trauma that one tick can add.
   */
  shake_budget: number;
  /**
   * How much recent trauma deadens new trauma.
   */
  shake_fatigue: number;
  /**
   * How long trauma counts as recent.
   */
  fatigue_seconds: number;
  /**
   * Units that an object's knockbacks can add up to.
   */
  knockback: number;
  /**
   * kg·m/s of momentum below which a hit plays nothing.
   */
  light_hit: number;
  /**
   * kg·m/s of momentum from which a hit is heavy.
   */
  heavy_hit: number;
  extra?: JsonObject;
}
/**
 * feel.json: which event plays which recipe, and the limits that all recipes share.
 */
export interface FeelSettings {
  version: '1.0';
  events: FeelEvents;
  /**
   * A gain for each channel. One that is not listed has 1.
   */
  channels: {
    [k: string]: number;
  };
  limits: FeelLimits;
  extra?: JsonObject;
}
/**
 * artwork.json: the images, colours, font and sounds of a project that take the place of the built-in ones.
 */
export interface ArtworkFile {
  /**
   * 1.1 when it uses a name or a key that 1.0 lacks.
   */
  version?: '1.0' | '1.1';
  /**
   * Each faces right. Its shorter side spans the bird.
   */
  birds?: {
    [k: string]: Path;
  };
  /**
   * Its shorter side spans the pig.
   */
  pigs?: {
    [k: string]: Path;
  };
  /**
   * Each repeats over a block, 100 units wide.
   */
  materials?: {
    [k: string]: Path;
  };
  backdrop?: Backdrop;
  /**
   * Shown in place of a target's whole art once it is hurt.
   */
  hurt_pigs?: {
    [k: string]: Path;
  };
  /**
   * What a projectile with the ability `drop` lets fall.
   */
  drops?: {
    [k: string]: Path;
  };
  /**
   * The image stands on the launcher's foot, facing right.
   */
  launcher?: {
    image?: Path;
    /**
     * Where the projectile rests, as a share of the image's width from its left. 0.5 by default.
     */
    rest_x?: number;
    /**
     * Where the projectile rests, as a share of the image's height from its top. 0.15 by default.
     */
    rest_y?: number;
    /**
     * The image covers the projectile, as a barrel does.
     */
    in_front?: boolean;
    /**
     * False leaves the elastic bands out.
     */
    bands?: boolean;
    band_colour?: Colour;
    extra?: JsonObject;
  };
  /**
   * In place of the ground of every look.
   */
  terrain?: {
    fill?: Path;
    top?: Path;
    fill_colour?: Colour;
    top_colour?: Colour;
    /**
     * True leaves the top edge out.
     */
    bare?: boolean;
    extra?: JsonObject;
  };
  /**
   * Both images face right.
   */
  stickman?: {
    head?: Path;
    body?: Path;
    limb_colour?: Colour;
    extra?: JsonObject;
  };
  logo?: Path;
  icon?: Path;
  /**
   * The colours of the game's menus. Text is made lighter or darker where it could not be read.
   */
  colours?: {
    panel?: Colour;
    text?: Colour;
    accent?: Colour;
    background?: Colour;
    extra?: JsonObject;
  };
  /**
   * The font of the game's menus, scores and speech.
   */
  font?: {
    file?: Path;
    /**
     * A font of the player's own system, for when there is no file or it lacks a letter.
     */
    system?: 'sans' | 'serif' | 'slab' | 'rounded' | 'monospace' | 'handwritten';
    extra?: JsonObject;
  };
  /**
   * A WAV, MP3 or Ogg file for each event of the game.
   */
  sounds?: {
    button?: Path;
    level_start?: Path;
    stretch?: Path;
    launch?: Path;
    ability?: Path;
    hit?: Path;
    break?: Path;
    hurt?: Path;
    destroyed?: Path;
    blast?: Path;
    splash?: Path;
    snap?: Path;
    cut?: Path;
    landing?: Path;
    knocked_down?: Path;
    collect?: Path;
    goal_progress?: Path;
    goal_met?: Path;
    order?: Path;
    points?: Path;
    message?: Path;
    star?: Path;
    win?: Path;
    lose?: Path;
    extra?: JsonObject;
  };
  /**
   * By material.
   */
  hit_sounds?: {
    [k: string]: Path;
  };
  /**
   * By material.
   */
  break_sounds?: {
    [k: string]: Path;
  };
  /**
   * By target.
   */
  hurt_sounds?: {
    [k: string]: Path;
  };
  /**
   * By target.
   */
  destroyed_sounds?: {
    [k: string]: Path;
  };
  /**
   * By projectile.
   */
  launch_sounds?: {
    [k: string]: Path;
  };
  /**
   * By projectile.
   */
  ability_sounds?: {
    [k: string]: Path;
  };
  music?: Path;
  /**
   * The player's own settings scale these.
   */
  volume?: {
    /**
     * 1 by default.
     */
    effects?: number;
    /**
     * 0.5 by default.
     */
    music?: number;
    extra?: JsonObject;
  };
  extra?: JsonObject;
}
/**
 * words.json: the game's language, and the texts that take the place of the built-in ones.
 */
export interface WordsFile {
  version?: '1.0';
  /**
   * A language tag such as de or pt-BR. It chooses the plural forms, the way numbers are written and the direction of the text. English if left out.
   */
  language?: string;
  /**
   * Texts by key. `target`, `projectile` and `launcher` are the nouns that the other texts are written on.
   */
  words?: {
    [k: string]: Word;
  };
  extra?: JsonObject;
}
export interface PlaytestLevel {
  /**
   * The level's id, or its file if it has none.
   */
  level: string;
  name: string;
  /**
   * The version of the level that was last rated, commented on or skipped.
   */
  fingerprint?: string;
  rating?: number;
  comment?: string;
  skipped?: boolean;
  /**
   * Oldest first.
   */
  attempts: PlaytestAttempt[];
  extra?: JsonObject;
}
/**
 * One game: its inputs, and the state that they led to.
 */
export interface PlaytestAttempt {
  /**
   * The version of the level that was played.
   */
  fingerprint: string;
  /**
   * A game that was left was restarted or closed before it was decided.
   */
  outcome: 'won' | 'lost' | 'left';
  score: number;
  /**
   * Sixtieths of a second from the start to the end.
   */
  ticks: number;
  /**
   * The state of the game at the end.
   */
  hash: string;
  shots: Shot[];
  orders?: Order[];
  extra?: JsonObject;
}
/**
 * A .playtest file: what one player did in a playtest export, and what they said of it.
 */
export interface Playtest {
  version: '1.0';
  kind: 'topple-playtest';
  /**
   * The pack's id, or its name if it has none.
   */
  pack: string;
  pack_name: string;
  /**
   * A random id that the player's browser made up.
   */
  player: string;
  /**
   * As the player typed it.
   */
  name?: string;
  /**
   * A program played, and not a person.
   */
  scripted?: boolean;
  /**
   * Grows with every change. Of two files from one player, the higher holds all that the other does.
   */
  revision: number;
  levels: PlaytestLevel[];
  extra?: JsonObject;
}
