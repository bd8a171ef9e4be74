import RAPIER from '@dimforge/rapier2d-deterministic-compat';
import { vi } from 'vitest';

/**
 * Makes the engine really panic on the level `engine-panic`, by giving each world's steps the continuous solver of its
 * first step, with its stale list of fixed bodies. Returns what undoes that.
 */
export function provokePanics(): () => void {
  const firstSolvers = new WeakMap<RAPIER.PhysicsPipeline, RAPIER.CCDSolver>();
  // oxlint-disable-next-line typescript/unbound-method -- It is called with its own `this` below.
  const { step } = RAPIER.PhysicsPipeline.prototype;
  const spies = [
    vi.spyOn(RAPIER.CCDSolver.prototype, 'free').mockImplementation(() => {}),
    vi.spyOn(RAPIER.PhysicsPipeline.prototype, 'step').mockImplementation(function (
      this: RAPIER.PhysicsPipeline,
      ...parts
    ) {
      if (!firstSolvers.has(this)) firstSolvers.set(this, parts[9]);
      parts[9] = firstSolvers.get(this)!;
      step.apply(this, parts);
    }),
  ];
  return () => spies.forEach((spy) => spy.mockRestore());
}
