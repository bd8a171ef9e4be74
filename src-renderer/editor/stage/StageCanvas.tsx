import type { Stage as KonvaStage } from 'konva/lib/Stage';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { Layer, Shape, Stage } from 'react-konva/lib/ReactKonvaCore';
import type { Level } from '../../../src-shared/model/scene.ts';
import type { Canvas } from '../../drawing/pen.ts';
import { followArtwork } from '../documents/project-artwork.ts';
import { currentLevel } from '../documents/workspace.ts';
import { useFeedback } from '../tools/tool-state.ts';
import { useCamera } from './camera.ts';
import { runFrameLoop } from './frame-loop.ts';
import { keepLevelFramed } from './framing.ts';
import { Handles, paintBulkHandles } from './Handles.tsx';
import { listenToStage } from './input.ts';
import { paintBackdrop } from './paint-backdrop.ts';
import { paintToolFeedback, paintUnderHandles } from './paint-overlay.ts';
import { paintOverlays, paintWorld } from './paint-world.ts';
import { keepStillPicture } from './still-picture.ts';

/** One node that paints any number of things, straight on its layer's canvas. */
function Painted({ paint }: { paint: (canvas: Canvas, level: Level) => void }): ReactElement {
  return (
    <Shape
      sceneFunc={(_context, shape) => {
        const level = currentLevel();
        if (level) paint(shape.getLayer()!.getNativeCanvasElement().getContext('2d')!, level);
      }}
    />
  );
}

/** Tools find hits from the geometry, so no layer listens, and Konva keeps no hit canvas. */
const LAYERS = (
  <>
    <Layer listening={false}>
      <Painted paint={paintBackdrop} />
    </Layer>
    <Layer listening={false}>
      <Painted paint={paintWorld} />
    </Layer>
    <Layer listening={false}>
      <Painted paint={paintUnderHandles} />
      <Painted paint={paintBulkHandles} />
      <Handles of="tool" />
      <Painted paint={(canvas, level) => paintOverlays(canvas, level, 'over_selection')} />
      <Handles of="objects" />
      <Painted paint={paintToolFeedback} />
    </Layer>
  </>
);

export function StageCanvas(): ReactElement {
  const container = useRef<HTMLDivElement>(null);
  const stage = useRef<KonvaStage>(null);
  const [width, height] = useCamera((camera) => camera.viewport);
  const cursor = useFeedback((feedback) => feedback.cursor);

  const [failure, setFailure] = useState<{ error: unknown } | null>(null);
  // Thrown while rendering, so that the nearest error boundary shows it.
  if (failure) throw failure.error;

  useEffect(() => {
    const element = container.current!;
    // Lets scripts that drive the editor find a world point on screen.
    const publishCamera = useCamera.subscribe(
      ({ offset, zoom }) => (element.dataset['camera'] = [...offset, zoom].join(' ')),
    );
    const stops = [
      publishCamera,
      listenToStage(element),
      followArtwork(),
      keepStillPicture(),
      keepLevelFramed(element),
      runFrameLoop(stage.current!, (error) => setFailure({ error })),
    ];
    return () => stops.forEach((stop) => stop());
  }, []);

  return (
    <div
      ref={container}
      className="stage-canvas"
      role="application"
      aria-label="Stage"
      tabIndex={0}
      style={{ cursor }}
    >
      <Stage ref={stage} width={width} height={height} listening={false}>
        {LAYERS}
      </Stage>
    </div>
  );
}
