import { Minus, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { centreOf, sizeOf } from '../../../src-shared/math/bounds.ts';
import { subtract, type Vec } from '../../../src-shared/math/vec.ts';
import type { Shape } from '../../../src-shared/model/scene.ts';
import { Button } from '../../ui/Button.tsx';
import { ChoiceGroup, type Choice } from '../../ui/ChoiceGroup.tsx';
import { NumberField } from '../../ui/NumberField.tsx';
import { addCorner, deleteCorner } from './operations.ts';
import {
  converted,
  handlesOf,
  LARGEST_SIDE,
  pieceBounds,
  resized,
  shifted,
  SMALLEST_SIDE,
  withHandleAt,
  type Piece,
} from './pieces.ts';
import { change, choose, usePropEditor, withActivePiece } from './store.ts';

const TYPES: Choice<Shape['type']>[] = [
  { value: 'box', label: 'Box' },
  { value: 'circle', label: 'Circle' },
  { value: 'polygon', label: 'Polygon' },
];

const SIDE = { min: SMALLEST_SIDE, max: LARGEST_SIDE };
const PLACE = { min: -LARGEST_SIDE, max: LARGEST_SIDE };

const reshape = (piece: Piece, mergeKey: string | null): boolean => change(withActivePiece(piece), mergeKey);

/** Two fields, for a grid. `onChange` is also given the label of the one that changed. */
export function PointFields({
  of,
  value: [x, y],
  onChange,
}: {
  of: string;
  value: Vec;
  onChange: (point: Vec, field: string) => void;
}): ReactElement {
  return (
    <>
      <NumberField
        label={`${of} X`}
        short="X"
        value={x}
        {...PLACE}
        onChange={(to) => onChange([to, y], `${of} X`)}
      />
      <NumberField
        label={`${of} Y`}
        short="Y"
        value={y}
        {...PLACE}
        onChange={(to) => onChange([x, to], `${of} Y`)}
      />
    </>
  );
}

export function PlaceFields({ piece }: { piece: Piece }): ReactElement {
  const bounds = pieceBounds(piece);
  const [width, height] = sizeOf(bounds);
  return (
    <div className="field-grid">
      <PointFields
        of="Centre"
        value={centreOf(bounds)}
        onChange={(to, field) => reshape(shifted(piece, subtract(to, centreOf(bounds))), field)}
      />
      {piece.shape.type === 'circle' ? (
        <NumberField
          label="Diameter"
          short="Ø"
          value={width}
          {...SIDE}
          onChange={(to) => reshape(resized(piece, [to, to]), 'diameter')}
        />
      ) : (
        <>
          <NumberField
            label="Width"
            short="W"
            value={width}
            {...SIDE}
            onChange={(to) => reshape(resized(piece, [to, height]), 'width')}
          />
          <NumberField
            label="Height"
            short="H"
            value={height}
            {...SIDE}
            onChange={(to) => reshape(resized(piece, [width, to]), 'height')}
          />
        </>
      )}
    </div>
  );
}

function CornerFields({ piece }: { piece: Piece }): ReactElement {
  const corners = handlesOf(piece);
  const handle = usePropEditor((state) => state.handle);
  const corner = corners[handle ?? -1];
  return (
    <>
      <div className="row">
        <span className="help spacer">
          {handle === null ? `${corners.length} corners` : `Corner ${handle + 1} of ${corners.length}`}
        </span>
        <Button look="quiet" icon={Plus} tip="Add a corner" shortcut="Insert" onClick={addCorner} />
        <Button
          look="quiet"
          icon={Minus}
          tip="Remove the corner"
          shortcut="Delete"
          disabled={!corner}
          onClick={deleteCorner}
        />
      </div>
      {corner && handle !== null && (
        <div className="field-grid">
          <PointFields
            of="Corner"
            value={corner}
            onChange={(to, field) => reshape(withHandleAt(piece, handle, to), field)}
          />
        </div>
      )}
    </>
  );
}

/** The type, place, size and corners of the active piece. */
export function ShapeFields({ piece }: { piece: Piece }): ReactElement {
  const convert = (type: Shape['type']): void => {
    choose({});
    reshape(converted(piece, type), null);
  };
  return (
    <>
      <ChoiceGroup label="Shape" choices={TYPES} value={piece.shape.type} onChange={convert} />
      <PlaceFields piece={piece} />
      {piece.shape.type === 'polygon' && <CornerFields piece={piece} />}
    </>
  );
}
