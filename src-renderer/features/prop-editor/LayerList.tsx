import { RadioGroup } from 'radix-ui';
import { memo, useEffect, useRef, type ReactElement } from 'react';
import { grow, sizeOf } from '../../../src-shared/math/bounds.ts';
import { layerPoints } from '../../../src-shared/model/artwork.ts';
import { titleOf } from '../../../src-shared/model/naming.ts';
import type { ArtworkLayer } from '../../../src-shared/model/scene.ts';
import { THEME } from '../../drawing/theme.ts';
import { useRowDrag } from '../../editor/controls/use-row-drag.ts';
import type { RowDrag } from '../../ui/row-drag.ts';
import { deleteLayer, moveLayer } from './operations.ts';
import { pieceBounds } from './pieces.ts';
import { choose, usePropEditor } from './store.ts';

const LayerPicture = memo(function LayerPicture({ layer }: { layer: ArtworkLayer }): ReactElement {
  const tight = pieceBounds(layer);
  const bounds = grow(tight, Math.max(...sizeOf(tight)) / 6);
  return (
    <svg
      className="layer-picture"
      style={{ background: THEME.stage.hills_far }}
      viewBox={[...bounds.min, ...sizeOf(bounds)].join(' ')}
      aria-hidden
    >
      <polygon
        points={layerPoints(layer).join(' ')}
        fill={layer.fill ?? 'none'}
        stroke={layer.stroke}
        vectorEffect="non-scaling-stroke"
      />
    </svg>
  );
});

/** A layer takes the place of the one that it is dropped on. */
function layerDrag(list: HTMLElement, from: number): RowDrag<number> {
  return {
    list,
    placeAt(pointer) {
      const row = document.elementFromPoint(...pointer)?.closest('button');
      return row && list.contains(row) && Number(row.value) !== from ? Number(row.value) : null;
    },
    onDrop: (to) => moveLayer(from, to),
  };
}

/** The front layer is at the top. Rows can be dragged into another order. */
export function LayerList(): ReactElement {
  const layers = usePropEditor(({ draft }) => draft.layers);
  const selected = usePropEditor(({ layer }) => layer);
  const list = useRef<HTMLDivElement>(null);
  const { dragged, drop, follow } = useRowDrag<number, number>();

  useEffect(() => {
    const row = list.current!.querySelector<HTMLElement>(`[value="${selected}"]`);
    row?.scrollIntoView({ block: 'nearest' });
  }, [selected]);

  const sideOf = (index: number): string | undefined =>
    drop === index ? (dragged! < index ? 'above' : 'below') : undefined;
  return (
    <RadioGroup.Root
      ref={list}
      className="part-list"
      aria-label="Layers, front to back"
      loop={false}
      value={String(selected)}
      onValueChange={(index) => choose({ layer: Number(index) })}
      onKeyDown={({ key }) => key === 'Delete' && deleteLayer()}
    >
      {layers
        .map((layer, index) => (
          <RadioGroup.Item
            key={index}
            value={String(index)}
            data-drop={sideOf(index)}
            onPointerDown={(event) =>
              event.button === 0 && follow(event, index, layerDrag(list.current!, index))
            }
          >
            <LayerPicture layer={layer} />
            {titleOf(layer.shape.type)} <span className="muted">{index + 1}</span>
          </RadioGroup.Item>
        ))
        .reverse()}
    </RadioGroup.Root>
  );
}
