import { beforeEach, describe, expect, test, vi } from 'vitest';
import { SCENE } from '../../../src-main/documents/formats.ts';
import { readText } from '../../../src-main/documents/read.ts';
import { copyableSelection } from '../../../src-renderer/editor/documents/additions.ts';
import { select, undo } from '../../../src-renderer/editor/documents/edits.ts';
import { currentSelection } from '../../../src-renderer/editor/documents/workspace.ts';
import { usePlay } from '../../../src-renderer/editor/play-state.ts';
import { nudge } from '../../../src-renderer/editor/selection/edit-selection.ts';
import { selectAll } from '../../../src-renderer/editor/selection/selecting.ts';
import {
  idsOf,
  movableObjects,
  selectedWithMembers,
} from '../../../src-renderer/editor/selection/selection.ts';
import { pointerMove } from '../../../src-renderer/editor/tools/controller.ts';
import { frameOf } from '../../../src-renderer/editor/tools/transform.ts';
import { flip, turn } from '../../../src-renderer/features/arrange/arrange.ts';
import { duplicateSelected } from '../../../src-renderer/features/arrange/duplicate.ts';
import { deleteSelected, groupSelected } from '../../../src-renderer/features/arrange/object-edits.ts';
import { repeatInRow } from '../../../src-renderer/features/arrange/repeat.ts';
import { ungroupSelected } from '../../../src-renderer/features/arrange/ungroup.ts';
import {
  copySelected,
  cutSelected,
  pasteFromClipboard,
  pasteText,
} from '../../../src-renderer/features/clipboard/clipboard.ts';
import {
  placedFrame,
  setPosition,
  setSize,
} from '../../../src-renderer/features/inspector/transform-fields.ts';
import { keepPoses } from '../../../src-renderer/features/play/keep-poses.ts';
import { startPlay } from '../../../src-renderer/features/play/play.ts';
import { setRules } from '../../../src-renderer/features/rules/edit-rules.ts';
import { movedTo, type Place } from '../../../src-renderer/features/tree/tree-moves.ts';
import { diagnose } from '../../../src-shared/analysis/diagnose.ts';
import { mergeScenes } from '../../../src-shared/analysis/merge-levels.ts';
import { ruleSentence } from '../../../src-shared/model/rule-text.ts';
import type { Effect, Level, Prop, Rule } from '../../../src-shared/model/scene.ts';
import { block, ground, levelOf, motion, withObject, withScene } from '../../support/levels.ts';
import { film, rule, walkTo } from '../../support/behaviours.ts';
import { answer, dialog } from '../history/dialogs.ts';
import { fakeClipboard } from './fake-clipboard.ts';
import { DROP, TIME_UP, TOPPLE, trap, TRAP_IDS } from './trap.ts';
import { at, bytes, drag, groupOf, lastNotice, now, objectOf, open, stepsDone } from './workbench.ts';

vi.mock('../../../src-renderer/ui/dialogs.tsx', () => import('../history/dialogs.ts'));

fakeClipboard();

const rules = () => now().scene.rules;
const fileWarnings = () => readText(SCENE, bytes(), 'a.scene').warnings;
const problems = () => diagnose(now()).map(({ message }) => message);
const xOf = ({ then: effects }: Rule) => effects.at(-1)!.action!.x;
const xOfObject = (id: string) => (objectOf(id) as Prop).position[0];

beforeEach(() => {
  open(trap());
  dialog.mockReset();
});

/** The last rule is Drop over again, about the selected objects, and sends its man as far as before. */
function expectCopyOfDrop() {
  const [zone, bob, , weight] = idsOf(selectedWithMembers().slice(-4)) as [string, string, string, string];
  expect(TRAP_IDS).not.toContain(bob);
  expect(rules().at(-1)).toEqual({
    ...rule({ on: 'enter', object: zone, other: bob }, [
      { do: 'release', object: weight },
      { do: 'queue_action', object: bob, action: walkTo(xOfObject(bob) + 100) },
    ]),
    id: expect.stringMatching(/^rule_/),
    name: 'Drop',
  });
  expect(xOfObject(bob)).not.toBe(600);
  expect(fileWarnings()).toEqual([]);
}

describe('a copy', () => {
  test.each<[string, () => unknown, number]>([
    ['Duplicate', duplicateSelected, 1],
    ['Alt-drag', () => drag([800, 500], [1300, 500], { alt: true }), 1],
    ['Repeat', () => repeatInRow(copyableSelection(), { copies: 2, direction: 'right', gap: 0 }), 2],
    [
      'Paste',
      async () => {
        await copySelected();
        pointerMove(at([1300, 700]));
        await pasteFromClipboard('at_pointer');
      },
      1,
    ],
  ])('by %s carries the rules among its objects, in one step', async (_, copy, count) => {
    const original = bytes();
    select(TRAP_IDS);
    await copy();
    expectCopyOfDrop();
    expect(rules().slice(0, -count)).toEqual([TIME_UP, TOPPLE, DROP]);
    expect(new Set(rules().map(({ id }) => id)).size).toBe(3 + count);
    undo();
    expect(bytes()).toBe(original);
  });

  test('leaves a rule that also names something else', () => {
    select(['zone', 'man']);
    duplicateSelected();
    expect(rules()).toEqual([TIME_UP, TOPPLE, DROP]);
  });

  test('that is cut takes its rules out, and brings them back once', async () => {
    const original = bytes();
    select(TRAP_IDS);
    await cutSelected();
    expect([rules(), lastNotice()]).toEqual([[TIME_UP, TOPPLE], undefined]);
    await pasteFromClipboard('in_place');
    expect(bytes()).toBe(original);
    deleteSelected();
    await pasteFromClipboard('in_place');
    expect(bytes()).toBe(original);
  });

  test('plays the same in another level, where its rule’s id is taken', async () => {
    const fired = () =>
      film(now(), 4)
        .all('rule_fired')
        .map(({ tick }) => tick);
    const before = fired();
    select(TRAP_IDS);
    await copySelected();
    open(levelOf([ground()], { rules: [{ ...TIME_UP, id: 'drop' }] }), 'b.scene');
    await pasteFromClipboard('in_place');
    expect(rules()[1]).toEqual({ ...DROP, id: expect.stringMatching(/^rule_/) });
    expect(before).toHaveLength(1);
    expect(fired()).toEqual(before);
  });

  test('says by name what it needs from the level that it came from', async () => {
    select(['man']);
    await copySelected();
    open(levelOf([ground()]), 'b.scene');
    await pasteFromClipboard('in_place');
    expect(lastNotice()).toBe('“Bob” uses “Bench”, which is not in the level.');
  });

  test('from a release that copied no rules is still pasted', async () => {
    const objects = [{ type: 'area', stage_object_id: 'pit', position: [500, 500], size: [80, 80] }];
    await pasteText(JSON.stringify({ version: '1.4', name: 'Copied', rules: [], objects }), 'in_place');
    expect([objectOf('pit').type, rules()]).toEqual(['area', [TIME_UP, TOPPLE, DROP]]);
  });
});

describe('a place in a rule', () => {
  test.each<[string, () => void, number]>([
    ['a nudge', () => nudge([30, 0]), 730],
    ['a drag', () => drag([800, 500], [900, 500], { mod: true }), 800],
    ['a typed position', () => setPosition(0, placedFrame(movableObjects(), now()).position[0] + 45), 745],
  ])('follows %s of the whole scene', (_, move, x) => {
    selectAll();
    move();
    expect([xOf(rules()[2]!), xOfObject('man')]).toEqual([x, x - 100]);
    undo();
    expect(rules()[2]).toEqual(DROP);
  });

  test('is mirrored by a flip, and keeps its distance in a turn', () => {
    select(TRAP_IDS);
    flip(0);
    expect(xOf(rules()[2]!)).toBe(xOfObject('man') - 100);
    turn(90);
    expect(xOf(rules()[2]!)).toBe(xOfObject('man') - 100);
  });

  test('is stretched with its group', () => {
    select(TRAP_IDS);
    groupSelected();
    setSize(0, frameOf(movableObjects(), now()).size[0] * 2);
    expect(xOf(rules()[2]!)).toBe(xOfObject('man') + 200);
  });

  test.each([[['man']], [['zone', 'weight']]])('stays when %j moves', (ids) => {
    select(ids);
    nudge([30, 0]);
    expect(rules()[2]).toEqual(DROP);
  });

  test('for whoever sets the rule off follows the trigger, or else all the stickmen', () => {
    const send: Effect = { do: 'queue_action', action: walkTo(700) };
    open(trap([rule({ on: 'enter', object: 'zone' }, [send]), rule({ on: 'action_done' }, [send])]));
    select(['zone', 'weight']);
    nudge([30, 0]);
    expect(rules().map(xOf)).toEqual([730, 700]);
    selectAll();
    nudge([30, 0]);
    expect(rules().map(xOf)).toEqual([760, 730]);
  });
});

describe('Ungroup', () => {
  const ungroupPair = (level: Level) => {
    open(level);
    select(['pair']);
    return ungroupSelected();
  };
  const question = () => (dialog.mock.lastCall![0] as { body: string }).body;
  const push = (object: string): Effect => ({ do: 'push', object, velocity: [0, -300] });

  test('gives each member the rule that its group set off', async () => {
    await ungroupPair(trap([TOPPLE]));
    expect(rules()).toEqual([
      { ...TOPPLE, when: { on: 'destroyed', object: 'left' } },
      { ...TOPPLE, when: { on: 'destroyed', object: 'right' }, id: expect.stringMatching(/^rule_/) },
    ]);
    expect([dialog.mock.calls, stepsDone(), fileWarnings()]).toEqual([[], ['Ungroup'], []]);
  });

  test('gives each member an effect, and the level plays as before', async () => {
    const level = trap([rule({ on: 'start' }, [push('pair')])]);
    await ungroupPair(level);
    expect(rules()[0]!.then).toEqual([push('left'), push('right')]);
    expect(film(now(), 1).hash).toBe(film(level, 1).hash);
  });

  test('passes over a member on which the effect did nothing', async () => {
    await ungroupPair(withObject(trap([rule({ on: 'start' }, [push('pair')])]), 'left', motion('fixed')));
    expect(rules()[0]!.then).toEqual([push('right')]);
  });

  test.each<[string, Level]>([
    ['The gravity field of “Pair” will be removed.', trap([], { gravity: { vector: [0, -100] } })],
    ['“Rule 1” fires once for the whole group.', trap([rule(TOPPLE.when, [push('pig')])])],
    [
      'The response of “Weight” uses the group',
      withObject(trap([]), 'weight', { ...motion('kinematic'), response: { movement_target: 'pair' } }),
    ],
  ])('asks first: %s', async (words, level) => {
    await ungroupPair(level);
    expect([question(), stepsDone()]).toEqual([expect.stringContaining(words), []]);
    answer('ungroup');
    await ungroupSelected();
    expect([objectOf('pair'), stepsDone()]).toEqual([undefined, ['Ungroup']]);
  });
});

test('keeping the poses of a run leaves no empty group', async () => {
  // With no ground, it falls out of the world.
  const inner = groupOf('inner', [block('box', [500, 500], [40, 40])]);
  open(levelOf([...groupOf('outer', inner), block('wall', [900, 500], [40, 40], 'wood', motion('fixed'))]));
  select(['outer']);
  await startPlay();
  for (let tick = 0; tick < 180; tick++) usePlay.getState().session!.run.step();
  keepPoses();
  expect([idsOf(now().scene.objects), currentSelection()]).toEqual([['wall'], []]);
});

test.each<Place>([
  { side: 'above', id: 'pig' },
  { side: 'above', id: 'pair' },
])('a locked group stays when its last member is moved $side $id', (place) => {
  const kept = (locked: boolean) =>
    idsOf(movedTo(trap([], { locked }).scene.objects, ['left', 'right'], place));
  expect(kept(true)).toContain('pair');
  expect(kept(false)).not.toContain('pair');
});

describe('a deleted object', () => {
  beforeEach(() => {
    select(['weight', 'bench']);
    deleteSelected();
  });

  test('is named in a notice and in Problems, also after the file is opened again', () => {
    expect(lastNotice()).toBe('“Drop”, “Bob” use “Bench”, “Weight”, which are not in the level.');
    const { value: scene } = readText(SCENE, bytes(), 'a.scene');
    open(withScene(now(), scene));
    expect(scene.version).toBe('1.4');
    expect(problems()).toEqual([
      'Drop uses “Weight”, which is not in the level.',
      'Action 2 of Bob uses “Bench”, which is not in the level.',
    ]);
    expect(ruleSentence(DROP, now())).toContain('release Weight');
  });

  test('is forgotten once nothing uses it', () => {
    setRules('Delete rule', []);
    expect(now().scene.missing_names).toEqual({ bench: 'Bench' });
    select(['man']);
    deleteSelected();
    expect(bytes()).not.toContain('missing_names');
  });

  test('keeps its name through a merge', () => {
    const [base, ours] = [trap().scene, now().scene];
    open(trap());
    select(['zone']);
    deleteSelected();
    const { merged, conflicts } = mergeScenes({ base, ours, theirs: now().scene }, {});
    expect([merged.missing_names, conflicts]).toEqual([
      { bench: 'Bench', weight: 'Weight', zone: 'Area' },
      [],
    ]);
  });
});
