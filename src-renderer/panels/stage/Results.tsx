import type { ReactElement } from 'react';
import { GreetingCard } from '../welcome/GreetingCard.tsx';
import { AnalysisCard } from './AnalysisCard.tsx';
import { DiskCard } from './DiskCard.tsx';
import { OutcomeCard } from './PlayHud.tsx';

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
