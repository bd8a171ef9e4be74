import { Map as MapIcon } from 'lucide-react';
import type { CommandMenu } from '../../editor/commands/menu.ts';
import { commandOf, isCommandId, runCommand } from '../../editor/commands/registry.ts';
import { formatShortcut } from '../../editor/commands/shortcuts.ts';
import { levelName, useWorkspace } from '../../editor/documents/workspace.ts';
import { usePreferences } from '../../editor/preferences.ts';
import { focusStage } from '../../editor/stage/input.ts';
import { showDialog } from '../../ui/dialogs.tsx';
import { showLevel } from '../levels/index.ts';
import { CommandPalette } from './CommandPalette.tsx';
import { MENUS } from './menu-layout.ts';
import type { PaletteEntry } from './palette-search.ts';

const MAX_RECENT = 6;

function commandEntries(menu: CommandMenu, place = menu.label): PaletteEntry[] {
  return menu.groups.flat().flatMap((id): PaletteEntry[] => {
    if (typeof id !== 'string') return commandEntries(id, `${place} › ${id.label}`);
    const { label, icon, keys, checked, enabled } = commandOf(id);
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

export async function showPalette(): Promise<void> {
  const { recentCommands } = usePreferences.getState();
  const commands = MENUS.flatMap((menu) => commandEntries(menu)).filter(({ id }) => id !== 'palette');
  const entries = [...commands, ...levelEntries()];
  const chosen = await showDialog<string>((close) => (
    <CommandPalette entries={entries} recentIds={recentCommands} close={close} />
  ));
  if (chosen === null) return;
  usePreferences.setState({ recentCommands: [...new Set([chosen, ...recentCommands])].slice(0, MAX_RECENT) });
  focusStage();
  if (isCommandId(chosen)) runCommand(chosen);
  else await showLevel(chosen);
}
