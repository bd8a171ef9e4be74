import type { ReactElement } from 'react';
import { GreetingCard } from '../features/projects/index.ts';
import { DiskCard } from '../features/recovery/index.ts';
import { AnalysisCard, OutcomeCard } from '../features/results/index.ts';
import { ReviewCard } from '../features/review/index.ts';

/** Holds all result cards, beside the stage and never over it. It takes no space while there are none. */
export function Results(): ReactElement {
  return (
    <section className="cards" aria-label="Results" data-region="results">
      <DiskCard />
      <OutcomeCard />
      <AnalysisCard />
      <ReviewCard />
      <GreetingCard />
    </section>
  );
}
