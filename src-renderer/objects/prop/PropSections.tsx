import { Vibrate } from 'lucide-react';
import type { ReactElement } from 'react';
import { titleOf } from '../../../src-shared/model/naming.ts';
import { capitalised } from '../../../src-shared/model/nouns.ts';
import { materialOf } from '../../../src-shared/model/objects/prop.ts';
import {
  COLLISION_LAYERS,
  type CollisionLayer,
  type Depth,
  type Level,
  type Motion,
  type Nouns,
  type Prop,
} from '../../../src-shared/model/scene.ts';
import { entryOf } from '../../../src-shared/model/tuning.ts';
import { massOf } from '../../../src-shared/sim/body-spec.ts';
import { CommandButton } from '../../editor/commands/CommandButton.tsx';
import { EntryLink } from '../../editor/controls/EntryLink.tsx';
import { MaterialChoice } from '../../editor/controls/MaterialChoice.tsx';
import { bodiesOf, OwnPhysicsSection } from '../../editor/controls/OwnPhysicsSection.tsx';
import { projectNouns } from '../../editor/documents/project-tuning.ts';
import { changeAll } from '../../editor/selection/change-all.ts';
import { cancelWobblePreview, previewWobble } from '../../editor/stage/wobble-preview.ts';
import { Button } from '../../ui/Button.tsx';
import { ChoiceGroup, choicesOf, type Choice } from '../../ui/ChoiceGroup.tsx';
import { Section } from '../../ui/Section.tsx';
import { shared } from '../../ui/shared-value.ts';
import { ToggleRow } from '../../ui/ToggleRow.tsx';
import { MoverSection } from './MoverSection.tsx';
import { ResponseSection } from './ResponseSection.tsx';
import { UseSpotsSection } from './UseSpotsSection.tsx';

const MOTION_HELP: Record<Motion, string> = {
  moving: 'Falls and tumbles from the start.',
  start_still: 'Hangs still until something hits it.',
  fixed: 'Never moves and never breaks.',
  kinematic: 'Moves only by a path, a spin or a collision response, and can break.',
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

function MaterialSection({ props, level }: Props): ReactElement {
  const bodies = bodiesOf(props, level);
  const mass = bodies.reduce((sum, body) => sum + massOf(body), 0);
  const material = shared(props, (prop) => materialOf(prop, level.assets) ?? 'none');
  const name = material === undefined ? 'Mixed' : entryOf(level.tuning, 'materials', material).name;
  const neverBreaks = bodies.length > 0 && !bodies.some(({ breaks }) => breaks);
  const trait = bodies.some(({ explodes }) => explodes) ? 'explodes' : neverBreaks ? 'never breaks' : null;
  return (
    <Section
      title="Material"
      note={
        <EntryLink group="materials" id={material}>
          {[name, `${mass.toFixed(2)} kg`, trait].filter(Boolean).join(' · ')}
        </EntryLink>
      }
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

function layerName(layer: CollisionLayer, { target, projectile }: Nouns): string {
  if (layer === 'props') return `Props and ${target.other}`;
  return layer === 'birds' ? capitalised(projectile.other) : titleOf(layer);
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

export function PropSections({ props, level, alone }: Props & { alone: boolean }): ReactElement {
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
      <MoverSection props={props} alone={alone} />
      {kinematic.length > 0 && <ResponseSection props={kinematic} level={level} />}
      <OwnPhysicsSection level={level} />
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
            label={layerName(layer, projectNouns())}
            checked={shared(props, ({ roles }) => roles.collides_with.includes(layer))}
            onChange={(on) => setCollision(layer, on)}
          />
        ))}
      </Section>
    </>
  );
}
