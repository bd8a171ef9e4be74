import { useMemo, type ReactElement } from 'react';
import { round3 } from '../../../src-shared/math/scalar.ts';
import type { Axis } from '../../../src-shared/model/objects/definition.ts';
import { hasRotation, MIN_SIZE } from '../../../src-shared/model/objects/placement.ts';
import type { Level, SceneObject } from '../../../src-shared/model/scene.ts';
import type { CommandId } from '../../editor/commands/command.ts';
import { CommandButton } from '../../editor/commands/CommandButton.tsx';
import { useWorkspace } from '../../editor/documents/workspace.ts';
import { movableUnits } from '../../editor/selection/selection.ts';
import { useReadouts } from '../../editor/stage/readouts.ts';
import { canResize, measuredAmong } from '../../editor/tools/transform.ts';
import { viewOf } from '../../objects/index.ts';
import { NumberField } from '../../ui/NumberField.tsx';
import { Section } from '../../ui/Section.tsx';
import { shared } from '../../ui/shared-value.ts';
import { placedFrame, setAngle, setPosition, setSize } from './transform-fields.ts';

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

/** X and Y update during any drag. The size and the angle update only when one object or group is dragged. */
function Fields({ units, level }: { units: Unit[]; level: Level }): ReactElement {
  const preview = useReadouts((readouts) => readouts.preview);
  const dragged = preview?.objects.length ? preview.objects : undefined;
  const whole = useMemo(() => placedFrame(dragged ?? units.flat(), level), [dragged, units, level]);
  const each = useMemo(() => units.map((unit) => placedFrame(unit, level)), [units, level]);
  const frames = units.length === 1 ? [whole] : each;

  const positionField = (label: string, axis: Axis): ReactElement => (
    <NumberField
      label={label}
      value={round3(whole.position[axis] + (preview?.shift[axis] ?? 0))}
      onChange={(value) => setPosition(axis, value)}
    />
  );

  const sizeField = (label: string, axis: Axis): ReactElement => (
    <NumberField
      label={label}
      short={label[0]}
      min={MIN_SIZE}
      // A scale of three decimals gives a size to about a tenth of a unit.
      value={shared(frames, ({ size }) => Math.round(size[axis] * 10) / 10)}
      onChange={(value) => setSize(axis, value)}
    />
  );

  const resizable = units.every((unit) => unit.some(canResize));
  return (
    <div className="field-grid">
      {positionField('X', 0)}
      {positionField('Y', 1)}
      {resizable && sizeField('Width', 0)}
      {resizable && sizeField('Height', 1)}
      {units.map(measuredAmong).every((unit) => unit.length === 1 && hasRotation(unit[0]!)) && (
        <NumberField label="Angle" value={shared(frames, ({ rotation }) => rotation)} onChange={setAngle} />
      )}
    </div>
  );
}

/** X and Y move the selection as one. A size or an angle goes to each object or group in it. */
export function TransformSection({ objects, level }: { objects: SceneObject[]; level: Level }): ReactElement {
  const units = useWorkspace(movableUnits);
  const reshape = objects.length === 1 && viewOf(objects[0]!).reshape;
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
      <Fields units={units} level={level} />
      <Commands label="Arrange" ids={FOR_ANY} />
      {units.length > 1 && (
        <Commands label="Align" ids={[...ALIGNMENTS, 'distributeAcross', 'distributeDown']} />
      )}
      {reshape && <CommandButton id={reshape.command}>{reshape.label}</CommandButton>}
    </Section>
  );
}
