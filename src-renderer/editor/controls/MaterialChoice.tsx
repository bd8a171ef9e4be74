import type { ReactElement } from 'react';
import type { Material } from '../../../src-shared/model/scene.ts';
import { offeredEntries } from '../../../src-shared/model/tuning.ts';
import { materialPalette } from '../../drawing/palettes.ts';
import { ChoiceGroup } from '../../ui/ChoiceGroup.tsx';
import { useTuning } from '../documents/project-tuning.ts';

interface Props {
  label: string;
  /** Undefined when the selected objects differ. */
  value: Material | undefined;
  onChange: (material: Material) => void;
}

export function MaterialChoice(props: Props): ReactElement {
  const choices = offeredEntries(useTuning(), 'materials', [props.value]).map((material) => ({
    value: material.id,
    label: material.name,
    swatch: materialPalette(material).fill,
  }));
  return <ChoiceGroup layout="swatches" choices={choices} {...props} />;
}
