import { Crosshair } from 'lucide-react';
import { useId, useMemo, type ReactElement } from 'react';
import { hierarchyOf } from '../../../src-shared/model/groups.ts';
import { nameOfId } from '../../../src-shared/model/missing-names.ts';
import { objectLabel } from '../../../src-shared/model/naming.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import { serves, type Role } from '../../../src-shared/model/targets.ts';
import { Button } from '../../ui/Button.tsx';
import { SelectField, type Option } from '../../ui/SelectField.tsx';
import { focusStage } from '../stage/input.ts';
import { startPicking, usePicking } from '../tools/pick-tool.ts';
import { chooseTool } from '../tools/tool-state.ts';

/** The most objects to list in the menu. The rest can be picked on the stage. */
const MOST_LISTED = 200;

/** A prefix that distinguishes object ids from the menu's other values. */
const ID = '#';

interface Props<Other extends string> {
  label: string;
  short?: string;
  level: Level;
  role: Role;
  id: string | undefined;
  /** The options that name no object. The first is used unless `other` picks one. */
  others: Option<Other>[];
  other?: Other;
  onChange: (id: string | undefined, other?: Other) => void;
}

/** Lists named objects first, and numbers those that share a label. */
function optionsOf({ scene, ...catalogue }: Level, role: Role): Option<string>[] {
  const counts = new Map<string, number>();
  return scene.objects
    .filter((object) => serves(role, object, hierarchyOf(scene.objects)))
    .sort((a, b) => Number('name' in b && Boolean(b.name)) - Number('name' in a && Boolean(a.name)))
    .slice(0, MOST_LISTED)
    .map((object) => {
      const label = objectLabel(object, catalogue);
      const count = (counts.get(label) ?? 0) + 1;
      counts.set(label, count);
      return { value: ID + object.stage_object_id, label: count > 1 ? `${label} ${count}` : label };
    });
}

/** A field for choosing an object, from a menu or by clicking it on the stage. */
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
