import { X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import type { ReactElement } from 'react';
import { Button } from '../../ui/Button.tsx';
import { showDialog, useFocusReturn } from '../../ui/dialogs.tsx';
import { endGreeting } from './welcome-state.ts';
import { WelcomeScreen } from './WelcomeScreen.tsx';

function WelcomeDialog({ close }: { close: () => void }): ReactElement {
  const returnFocus = useFocusReturn();
  return (
    <Radix.Root open onOpenChange={close}>
      <Radix.Portal>
        <Radix.Overlay className="dialog-overlay">
          <Radix.Content
            className="dialog welcome-frame"
            aria-describedby={undefined}
            onCloseAutoFocus={returnFocus}
          >
            <WelcomeScreen title={<Radix.Title>Welcome to Topple</Radix.Title>} onChoose={close} />
            <Button look="quiet" icon={X} aria-label="Close" onClick={close} />
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}

export async function showWelcome(): Promise<void> {
  endGreeting();
  await showDialog((close) => <WelcomeDialog close={() => close(null)} />);
}
