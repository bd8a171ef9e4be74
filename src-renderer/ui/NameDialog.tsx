import { useState, type ReactElement, type ReactNode } from 'react';
import { Button } from './Button.tsx';
import { Dialog, showDialog, type Close } from './dialogs.tsx';

interface Props {
  title: string;
  action: string;
  initial: string;
  close: Close<string>;
  children?: ReactNode;
}

export function NameDialog({ title, action, initial, close, children }: Props): ReactElement {
  const [name, setName] = useState(initial);
  return (
    <Dialog
      title={title}
      onDismiss={() => close(null)}
      onSubmit={() => close(name.trim())}
      buttons={
        <>
          <Button onClick={() => close(null)}>Cancel</Button>
          <Button type="submit" look="primary" disabled={name.trim() === ''}>
            {action}
          </Button>
        </>
      }
    >
      <label className="field">
        <span>Name</span>
        <input data-autofocus value={name} onChange={(event) => setName(event.target.value)} />
      </label>
      {children}
    </Dialog>
  );
}

export function askName(title: string, action: string, initial: string): Promise<string | null> {
  return showDialog<string>((close) => (
    <NameDialog title={title} action={action} initial={initial} close={close} />
  ));
}
