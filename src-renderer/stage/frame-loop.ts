import type Konva from 'konva';
import { add } from '../../src-shared/math/vec.ts';
import { currentLook } from '../art/artwork.ts';
import { onPixelRatioChanged } from '../art/pixel-ratio.ts';
import { playRumble } from '../feel/rumble.ts';
import { useAnalysis } from '../analysis/task.ts';
import { secondsOfFrame } from '../play/frame-time.ts';
import { reportPlaying } from '../state/audience.ts';
import { useCamera } from '../state/camera.ts';
import { useEditor, useFeedback } from '../state/editor.ts';
import { feelPreview } from '../state/feel-preview.ts';
import { onFrameRequested } from '../state/frames.ts';
import { usePlay, withSession } from '../state/play.ts';
import { useTheme } from '../state/theme.ts';
import { previewWobbles } from '../state/wobble-preview.ts';
import { currentLevel, useWorkspace } from '../state/workspace.ts';
import { currentBackdrop } from './paint-backdrop.ts';

/** Calls `draw` when any of the inputs differs from last time. */
function whenChanged(draw: () => void): (inputs: unknown[]) => void {
  let last: unknown[] = [];
  return (inputs) => {
    if (inputs.some((input, index) => input !== last[index])) draw();
    last = inputs;
  };
}

/** Advances what is animated and draws the layers that changed, outside React. It rests when nothing does. */
export function runFrameLoop(stage: Konva.Stage, onError: (error: unknown) => void): () => void {
  const [backdrop, world, overlay] = stage.getLayers() as [Konva.Layer, Konva.Layer, Konva.Layer];
  const drawBackdrop = whenChanged(() => backdrop.drawScene());
  const drawWorld = whenChanged(() => world.drawScene());
  let scheduled: number | null = null;
  let lastFrameAt: number | null = null;
  let worldVersion = 0;

  const drawFrame = (now: number): void => {
    scheduled = null;
    const seconds = secondsOfFrame(lastFrameAt, now);
    const playing = usePlay.getState().mode === 'play';
    const animating = playing || previewWobbles.active || feelPreview.active;
    lastFrameAt = animating ? now : null;
    if (playing) withSession((session) => session.advance(seconds));
    previewWobbles.advance(seconds);
    if (feelPreview.active) feelPreview.advance(seconds);
    if (animating) redrawWorld();

    const { view, playing: effects } = (usePlay.getState().session?.presentation ?? feelPreview).frame;
    reportPlaying(effects);
    if (animating) playRumble(view.rumble);

    // Konva reads the ratio only once, as it loads.
    for (const canvas of stage.getLayers().map((layer) => layer.getCanvas()))
      if (canvas.getPixelRatio() !== devicePixelRatio) canvas.setPixelRatio(devicePixelRatio);

    const camera = useCamera.getState();
    const level = currentLevel();
    // On whole pixels, as the still picture is, so that outlines lie exactly on it.
    const [x, y] = add(camera.offset, view.shift).map(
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
