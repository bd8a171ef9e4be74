// The baselines of the stage benchmark: react-konva with one listening rectangle for each object.
import type { KonvaEventObject } from 'konva/lib/Node';
import { memo, useRef, useState, type ComponentProps } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { Layer, Rect, Stage } from 'react-konva';

/**
 * `plain` keeps the view and the objects in React state, as an editor must, and Konva redraws its hit canvas with
 * each frame. `draggable` leaves the drag to Konva, which then draws no hit canvas and tells React nothing.
 */
export type Manner = 'plain' | 'draggable';

export interface PlainScene {
  manner: Manner;
  stage: { width: number; height: number; x: number; y: number; scaleX: number; scaleY: number };
  boxes: { x: number; y: number; width: number; height: number; fill: string; stroke: string }[];
}

const Box = memo((box: ComponentProps<typeof Rect>) => <Rect {...box} />);

function Plain(start: PlainScene) {
  const [stage, setStage] = useState(start.stage);
  const [boxes, setBoxes] = useState(start.boxes);
  const held = useRef<{ index: number | null; x: number; y: number } | null>(null);

  const press = ({ target, evt }: KonvaEventObject<MouseEvent>) => {
    held.current = {
      index: target === target.getStage() ? null : target.index,
      x: evt.clientX,
      y: evt.clientY,
    };
  };
  const move = ({ evt }: KonvaEventObject<MouseEvent>) => {
    if (!held.current) return;
    const { index, x, y } = held.current;
    const [right, down] = [evt.clientX - x, evt.clientY - y];
    held.current = { index, x: evt.clientX, y: evt.clientY };
    if (index === null) return setStage({ ...stage, x: stage.x + right, y: stage.y + down });
    const box = boxes[index]!;
    setBoxes(boxes.with(index, { ...box, x: box.x + right / stage.scaleX, y: box.y + down / stage.scaleY }));
  };

  return (
    <Stage {...stage} onMouseDown={press} onMouseMove={move} onMouseUp={() => (held.current = null)}>
      <Boxes boxes={boxes} draggable={false} />
    </Stage>
  );
}

const Boxes = memo(({ boxes, draggable }: Pick<PlainScene, 'boxes'> & { draggable: boolean }) => (
  <Layer>
    {boxes.map((box, index) => (
      <Box key={index} {...box} draggable={draggable} />
    ))}
  </Layer>
));

function showPlainScene(scene: PlainScene) {
  const root = createRoot(document.body.appendChild(document.createElement('div')));
  flushSync(() =>
    root.render(
      scene.manner === 'plain' ? (
        <Plain {...scene} />
      ) : (
        <Stage {...scene.stage} draggable>
          <Boxes boxes={scene.boxes} draggable />
        </Stage>
      ),
    ),
  );
}

Object.assign(window, { showPlainScene });
