import { beforeEach, expect, test, vi } from 'vitest';
import { select, undo } from '../../../src-renderer/editor/documents/edits.ts';
import { selectedWithMembers } from '../../../src-renderer/editor/selection/selection.ts';
import { pointerMove } from '../../../src-renderer/editor/tools/controller.ts';
import {
  copySelected,
  cutSelected,
  pasteFromClipboard,
  pasteText,
} from '../../../src-renderer/features/clipboard/clipboard.ts';
import { LIMITS } from '../../../src-shared/model/limits.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import { ASSETS, block, ground, levelOf, sling } from '../../support/levels.ts';
import { fakeClipboard } from './fake-clipboard.ts';
import { at, bytes, groupOf, lastNotice, now, open, stepsDone, walker } from './workbench.ts';

const clipboard = fakeClipboard();

const OWN = 'res://props/own.prop';
const assetNamed = (name: string) => ({ ...ASSETS['res://content/props/box.prop']!, name });
const withOwn = (level: Level, name: string): Level => ({
  ...level,
  assets: { ...ASSETS, [OWN]: assetNamed(name) },
});

const source = withOwn(
  levelOf([
    ground(),
    sling(['red']),
    ...groupOf('pair', [
      block('own', [500, 980], [40, 40], 'wood', { asset_id: OWN }),
      walker([600, 1000], 900),
    ]),
  ]),
  'Ours',
);

async function copy(...ids: string[]) {
  select(ids);
  await copySelected();
}

beforeEach(() => open(source));

test('a paste lands under the pointer, snapped, with new ids and with its routes', async () => {
  await copy('pair');
  pointerMove(at([1552, 917]));
  await pasteFromClipboard('at_pointer');
  const [prop, stickman, group] = selectedWithMembers();
  expect([prop, stickman]).toMatchObject([
    { position: [1500, 980], parent: group!.stage_object_id },
    { position: [1600, 1000], actions: [{ x: 1900 }] },
  ]);
  expect(group!.stage_object_id).not.toBe('pair');
  expect(now().scene.assets).toBeUndefined();
});

test('cut and pasted, objects keep their ids, so rules still name them', async () => {
  const original = bytes();
  select(['pair']);
  await cutSelected();
  expect(now().scene.objects).toHaveLength(2);
  await pasteFromClipboard('in_place');
  expect(bytes()).toBe(original);
});

test('a copy asks for the clipboard before any wait, as Safari demands', async () => {
  const write = vi.spyOn(clipboard, 'write').mockClear();
  select(['pair']);
  const copied = copySelected();
  expect(write).toHaveBeenCalledOnce();
  await copied;
});

test('a cut that cannot reach the clipboard deletes nothing', async () => {
  vi.spyOn(clipboard, 'write').mockRejectedValueOnce(new Error('Denied'));
  select(['pair']);
  await expect(cutSelected()).rejects.toThrow('Denied');
  expect(now().scene).toBe(source.scene);
});

test('another project gets the props that it lacks, and keeps its own of the same name', async () => {
  await copy('own');
  open(levelOf([ground()]), 'b.scene', '/bare');
  await pasteFromClipboard('in_place');
  expect(now().scene.assets).toEqual({ [OWN]: assetNamed('Ours') });
  expect(selectedWithMembers()[0]).not.toHaveProperty('parent');
  undo();
  expect(now().scene.assets).toBeUndefined();

  open(withOwn(levelOf([ground()]), 'Theirs'), 'b.scene', '/rival');
  await pasteFromClipboard('in_place');
  await pasteFromClipboard('in_place');
  const [path, ...others] = Object.keys(now().scene.assets!);
  expect([selectedWithMembers(), others]).toMatchObject([[{ asset_id: path }], []]);
  expect([now().assets[path!]!.name, now().assets[OWN]!.name]).toEqual(['Ours', 'Theirs']);
});

test('in its own project a paste uses the prop as it is now', async () => {
  await copy('own');
  open(withOwn(levelOf([ground()]), 'Redrawn'), 'b.scene');
  await pasteFromClipboard('in_place');
  expect([selectedWithMembers(), now().scene.assets]).toMatchObject([[{ asset_id: OWN }], undefined]);
});

test('a slingshot is pasted only into a level that has none', async () => {
  await copy('sling');
  await pasteFromClipboard('in_place');
  expect([now().scene, lastNotice()]).toEqual([source.scene, expect.stringContaining('one slingshot')]);
  open(levelOf([]));
  await pasteFromClipboard('in_place');
  expect(now().scene.objects).toEqual([sling(['red'])]);
});

test.each<[string, (good: string) => string, string]>([
  ['prose', () => 'Dear diary', 'no Topple objects'],
  ['nothing', () => '', 'no Topple objects'],
  ['other JSON', () => '{"layers": []}', 'no Topple objects'],
  ['half a copy', (good) => good.slice(0, -30), 'Clipboard:'],
  ['a newer version', (good) => good.replace('"1.4"', '"9.0"'), 'newer Topple'],
  ['a wrong value', (good) => good.replace('"friction": 0.9', '"friction": "high"'), 'friction'],
  [
    'a crossed outline',
    (good) => good.replace('[2400, 1000], [2400, 1080]', '[2400, 1080], [2400, 1000]'),
    'crosses itself',
  ],
  ['too much', (good) => good + ' '.repeat(LIMITS.fileBytes), 'more than a level can'],
])('%s on the clipboard gets a message and changes nothing', async (_name, spoil, message) => {
  await copy('ground');
  await pasteText(spoil(clipboard.text), 'at_pointer');
  expect(lastNotice()).toMatch(/^Nothing was pasted/);
  expect([lastNotice(), stepsDone()]).toEqual([expect.stringContaining(message), []]);
});
