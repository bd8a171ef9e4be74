import type { ReactElement } from 'react';
import { length } from '../../../src-shared/math/vec.ts';
import { hasWind, isZone } from '../../../src-shared/model/objects/area.ts';
import type { Area, Level } from '../../../src-shared/model/scene.ts';
import { resolveTuning } from '../../../src-shared/model/tuning.ts';
import { DEFAULT_WATER } from '../../../src-shared/sim/zones/spec.ts';
import { changeAll } from '../../editor/selection/change-all.ts';
import { ChoiceGroup, choicesOf } from '../../ui/ChoiceGroup.tsx';
import { NumberField } from '../../ui/NumberField.tsx';
import { Section } from '../../ui/Section.tsx';
import { shared } from '../../ui/shared-value.ts';
import { ToggleRow } from '../../ui/ToggleRow.tsx';
import type { InspectorProps } from '../view.ts';
import {
  changeWinds,
  floatingText,
  setZoneKind,
  WIND_STRENGTH,
  windOf,
  zoneKindOf,
  type ZoneKind,
} from './zones.ts';

const KINDS = choicesOf<ZoneKind>(['plain', 'wind', 'water', 'both']);

const DEGREES = { left: 180, up: -90, down: 90, right: 0 };
const DIRECTIONS = choicesOf(Object.keys(DEGREES) as (keyof typeof DEGREES)[]);

interface Props {
  areas: Area[];
  level: Level;
}

function WindSection({ areas, level }: Props): ReactElement {
  const degrees = shared(areas, (area) => windOf(area).degrees);
  return (
    <Section title="Wind">
      <ChoiceGroup
        label="Wind direction"
        choices={DIRECTIONS}
        value={DIRECTIONS.find(({ value }) => DEGREES[value] === degrees)?.value}
        onChange={(chosen) => changeWinds('Wind direction', { degrees: DEGREES[chosen] })}
      />
      <div className="field-grid">
        <NumberField
          label="Wind angle"
          short="Angle"
          min={-360}
          max={360}
          value={degrees}
          onChange={(typed) => changeWinds('Wind direction', { degrees: typed }, 'wind angle')}
        />
        <NumberField
          label="Wind strength"
          short="Strength"
          min={WIND_STRENGTH.least}
          max={WIND_STRENGTH.most}
          step={10}
          value={shared(areas, (area) => windOf(area).strength)}
          onChange={(strength) => changeWinds('Wind strength', { strength }, 'wind strength')}
        />
      </div>
      <p className="help">
        Or drag the arrow on the stage. Gravity’s strength here is {Math.round(length(level.scene.gravity))}.
      </p>
    </Section>
  );
}

function WaterSection({ areas, level }: Props): ReactElement {
  const valueOf = (name: 'density' | 'drag'): number | undefined =>
    shared(areas, ({ water }) => water?.[name] ?? DEFAULT_WATER[name]);
  const field = (name: 'density' | 'drag', short: string): ReactElement => (
    <NumberField
      label={`Water ${name}`}
      short={short}
      min={0}
      max={1000}
      step={0.1}
      value={valueOf(name)}
      onChange={(value) =>
        changeAll(
          'area',
          `Water ${name}`,
          ({ water }) => (water ? { water: { ...water, [name]: value } } : {}),
          name,
        )
      }
    />
  );
  const density = valueOf('density');
  return (
    <Section title="Water">
      <div className="field-grid">
        {field('density', 'Density')}
        {field('drag', 'Drag')}
      </div>
      {density !== undefined && <p className="help">{floatingText(density, resolveTuning(level.tuning))}</p>}
    </Section>
  );
}

export function ZoneSections({ objects: areas, level }: InspectorProps<Area>): ReactElement {
  const [zones, winds, waters] = [
    areas.filter(isZone),
    areas.filter(hasWind),
    areas.filter(({ water }) => water),
  ];
  return (
    <>
      <Section title="Zone">
        <ChoiceGroup label="Zone" choices={KINDS} value={shared(areas, zoneKindOf)} onChange={setZoneKind} />
        {zones.length === 0 && (
          <p className="help">
            A plain area is for rules and goals. Players see it only if a goal delivers to it.
          </p>
        )}
        {zones.length > 0 && (
          <ToggleRow
            label="Starts off"
            help="It waits for a rule to start it."
            checked={shared(zones, ({ starts_off }) => starts_off ?? false)}
            onChange={(off) =>
              changeAll('area', 'Starts off', (area) => ({ starts_off: (off && isZone(area)) || undefined }))
            }
          />
        )}
      </Section>
      {winds.length > 0 && <WindSection areas={winds} level={level} />}
      {waters.length > 0 && <WaterSection areas={waters} level={level} />}
    </>
  );
}
