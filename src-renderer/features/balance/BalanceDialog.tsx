import { useState, type ReactElement } from 'react';
import { BALANCE_STEP, type BalanceRequest } from '../../../src-shared/analysis/balance/balance.ts';
import { HARDEST } from '../../../src-shared/analysis/difficulty.ts';
import { projectNouns } from '../../editor/documents/project-tuning.ts';
import { Button } from '../../ui/Button.tsx';
import { ChoiceGroup, type Choice } from '../../ui/ChoiceGroup.tsx';
import { Dialog, showDialog, type Close } from '../../ui/dialogs.tsx';
import { NumberField } from '../../ui/NumberField.tsx';
import { balanceOpenLevel } from './balance.ts';

type Aim = Exclude<BalanceRequest, number> | 'difficulty';

const AIMS: Choice<Aim>[] = [
  { value: 'easier', label: 'Easier' },
  { value: 'harder', label: 'Harder' },
  { value: 'difficulty', label: 'A given difficulty' },
  { value: 'no_cheap_win', label: 'No cheap win' },
];

function helpFor(aim: Aim): string {
  if (aim === 'no_cheap_win') return `So that it takes more than one ${projectNouns().projectile.one}.`;
  return aim === 'difficulty'
    ? `From 0 to ${HARDEST}. Under 4 is easy, and from 6.5 is hard.`
    : `By about ${BALANCE_STEP}, on the scale from 0 to ${HARDEST}.`;
}

function BalanceDialog({ close }: { close: Close<BalanceRequest> }): ReactElement {
  const [aim, setAim] = useState<Aim>('easier');
  const [difficulty, setDifficulty] = useState(5);
  return (
    <Dialog
      title="Balance"
      onDismiss={() => close(null)}
      onSubmit={() => close(aim === 'difficulty' ? difficulty : aim)}
      buttons={
        <>
          <Button onClick={() => close(null)}>Cancel</Button>
          <Button type="submit" look="primary">
            Find changes
          </Button>
        </>
      }
    >
      <ChoiceGroup label="Make it" layout="pairs" choices={AIMS} value={aim} onChange={setAim} />
      {aim === 'difficulty' && (
        <NumberField
          label="Difficulty"
          value={difficulty}
          min={0}
          max={HARDEST}
          step={0.5}
          onChange={setDifficulty}
        />
      )}
      <p className="help">
        {helpFor(aim)} Topple tries small changes and measures each. Nothing changes until you apply one, and
        what is locked is left alone.
      </p>
    </Dialog>
  );
}

export async function askToBalance(): Promise<void> {
  const request = await showDialog<BalanceRequest>((close) => <BalanceDialog close={close} />);
  if (request !== null) await balanceOpenLevel(request);
}
