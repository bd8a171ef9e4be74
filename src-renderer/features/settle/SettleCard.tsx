import { CircleCheck, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import {
  idleFault,
  idleHarm,
  motionDetail,
  MOVES_BY_DESIGN,
} from '../../../src-shared/analysis/idle-text.ts';
import type { IdleReport } from '../../../src-shared/analysis/idle.ts';
import { describeOverloads } from '../../../src-shared/analysis/overloads.ts';
import { troubledBy, type Settlement } from '../../../src-shared/analysis/settle.ts';
import { plural } from '../../../src-shared/model/problem.ts';
import { slingshotOf, type Level } from '../../../src-shared/model/scene.ts';
import { dismissFinding } from '../../editor/background/task.ts';
import { CommandButton } from '../../editor/commands/CommandButton.tsx';
import { select } from '../../editor/documents/edits.ts';
import { Button } from '../../ui/Button.tsx';
import { Card } from '../../ui/Card.tsx';
import { WatchIdleButton } from '../play/index.ts';

export function SettleCard({
  settlement,
  selectionOnly,
  idle,
  level,
}: {
  settlement: Settlement;
  selectionOnly: boolean;
  idle: IdleReport | null;
  level: Level;
}): ReactElement {
  const { atRest, moved, lost, stillMoving, overloads, sinking, seconds } = settlement;
  const [overloaded] = describeOverloads(overloads, level);
  const farthest = Math.round(moved.reduce((most, { distance }) => Math.max(most, distance), 0));
  const troubled = troubledBy(settlement);
  const byDesign = idle?.moving ?? [];
  const ending = idle && slingshotOf(level.scene) ? idleFault(idle, level) : null;
  const watchable = byDesign.length > 0 || ending ? idle : null;
  const harm = idle && idleHarm(idle, level);
  const sound = troubled.length === 0 && !ending && !harm;
  const unmoved = byDesign.length > 0 ? MOVES_BY_DESIGN : 'Already at rest';
  return (
    <Card
      title={!atRest ? 'Not at rest' : moved.length > 0 ? 'Settled' : unmoved}
      icon={sound ? CircleCheck : TriangleAlert}
      tone={sound ? 'good' : 'warning'}
      onDismiss={dismissFinding}
      buttons={
        (moved.length > 0 || troubled.length > 0 || watchable) && (
          <>
            {moved.length > 0 && <CommandButton id="undo">Undo</CommandButton>}
            {troubled.length > 0 && (
              <Button onClick={() => select(troubled)}>Select {troubled.length === 1 ? 'it' : 'them'}</Button>
            )}
            {watchable && <WatchIdleButton idle={watchable} />}
          </>
        )
      }
    >
      {atRest && moved.length === 0 && (
        <p>
          Nothing {selectionOnly && 'that is selected '}had to {byDesign.length > 0 ? 'settle' : 'move'}.
        </p>
      )}
      {moved.length > 0 && (
        <p>
          {plural(moved.length, 'object')} moved,{' '}
          {farthest < 2
            ? 'by no more than a hair.'
            : `by up to ${farthest} units. Dashed outlines show from where.`}
        </p>
      )}
      {overloaded && <p>{overloaded.message}</p>}
      {overloads.length > 1 && <p className="help">Problems lists {overloads.length - 1} more like this.</p>}
      {sinking[0] && <p>{sinking[0].message}</p>}
      {sinking.length > 1 && <p className="help">Problems lists {sinking.length - 1} more like this.</p>}
      {byDesign.length > 0 && <p>{motionDetail(byDesign, level)}</p>}
      {harm && <p>{harm}</p>}
      {ending && <p>{ending}</p>}
      {selectionOnly && <p className="help">The rest of the level was held still.</p>}
      {lost.length > 0 && (
        <p>
          {plural(lost.length, 'object')} would fall out of the world, and stayed put. Add some ground, or set
          the starting motion to Fixed.
        </p>
      )}
      {stillMoving.length > 0 && (
        <p>
          {plural(stillMoving.length, 'object')} kept moving for {seconds} s. Add a support, or set the
          starting motion to Start still.
        </p>
      )}
    </Card>
  );
}
