import { Vibrate } from 'lucide-react';
import type { ReactElement } from 'react';
import { outlineArea } from '../../../src-shared/math/outline.ts';
import { boundedShapeOf, viewOfAssets } from '../../../src-shared/model/geometry.ts';
import { titleOf } from '../../../src-shared/model/naming.ts';
import { materialOf } from '../../../src-shared/model/objects/prop.ts';
import {
  COLLISION_LAYERS,
  findAsset,
  type CollisionLayer,
  type Depth,
  type Level,
  type Material,
  type Motion,
  type Prop,
} from '../../../src-shared/model/scene.ts';
import { resolveTuning, UNBREAKABLE } from '../../../src-shared/model/tuning.ts';
import { UNITS_PER_METRE } from '../../../src-shared/sim/constants.ts';
import { CommandButton } from '../../editor/commands/CommandButton.tsx';
import { MaterialChoice } from '../../editor/controls/MaterialChoice.tsx';
import { changeAll } from '../../editor/selection/change-all.ts';
import { cancelWobblePreview, previewWobble } from '../../editor/stage/wobble-preview.ts';
import { Button } from '../../ui/Button.tsx';
import { ChoiceGroup, choicesOf, type Choice } from '../../ui/ChoiceGroup.tsx';
import { Section } from '../../ui/Section.tsx';
import { shared } from '../../ui/shared-value.ts';
import { ToggleRow } from '../../ui/ToggleRow.tsx';
import { ResponseSection } from './ResponseSection.tsx';
import { UseSpotsSection } from './UseSpotsSection.tsx';

const MOTION_HELP: Record<Motion, string> = {
  moving: 'Falls and tumbles from the start.',
  start_still: 'Hangs still until something hits it.',
  fixed: 'Never moves and never breaks.',
  kinematic: 'Moves only by a collision response, and can break.',
};
const MOTIONS = choicesOf(Object.keys(MOTION_HELP) as Motion[]);

const DEPTHS: Choice<Depth>[] = [
  { value: 'behind', label: 'Behind' },
  { value: 'in_front', label: 'In front' },
];

interface Props {
  props: Prop[];
  level: Level;
}

function MaterialSection({ props, level: { assets, tuning } }: Props): ReactElement {
  const { materials } = resolveTuning(tuning);
  const madeOf = (prop: Prop): Material => materialOf(prop, assets) ?? 'none';
  const area = (prop: Prop): number =>
    outlineArea(boundedShapeOf(prop, viewOfAssets(assets)).outline) / (UNITS_PER_METRE * UNITS_PER_METRE);
  const mass = props.reduce((sum, prop) => sum + area(prop) * materials[madeOf(prop)].mass, 0);
  const material = shared(props, madeOf);
  const explodes = props.some((prop) => findAsset(assets, prop.asset_id)?.explodes);
  const trait = explodes ? 'explodes' : material && UNBREAKABLE.includes(material) ? 'never breaks' : null;
  return (
    <Section
      title="Material"
      note={[material ? titleOf(material) : 'Mixed', `${mass.toFixed(2)} kg`, trait]
        .filter(Boolean)
        .join(' · ')}
    >
      <MaterialChoice
        label="Material"
        value={material}
        onChange={(chosen) => changeAll('prop', 'Material', () => ({ material: chosen }))}
      />
      {props.length === 1 && (
        <CommandButton id="editProp" look="plain">
          Edit the prop
        </CommandButton>
      )}
    </Section>
  );
}

function setWobble(on: boolean): void {
  changeAll('prop', 'Wobble', () => ({ wobble_on_impact: on }));
  if (on) previewWobble();
  else cancelWobblePreview();
}

function setCollision(layer: CollisionLayer, on: boolean): void {
  changeAll('prop', 'Collisions', ({ roles }) => ({
    roles: {
      ...roles,
      collides_with: COLLISION_LAYERS.filter((other) =>
        other === layer ? on : roles.collides_with.includes(other),
      ),
    },
  }));
}

export function PropSections({ props, level }: Props): ReactElement {
  const kinematic = props.filter(({ roles }) => roles.motion === 'kinematic');
  const motion = shared(props, ({ roles }) => roles.motion);
  return (
    <>
      <MaterialSection props={props} level={level} />
      <Section title="Starting motion">
        <ChoiceGroup
          label="Starting motion"
          layout="pairs"
          choices={MOTIONS}
          value={motion}
          onChange={(chosen) =>
            changeAll('prop', 'Starting motion', ({ roles }) => ({ roles: { ...roles, motion: chosen } }))
          }
        />
        <p className="help">{motion ? MOTION_HELP[motion] : 'The selected props differ.'}</p>
      </Section>
      {kinematic.length > 0 && <ResponseSection props={kinematic} level={level} />}
      <Section title="When bumped">
        <ToggleRow
          label="Wobble"
          help="The artwork shakes after a hard hit. The physics stays the same."
          checked={shared(props, (prop) => prop.wobble_on_impact)}
          onChange={setWobble}
        />
        <Button icon={Vibrate} onClick={previewWobble}>
          Preview
        </Button>
      </Section>
      <UseSpotsSection props={props} assets={level.assets} />
      <Section title="Depth" note="of the characters">
        <ChoiceGroup
          label="Depth"
          choices={DEPTHS}
          value={shared(props, ({ depth }) => depth)}
          onChange={(depth) => changeAll('prop', 'Depth', () => ({ depth }))}
        />
      </Section>
      <Section title="Collides with">
        {COLLISION_LAYERS.map((layer) => (
          <ToggleRow
            key={layer}
            label={layer === 'props' ? 'Props and pigs' : titleOf(layer)}
            checked={shared(props, ({ roles }) => roles.collides_with.includes(layer))}
            onChange={(on) => setCollision(layer, on)}
          />
        ))}
      </Section>
    </>
  );
}
