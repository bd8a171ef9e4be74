import { Box } from 'lucide-react';
import type { ReactElement } from 'react';
import { findAsset, type Prop } from '../../../src-shared/model/scene.ts';
import { CommandButton } from '../../editor/commands/CommandButton.tsx';
import { Section } from '../../ui/Section.tsx';
import type { InspectorProps, ObjectView } from '../view.ts';
import { propFeature } from './feature.ts';
import { pathHandles } from './path-handles.ts';
import { PropSections } from './PropSections.tsx';
import { spotHandles } from './spot-handles.ts';

function MissingProps({ objects, level, alone }: InspectorProps<Prop>): ReactElement | null {
  if (objects.every((prop) => findAsset(level.assets, prop.asset_id))) return null;
  return (
    <Section title="Missing prop">
      {alone && <p className="verbatim">{objects[0]!.asset_id}</p>}
      <CommandButton id="relink">Relink…</CommandButton>
    </Section>
  );
}

export const PROP_VIEW: ObjectView<Prop> = {
  icon: Box,
  Notice: MissingProps,
  Inspector: ({ objects, ...rest }) => <PropSections props={objects} {...rest} />,
  handles: (prop, level, alone) => [...pathHandles(prop, level, alone), ...(alone ? spotHandles(prop) : [])],
  feature: propFeature,
};
