import type Konva from 'konva';
import { add } from '../../../src-shared/math/vec.ts';
import { currentLook } from '../../drawing/artwork.ts';
import { playRumble } from '../../drawing/effects/rumble.ts';
import { onPixelRatioChanged } from '../../drawing/pixel-ratio.ts';
import { secondsOfFrame } from '../../drawing/runs/frame-time.ts';
import { useAnalysis } from '../background/task.ts';
import { currentLevel, useWorkspace } from '../documents/workspace.ts';
import { usePlay } from '../play-state.ts';
import { useTheme } from '../theme.ts';
import { useEditor, useFeedback } from '../tools/tool-state.ts';
import { reportPlaying } from './active-effects.ts';
import { useCamera } from './camera.ts';
import { onFrameRequested } from './frames.ts';
import { updateHandles } from './Handles.tsx';
import { currentBackdrop } from './paint-backdrop.ts';
import { currentAnimation } from './paint-world.ts';
import { previewWobbles } from './wobble-preview.ts';

/** Calls `draw` when any of the inputs differs from last time. */
function whenChanged(draw: () => void): (inputs: unknown[]) => void {
  let last: unknown[] = [];
  return (inputs) => {
    if (inputs.some((input, index) => input !== last[index])) draw();
    last = inputs;
  };
}

/** Advances animations and redraws the layers that changed, outside React. It stops scheduling frames when idle. */
export function runFrameLoop(stage: Konva.Stage, onError: (error: unknown) => void): () => void {
  const [backdrop, world, overlay] = stage.getLayers() as [Konva.Layer, Konva.Layer, Konva.Layer];
  // react-konva asks for a draw whenever a node changes, which would paint every frame of a drag twice.
  overlay.batchDraw = () => overlay;
  const drawBackdrop = whenChanged(() => backdrop.drawScene());
  const drawWorld = whenChanged(() => world.drawScene());
  let scheduled: number | null = null;
  let lastFrameAt: number | null = null;
  let worldVersion = 0;

  const drawFrame = (now: number): void => {
    scheduled = null;
    const seconds = secondsOfFrame(lastFrameAt, now);
    const advance = currentAnimation()?.advance;
    const animating = advance !== undefined || previewWobbles.active;
    lastFrameAt = animating ? now : null;
    advance?.(seconds);
    previewWobbles.advance(seconds);
    if (animating) redrawWorld();
    // Get the animation again, because advancing may have ended it.
    const frame = currentAnimation()?.presentation.frame;
    reportPlaying(frame?.playing ?? []);
    if (animating && frame) playRumble(frame.view.rumble);

    // Konva reads the ratio only once, as it loads.
    for (const canvas of stage.getLayers().map((layer) => layer.getCanvas()))
      if (canvas.getPixelRatio() !== devicePixelRatio) canvas.setPixelRatio(devicePixelRatio);

    const camera = useCamera.getState();
    const level = currentLevel();
    // Snap to whole device pixels, as the cached tiles are, so that outlines line up with them exactly.
    const [x, y] = add(camera.offset, frame?.view.shift ?? [0, 0]).map(
      (length) => Math.round(length * devicePixelRatio) / devicePixelRatio,
    );
    stage.setAttrs({ x, y, scaleX: camera.zoom, scaleY: camera.zoom });
    drawBackdrop([camera, x, y, currentBackdrop(), devicePixelRatio]);
    drawWorld([
      camera,
      level,
      usePlay.getState(),
      useFeedback.getState().preview?.lifted,
      currentLook(),
      worldVersion,
      devicePixelRatio,
    ]);
    updateHandles();
    overlay.drawScene();
  };
  const schedule = (): void => {
    scheduled ??= requestAnimationFrame((now) => {
      try {
        drawFrame(now);
      } catch (error) {
        onError(error);
      }
    });
  };
  const redrawWorld = (): void => {
    worldVersion++;
    schedule();
  };

  onFrameRequested(redrawWorld);
  const stores = [useWorkspace, useCamera, useEditor, useFeedback, usePlay, useAnalysis, useTheme];
  const unsubscribes = [...stores.map((store) => store.subscribe(schedule)), onPixelRatioChanged(schedule)];
  schedule();
  return () => {
    onFrameRequested(undefined);
    unsubscribes.forEach((unsubscribe) => unsubscribe());
    if (scheduled !== null) cancelAnimationFrame(scheduled);
  };
}
