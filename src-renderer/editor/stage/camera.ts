import { create } from 'zustand';
import { centreOf, sizeOf, type Bounds } from '../../../src-shared/math/bounds.ts';
import { clamp } from '../../../src-shared/math/scalar.ts';
import { add, subtract, times, type Vec } from '../../../src-shared/math/vec.ts';

export interface Camera {
  /** Pixels from the stage's top left corner to the world's origin. */
  offset: Vec;
  /** Pixels a unit. */
  zoom: number;
  /** The stage's size in pixels. */
  viewport: Vec;
  /** True from fitting the level until the designer moves the view. It then stays fitted as the window changes. */
  fitted: boolean;
}

const [MIN_ZOOM, MAX_ZOOM] = [0.02, 8];

/** The most that framing zooms in, so that a small object's surroundings stay in view. */
const MAX_FRAMING_ZOOM = 1.5;

export const useCamera = create<Camera>(() => ({ offset: [0, 0], zoom: 1, viewport: [0, 0], fitted: true }));

export function screenToWorld(point: Vec, { offset, zoom }: Camera = useCamera.getState()): Vec {
  return times(subtract(point, offset), 1 / zoom);
}

/** Converts screen pixels to world units. */
export function pixels(count: number): number {
  return count / useCamera.getState().zoom;
}

export function visibleBounds(camera = useCamera.getState()): Bounds {
  return { min: screenToWorld([0, 0], camera), max: screenToWorld(camera.viewport, camera) };
}

export function panBy(shift: Vec): void {
  useCamera.setState(({ offset }) => ({ offset: add(offset, shift), fitted: false }));
}

/** The world point under `anchor` stays there. It is the stage's middle by default. */
export function zoomBy(factor: number, anchor: Vec = times(useCamera.getState().viewport, 0.5)): void {
  const fixed = screenToWorld(anchor);
  const zoom = clamp(useCamera.getState().zoom * factor, MIN_ZOOM, MAX_ZOOM);
  useCamera.setState({ zoom, fitted: false, offset: subtract(anchor, times(fixed, zoom)) });
}

/** `sink` is the fraction of any spare height that goes above the bounds. */
export function frame(bounds: Bounds, marginPixels: number, sink = 0.5): void {
  const { viewport } = useCamera.getState();
  const [width, height] = sizeOf(bounds);
  const [roomX, roomY] = subtract(viewport, [marginPixels * 2, marginPixels * 2]);
  const zoom = clamp(Math.min(roomX / width, roomY / height), MIN_ZOOM, MAX_FRAMING_ZOOM);
  const top = marginPixels + (roomY - height * zoom) * sink;
  useCamera.setState({
    zoom,
    fitted: false,
    offset: [viewport[0] / 2 - centreOf(bounds)[0] * zoom, top - bounds.min[1] * zoom],
  });
}

/** Low on the stage, because the world is open at the top and shots go up there. */
export function frameWorld(size: Vec): void {
  frame({ min: [0, 0], max: size }, 12, 0.92);
  useCamera.setState({ fitted: true });
}

/** A saved camera position. */
export type View = Omit<Camera, 'viewport'>;

export function currentView(): View {
  const { offset, zoom, fitted } = useCamera.getState();
  return { offset, zoom, fitted };
}
