import { Mountain } from 'lucide-react';
import type { ReactElement } from 'react';
import { TERRAIN } from '../../../src-shared/model/objects/terrain.ts';
import type { Terrain } from '../../../src-shared/model/scene.ts';
import { changeAll } from '../../editor/selection/change-all.ts';
import { NumberField } from '../../ui/NumberField.tsx';
import { Section } from '../../ui/Section.tsx';
import { shared } from '../../ui/shared-value.ts';
import type { InspectorProps, ObjectView } from '../view.ts';
import { terrainFeature } from './feature.ts';

function TerrainSection({ objects: terrains }: InspectorProps<Terrain>): ReactElement {
  return (
    <Section title="Surface" note="0 is slippery">
      <NumberField
        label="Friction"
        min={0}
        max={10}
        step={0.01}
        value={shared(terrains, ({ friction }) => friction)}
        onChange={(friction) => changeAll('terrain', 'Friction', () => ({ friction }), 'friction')}
      />
    </Section>
  );
}

export const TERRAIN_VIEW: ObjectView<Terrain> = {
  icon: Mountain,
  Inspector: TerrainSection,
  reshape: { tool: 'corners', command: 'editCorners', label: 'Edit corners' },
  libraryEntries: () => [
    { template: TERRAIN.create('terrain', [0, 0]), words: ['hill', 'floor'], tool: 'terrain' },
  ],
  feature: terrainFeature,
};
