import { Command } from 'cmdk';
import { Check, Search } from 'lucide-react';
import { Dialog } from 'radix-ui';
import { useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { useFocusReturn, type Close } from '../../ui/dialogs.tsx';
import { searchPalette, type PaletteEntry } from './palette-search.ts';

interface Props {
  entries: PaletteEntry[];
  recentIds: string[];
  close: Close<string>;
}

export function CommandPalette({ entries, recentIds, close }: Props): ReactElement {
  const [search, setSearch] = useState('');
  const returnFocus = useFocusReturn();
  const groups = searchPalette(entries, recentIds, search);
  return (
    <Dialog.Root open onOpenChange={() => close(null)}>
      <Dialog.Portal>
        <Dialog.Overlay className="dialog-overlay palette-overlay">
          <Dialog.Content
            className="dialog palette"
            aria-describedby={undefined}
            onCloseAutoFocus={returnFocus}
          >
            <Dialog.Title hidden>Command palette</Dialog.Title>
            <Command label="Command or level" shouldFilter={false} vimBindings={false} loop>
              <div className="palette-search">
                <Search aria-hidden />
                <Command.Input
                  placeholder="Type a command or a level"
                  value={search}
                  onValueChange={setSearch}
                />
              </div>
              <Command.List label="Commands and levels">
                {groups.map(({ heading, entries: shown }) => (
                  <Command.Group key={heading} heading={heading}>
                    {shown.map(({ id, label, place, icon: Icon, shortcut, checked, enabled }) => (
                      <Command.Item
                        key={id}
                        value={id}
                        disabled={!enabled}
                        // Close synchronously, so that the palette no longer holds the focus when the command moves it.
                        onSelect={() => flushSync(() => close(id))}
                      >
                        <span className="menu-icon">{Icon && <Icon aria-hidden />}</span>
                        <span className="truncated">{label}</span>
                        {checked && <Check role="img" aria-label="On" />}
                        <span className="help truncated">{place}</span>
                        {shortcut && <kbd className="key">{shortcut}</kbd>}
                      </Command.Item>
                    ))}
                  </Command.Group>
                ))}
              </Command.List>
              {groups.length === 0 && (
                <p className="empty" role="status">
                  No command or level matches. Try fewer letters.
                </p>
              )}
            </Command>
          </Dialog.Content>
        </Dialog.Overlay>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
