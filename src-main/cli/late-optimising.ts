import { setFlagsFromString } from 'node:v8';

/**
 * Delays V8's optimisation of the physics engine, which takes over a second and keeps Node from exiting until it is
 * done. By default it starts after a few ticks. This waits for about half a second of them, so short commands skip it.
 */
export function optimiseEngineLate(): void {
  setFlagsFromString('--wasm-tiering-budget=1000000000');
}
