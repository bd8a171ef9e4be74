import { Check, ChevronRight, type LucideIcon } from 'lucide-react';
import { ContextMenu as RadixContextMenu, DropdownMenu } from 'radix-ui';
import { createContext, use, useRef, type MouseEvent, type ReactElement, type ReactNode } from 'react';

/** Radix has a separate set of components for each kind of menu. Items get the right set from their enclosing menu. */
const MenuParts = createContext<typeof DropdownMenu | typeof RadixContextMenu>(DropdownMenu);

export function Menu({ trigger, children }: { trigger: ReactElement; children: ReactNode }): ReactElement {
  const byKeyboard = useRef(false);
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{trigger}</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          className="menu"
          align="start"
          sideOffset={4}
          collisionPadding={8}
          onKeyDown={() => (byKeyboard.current = true)}
          onCloseAutoFocus={(event) => {
            // Return the focus to the trigger only after keyboard use, and only if the chosen item did not move it.
            if (!byKeyboard.current || document.activeElement !== document.body) event.preventDefault();
            byKeyboard.current = false;
          }}
          onPointerUp={() => (byKeyboard.current = false)}
        >
          <MenuParts value={DropdownMenu}>{children}</MenuParts>
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

export interface ContextMenuProps {
  /** The menu's accessible name. */
  label: string;
  items: ReactNode;
  /** Called first, to select what is under the pointer. Preventing the event keeps the menu shut. */
  onOpen?: (event: MouseEvent<HTMLElement>) => void;
  /** One element, which must pass its ref and handlers on to the DOM. */
  children: ReactElement;
}

/** Opens on a right click, a long press, Shift+F10 or the Menu key. */
export function ContextMenu({ label, items, onOpen, children }: ContextMenuProps): ReactElement {
  const opener = useRef<Element | null>(null);
  return (
    <RadixContextMenu.Root modal={false}>
      <RadixContextMenu.Trigger
        asChild
        onContextMenu={(event) => {
          onOpen?.(event);
          opener.current = document.activeElement;
        }}
      >
        {children}
      </RadixContextMenu.Trigger>
      <RadixContextMenu.Portal>
        <RadixContextMenu.Content
          className="menu"
          aria-label={label}
          collisionPadding={8}
          onCloseAutoFocus={(event) => {
            event.preventDefault();
            if (document.activeElement === document.body && opener.current instanceof HTMLElement)
              opener.current.focus({ preventScroll: true });
          }}
        >
          <MenuParts value={RadixContextMenu}>{items}</MenuParts>
        </RadixContextMenu.Content>
      </RadixContextMenu.Portal>
    </RadixContextMenu.Root>
  );
}

export function SubMenu({ label, children }: { label: string; children: ReactNode }): ReactElement {
  const { Sub, SubTrigger, SubContent, Portal } = use(MenuParts);
  return (
    <Sub>
      <SubTrigger className="menu-item">
        <span className="menu-icon" />
        {label}
        <ChevronRight className="menu-arrow" aria-hidden />
      </SubTrigger>
      <Portal>
        <SubContent className="menu" sideOffset={6} alignOffset={-4} collisionPadding={8}>
          {children}
        </SubContent>
      </Portal>
    </Sub>
  );
}

interface ItemProps {
  label: string;
  icon?: LucideIcon;
  shortcut?: string;
  /** Undefined for an item that is not a checkbox. */
  checked?: boolean;
  disabled?: boolean;
  onSelect: () => void;
}

export function MenuItem({ label, icon, shortcut, checked, disabled, onSelect }: ItemProps): ReactElement {
  const { Item } = use(MenuParts);
  const Icon = checked === undefined ? icon : checked ? Check : undefined;
  return (
    <Item
      className="menu-item"
      role={checked === undefined ? 'menuitem' : 'menuitemcheckbox'}
      aria-checked={checked}
      textValue={label}
      disabled={disabled}
      onSelect={onSelect}
    >
      <span className="menu-icon">{Icon && <Icon aria-hidden />}</span>
      {label}
      {shortcut && <kbd aria-hidden>{shortcut}</kbd>}
    </Item>
  );
}

export function MenuSeparator(): ReactElement {
  const { Separator } = use(MenuParts);
  return <Separator className="menu-separator" />;
}
