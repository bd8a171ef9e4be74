import { RotateCcw } from 'lucide-react';
import type { ReactElement } from 'react';
import { round3 } from '../../../src-shared/math/scalar.ts';
import { isPig } from '../../../src-shared/model/objects/pig.ts';
import { isProp } from '../../../src-shared/model/objects/prop.ts';
import type { Level, Pig, Prop, SceneObject } from '../../../src-shared/model/scene.ts';
import { canMove, massOf, type BodySpec } from '../../../src-shared/sim/body-spec.ts';
import { compileObject } from '../../../src-shared/sim/objects/index.ts';
import { Button } from '../../ui/Button.tsx';
import { NumberField } from '../../ui/NumberField.tsx';
import { Section } from '../../ui/Section.tsx';
import { shared } from '../../ui/shared-value.ts';
import { selectedObjects, useWorkspace } from '../documents/workspace.ts';
import { changeSelected } from '../selection/edit-selection.ts';

type OwnKey = 'mass' | 'hit_points' | 'gravity_scale';

interface Field {
  label: string;
  short: string;
  min: number;
  max: number;
  step: number;
  /** The value without the key, given the body without it. Null for the hit points of what never breaks. */
  usual: (body: BodySpec) => number | null;
}

const FIELDS: Record<OwnKey, Field> = {
  mass: {
    label: 'Mass',
    short: 'Mass, kg',
    min: 0.001,
    max: 1_000_000,
    step: 0.1,
    usual: (body) => round3(massOf(body)),
  },
  hit_points: {
    label: 'Hit points',
    short: 'Hit points',
    min: 0.001,
    max: 1_000_000,
    step: 0.1,
    usual: ({ breaks, substance }) => (breaks ? substance.hit_points : null),
  },
  gravity_scale: {
    label: 'Gravity scale',
    short: 'Gravity ×',
    min: -100,
    max: 100,
    step: 0.1,
    usual: () => 1,
  },
};

const hasOwnPhysics = (object: SceneObject): object is Prop | Pig => isProp(object) || isPig(object);

/** The objects as a run would have them. A prop whose asset is missing is left out. */
export function bodiesOf(objects: (Prop | Pig)[], level: Level): BodySpec[] {
  return objects.flatMap((object) => compileObject(object, level).body ?? []);
}

function setOwn(name: OwnKey, value: number | undefined): void {
  const { label } = FIELDS[name];
  changeSelected(
    value === undefined ? `Reset ${label.toLowerCase()}` : label,
    (object) => (hasOwnPhysics(object) ? { ...object, [name]: value } : object),
    value === undefined ? null : name,
  );
}

function OwnField({
  name,
  objects,
  plain,
}: {
  name: OwnKey;
  objects: (Prop | Pig)[];
  plain: BodySpec[];
}): ReactElement {
  const { usual, ...field } = FIELDS[name];
  const isSet = objects.some((object) => object[name] !== undefined);
  const value = shared(objects, (object) => object[name]);
  const implied = isSet && value === undefined ? undefined : shared(plain, usual);
  return (
    <div className="object-field">
      <NumberField
        {...field}
        value={value}
        implied={implied ?? undefined}
        placeholder={implied === undefined ? 'Mixed' : String(implied ?? 'Never breaks')}
        onChange={(typed) => setOwn(name, typed)}
        onClear={() => setOwn(name, undefined)}
      />
      <Button
        icon={RotateCcw}
        tip={`Reset ${field.label.toLowerCase()}`}
        disabled={!isSet}
        onClick={() => setOwn(name, undefined)}
      />
    </div>
  );
}

/** Says which of the keys that are set do nothing, and otherwise what they are for. */
function helpFor(objects: (Prop | Pig)[], bodies: BodySpec[]): string {
  const sets = (name: OwnKey): boolean => objects.some((object) => object[name] !== undefined);
  if (bodies.length > 0 && bodies.every(({ motion }) => motion === 'fixed'))
    return 'A fixed prop uses none of these.';
  if (sets('hit_points') && bodies.some(({ explodes }) => explodes))
    return 'An explosive goes off at any damage, whatever its hit points.';
  if (sets('gravity_scale') && !bodies.every(canMove))
    return 'A fixed or kinematic prop ignores the gravity scale.';
  return 'With hit points, any material can break. A negative gravity scale floats it upwards.';
}

/** The mass, hit points and gravity scale of all the selected props and pigs, in place of their materials'. */
export function OwnPhysicsSection({ level }: { level: Level }): ReactElement {
  const objects = useWorkspace(selectedObjects).filter(hasOwnPhysics);
  const plain = bodiesOf(
    objects.map((object) => ({ ...object, mass: undefined, hit_points: undefined })),
    level,
  );
  return (
    <Section title="Weight and strength" note={objects.length > 1 ? 'of each' : 'of this one'}>
      {(Object.keys(FIELDS) as OwnKey[]).map((name) => (
        <OwnField key={name} name={name} objects={objects} plain={plain} />
      ))}
      <p className="help">{helpFor(objects, plain)}</p>
    </Section>
  );
}
