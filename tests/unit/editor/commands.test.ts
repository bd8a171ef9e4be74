import { expect, test, vi } from 'vitest';
import { checkRequest } from '../../../src-main/session/check-request.ts';
import { commandsIn } from '../../../src-renderer/editor/commands/menu.ts';
import { commandIds, commandOf, isEnabled } from '../../../src-renderer/editor/commands/registry.ts';
import { shortcutOf } from '../../../src-renderer/editor/commands/shortcuts.ts';
import { select } from '../../../src-renderer/editor/documents/edits.ts';
import { currentView, frame, useCamera } from '../../../src-renderer/editor/stage/camera.ts';
import { startPicking } from '../../../src-renderer/editor/tools/pick-tool.ts';
import { MENUS } from '../../../src-renderer/features/menus/menu-layout.ts';
import { menuModel, runFromMenu } from '../../../src-renderer/features/menus/native-menu.ts';
import { searchPalette, type PaletteEntry } from '../../../src-renderer/features/menus/palette-search.ts';
import { startPlay, stopPlay } from '../../../src-renderer/features/play/play.ts';
import { changeRule } from '../../../src-renderer/features/rules/edit-rules.ts';
import { boundsOf, grow } from '../../../src-shared/math/bounds.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import { triggerRole } from '../../../src-shared/model/rules.ts';
import { slingshotOf } from '../../../src-shared/model/scene.ts';
import { block, ground, hut, levelOf, sling } from '../../support/levels.ts';
import { click, now, open, walker } from './workbench.ts';

const IDS = commandIds();

test('every command is in the menus once, under a label of its own, and main takes the model of them', () => {
  expect(commandsIn([MENUS]).sort()).toEqual(IDS.toSorted());
  const labels = IDS.map((id) => commandOf(id).label);
  expect(labels.filter((label, index) => labels.indexOf(label) !== index)).toEqual([]);
  vi.stubGlobal('document', { activeElement: null });
  vi.stubGlobal('getSelection', () => '');
  expect(() => checkRequest('setMenu', [menuModel()])).not.toThrow();
});

test('every key is written as a key press is read', () => {
  const keys = IDS.flatMap((id) => commandOf(id).keys ?? []);
  const pressed = keys.map((shortcut) =>
    shortcutOf({
      key: shortcut.replace(/^((Mod|Alt|Shift)\+)*/, ''),
      code: '',
      ctrlKey: shortcut.includes('Mod+'),
      altKey: shortcut.includes('Alt+'),
      shiftKey: shortcut.includes('Shift+'),
      getModifierState: (_name) => false,
    } as KeyboardEvent),
  );
  expect(pressed).toEqual(keys);
});

test('the few commands that share a key are never enabled together', async () => {
  const sharing = (ids: typeof IDS) =>
    [...new Set(ids.flatMap((id) => commandOf(id).keys ?? []))]
      .map((key) => ids.filter((id) => commandOf(id).keys?.includes(key)))
      .filter((bound) => bound.length > 1);
  expect(sharing(IDS)).toEqual([
    ['deselect', 'stop'],
    ['pathTool', 'routeTool'],
    ['nextCorner', 'nextMoment'],
    ['previousCorner', 'previousMoment'],
    ['play', 'stop'],
  ]);

  open(levelOf([ground(), ...hut(), walker([300, 1000], 500)]));
  const everEnabled = new Set<string>();
  for (const selection of [[], ['ground'], ['post_a', 'post_b'], ['roof'], ['walker']]) {
    select(selection);
    for (const step of ['selectTool', 'editCorners', 'play', 'pause', 'step', 'stop'] as const) {
      if (isEnabled(step)) await commandOf(step).run();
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

test('PLAY brings the sling into view and STOP goes back; a replay keeps a close view', async () => {
  open(levelOf([ground(), sling(['red']), ...hut()]));
  useCamera.setState({ viewport: [800, 600] });
  const { position } = slingshotOf(now().scene)!;
  const viewsFrom = async (centre: Vec, start: () => unknown) => {
    frame(grow(boundsOf([centre]), 100), 0);
    const before = currentView();
    await start();
    const during = currentView();
    stopPlay();
    expect(currentView()).toEqual(before);
    return during.fitted ? 'fitted' : 'kept';
  };
  expect(await viewsFrom([1500, 900], commandOf('play').run)).toBe('fitted');
  expect(await viewsFrom(position, commandOf('play').run)).toBe('kept');
  expect(await viewsFrom([1500, 900], () => startPlay([{ angle: 30, power: 1, ability_at: null }]))).toBe(
    'kept',
  );
});

test('an undo ends the picking of an object for the rule that it takes away', () => {
  open(levelOf([ground(), block('crate', [500, 500], [100, 100])]));
  select(['crate']);
  commandOf('addRule').run();
  startPicking({
    key: 'other',
    role: triggerRole('collision', 'other'),
    choose: (other) => changeRule(0, { when: { on: 'collision', other } }),
  });
  commandOf('undo').run();
  click([500, 500]);
  expect(now().scene.rules).toEqual([]);
});

test("the native menu's Copy takes selected text before selected objects", () => {
  const execCommand = vi.fn();
  const copyObjects = vi.spyOn(commandOf('copy'), 'run').mockReturnValue(undefined);
  vi.stubGlobal('document', { activeElement: null, execCommand });
  open(levelOf([ground()]));
  select(['ground']);
  for (const text of ['a path in a panel', '']) {
    vi.stubGlobal('getSelection', () => text);
    runFromMenu('copy');
    expect(execCommand.mock.calls).toEqual([['copy']]);
    expect(copyObjects).toHaveBeenCalledTimes(text ? 0 : 1);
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
    label: commandOf(other).label,
    place: '',
    heading: 'Commands',
    enabled: true,
  }));
  expect(searchPalette(entries, [], search)[0]!.entries[0]!.id).toBe(id);
});
