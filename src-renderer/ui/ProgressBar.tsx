import type { ReactElement } from 'react';
import type { Progress } from '../../src-shared/analysis/pool.ts';

export function ProgressBar({ progress }: { progress: Progress }): ReactElement {
  return (
    <label className="progress">
      <span className="help">{progress.label}…</span>
      <progress value={progress.share} />
    </label>
  );
}
