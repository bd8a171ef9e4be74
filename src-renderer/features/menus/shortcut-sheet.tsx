import { commandsIn } from '../../editor/commands/menu.ts';
import { commandOf } from '../../editor/commands/registry.ts';
import { formatShortcut } from '../../editor/commands/shortcuts.ts';
import { showDialog } from '../../ui/dialogs.tsx';
import { MENUS } from './menu-layout.ts';
import { ShortcutsDialog, type ShortcutGroup } from './ShortcutsDialog.tsx';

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
      ['Fix a joint to the world', ['Hold Alt']],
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

export function showShortcuts(): Promise<unknown> {
  const groups = MENUS.map(({ label, groups: entries }): ShortcutGroup => ({
    title: label,
    rows: commandsIn(entries)
      .map(commandOf)
      .filter(({ keys }) => keys)
      .map((command) => [command.label.replace('…', ''), command.keys!.map(formatShortcut)]),
  }));
  return showDialog((close) => (
    <ShortcutsDialog groups={[...groups, ...GESTURES]} close={() => close(null)} />
  ));
}
