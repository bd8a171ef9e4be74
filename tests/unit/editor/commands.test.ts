import { expect, test, vi } from 'vitest';
import { searchPalette, type PaletteEntry } from '../../../src-renderer/dialogs/palette-search.ts';

// Node 20 has no navigator, and the commands ask it for the platform as they load.
vi.stubGlobal('navigator', { platform: 'Linux', hardwareConcurrency: 1 });
const { COMMANDS, isEnabled } = await import('../../../src-renderer/commands/registry.tsx');
const { commandsIn, MENUS } = await import('../../../src-renderer/commands/menu-layout.ts');
const { menuModel } = await import('../../../src-renderer/commands/menus.ts');
const { shortcutOf } = await import('../../../src-renderer/commands/shortcuts.ts');
const { menu } = await import('../../../src-main/project/shell-requests.ts');
const { usePlay } = await import('../../../src-renderer/state/play.ts');
const { useEditor } = await import('../../../src-renderer/state/editor.ts');
const { select } = await import('../../../src-renderer/state/edits.ts');
const { addDocument, useWorkspace } = await import('../../../src-renderer/state/workspace.ts');
const { ASSETS, ground, hut, levelOf } = await import('../../support/levels.ts');

const IDS = Object.keys(COMMANDS) as (keyof typeof COMMANDS)[];

test('every command is in the menus once, under a label of its own, and main takes the model of them', () => {
  expect(commandsIn([MENUS]).sort()).toEqual(IDS.toSorted());
  const labels = IDS.map((id) => COMMANDS[id].label);
  expect(labels.filter((label, index) => labels.indexOf(label) !== index)).toEqual([]);
  expect(menuModel().every(menu)).toBe(true);
});

test('every key is written as a key press is read', () => {
  const keys = IDS.flatMap((id) => COMMANDS[id].keys ?? []);
  const pressed = keys.map((shortcut) =>
    shortcutOf({
      key: shortcut.replace(/^((Mod|Alt|Shift)\+)*/, ''),
      code: '',
      ctrlKey: shortcut.includes('Mod+'),
      altKey: shortcut.includes('Alt+'),
      shiftKey: shortcut.includes('Shift+'),
    } as KeyboardEvent),
  );
  expect(pressed).toEqual(keys);
});

test('commands share a key only as PLAY, STOP and Select nothing do, which are never enabled together', () => {
  const sharing = (ids: typeof IDS) =>
    [...new Set(ids.flatMap((id) => COMMANDS[id].keys ?? []))]
      .map((key) => ids.filter((id) => COMMANDS[id].keys?.includes(key)))
      .filter((bound) => bound.length > 1);
  expect(sharing(IDS)).toEqual([
    ['deselect', 'stop'],
    ['play', 'stop'],
  ]);

  const { scene } = levelOf([ground(), ...hut()]);
  const project = {
    root: '',
    name: '',
    episodes: [],
    library: ASSETS,
    tuning: {},
    tuningError: null,
    lastLevel: null,
    warnings: [],
  };
  useWorkspace.setState({ project, currentFile: 'a.scene' });
  addDocument('a.scene', { scene, assets: {}, revision: '', warnings: [] });
  for (const mode of ['edit', 'play', 'paused'] as const) {
    for (const selection of [[], ['ground'], ['post_a', 'post_b']]) {
      for (const tool of ['select', 'terrain'] as const) {
        usePlay.setState({ mode });
        useEditor.setState({ tool });
        select(selection);
        expect(sharing(IDS.filter(isEnabled))).toEqual([]);
      }
    }
  }
});

test.each([
  ['save', 'save'],
  ['play', 'play'],
  ['al left', 'alignLeft'],
  ['tw', 'testWinnable'],
  ['dark', 'darkTheme'],
  ['new lev', 'newLevel'],
])('the palette puts first for “%s” the command %s', (search, id) => {
  const entries = IDS.map((other): PaletteEntry => ({
    id: other,
    label: COMMANDS[other].label,
    place: '',
    heading: 'Commands',
    enabled: true,
  }));
  expect(searchPalette(entries, [], search)[0]!.entries[0]!.id).toBe(id);
});
