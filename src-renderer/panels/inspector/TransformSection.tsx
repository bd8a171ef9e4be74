import { useMemo, type ReactElement } from 'react';
import { round3 } from '../../../src-shared/math/scalar.ts';
import type { Assets, SceneObject } from '../../../src-shared/model/scene.ts';
import { CommandButton } from '../../commands/CommandButton.tsx';
import type { CommandId } from '../../commands/table.ts';
import { edit, replacing } from '../../state/edits.ts';
import { useReadouts } from '../../state/readouts.ts';
import { movableUnits } from '../../state/selection.ts';
import { useWorkspace } from '../../state/workspace.ts';
import {
  along,
  canReshape,
  frameOf,
  isShaped,
  lieIn,
  MIN_SIZE,
  movedAll,
  rotatedAll,
  stretchedAll,
  type Axis,
  type Frame,
} from '../../tools/transform.ts';
import { NumberField } from '../../ui/NumberField.tsx';
import { Section } from '../../ui/Section.tsx';
import { shared } from '../../ui/shared-value.ts';

type Unit = SceneObject[];

const FOR_ANY: CommandId[] = [
  'flipHorizontal',
  'flipVertical',
  'turnLeft',
  'turnRight',
  'dropDown',
  'repeat',
];
const ALIGNMENTS: CommandId[] = [
  'alignLeft',
  'alignCentre',
  'alignRight',
  'alignTop',
  'alignMiddle',
  'alignBottom',
];

function Commands({ label, ids }: { label: string; ids: CommandId[] }): ReactElement {
  return (
    <div className="arrange-row" role="group" aria-label={label}>
      {ids.map((id) => (
        <CommandButton key={id} id={id} />
      ))}
    </div>
  );
}

/** A stickman's and a slingshot's place is the point in their file; a group's is its middle. */
function placedFrame(unit: Unit, assets: Assets): Frame {
  const [only, another] = unit;
  const frame = frameOf(unit, assets);
  return only && !another && 'position' in only ? { ...frame, position: only.position } : frame;
}

/** They follow a drag of one object or group. */
function Fields({ units, assets }: { units: Unit[]; assets: Assets }): ReactElement {
  const preview = useReadouts((readouts) => (units.length === 1 ? readouts.preview : null));
  const dragged = preview?.objects;
  const frames = useMemo(
    () => (dragged ? [dragged] : units).map((unit) => placedFrame(unit, assets)),
    [dragged, units, assets],
  );

  const changeEach = (label: string, mergeKey: string, change: (unit: Unit, frame: Frame) => Unit): void =>
    edit(
      label,
      replacing(movableUnits().flatMap((unit) => change(unit, placedFrame(unit, assets)))),
      mergeKey,
    );

  const positionField = (label: string, axis: Axis): ReactElement => (
    <NumberField
      label={label}
      value={shared(frames, ({ position }) => round3(position[axis] + (preview?.shift[axis] ?? 0)))}
      onChange={(value) =>
        changeEach('Move', label, (unit, { position }) => movedAll(unit, along(axis, value - position[axis])))
      }
    />
  );

  const resized = (unit: Unit, frame: Frame, axis: Axis, length: number): Unit => {
    const factor = length / frame.size[axis];
    const slanted = unit.some((object) => lieIn(frame, object) === 'slanted');
    return stretchedAll(unit, frame, along(axis, factor, slanted ? factor : 1));
  };
  const sizeField = (label: string, axis: Axis): ReactElement => (
    <NumberField
      label={label}
      short={label[0]}
      min={MIN_SIZE}
      // A scale of three decimals gives a size to about a tenth of a unit.
      value={shared(frames, ({ size }) => Math.round(size[axis] * 10) / 10)}
      onChange={(value) => changeEach('Resize', label, (unit, frame) => resized(unit, frame, axis, value))}
    />
  );

  const turnTo = (degrees: number): void =>
    changeEach('Rotate', 'rotation', (unit, frame) =>
      rotatedAll(unit, frame.position, degrees - frame.rotation),
    );

  const resizable = units.every((unit) => unit.some(canReshape));
  return (
    <div className="field-grid">
      {positionField('X', 0)}
      {positionField('Y', 1)}
      {resizable && sizeField('Width', 0)}
      {resizable && sizeField('Height', 1)}
      {units.every((unit) => unit.length === 1 && isShaped(unit[0]!)) && (
        <NumberField label="Angle" value={shared(frames, ({ rotation }) => rotation)} onChange={turnTo} />
      )}
    </div>
  );
}

/** Each selected object or group is set on its own. */
export function TransformSection({
  objects,
  assets,
}: {
  objects: SceneObject[];
  assets: Assets;
}): ReactElement {
  const units = useWorkspace(movableUnits);
  if (units.length === 0) {
    return (
      <Section title="Transform">
        <p className="help">
          Nothing here can move: it is locked, hidden or an empty group. See the object list.
        </p>
      </Section>
    );
  }
  return (
    <Section title="Transform">
      <Fields units={units} assets={assets} />
      <Commands label="Arrange" ids={FOR_ANY} />
      {units.length > 1 && (
        <Commands label="Align" ids={[...ALIGNMENTS, 'distributeAcross', 'distributeDown']} />
      )}
      {objects.length === 1 && objects[0]!.type === 'terrain' && (
        <CommandButton id="editCorners">Edit corners</CommandButton>
      )}
    </Section>
  );
}
