import { CircleAlert, Info, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from './Button.tsx';
import { dismissNotice, useNotices } from './notices.ts';

export function Notices(): ReactElement {
  const notices = useNotices((state) => state.notices);
  return (
    <div className="notices" aria-live="polite">
      {notices.map(({ id, tone, text, action }) => (
        <div key={id} className={`notice ${tone}`} role={tone === 'error' ? 'alert' : undefined}>
          {tone === 'error' ? <CircleAlert aria-hidden /> : <Info aria-hidden />}
          <span>{text}</span>
          {action && (
            <Button
              onClick={() => {
                dismissNotice(id);
                action.run();
              }}
            >
              {action.label}
            </Button>
          )}
          <Button look="quiet" icon={X} aria-label="Dismiss" onClick={() => dismissNotice(id)} />
        </div>
      ))}
    </div>
  );
}
