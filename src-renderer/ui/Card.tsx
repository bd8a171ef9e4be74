import { X, type LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Button } from './Button.tsx';

interface Props {
  title: string;
  icon: LucideIcon;
  tone: 'good' | 'warning' | 'muted';
  onDismiss?: () => void;
  buttons?: ReactNode;
  children?: ReactNode;
}

/** A result, or a question about the level. `Results` holds them all. */
export function Card({ title, icon: Icon, tone, onDismiss, buttons, children }: Props): ReactElement {
  return (
    <section className="card" data-tone={tone} role="status" aria-label={title}>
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
