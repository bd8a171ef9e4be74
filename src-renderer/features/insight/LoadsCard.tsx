import { Weight } from 'lucide-react';
import type { ReactElement } from 'react';
import { describeLoad, type Loads } from '../../../src-shared/analysis/load-bearing.ts';
import { hierarchyOf } from '../../../src-shared/model/groups.ts';
import { objectLabel } from '../../../src-shared/model/naming.ts';
import { nounsOf } from '../../../src-shared/model/nouns.ts';
import { isJoint } from '../../../src-shared/model/objects/joint.ts';
import { plural } from '../../../src-shared/model/problem.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import { LOAD_RAMP } from '../../drawing/heat.ts';
import { MAX_BACKGROUND_OBJECTS } from '../../editor/background/affordable.ts';
import { select } from '../../editor/documents/edits.ts';
import { currentLevel, currentSelection, useWorkspace } from '../../editor/documents/workspace.ts';
import { usePlay } from '../../editor/play-state.ts';
import { Button } from '../../ui/Button.tsx';
import { Card } from '../../ui/Card.tsx';
import { ProgressBar } from '../../ui/ProgressBar.tsx';
import { Ramp } from '../../ui/Ramp.tsx';
import { loadsOf, useLoads } from './loads.ts';
import { useOverlays } from './overlays.ts';

function Legend({ level, found }: { level: Level; found: Loads }): ReactElement {
  const { loads, planned, leftOut, unstable } = found;
  const selection = useWorkspace(currentSelection);
  const hasJoints = level.scene.objects.some(isJoint);
  const bearing = loads.filter(({ falls }) => falls.length > 0);
  const selected = selection.length === 1 ? loads.find(({ id }) => id === selection[0]) : undefined;
  const next = bearing[(bearing.indexOf(selected!) + 1) % bearing.length];
  const nameOf = (id: string): string => objectLabel(hierarchyOf(level.scene.objects).byId.get(id)!, level);
  return (
    <>
      {bearing[0] && (
        <Ramp shades={LOAD_RAMP} from="Nothing falls" to={plural(bearing[0].falls.length, 'piece')} />
      )}
      {next && (
        <div className="row">
          <p className="spacer">
            {selected
              ? `${nameOf(selected.id)} holds up ${describeLoad(selected, nounsOf(level))}.`
              : `Point at a ${hasJoints ? 'block or a joint' : 'block'} to see what falls without it.`}
          </p>
          <Button onClick={() => select([next.id])}>
            {selected && bearing.includes(selected) ? 'Next' : 'Heaviest'}
          </Button>
        </div>
      )}
      {loads.length < planned && (
        <ProgressBar progress={{ label: 'Taking blocks away', share: loads.length / planned }} />
      )}
      {loads.length === planned && !next && <p>No block holds anything up. Stack some to see their loads.</p>}
      {leftOut > 0 && (
        <p className="help">
          The level is large: {plural(leftOut, hasJoints ? 'part' : 'block')} with the least above them go
          untried.
        </p>
      )}
      {unstable.length > 0 && (
        <p className="help">
          Not counted: {plural(unstable.length, 'piece')} that would fall anyway. Settle first.
        </p>
      )}
    </>
  );
}

/** The legend of the load-bearing view. */
export function LoadsCard(): ReactElement | null {
  const wanted = useOverlays(({ loads }) => loads);
  const editing = usePlay(({ mode }) => mode === 'edit');
  const level = useWorkspace((workspace) => (wanted && editing ? currentLevel(workspace) : undefined));
  const found = useLoads((state) => loadsOf(level, state));
  if (!level || level.scene.objects.length > MAX_BACKGROUND_OBJECTS) return null;
  return (
    <Card
      title="Load-bearing"
      icon={Weight}
      tone="muted"
      onDismiss={() => useOverlays.setState({ loads: false })}
    >
      {found ? (
        <Legend level={level} found={found} />
      ) : (
        <ProgressBar progress={{ label: 'Taking blocks away', share: 0 }} />
      )}
    </Card>
  );
}
