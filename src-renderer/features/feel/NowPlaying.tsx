import type { ReactElement } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { ActiveEffect } from '../../../src-shared/feel/effect.ts';
import { usePreferences } from '../../editor/preferences.ts';
import { usePlaying } from '../../editor/stage/active-effects.ts';
import { isMotionReduced, useSystemMotion } from './feel-context.ts';
import { stepLabel } from './StepList.tsx';

/** Such as "blast: Shake, Smoke ×3". They are strings, so that the list re-renders only when the text changes. */
function summaries({ playing }: { playing: ActiveEffect[] }): string[] {
  const byRecipe = new Map<string, Map<string, number>>();
  for (const { effect, step } of playing) {
    const counts = byRecipe.get(effect.recipe) ?? new Map<string, number>();
    byRecipe.set(effect.recipe, counts.set(stepLabel(step), (counts.get(stepLabel(step)) ?? 0) + 1));
  }
  return Array.from(byRecipe, ([recipe, counts]) => {
    const steps = Array.from(counts, ([label, count]) => (count > 1 ? `${label} ×${count}` : label));
    return `${recipe}: ${steps.join(', ')}`;
  });
}

export function NowPlaying(): ReactElement {
  const lines = usePlaying(useShallow(summaries));
  const system = useSystemMotion();
  const advice = usePreferences((preferences) => {
    if (preferences.feelIntensity === 0) return 'Feel is off. Turn the intensity up to see it.';
    const reduced = isMotionReduced(preferences, system) ? ' Motion is reduced: no shake or flash.' : '';
    return `Nothing. Select an object and press Preview, or press PLAY.${reduced}`;
  });
  return (
    <div className="feel-now">
      <span>Active</span>
      {lines.length === 0 && <span className="help truncated">{advice}</span>}
      <ul aria-label="Active effects">
        {lines.map((line) => (
          <li key={line} className="truncated">
            {line}
          </li>
        ))}
      </ul>
    </div>
  );
}
