import { RotateCcw } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import type { Bounds } from '../../../src-shared/math/bounds.ts';
import { reachOf } from '../../../src-shared/math/outline.ts';
import { shapeOf } from '../../../src-shared/model/geometry.ts';
import { drawBackdrop } from '../../drawing/backdrop.ts';
import { drawWorld } from '../../drawing/effects/draw-world.ts';
import { objectDrawable } from '../../drawing/effects/drawables.ts';
import { Presentation } from '../../drawing/effects/presentation.ts';
import type { Canvas } from '../../drawing/pen.ts';
import { secondsOfFrame } from '../../drawing/runs/frame-time.ts';
import { subjectFinder } from '../../drawing/runs/subjects.ts';
import { useWorkspace } from '../../editor/documents/workspace.ts';
import { Button } from '../../ui/Button.tsx';
import { NumberField } from '../../ui/NumberField.tsx';
import { lensOn, paintThrough, useElementSize } from '../../ui/surface.ts';
import { calmFeelContext } from '../feel/index.ts';
import { DropTest, type Drop } from './drop-test.ts';
import { useShownAsset } from './use-asset.ts';

/** Units to lower the backdrop by, since its hills would fill such a close view. */
const HILLS_SUNK = 360;

/** The whole fall, following the prop sideways if it rolls away. */
function viewOf({ prop, body, floor }: DropTest): Bounds {
  const reach = reachOf(body.spec.outline);
  const [start, now] = [prop.position[0], body.position[0]];
  const x = now - Math.max(-reach * 2, Math.min(reach * 2, now - start));
  return { min: [x - reach * 2, prop.position[1] - reach / 2], max: [x + reach * 2, floor - reach / 2] };
}

function paintDrop(canvas: Canvas, seen: Bounds, test: DropTest, presentation: Presentation): void {
  const { level, ground, prop, body } = test;
  drawBackdrop(canvas, seen, [level.scene.size[0], test.floor + HILLS_SUNK]);
  const figure = shapeOf(ground, level);
  const drawables = [
    objectDrawable(ground, figure.outline, figure, level),
    ...(body.gone ? [] : [objectDrawable(prop, body.spec.outline, body, level, body.health)]),
  ];
  drawWorld(canvas, drawables, presentation);
}

/** It falls again whenever the prop or the drop changes. The physics must have loaded. */
export function DropTestView(): ReactElement {
  const element = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useElementSize(element);
  const asset = useShownAsset();
  const tuning = useWorkspace((workspace) => workspace.project!.tuning);
  const [drop, setDrop] = useState<Drop>({ metres: 0.5, tilt: 15 });
  const [verdict, setVerdict] = useState<string | null>(null);

  useEffect(() => {
    const test = new DropTest(asset, tuning, drop);
    const presentation = new Presentation(calmFeelContext);
    let last: number | null = null;
    let request = requestAnimationFrame(function frame(now) {
      const seconds = secondsOfFrame(last, now);
      last = now;
      presentation.advance(seconds);
      for (const event of test.advance(seconds))
        presentation.show(
          event,
          subjectFinder(test.level, { bodies: [test.body], stickmen: [], joints: [] }),
        );
      paintThrough(canvas.current!, lensOn(viewOf(test), size), (pen, seen) =>
        paintDrop(pen, seen, test, presentation),
      );
      setVerdict(test.verdict);
      if (test.verdict === null || presentation.active) request = requestAnimationFrame(frame);
    });
    return () => {
      cancelAnimationFrame(request);
      test.free();
    };
  }, [asset, tuning, drop, size]);

  return (
    <div className="prop-view">
      <div ref={element} className="prop-surface">
        <canvas ref={canvas} role="img" aria-label="The prop falling onto flat ground" />
      </div>
      <div className="drop-controls">
        <NumberField
          label="Drop height in metres"
          short="Height, m"
          value={drop.metres}
          min={0}
          max={20}
          step={0.1}
          onChange={(metres) => setDrop({ ...drop, metres })}
        />
        <NumberField
          label="Tilt in degrees"
          short="Tilt, °"
          value={drop.tilt}
          min={-180}
          max={180}
          onChange={(tilt) => setDrop({ ...drop, tilt })}
        />
        <Button icon={RotateCcw} onClick={() => setDrop({ ...drop })}>
          Drop again
        </Button>
        <p role="status" aria-label="Drop test">
          {verdict ?? 'Falling…'}
        </p>
      </div>
    </div>
  );
}
