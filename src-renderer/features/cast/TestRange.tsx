import { Crosshair, Pause, Play } from 'lucide-react';
import { useDeferredValue, useEffect, useMemo, useState, type ReactElement } from 'react';
import type { CastGroup } from '../../../src-shared/model/built-in-cast.ts';
import { messageOf } from '../../../src-shared/model/problem.ts';
import { isDefined, offeredEntries, offeredInPlaceOf } from '../../../src-shared/model/tuning.ts';
import { loadPhysics } from '../../../src-shared/sim/run.ts';
import type { Aim } from '../../../src-shared/sim/slingshot/ballistics.ts';
import { useWorkspace } from '../../editor/documents/workspace.ts';
import { Button } from '../../ui/Button.tsx';
import { FigureList } from '../../ui/FigureList.tsx';
import { SelectField } from '../../ui/SelectField.tsx';
import { isMotionReduced } from '../feel/index.ts';
import { useShownTuning } from './editing.ts';
import { optionOf } from './entry-options.ts';
import { reportOn } from './range-report.ts';
import { rangeFor, tryShot, usualAim, type Range, type Trial } from './range.ts';
import { RangeView } from './RangeView.tsx';

interface Props {
  group: CastGroup;
  id: string;
}

/** What the entry is tried with. */
const PARTNERS: Record<CastGroup, { group: CastGroup; label: string }[]> = {
  materials: [{ group: 'birds', label: 'Hit with' }],
  pigs: [{ group: 'birds', label: 'Hit with' }],
  birds: [
    { group: 'materials', label: 'Blocks' },
    { group: 'pigs', label: 'Target' },
  ],
};

/** Extreme values can overwhelm the engine, which must not take the window with it. */
function trialOrFailure(range: Range, aim: Aim | null): Trial | string {
  try {
    return tryShot(range, aim ?? usualAim(range));
  } catch (error) {
    return messageOf(error);
  }
}

function LoadedRange({ group, id }: Props): ReactElement {
  const tuning = useDeferredValue(useShownTuning());
  const assets = useWorkspace(({ project }) => project!.library);
  const [chosen, setChosen] = useState<Partial<Record<CastGroup, string>>>({});
  const [aim, setAim] = useState<Aim | null>(null);
  const [isFiring, setFiring] = useState(() => !isMotionReduced());

  const onRange = (other: CastGroup): string => {
    const wanted = other === group ? id : chosen[other];
    return wanted !== undefined && isDefined(tuning, other, wanted)
      ? wanted
      : offeredInPlaceOf(tuning, other);
  };
  const [materials, pigs, birds] = [onRange('materials'), onRange('pigs'), onRange('birds')];
  const range = useMemo(
    () => rangeFor({ tried: group, materials, pigs, birds }, { assets, tuning }),
    [group, materials, pigs, birds, assets, tuning],
  );
  const trial = useMemo(() => trialOrFailure(range, aim), [range, aim]);
  if (typeof trial === 'string') return <p className="complaint">{trial}</p>;

  const { verdict, figures } = reportOn(trial, group);
  return (
    <>
      <RangeView range={range} trial={trial} isFiring={isFiring} onAim={setAim} />
      <div className="row">
        <Button
          icon={isFiring ? Pause : Play}
          tip={isFiring ? 'Stop firing' : 'Fire'}
          onClick={() => setFiring(!isFiring)}
        />
        {PARTNERS[group].map(({ group: other, label }) => (
          <SelectField
            key={other}
            label={label}
            value={onRange(other)}
            options={offeredEntries(tuning, other, [onRange(other)]).map(optionOf)}
            onChange={(partner) => setChosen({ ...chosen, [other]: partner })}
          />
        ))}
        <Button icon={Crosshair} tip="Aim for me" disabled={aim === null} onClick={() => setAim(null)} />
      </div>
      <p role="status" aria-label="Result">
        {verdict}
      </p>
      <FigureList className="range-figures" figures={figures} />
      <p className="help">
        Fired at {Math.round(trial.shot.angle)}° and {Math.round(trial.shot.power * 100)}% of a full draw.
        Drag on the range to aim.
      </p>
    </>
  );
}

/** One shot in the simulation that plays levels, made again after every change. */
export function TestRange(props: Props): ReactElement {
  const [loading, setLoading] = useState<string | null>('Loading the physics…');
  useEffect(() => {
    loadPhysics().then(
      () => setLoading(null),
      (error: unknown) => setLoading(messageOf(error)),
    );
  }, []);
  return (
    <section className="test-range stack" aria-label="Test range">
      {loading === null ? <LoadedRange {...props} /> : <p className="empty">{loading}</p>}
    </section>
  );
}
