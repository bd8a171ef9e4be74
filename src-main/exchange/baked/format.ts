// A level with everything resolved. schemas/baked.schema.json gives each key's meaning and unit.
import type { Bounds } from '../../../src-shared/math/bounds.ts';
import type { Outline } from '../../../src-shared/math/outline.ts';
import type { Pose } from '../../../src-shared/math/pose.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import type { JsonObject } from '../../../src-shared/model/json.ts';
import type { JointKind, Stars } from '../../../src-shared/model/scene.ts';
import type { Blast } from '../../../src-shared/sim/impact/blast.ts';
import type { LevelSprites, PackSprites } from '../../../src-shared/sprites.ts';
import type { Cast, Goal } from '../../runtime/contract.ts';

export interface Named {
  id: string;
  name: string | null;
  /** The ids of the groups around it, from the innermost. */
  groups: string[];
  properties: JsonObject;
}

export type Piece = Exclude<Outline, { type: 'box' }>;

export interface Filter {
  category: number;
  mask: number;
}

export interface BakedBody extends Named, Pose, Filter {
  kind: string;
  variety: string;
  motion: 'static' | 'dynamic' | 'kinematic';
  starts_still: boolean;
  outline: Outline;
  pieces: Piece[];
  density: number;
  mass: number;
  centre_of_mass: Vec;
  inertia: number;
  friction: number;
  restitution: number;
  angular_damping: number;
  gravity: Vec | null;
  health: { hit_points: number; damage_threshold: number } | null;
  points: number;
  blast: Blast | null;
}

export interface BakedJoint extends Named {
  kind: JointKind;
  a: string;
  b: string | null;
  anchor_a: Vec;
  anchor_b: Vec;
  angle: number;
  axis: number;
  length: number;
  limits: Vec | null;
  motor: { speed: number; strength: number; starts_off: boolean } | null;
  spring: { stiffness: number; damping: number } | null;
  breaks_at: number | null;
  cuttable: boolean;
  collide: boolean;
}

export interface BakedMover {
  body: string;
  legs: { from: Vec; to: Vec; start: number; seconds: number }[];
  period: number;
  repeats: boolean;
  ease: boolean;
  spin: number;
  starts_off: boolean;
}

export interface BakedArea extends Named, Bounds {
  force: Vec;
  water: { density: number; drag: number } | null;
  starts_off: boolean;
}

export interface BakedLevel extends LevelSprites {
  format: 'topple-baked-level';
  version: '1.0';
  id: string;
  name: string;
  hint: string | null;
  size: Vec;
  gravity: Vec;
  stars: Stars | null;
  slingshot: (Named & Filter & { position: Vec; speed: number; projectiles: string[] }) | null;
  bodies: BakedBody[];
  joints: BakedJoint[];
  movers: BakedMover[];
  zones: BakedArea[];
  /** The areas that have no wind or water. */
  areas: BakedArea[];
  goals: Goal[];
  stickmen: (Named & { position: Vec })[];
  groups: Named[];
}

export interface BakedPack extends Omit<PackSprites, 'levels'> {
  format: 'topple-baked';
  version: '1.0';
  name: string;
  units_per_metre: number;
  episodes: { name: string; levels: string[] }[];
  cast: Cast;
}
