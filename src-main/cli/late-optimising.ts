import { setFlagsFromString } from 'node:v8';

/**
 * Optimising the physics engine takes V8 over a second, and Node cannot exit until it is done. By default it starts
 * after a few ticks; this makes it wait for about half a second of them, so that short commands never pay for it.
 */
export function optimiseEngineLate(): void {
  setFlagsFromString('--wasm-tiering-budget=1000000000');
}
