import RAPIER from '@dimforge/rapier2d-deterministic-compat';
import type { Vec } from '../../math/vec.ts';
import { TICKS_PER_SECOND, UNITS_PER_METRE } from '../constants.ts';

/** With Rapier's defaults a tower of ten boxes sags 3.4 units; with these two, about 1. */
export const SOLVER_ITERATIONS = 8;
export const CONTACT_FREQUENCY_HZ = 60;

let loading: Promise<void> | undefined;
let serializer: RAPIER.SerializationPipeline | undefined;

/** Compiles the engine. Await it once in each thread before starting a run. */
export function loadPhysics(): Promise<void> {
  loading ??= RAPIER.init();
  return loading;
}

export function toMetres([x, y]: Vec): RAPIER.Vector {
  return { x: x / UNITS_PER_METRE, y: y / UNITS_PER_METRE };
}

export function toUnits({ x, y }: RAPIER.Vector): Vec {
  return [x * UNITS_PER_METRE, y * UNITS_PER_METRE];
}

/** The engine's profiler, which is on by default, reads the clock many times in each step. */
export function createEngineWorld(gravity: Vec): RAPIER.World {
  const world = new RAPIER.World(toMetres(gravity));
  world.profilerEnabled = false;
  world.timestep = 1 / TICKS_PER_SECOND;
  world.numSolverIterations = SOLVER_ITERATIONS;
  world.integrationParameters.contact_natural_frequency = CONTACT_FREQUENCY_HZ;
  return world;
}

/** `World.restoreSnapshot` never frees its pipeline or the raw result, so this does the same work by hand. */
export function restoreEngineWorld(bytes: Uint8Array): RAPIER.World {
  serializer ??= new RAPIER.SerializationPipeline();
  const raw = serializer.raw.deserializeAll(bytes);
  if (!raw) throw new Error('The physics snapshot is damaged.');
  const world = RAPIER.World.fromRaw(raw);
  raw.free();
  world.profilerEnabled = false;
  return world;
}

/**
 * Call after a fixed body is removed or released. The engine's continuous collision keeps a list of the fixed bodies,
 * and renews it only if something moves fast in the very next step. Otherwise a later fast body meets the stale list,
 * and the engine panics (dimforge/rapier#985). The solver holds nothing but that list, so a new one is safe.
 */
export function forgetFixedBodies(world: RAPIER.World): void {
  world.ccdSolver.free();
  world.ccdSolver = new RAPIER.CCDSolver();
}
