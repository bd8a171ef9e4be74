import type { ReactElement } from 'react';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/dialogs.tsx';

export interface ShortcutGroup {
  title: string;
  rows: [action: string, keys: string[]][];
}

export function ShortcutsDialog({
  groups,
  close,
}: {
  groups: ShortcutGroup[];
  close: () => void;
}): ReactElement {
  return (
    <Dialog
      title="Keys and mouse"
      wide
      onDismiss={close}
      onSubmit={close}
      buttons={
        <Button type="submit" look="primary">
          Close
        </Button>
      }
    >
      <div className="shortcuts" role="group" aria-label="Shortcuts" tabIndex={0}>
        {groups.map(({ title, rows }) => (
          <section key={title}>
            <h3>{title}</h3>
            <dl>
              {rows.map(([action, keys]) => (
                <div key={action}>
                  <dt>{action}</dt>
                  <dd>
                    {keys.map((key) => (
                      <kbd key={key} className="key">
                        {key}
                      </kbd>
                    ))}
                  </dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
    </Dialog>
  );
}
