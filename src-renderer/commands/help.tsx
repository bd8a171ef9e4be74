import { Map as MapIcon } from 'lucide-react';
import { showLevel } from '../actions/levels.tsx';
import { CommandPalette } from '../dialogs/CommandPalette.tsx';
import type { PaletteEntry } from '../dialogs/palette-search.ts';
import { ShortcutsDialog, type ShortcutGroup } from '../dialogs/ShortcutsDialog.tsx';
import { focusStage } from '../stage/input.ts';
import { usePreferences } from '../state/preferences.ts';
import { documentFor, useWorkspace } from '../state/workspace.ts';
import { showDialog } from '../ui/dialogs.tsx';
import type { Command } from './command.ts';
import { commandsIn, MENUS, type CommandMenu } from './menu-layout.ts';
import type { CommandId } from './registry.tsx';
import { formatShortcut } from './shortcuts.ts';

type Table = Record<CommandId, Command>;

const MAX_RECENT = 6;

const GESTURES: ShortcutGroup[] = [
  {
    title: 'On the stage',
    rows: [
      ['Pan', ['Space-drag', 'Middle-drag']],
      ['Zoom', ['Wheel', 'Pinch']],
      ['Add to the selection', ['Shift-click']],
      ['Select what is beneath', ['Alt-click']],
      ['Go inside a group', ['Double-click', `${formatShortcut('Mod')}-click`]],
      ['Edit terrain corners', ['Double-click']],
      ['Drag a copy', ['Alt-drag']],
      ['One axis, 15° steps', ['Hold Shift']],
      ['Invert snapping', [`Hold ${formatShortcut('Mod')}`]],
      ['Nudge', ['Arrows', 'Shift+Arrows']],
      ['Aim and fire in PLAY', ['Arrows', 'Enter']],
      ['Context menu', ['Right click', 'Shift+F10']],
    ],
  },
  {
    title: 'In the level list',
    rows: [
      ['Walk, and fold episodes', ['Arrows']],
      ['Move a row', ['Alt+Up', 'Alt+Down']],
      ['Rename', ['F2']],
    ],
  },
  {
    title: 'In the object tree',
    rows: [
      ['Select a range', ['Shift-click', 'Shift+Arrows']],
      ['Add or remove one', [`${formatShortcut('Mod')}-click`, 'Ctrl+Space']],
      ['Open or shut a group', ['Right', 'Left']],
      ['Reorder', ['Alt+Up', 'Alt+Down']],
      ['Into or out of a group', ['Alt+Right', 'Alt+Left']],
    ],
  },
];

export function showShortcuts(table: Table): Promise<unknown> {
  const groups = MENUS.map(({ label, groups: entries }): ShortcutGroup => ({
    title: label,
    rows: commandsIn(entries)
      .map((id) => table[id])
      .filter(({ keys }) => keys)
      .map((command) => [command.label.replace('…', ''), command.keys!.map(formatShortcut)]),
  }));
  return showDialog((close) => (
    <ShortcutsDialog groups={[...groups, ...GESTURES]} close={() => close(null)} />
  ));
}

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
    episode.levels.map(({ file, name }): PaletteEntry => ({
      id: file,
      label: documentFor(file)?.scene.name ?? name,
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
