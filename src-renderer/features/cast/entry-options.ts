import type { CastEntry } from '../../../src-shared/model/tuning.ts';
import type { Option } from '../../ui/SelectField.tsx';

export function optionOf({ id, name, hidden }: CastEntry): Option<string> {
  return { value: id, label: hidden ? `${name} (hidden)` : name };
}
