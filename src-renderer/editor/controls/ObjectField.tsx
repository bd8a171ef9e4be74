import { Crosshair } from 'lucide-react';
import { useId, useMemo, type ReactElement } from 'react';
import { hierarchyOf } from '../../../src-shared/model/groups.ts';
import { nameOfId } from '../../../src-shared/model/missing-names.ts';
import { objectLabel } from '../../../src-shared/model/naming.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import type { Role } from '../../../src-shared/model/targets.ts';
import { Button } from '../../ui/Button.tsx';
import { SelectField, type Option } from '../../ui/SelectField.tsx';
import { focusStage } from '../stage/input.ts';
import { startPicking, usePicking } from '../tools/pick-tool.ts';
import { chooseTool } from '../tools/tool-state.ts';

/** A longer menu is no use; the rest are picked on the stage. */
const MOST_LISTED = 200;

/** Sets the ids in the menu apart from its other values. */
const ID = '#';

interface Props<Other extends string> {
  label: string;
  short?: string;
  level: Level;
  role: Role;
  id: string | undefined;
  /** What it means to name no object. The first, unless `other` says which. */
  others: Option<Other>[];
  other?: Other;
  onChange: (id: string | undefined, other?: Other) => void;
}

/** Objects with one label are numbered, and the named ones come first. */
function optionsOf({ scene, assets }: Level, { fits }: Role): Option<string>[] {
  const counts = new Map<string, number>();
  return scene.objects
    .filter(fits)
    .sort((a, b) => Number('name' in b && Boolean(b.name)) - Number('name' in a && Boolean(a.name)))
    .slice(0, MOST_LISTED)
    .map((object) => {
      const label = objectLabel(object, assets);
      const count = (counts.get(label) ?? 0) + 1;
      counts.set(label, count);
      return { value: ID + object.stage_object_id, label: count > 1 ? `${label} ${count}` : label };
    });
}

/** Names an object, from a menu or by a click on the stage. */
export function ObjectField<Other extends string>({
  label,
  short,
  level,
  role,
  id,
  others,
  other,
  onChange,
}: Props<Other>): ReactElement {
  const key = useId();
  const picking = usePicking((state) => state.picking?.key === key);
  const listed = useMemo(() => optionsOf(level, role), [level, role]);
  const value = id === undefined ? (other ?? others[0]!.value) : ID + id;
  const object = hierarchyOf(level.scene.objects).byId.get(id ?? '');
  const unlisted = id !== undefined && !listed.some((option) => option.value === value);
  const name = id === undefined ? undefined : nameOfId(id, level);
  const shownAs = object ? name! : name ? `${name} (missing)` : 'Deleted object';
  const current = unlisted ? [{ value, label: shownAs }] : [];
  const togglePicking = (): void => {
    if (picking) return chooseTool('select');
    startPicking({ key, role, choose: (chosen) => onChange(chosen) });
    focusStage();
  };
  return (
    <div className="object-field">
      <SelectField
        label={label}
        short={short}
        value={value}
        options={[...others, ...current, ...listed]}
        onChange={(chosen) =>
          chosen.startsWith(ID) ? onChange(chosen.slice(ID.length)) : onChange(undefined, chosen as Other)
        }
      />
      <Button
        icon={Crosshair}
        tip="Pick it on the stage"
        aria-label={`Pick ${label.toLowerCase()} on the stage`}
        aria-pressed={picking}
        onClick={togglePicking}
      />
    </div>
  );
}
