// The whole public interface of `topple-editor/runtime`. It is shipped as its declarations, so it imports no code.
import type { Cast } from './contract-cast.ts';

export type * from './contract-cast.ts';

/** In level units, with y pointing down. */
export type Point = [x: number, y: number];

export type JsonValue = null | boolean | number | string | JsonValue[] | { [key: string]: JsonValue };

/** The part of a `fetch` response that is used. */
export interface FetchResponse {
  ok: boolean;
  status: number;
  headers: { get(name: string): string | null };
  arrayBuffer(): Promise<ArrayBuffer>;
}

export type FileContent = string | Uint8Array | ArrayBuffer | FetchResponse | null | undefined;

/**
 * The bytes of an exported zip, or a function that reads a file of an exported folder by its name. A file counts as
 * absent when the function gives nothing, a 404 or an HTML page, or throws `ENOENT`.
 */
export type PackSource = Uint8Array | ArrayBuffer | ((file: string) => FileContent | Promise<FileContent>);

/** Reads and checks a whole pack, and starts the physics engine. Rejects with a `PackError`. */
export declare function loadPack(source: PackSource): Promise<Pack>;

/** The message names the file, and the line and object where they are known. */
export declare class PackError extends Error {}

/** `Game.step` advances by one tick. */
export declare const TICKS_PER_SECOND: 60;

export interface Pack {
  readonly id: string | null;
  readonly name: string;
  /** In playing order. */
  readonly levels: readonly Level[];
  readonly episodes: readonly { readonly name: string; readonly levels: readonly Level[] }[];
  readonly cast: Cast;
  /** Problems with the pack that do not stop it from playing. */
  readonly warnings: readonly string[];
  /** Reads the pack's words.json. A pack with none is in English, and replaces no text. */
  words(): Promise<PackWords>;
  /** Rejects with a `PackError` unless the pack was exported with `--sprites`. */
  sprites(): Promise<Sprites>;
}

export interface Sprites {
  /** By name. `region` is x, y, width and height in `image`, in pixels. The rest is in units. */
  readonly all: {
    readonly [name: string]: {
      image: string;
      atlas: string | null;
      region: number[];
      centre: Point;
      size: Point;
    };
  };
  /** The names of the sprites of each projectile and of what it drops, by a body's `variety`. */
  readonly projectiles: { readonly [id: string]: { sprite: string; drop: string | null } };
  /** All that a level shows, from its backdrop to the front. */
  of(level: Level): Picture[];
  /** The PNG that a sprite's `image` names. */
  image(file: string): Promise<Uint8Array>;
}

/** A sprite, placed in the frame of the body that it `follows`, or else of the world. */
export interface Picture extends Omit<Placed, 'shape'> {
  /** The id of what it shows. */
  object: string;
  follows: string | null;
  sprite: string;
  /** The sprites for two thirds and one third of health. */
  damaged: string[];
}

export interface Goal {
  /** The `id` of its events. */
  id: string;
  goal: 'destroy' | 'deliver' | 'collect' | 'protect';
  /** True for the goal that the designer did not write: to destroy every target that is not protected. */
  usual: boolean;
  /** The ids of what it counts, with groups opened up. */
  objects: string[];
  /** How many of them must count. */
  needed: number;
  /** The top left and bottom right corners of where to deliver. */
  area: { min: Point; max: Point } | null;
  /** For each thing collected. */
  points: number;
}

export interface GoalProgress extends Goal {
  /** A goal to protect is `met` until it fails. A goal to deliver can go back from `met` to `open`. */
  status: 'open' | 'met' | 'failed';
  /** How many are destroyed, delivered, collected or still unharmed. */
  done: number;
  /** One that is `lost` will never count. */
  members: { id: string; status: 'done' | 'open' | 'lost' }[];
}

export interface PackWords {
  /** A language tag, for `Intl`. */
  readonly language: string;
  /** The designer's own texts by key, as written. One that counts something may have a text for each plural form. */
  readonly texts: { readonly [key: string]: string | { readonly [form: string]: string } };
}

export interface Level {
  /** The same in every export, so progress can be kept under it. */
  readonly id: string;
  readonly name: string;
  readonly hint: string | null;
  readonly size: Point;
  /** Units per second². */
  readonly gravity: Point;
  /** `speed` is in units per second at full draw. */
  readonly slingshot: { readonly position: Point; readonly speed: number } | null;
  /** The scores for one, two and three stars. */
  readonly starScores: [number, number, number] | null;
  /** A recorded win. Null when there is none, or when the level or its tuning has changed since. */
  readonly proof: {
    readonly shots: Shot[]; /** Only if the win needs them. */
    readonly orders?: TimedOrder[];
    readonly score: number;
    readonly hash: string;
  } | null;
  /** All must be met. */
  readonly goals: readonly Goal[];
  /** As the designer placed them, in draw order. */
  readonly objects: readonly LevelObject[];
  /**
   * The PNG of the prop with this `asset`, or null when it has none, whether the pack inlines its images or shares
   * them. An image is read when first asked for, and every level that shows it gives the same array.
   */
  image(asset: string): Promise<Uint8Array | null>;
  /** A new game. With `shots`, and any `orders`, it plays them by itself as it is stepped. */
  start(shots?: readonly Shot[], orders?: readonly TimedOrder[]): Game;
}

/** A shape in its own frame, and where that frame is. */
export interface Placed {
  shape: Shape;
  position: Point;
  /** Degrees, clockwise. */
  rotation: number;
}

/** Scale is already applied. A polygon may be concave. */
export type Shape =
  { type: 'box'; size: Point } | { type: 'circle'; radius: number } | { type: 'polygon'; points: Point[] };

export interface LevelObject extends Placed {
  id: string;
  type: 'terrain' | 'prop' | 'pig' | 'slingshot' | 'stickman' | 'area' | 'joint' | 'group' | 'unknown';
  name: string | null;
  /** A prop's `asset_id`, or that of the prop that gives a pig its shape. */
  asset: string | null;
  /** The designer's own keys. */
  properties: { [key: string]: JsonValue };
}

export interface Aim {
  /** Degrees above +x, from -360 to 360. */
  angle: number;
  /** A share of the full draw, from 0 to 1. */
  power: number;
}

/** As in a level's file, and in `topple run --shots`. */
export interface Shot extends Aim {
  /** Seconds after the launch at which the ability is used. */
  ability_at?: number | null;
  /** Seconds between the sling being ready and the launch. */
  wait?: number;
}

/** What a player tells a stickman who `takesOrders`. It replaces his last order. */
export interface Order {
  /** His id. */
  stickman: string;
  do: 'walk_to' | 'run_to' | 'jump' | 'use';
  /** Where to go. A jump with none is on the spot. */
  x?: number;
  /** For `use`: a prop's id, and which of its use spots, from 0. */
  object?: string;
  spot_index?: number;
}

/** As in a level's proof, and in `topple run --shots`. */
export interface TimedOrder extends Order {
  /** How many shots had been fired. */
  after_shots?: number;
  /** Seconds after the last of those was launched, or after the start. */
  at?: number;
}

export interface Body extends Placed {
  /** The `LevelObject`'s id. A bird or an egg has one of its own. */
  id: string;
  kind: 'terrain' | 'prop' | 'pig' | 'bird' | 'egg';
  /** The id in the pack's cast of a prop's material, or of the kind of pig or bird. */
  variety: string;
  /** Units per second. */
  velocity: Point;
  /** The share left, from 1 to 0. */
  health: number;
}

export interface Stickman {
  id: string;
  /** Between the feet; for a ragdoll, the pelvis. */
  position: Point;
  ragdoll: boolean;
  head: { position: Point; radius: number };
  /** The spine, two arms and two legs, each a line through its joints. */
  lines: Point[][];
  saying: string | null;
  /** Whether `Game.order` can send him somewhere. */
  takesOrders: boolean;
}

export interface Joint {
  id: string;
  kind: 'hinge' | 'slider' | 'rope' | 'rod' | 'spring' | 'wheel' | 'weld';
  /** The ids of its ends. A null `b` is the world. */
  a: string;
  b: string | null;
  /** From its anchor on `a` to that on `b`. A slack rope has points between them, and is cut along those. */
  line: Point[];
  cuttable: boolean;
  /** Newtons. Both are null for a joint that cannot break. */
  breaksAt: number | null;
  load: number | null;
}

/** An area with wind or water. */
export interface Zone {
  id: string;
  /** Its top left and bottom right corners. */
  min: Point;
  max: Point;
  on: boolean;
  /** Units per second², the way that it blows now. */
  force: Point;
  water: { density: number; drag: number } | null;
}

/** `id` is the object, rule or goal concerned, or the slingshot for the whole game. Later versions may add types. */
export type GameEvent = { tick: number; id: string } & (
  | { type: 'launched' | 'ability' | 'shot_resolved' | 'rule_fired' | 'ragdoll' | 'won' | 'lost' }
  /** `speed` is the approach, in units per second. */
  | { type: 'hit'; other: string; point: Point; speed: number }
  | { type: 'damaged'; health: number }
  | { type: 'destroyed'; by: 'damage' | 'left_world' | 'rule' | 'collected'; point: Point; points: number }
  /** `goal` is its index. `gained` is false when the count has fallen. A level with only the usual goal has none of these. */
  | { type: 'goal_progress'; goal: number; done: number; needed: number; gained: boolean }
  /** A bird or an egg is gone. */
  | { type: 'vanished'; point: Point }
  | { type: 'exploded'; point: Point; radius: number }
  /** By `end`, one of the things that it joined was destroyed. */
  | { type: 'joint_broken'; by: 'load' | 'cut' | 'rule' | 'end'; point: Point }
  /** A rule has started, stopped or reversed a motor, a mover or a zone. */
  | { type: 'switched'; on: boolean; reversed: boolean }
  | { type: 'counter_changed'; counter: string; value: number }
  /** A rule has changed the score by `points`, which may be negative. `point` is null if it happened at no place. */
  | { type: 'points'; points: number; point: Point | null }
  /** A rule's words for the player, with their counters filled in. They are plain text, never markup. */
  | { type: 'message'; text: string; seconds: number }
);

/** One play-through of a level. The values that it returns are copies, which the caller may keep or change. */
export interface Game {
  readonly tick: number;
  /** `free` is a level with no slingshot, or with no birds left and no outcome yet, as when orders may still win it. */
  readonly phase: 'aiming' | 'flying' | 'free' | 'ended';
  readonly outcome: 'won' | 'lost' | null;
  readonly score: number;
  /** 0 until it is won, then 1 to 3. */
  readonly stars: number;
  /** In firing order. */
  readonly birdsLeft: string[];
  readonly pigsLeft: number;
  /** The index of the goal that lost the game. Null if it is not lost, or a rule lost it. */
  readonly failedGoal: number | null;
  readonly canUseAbility: boolean;
  /** The shots so far. `level.start(shots, orders)` plays this very game again. */
  readonly shots: Shot[];
  readonly orders: TimedOrder[];
  /** True until the shots given to `start` have played out. The player's input is ignored meanwhile. */
  readonly replaying: boolean;
  /** Advances one tick, and returns what happened since the last. */
  step(): GameEvent[];
  /** False unless the phase is `aiming`. Throws a `RangeError` for an aim out of range. */
  fire(aim: Aim): boolean;
  /** False when there is no ability to use now. */
  useAbility(): boolean;
  /** False if he is gone or the game is over. Throws a `RangeError` for an order that the level does not allow. */
  order(order: Order): boolean;
  /** In the order of `Level.goals`. */
  goals(): GoalProgress[];
  /** The bodies that are still in the world. */
  bodies(): Body[];
  stickmen(): Stickman[];
  /** The joints that still hold. */
  joints(): Joint[];
  zones(): Zone[];
  /** The counters that the level's rules change. */
  counters(): { name: string; value: number }[];
  /** The same input gives the same hash here, in the editor and in `topple run`. */
  hash(): string;
  /** Frees the engine's memory, which is not garbage collected. Any other use afterwards throws. */
  free(): void;
}
