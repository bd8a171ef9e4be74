import { X, type LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Button } from '../../ui/Button.tsx';

interface Props {
  title: string;
  icon: LucideIcon;
  tone: 'good' | 'warning' | 'muted';
  onDismiss?: () => void;
  buttons?: ReactNode;
  children?: ReactNode;
}

/** A result, shown over the stage where the designer is looking. */
export function Card({ title, icon: Icon, tone, onDismiss, buttons, children }: Props): ReactElement {
  return (
    <section className="card" role="status" aria-label={title}>
      <header>
        <Icon className={tone} aria-hidden />
        <h2>{title}</h2>
        {onDismiss && <Button look="quiet" icon={X} aria-label="Dismiss" onClick={onDismiss} />}
      </header>
      {children}
      {buttons && <footer>{buttons}</footer>}
    </section>
  );
}
