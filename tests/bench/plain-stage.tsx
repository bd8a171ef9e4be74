// The baseline of the stage benchmark: react-konva used the ordinary way, with one listening node for each object.
import { createRoot } from 'react-dom/client';
import { Layer, Rect, Stage } from 'react-konva';

export interface PlainScene {
  stage: { width: number; height: number; x: number; y: number; scaleX: number; scaleY: number };
  boxes: { x: number; y: number; width: number; height: number; fill: string; stroke: string }[];
}

function showPlainScene({ stage, boxes }: PlainScene) {
  createRoot(document.body.appendChild(document.createElement('div'))).render(
    <Stage {...stage} draggable>
      <Layer>
        {boxes.map((box, index) => (
          <Rect key={index} {...box} draggable />
        ))}
      </Layer>
    </Stage>,
  );
}

Object.assign(window, { showPlainScene });
