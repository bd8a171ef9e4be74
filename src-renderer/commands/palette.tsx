import { Map as MapIcon } from 'lucide-react';
import { showLevel } from '../actions/levels.ts';
import { CommandPalette } from '../dialogs/CommandPalette.tsx';
import type { PaletteEntry } from '../dialogs/palette-search.ts';
import { focusStage } from '../stage/input.ts';
import { usePreferences } from '../state/preferences.ts';
import { levelName, useWorkspace } from '../state/workspace.ts';
import { showDialog } from '../ui/dialogs.tsx';
import type { Command } from './command.ts';
import { MENUS, type CommandMenu } from './menu-layout.ts';
import { formatShortcut } from './shortcuts.ts';
import type { CommandId } from './table.ts';

type Table = Record<CommandId, Command>;

const MAX_RECENT = 6;

function commandEntries(table: Table, menu: CommandMenu, place = menu.label): PaletteEntry[] {
  return menu.groups.flat().flatMap((id): PaletteEntry[] => {
    if (typeof id !== 'string') return commandEntries(table, id, `${place} › ${id.label}`);
    const { label, icon, keys, checked, enabled } = table[id];
    const shortcut = keys?.[0] && formatShortcut(keys[0]);
    return [
      {
        id,
        label,
        place,
        heading: 'Commands',
        icon,
        shortcut,
        checked: checked?.(),
        enabled: enabled?.() ?? true,
      },
    ];
  });
}

function levelEntries(): PaletteEntry[] {
  return (useWorkspace.getState().project?.episodes ?? []).flatMap((episode) =>
    episode.levels.map(({ file }): PaletteEntry => ({
      id: file,
      label: levelName(file),
      place: `Level in ${episode.name}`,
      heading: 'Levels',
      icon: MapIcon,
      enabled: true,
    })),
  );
}

export async function showPalette(table: Table, run: (id: CommandId) => void): Promise<void> {
  const { recentCommands } = usePreferences.getState();
  const commands = MENUS.flatMap((menu) => commandEntries(table, menu)).filter(({ id }) => id !== 'palette');
  const entries = [...commands, ...levelEntries()];
  const chosen = await showDialog<string>((close) => (
    <CommandPalette entries={entries} recentIds={recentCommands} close={close} />
  ));
  if (chosen === null) return;
  usePreferences.setState({ recentCommands: [...new Set([chosen, ...recentCommands])].slice(0, MAX_RECENT) });
  focusStage();
  if (Object.hasOwn(table, chosen)) run(chosen as CommandId);
  else await showLevel(chosen);
}
