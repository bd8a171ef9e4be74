import type { ReactElement } from 'react';
import { toSeconds } from '../../../src-shared/sim/constants.ts';
import type { MarkKind } from '../../drawing/runs/marks.ts';
import { CommandButton } from '../../editor/commands/CommandButton.tsx';
import { SPEEDS, usePlay } from '../../editor/play-state.ts';
import { ChoiceGroup } from '../../ui/ChoiceGroup.tsx';
import { useClock } from './clock.ts';
import { seekPlay, setSpeed } from './play.ts';

const SPEED_CHOICES = SPEEDS.map((speed) => ({ value: String(speed), label: `${speed}×` }));

const MARK_NAMES: Record<MarkKind, string> = {
  shot: 'Shot or order',
  hit: 'Hit',
  break: 'Break',
  rule: 'Rule',
  goal: 'Goal',
  contraption: 'Contraption',
  end: 'Outcome',
};

const seconds = (tick: number): string => toSeconds(tick).toFixed(2);

function Track(): ReactElement {
  const { tick, end, marks } = useClock();
  return (
    <div className="timeline-track">
      <div className="timeline-marks" role="group" aria-label="Moments">
        {marks.map((mark) => (
          <button
            key={`${mark.kind} ${mark.tick}`}
            type="button"
            tabIndex={-1}
            data-kind={mark.kind}
            style={{ left: `${(100 * mark.tick) / Math.max(1, end)}%` }}
            title={`${mark.label} at ${seconds(mark.tick)} s`}
            onClick={() => seekPlay(mark.tick)}
          />
        ))}
      </div>
      <input
        type="range"
        aria-label="Time"
        aria-valuetext={`${seconds(tick)} seconds`}
        min={0}
        max={end}
        value={tick}
        onChange={(event) => seekPlay(event.target.valueAsNumber)}
      />
    </div>
  );
}

function Time(): ReactElement {
  const { tick, end } = useClock();
  return (
    <span className="timeline-time" data-figure="Time">
      {seconds(tick)} <span className="muted">/ {seconds(end)} s</span>
    </span>
  );
}

export function Timeline(): ReactElement {
  const running = usePlay((play) => play.mode !== 'edit');
  const speed = usePlay((play) => play.speed);
  if (!running)
    return <p className="empty">Press PLAY. Then drag here to go back in time, and play on from there.</p>;
  return (
    <div className="timeline">
      <Track />
      <div className="timeline-controls">
        <CommandButton id="previousMoment" />
        <CommandButton id="stepBack" />
        <CommandButton id="nextMoment" />
        <Time />
        <ChoiceGroup
          label="Speed"
          choices={SPEED_CHOICES}
          value={String(speed)}
          onChange={(chosen) => setSpeed(Number(chosen))}
        />
        <span className="spacer" />
        <CommandButton id="keepPoses">Keep these poses</CommandButton>
      </div>

      <ul className="timeline-key help" aria-hidden>
        {Object.entries(MARK_NAMES).map(([kind, label]) => (
          <li key={kind}>
            <span data-kind={kind} /> {label}
          </li>
        ))}
      </ul>
    </div>
  );
}
