import { RotateCcw } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import type { Bounds } from '../../src-shared/math/bounds.ts';
import { reachOf } from '../../src-shared/math/outline.ts';
import { figureOf } from '../../src-shared/model/geometry.ts';
import { drawBackdrop } from '../art/backdrop.ts';
import { BURST_SECONDS, drawBurst, type Burst } from '../art/bursts.ts';
import { drawObject } from '../art/object.ts';
import { atPose, type Canvas } from '../art/pen.ts';
import { burstFor } from '../play/burst-for.ts';
import { useWorkspace } from '../state/workspace.ts';
import { Button } from '../ui/Button.tsx';
import { NumberField } from '../ui/NumberField.tsx';
import { DropTest, type Drop } from './drop-test.ts';
import { lensOn, paintThrough, useElementSize } from './surface.ts';
import { useShownAsset } from './use-asset.ts';

/** Units. A level's hills would fill so near a view, so they are lowered. */
const HILLS_SUNK = 360;

/** The whole fall, following the prop sideways if it rolls away. */
function viewOf({ prop, body, floor }: DropTest): Bounds {
  const reach = reachOf(body.spec.outline);
  const [start, now] = [prop.position[0], body.position[0]];
  const x = now - Math.max(-reach * 2, Math.min(reach * 2, now - start));
  return { min: [x - reach * 2, prop.position[1] - reach / 2], max: [x + reach * 2, floor - reach / 2] };
}

function paintDrop(canvas: Canvas, seen: Bounds, test: DropTest, bursts: Burst[]): void {
  const { level, ground, prop, body } = test;
  drawBackdrop(canvas, seen, [level.scene.size[0], test.floor + HILLS_SUNK]);
  const figure = figureOf(ground, level.assets);
  atPose(canvas, figure, () => drawObject(canvas, ground, figure.outline, level.assets));
  if (!body.gone)
    atPose(canvas, body, () => drawObject(canvas, prop, body.spec.outline, level.assets, body.health));
  for (const burst of bursts) drawBurst(canvas, burst);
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
    let bursts: Burst[] = [];
    let last: number | undefined;
    let request = requestAnimationFrame(function frame(now) {
      const seconds = (now - (last ?? now)) / 1000;
      last = now;
      const born = test.advance(seconds).flatMap((event) => burstFor(event, [test.body]) ?? []);
      bursts = [...bursts.map((burst) => ({ ...burst, age: burst.age + seconds })), ...born].filter(
        ({ age }) => age < BURST_SECONDS,
      );
      paintThrough(canvas.current!, lensOn(viewOf(test), size), (pen, seen) =>
        paintDrop(pen, seen, test, bursts),
      );
      setVerdict(test.verdict);
      if (test.verdict === null || bursts.length > 0) request = requestAnimationFrame(frame);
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
