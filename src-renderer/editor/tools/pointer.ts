import type { Vec } from '../../../src-shared/math/vec.ts';

export interface Pointer {
  world: Vec;
  /** Pixels from the stage's corner. */
  screen: Vec;
  shift: boolean;
  alt: boolean;
  /** Ctrl, or Cmd on macOS. */
  mod: boolean;
}
