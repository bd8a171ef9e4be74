import type { Vec } from '../../src-shared/math/vec.ts';

export interface Pointer {
  world: Vec;
  /** Pixels from the stage's corner. */
  screen: Vec;
  shift: boolean;
  alt: boolean;
  /** Ctrl, or Cmd on macOS. */
  mod: boolean;
}

/** From a press to its release. */
export interface Gesture {
  move(pointer: Pointer): void;
  end?(pointer: Pointer): void;
  /** Escape: leaves things as they were before the press. */
  cancel?(): void;
}

export interface Tool {
  /** One line for the status bar. */
  hint: string;
  hover(pointer: Pointer): void;
  press(pointer: Pointer): Gesture | null;
  /** Comes after its two presses. */
  doubleClick?(pointer: Pointer): void;
  /** True when the tool used the key. */
  key?(key: string, shift: boolean): boolean;
}

/** Pixels that the pointer may slip during a click. */
const CLICK_SLOP = 4;

/** A press that is a click unless it moves; only then does the drag begin. */
export function clickOrDrag(press: Pointer, click: () => void, startDrag: () => Gesture): Gesture {
  let drag: Gesture | undefined;
  return {
    move(pointer) {
      const travelled = Math.hypot(pointer.screen[0] - press.screen[0], pointer.screen[1] - press.screen[1]);
      if (travelled > CLICK_SLOP) drag ??= startDrag();
      drag?.move(pointer);
    },
    end: (pointer) => (drag ? drag.end?.(pointer) : click()),
    cancel: () => drag?.cancel?.(),
  };
}
