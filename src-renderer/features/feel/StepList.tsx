import { useEffect, useId, useRef, type KeyboardEvent, type ReactElement } from 'react';
import { durationOf, lengthOf, levelOf } from '../../../src-shared/feel/curves.ts';
import { scopeOf } from '../../../src-shared/feel/effect.ts';
import { clamp } from '../../../src-shared/math/scalar.ts';
import { titleOf } from '../../../src-shared/model/naming.ts';
import type { FeelRecipe, FeelStep } from '../../../src-shared/model/scene.ts';
import { usePlaying } from '../../editor/stage/active-effects.ts';
import { useFeel } from './feel-state.ts';

const SAMPLES = 96;

export function stepLabel(step: FeelStep): string {
  if (step.type === 'particles') return titleOf(step.kind);
  if (step.type === 'tween') return `Tween ${step.property}`;
  return titleOf('target' in step ? `${step.target} ${step.type}` : step.type);
}

/** Marks the progress of the most recent effect that is playing this step. */
function Playhead({ step, span }: { step: FeelStep; span: number }): ReactElement | null {
  const age = usePlaying(({ playing }) => playing.findLast((active) => active.step === step)?.age);
  const x = (step.at + (age ?? 0)) / span;
  return age === undefined ? null : <line className="playhead" x1={x} x2={x} y1={-9} y2={9} />;
}

/** Plots a step with the same function that plays it. The x axis runs from 0 to 1 across `span` seconds. */
function Curve({ step, span }: { step: FeelStep; span: number }): ReactElement {
  const duration = durationOf(step);
  const times = Array.from({ length: SAMPLES }, (_, index) => (duration * index) / SAMPLES);
  const levels = times.map((seconds) => levelOf(step, seconds));
  const [top, bottom] = [Math.max(1, ...levels), Math.min(0, ...levels)];
  const point = (seconds: number, level: number): string => `${(step.at + seconds) / span},${-level}`;
  const points = [
    point(0, 0),
    ...times.map((seconds, index) => point(seconds, levels[index]!)),
    point(duration, 0),
  ];
  return (
    <svg aria-hidden viewBox={`0 ${-top - 0.1} 1 ${top - bottom + 0.2}`} preserveAspectRatio="none">
      <line x1={0} x2={1} y1={0} y2={0} />
      <polyline points={points.join(' ')} />
      <Playhead step={step} span={span} />
    </svg>
  );
}

interface Props {
  recipe: FeelRecipe;
  chosen: number;
  onRemove: () => void;
}

/** A row for each step, with its curve on a time axis that they share. */
export function StepList({ recipe, chosen, onRemove }: Props): ReactElement {
  const id = useId();
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    list.current?.children[chosen]?.scrollIntoView({ block: 'nearest' });
  }, [chosen]);
  const { steps } = recipe;
  if (steps.length === 0) return <p className="empty">This recipe does nothing yet. Add a step.</p>;

  const span = Math.ceil(lengthOf(recipe) * 5 - 1e-6) / 5;
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowUp: chosen - 1, ArrowDown: chosen + 1, Home: 0, End: steps.length }[event.key];
    if (step !== undefined) useFeel.setState({ step: clamp(step, 0, steps.length - 1) });
    else if (event.key === 'Delete' || event.key === 'Backspace') onRemove();
    else return;
    event.preventDefault();
  };
  return (
    <>
      <div className="feel-axis" aria-hidden>
        <span>0</span>
        <span>{(span / 2).toFixed(1)}</span>
        <span>{span.toFixed(1)} s</span>
      </div>
      <div
        ref={list}
        className="feel-steps"
        role="listbox"
        aria-label="Steps"
        aria-activedescendant={`${id}-${chosen}`}
        tabIndex={0}
        onKeyDown={onKeyDown}
      >
        {steps.map((step, index) => (
          <div
            key={index}
            id={`${id}-${index}`}
            role="option"
            aria-selected={index === chosen}
            data-scope={scopeOf(step)}
            onClick={() => useFeel.setState({ step: index })}
          >
            <span className="truncated">{stepLabel(step)}</span>
            <Curve step={step} span={span} />
          </div>
        ))}
      </div>
    </>
  );
}
