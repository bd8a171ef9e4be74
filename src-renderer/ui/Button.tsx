import type { LucideIcon } from 'lucide-react';
import { Tooltip } from 'radix-ui';
import type { ComponentProps, ReactElement, ReactNode } from 'react';

export interface ButtonProps extends ComponentProps<'button'> {
  icon?: LucideIcon;
  look?: 'plain' | 'quiet' | 'primary' | 'danger';
  /** Shown on hover. It also names a button that has only an icon. */
  tip?: string;
  shortcut?: string;
}

export function Tip({
  text,
  shortcut,
  children,
}: {
  text: string;
  shortcut?: string;
  children: ReactNode;
}): ReactElement {
  return (
    <Tooltip.Root>
      <Tooltip.Trigger asChild>{children}</Tooltip.Trigger>
      <Tooltip.Portal>
        <Tooltip.Content className="tooltip" sideOffset={6} collisionPadding={8}>
          {text}
          {shortcut && <kbd>{shortcut}</kbd>}
        </Tooltip.Content>
      </Tooltip.Portal>
    </Tooltip.Root>
  );
}

export function Button({
  icon: Icon,
  look = 'plain',
  tip,
  shortcut,
  children,
  className = '',
  ...rest
}: ButtonProps): ReactElement {
  const button = (
    <button
      type="button"
      aria-label={children ? undefined : tip}
      className={`button ${look} ${children ? '' : 'icon-only'} ${className}`}
      {...rest}
    >
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
  return tip ? (
    <Tip text={tip} shortcut={shortcut}>
      {button}
    </Tip>
  ) : (
    button
  );
}
