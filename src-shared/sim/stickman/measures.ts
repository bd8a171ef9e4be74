import { STICKMAN_HEIGHT } from '../../model/objects/stickman.ts';
import { toTicks } from '../constants.ts';

/** Units. Each limb is two bones of one length. */
export const BUILD = {
  height: STICKMAN_HEIGHT,
  head: 15,
  torso: 53,
  /** From the neck down to where the arms hang. */
  collar: 7,
  armBone: 29,
  legBone: 40,
  /** The height of the pelvis when he stands, which leaves the knees a little bent. */
  hipHeight: 77.5,
  limbRadius: 4,
};

/** kg. */
export const MASS = 3;

/** His collision shape, in units: a box that narrows to a point between the feet. */
export const HULL = { halfWidth: 16, step: 24, skin: 0.5 };

/** Speeds in units per second along the ground. */
export const WALKING = {
  walkSpeed: 160,
  runSpeed: 400,
  acceleration: 1000,
  /** The rise over the run of the steepest slope that he climbs: 45°, and a little for rounding. */
  steepest: 1.02,
  /** He gives up on a target after this many ticks without getting nearer. */
  patienceTicks: toTicks(1.5),
};

/** Speeds in units per second. */
export const FALLING = {
  /** The share of horizontal speed that a tick keeps: e^(-4/60), a decay of 4.0 a second. */
  dragPerTick: 0.9355069850316178,
  topSpeed: 2000,
  /** A minimum downward gravity. He stays upright whatever the level's gravity, and must come down again. */
  leastGravity: 100,
  /** Slower than this, he would catch on the ledge that he is leaving. */
  ledgeSpeed: 130,
  /** A softer landing does not interrupt his stride. At the default gravity it is a drop of 37 units. */
  cushionSpeed: 300,
  /** A harder landing knocks him down. At the default gravity it is a drop of 600 units. */
  ragdollSpeed: 1200,
  compressTicks: toTicks(0.08),
  recoverTicks: toTicks(0.22),
  flutterHz: 12,
};

/** Units. */
export const JUMPING = { height: 90, clearance: 45, highestLedge: 160, farthest: 280 };

export const BUMPS = {
  /** kg. He can push a moving prop of at most this mass. */
  lightProp: 2,
  /** kg·m/s in one tick. Bounded, so that a jammed prop stops him and is not crushed through a wall. */
  push: 0.6,
  /** The momentum, in kg·m/s, of an incoming body that knocks him down. Less makes him flinch. */
  knockDown: 2.5,
  /** Units per second. A slower mover only pushes him along. */
  moverKnockDown: 300,
  flinchTicks: toTicks(0.35),
};
