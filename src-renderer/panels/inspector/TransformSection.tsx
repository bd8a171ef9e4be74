import type { ReactElement } from 'react';
import { round3 } from '../../../src-shared/math/scalar.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import type { Assets, SceneObject } from '../../../src-shared/model/scene.ts';
import { changeSelected } from '../../actions/objects.ts';
import { MIN_SIZE } from '../../tools/drags.ts';
import { canReshape, frameOf, isShaped, moved, rotated, stretched } from '../../tools/transform.ts';
import { NumberField } from '../../ui/NumberField.tsx';
import { Section, shared } from './Section.tsx';

function along(axis: 0 | 1, value: number, other: number): Vec {
  return axis === 0 ? [value, other] : [other, value];
}

export function TransformSection({
  objects,
  assets,
}: {
  objects: SceneObject[];
  assets: Assets;
}): ReactElement {
  const frames = objects.map((object) => frameOf([object], assets));

  const positionField = (label: string, axis: 0 | 1): ReactElement => (
    <NumberField
      label={label}
      value={shared(frames, ({ position }) => round3(position[axis]))}
      onChange={(value) =>
        changeSelected(
          'Move',
          (object) => moved(object, along(axis, value - frameOf([object], assets).position[axis], 0)),
          label,
        )
      }
    />
  );

  const resized = (object: SceneObject, axis: 0 | 1, length: number): SceneObject => {
    const frame = frameOf([object], assets);
    return stretched(object, frame, along(axis, length / frame.size[axis], 1));
  };
  const sizeField = (label: string, axis: 0 | 1): ReactElement => (
    <NumberField
      label={label}
      short={label[0]}
      min={MIN_SIZE}
      // A scale of three decimals gives a size to about a tenth of a unit.
      value={shared(frames, ({ size }) => Math.round(size[axis] * 10) / 10)}
      onChange={(value) => changeSelected('Resize', (object) => resized(object, axis, value), label)}
    />
  );

  const turnTo = (degrees: number): void =>
    changeSelected(
      'Rotate',
      (object) => (isShaped(object) ? rotated(object, object.position, degrees - object.rotation) : object),
      'rotation',
    );

  return (
    <Section title="Transform">
      <div className="field-grid">
        {positionField('X', 0)}
        {positionField('Y', 1)}
        {objects.every(canReshape) && sizeField('Width', 0)}
        {objects.every(canReshape) && sizeField('Height', 1)}
        {objects.every(isShaped) && (
          <NumberField label="Angle" value={shared(frames, ({ rotation }) => rotation)} onChange={turnTo} />
        )}
      </div>
    </Section>
  );
}
