import { Package } from 'lucide-react';
import type { ReactElement } from 'react';
import { SAMPLES, type Sample } from '../../src-shared/api.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog, type Close } from '../ui/dialogs.tsx';

const CAPTIONS: Record<Sample, [name: string, shows: string]> = {
  'first-steps': ['First steps', 'Three slingshot levels'],
  'stick-around': ['Stick around', 'Stickmen, use spots, areas and rules'],
  'feel-and-forces': ['Feel and forces', 'Game feel, collision response and gravity fields'],
};

export function SampleDialog({ close }: { close: Close<Sample> }): ReactElement {
  return (
    <Dialog
      title="Open a sample"
      onDismiss={() => close(null)}
      buttons={<Button onClick={() => close(null)}>Cancel</Button>}
    >
      <ul className="pick-list" aria-label="Samples">
        {SAMPLES.map((sample) => (
          <li key={sample}>
            <button type="button" onClick={() => close(sample)}>
              <Package aria-hidden />
              <span className="truncated">
                {CAPTIONS[sample][0]}
                <span className="help truncated">{CAPTIONS[sample][1]}</span>
              </span>
            </button>
          </li>
        ))}
      </ul>
      <p className="help">You get a copy of your own, so change whatever you like.</p>
    </Dialog>
  );
}
