import type { Stage as KonvaStage } from 'konva/lib/Stage';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { Layer, Shape, Stage } from 'react-konva/lib/ReactKonvaCore';
import type { Canvas } from '../../drawing/pen.ts';
import { followArtwork } from '../documents/project-artwork.ts';
import { useFeedback } from '../tools/tool-state.ts';
import { useCamera } from './camera.ts';
import { runFrameLoop } from './frame-loop.ts';
import { keepLevelFramed } from './framing.ts';
import { listenToStage } from './input.ts';
import { paintBackdrop } from './paint-backdrop.ts';
import { paintOverlay } from './paint-overlay.ts';
import { paintWorld } from './paint-world.ts';
import { keepStillPicture } from './still-picture.ts';

/** One node paints a whole layer. Hits are found from the geometry, so Konva keeps no hit canvas. */
function PaintedLayer({ paint }: { paint: (canvas: Canvas) => void }): ReactElement {
  return (
    <Layer listening={false}>
      <Shape
        sceneFunc={(_context, shape) => paint(shape.getLayer()!.getNativeCanvasElement().getContext('2d')!)}
      />
    </Layer>
  );
}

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
        <PaintedLayer paint={paintBackdrop} />
        <PaintedLayer paint={paintWorld} />
        <PaintedLayer paint={paintOverlay} />
      </Stage>
    </div>
  );
}
