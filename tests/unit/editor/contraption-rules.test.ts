import { beforeEach, expect, test } from 'vitest';
import { select, undo } from '../../../src-renderer/editor/documents/edits.ts';
import { renameObject } from '../../../src-renderer/editor/selection/edit-selection.ts';
import { startPicking } from '../../../src-renderer/editor/tools/pick-tool.ts';
import { duplicateSelected } from '../../../src-renderer/features/arrange/duplicate.ts';
import { deleteSelected } from '../../../src-renderer/features/arrange/object-edits.ts';
import { addRule, setRules } from '../../../src-renderer/features/rules/edit-rules.ts';
import { newEffect } from '../../../src-renderer/features/rules/new-effect.ts';
import { hierarchyOf } from '../../../src-shared/model/groups.ts';
import { namesIn } from '../../../src-shared/model/missing-names.ts';
import { ruleFaults } from '../../../src-shared/model/rule-faults.ts';
import { ruleSentence } from '../../../src-shared/model/rule-text.ts';
import { effectRole, idsInRule } from '../../../src-shared/model/rules.ts';
import type { Effect, EffectKind, Rule, Trigger } from '../../../src-shared/model/scene.ts';
import { serves } from '../../../src-shared/model/targets.ts';
import { rule } from '../../support/behaviours.ts';
import { hang, mover, pin, zone } from '../../support/contraptions.ts';
import { block, ground, levelOf, motion, withScene } from '../../support/levels.ts';
import { simulate } from '../../support/runs.ts';
import { bytes, click, groupOf, lastNotice, now, objectOf, open } from './workbench.ts';

const weight = block('weight', [400, 600], [60, 60]);
const sail = block('sail', [900, 400], [200, 20], 'metal');
const sign = block('sign', [1300, 400], [200, 20], 'metal', motion('fixed'));
const level = levelOf([
  ground(),
  weight,
  hang('rope', weight, [400, 300]),
  ...groupOf('mill', [sail, pin('hub', sail, null, sail.position, { motor: { speed: 30 } })]),
  ...groupOf('shop', [sign, pin('nail', sign, null, sign.position)]),
  mover('lift', [1700, 900], [200, 20], { path: { points: [[0, -300]] } }),
  zone('fan', [700, 850], [200, 200], { force: [0, -900], starts_off: true }),
  zone('pond', [2100, 900], [200, 200], { water: {} }),
]);

const START: Trigger = { on: 'start' };
const SNAP: Trigger = { on: 'joint_broken', object: 'rope' };
const act = (kind: EffectKind, object?: string): Effect => ({ do: kind, object });
const faultsOf = (one: Rule) => ruleFaults(one, now().scene, namesIn(now())).map(({ message }) => message);

beforeEach(() => open(level));

test.each<[EffectKind, string[]]>([
  ['cut', ['rope', 'hub', 'mill', 'nail', 'shop']],
  ['start', ['hub', 'mill', 'lift', 'fan', 'pond']],
  ['reverse', ['hub', 'mill', 'lift', 'fan']],
])('%s is offered only what it can act on', (kind, ids) => {
  const { objects } = level.scene;
  const offered = objects.filter((object) => serves(effectRole(kind), object, hierarchyOf(objects)));
  expect(offered.map(({ stage_object_id: id }) => id)).toEqual(ids);
});

test('picking on the stage takes the joint, and not the prop that it is on', () => {
  const picked: string[] = [];
  startPicking({ key: 'field', role: effectRole('stop'), choose: (id) => picked.push(id) });
  click([1300, 400]);
  expect(lastNotice()).toContain('a joint with a motor');
  click([900, 400]);
  expect(picked).toEqual(['hub']);
});

test('a new rule and a new effect start from what is selected, or from what waits to be started', () => {
  select(['rope']);
  addRule();
  expect(now().scene.rules[0]!.when).toEqual(SNAP);
  expect(newEffect('start', SNAP, now()).object).toBe('fan');
  expect(newEffect('cut', START, now()).object).toBe('rope');
  expect(newEffect('cut', SNAP, now()).object).toBeUndefined();
});

test.each<[Trigger, Effect[], string]>([
  [
    START,
    [act('stop', 'nail')],
    'needs a joint with a motor, a prop with a path or a spin, or a zone, which “Hinge” is not',
  ],
  [START, [act('toggle', 'weight')], 'a prop with a path or a spin'],
  [START, [act('stop', 'shop')], 'its group holds none'],
  [START, [act('reverse', 'pond')], 'or a wind, which “Water” is not'],
  [START, [act('start', 'mill')], 'already running'],
  [START, [act('stop', 'fan')], 'no rule starts'],
  [START, [act('cut', 'hub'), act('reverse', 'hub')], 'already gone'],
  [SNAP, [act('cut', 'rope')], 'already gone'],
  [SNAP, [act('cut')], 'needs a joint'],
  [{ on: 'joint_broken', object: 'nail' }, [act('win')], 'none can'],
])('when %j, %j can do nothing', (when, effects, words) => {
  setRules('Rules', [rule(when, effects)]);
  expect(faultsOf(now().scene.rules[0]!)).toEqual([expect.stringContaining(words)]);
});

test('rules that switch each other’s drives back are sound, and read as sentences', () => {
  setRules('Rules', [
    rule(SNAP, [act('start', 'fan'), act('stop', 'lift'), { do: 'push', velocity: [100, 0] }]),
    rule({ on: 'joint_broken' }, [act('stop', 'fan'), act('start', 'lift'), act('toggle', 'pond')]),
    rule(START, [act('reverse', 'mill'), act('cut', 'shop')]),
  ]);
  const { rules } = now().scene;
  expect(rules.flatMap(faultsOf)).toEqual([]);
  expect(rules.map((one) => ruleSentence(one, now()))).toEqual([
    'When Rope breaks: start Wind, stop Box, push what it held.',
    'When any joint breaks: stop Wind, start Box, switch Water on or off.',
    'At the start: reverse Group, cut Group.',
  ]);
});

test('an effect that names nothing acts on what the broken joint held', () => {
  const rules = [rule(START, [act('cut', 'rope')]), rule(SNAP, [{ do: 'push', velocity: [-300, 0] }])];
  expect(simulate(withScene(level, { rules }), 0.2).body('weight').velocity.x).toBeCloseTo(-300, 0);
});

test('a rule about a joint and a zone follows them through a copy, a new name, a deletion and undo', () => {
  setRules('Rules', [rule(SNAP, [act('start', 'fan')])]);
  select(['weight', 'rope', 'fan']);
  duplicateSelected();
  const [original, copy] = now().scene.rules as [Rule, Rule];
  expect(idsInRule(copy).filter((id) => idsInRule(original).includes(id))).toEqual([]);
  expect([ruleSentence(copy, now()), faultsOf(copy)]).toEqual(['When Rope breaks: start Wind.', []]);

  renameObject(objectOf('rope'), 'Cord');
  const before = bytes();
  select(['weight']);
  deleteSelected();
  expect(lastNotice()).toBe('“Rule 1” uses “Cord”, which is not in the level.');
  expect(faultsOf(now().scene.rules[0]!)).toEqual(['uses “Cord”, which is not in the level']);
  undo();
  expect(bytes()).toBe(before);
});
