import type { ReactElement } from 'react';
import { titleOf } from '../../../src-shared/model/naming.ts';
import { MATERIALS, type Material } from '../../../src-shared/model/scene.ts';
import { THEME } from '../../drawing/theme.ts';
import { ChoiceGroup, type Choice } from '../../ui/ChoiceGroup.tsx';

const MATERIAL_CHOICES: Choice<Material>[] = MATERIALS.map((value) => ({
  value,
  label: titleOf(value),
  swatch: THEME.materials[value].fill,
}));

interface Props {
  label: string;
  /** Undefined when the selected objects differ. */
  value: Material | undefined;
  onChange: (material: Material) => void;
}

export function MaterialChoice(props: Props): ReactElement {
  return <ChoiceGroup layout="swatches" choices={MATERIAL_CHOICES} {...props} />;
}
