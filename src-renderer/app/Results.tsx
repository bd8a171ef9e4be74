import type { ReactElement } from 'react';
import { GreetingCard } from '../features/projects/index.ts';
import { DiskCard } from '../features/recovery/index.ts';
import { AnalysisCard, OutcomeCard } from '../features/results/index.ts';

/** The one place for cards, beside the stage and never on it. It takes no room while there are none. */
export function Results(): ReactElement {
  return (
    <section className="cards" aria-label="Results" data-region="results">
      <DiskCard />
      <OutcomeCard />
      <AnalysisCard />
      <GreetingCard />
    </section>
  );
}
