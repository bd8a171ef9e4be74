import { distance, type Vec } from '../../../src-shared/math/vec.ts';
import type { Level, SceneObject } from '../../../src-shared/model/scene.ts';
import type { Handle } from './handle.ts';
import type { Pointer } from './pointer.ts';

export type { Pointer };

type MouseInput = Pick<MouseEvent, 'clientX' | 'clientY' | 'shiftKey' | 'altKey' | 'ctrlKey' | 'metaKey'>;

export function pointerOn(element: Element, event: MouseInput, toWorld: (screen: Vec) => Vec): Pointer {
  const { left, top } = element.getBoundingClientRect();
  const screen: Vec = [event.clientX - left, event.clientY - top];
  return {
    screen,
    world: toWorld(screen),
    shift: event.shiftKey,
    alt: event.altKey,
    mod: event.ctrlKey || event.metaKey,
  };
}

/** The index of the point nearest to the target, or -1 if none is within reach. */
export function nearestWithin(points: Vec[], target: Vec, reach: number): number {
  const gaps = points.map((point) => distance(point, target));
  const least = Math.min(...gaps);
  return least <= reach ? gaps.indexOf(least) : -1;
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
  /** The handles that it shows on the movable selection, which is given as the stage shows it. */
  handles?(held: SceneObject[], level: Level): Handle[];
  hover(pointer: Pointer): void;
  press(pointer: Pointer): Gesture | null;
  /** Comes after its two presses. */
  doubleClick?(pointer: Pointer): void;
  /** Its tile was dragged from the library and let go here. */
  drop?(pointer: Pointer): void;
  /** True when the tool used the key. */
  key?(key: string, shift: boolean): boolean;
  /** Adds a half-drawn shape to the level, if it is complete enough. */
  finish?(): void;
}

/** Every tool, by its name. A feature declares its own here. */
export interface Tools {
  select: Tool;
  place: Tool;
  pan: Tool;
  pick: Tool;
  run: Tool;
}

export type ToolName = keyof Tools;

/** Pixels that the pointer may slip during a click. */
const CLICK_SLOP = 4;

/** A press that is a click unless it moves; only then does the drag begin. */
export function clickOrDrag(press: Pointer, click: () => void, startDrag: () => Gesture): Gesture {
  let drag: Gesture | undefined;
  return {
    move(pointer) {
      if (distance(pointer.screen, press.screen) > CLICK_SLOP) drag ??= startDrag();
      drag?.move(pointer);
    },
    end: (pointer) => (drag ? drag.end?.(pointer) : click()),
    cancel: () => drag?.cancel?.(),
  };
}
