import { expect, test, vi } from 'vitest';
import { searchPalette, type PaletteEntry } from '../../../src-renderer/dialogs/palette-search.ts';

// Node 20 has no navigator, and the commands ask it for the platform as they load.
vi.stubGlobal('navigator', { platform: 'Linux', hardwareConcurrency: 1 });
const { COMMANDS, isEnabled } = await import('../../../src-renderer/commands/registry.ts');
const { commandsIn, MENUS } = await import('../../../src-renderer/commands/menu-layout.ts');
const { menuModel } = await import('../../../src-renderer/commands/native-menu.ts');
const { shortcutOf } = await import('../../../src-renderer/commands/shortcuts.ts');
const { menu } = await import('../../../src-main/session/requests/window.ts');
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

test('the few commands that share a key are never enabled together', async () => {
  const sharing = (ids: typeof IDS) =>
    [...new Set(ids.flatMap((id) => COMMANDS[id].keys ?? []))]
      .map((key) => ids.filter((id) => COMMANDS[id].keys?.includes(key)))
      .filter((bound) => bound.length > 1);
  expect(sharing(IDS)).toEqual([
    ['deselect', 'stop'],
    ['nextCorner', 'nextMoment'],
    ['previousCorner', 'previousMoment'],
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
  const everEnabled = new Set<string>();
  for (const selection of [[], ['ground'], ['post_a', 'post_b']]) {
    select(selection);
    for (const step of ['selectTool', 'editCorners', 'play', 'pause', 'step', 'stop'] as const) {
      if (isEnabled(step)) await COMMANDS[step].run();
      expect(sharing(IDS.filter(isEnabled))).toEqual([]);
      for (const id of IDS.filter(isEnabled)) everEnabled.add(id);
    }
  }
  expect(
    sharing(IDS)
      .flat()
      .filter((id) => !everEnabled.has(id)),
  ).toEqual([]);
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
