import { hierarchyOf } from './groups.ts';
import type { JsonPath } from './json.ts';
import { namesIn, quoteId, type Namer, type NameSource } from './missing-names.ts';
import type { Fault, Reference } from './objects/definition.ts';
import { actionReference } from './objects/stickman.ts';
import { referenceFaults } from './reference-faults.ts';
import { whyNeverHolds } from './rule-faults/conditions.ts';
import { whyNoEffect } from './rule-faults/effects.ts';
import { whyNeverFires } from './rule-faults/triggers.ts';
import { conditionReferences, effectReferences, triggerReferences } from './rules.ts';
import type { Action, Rule, Scene } from './scene.ts';

export function actionFaults(action: Action, level: NameSource): Fault[] {
  return referenceFaults(actionReference(action, []), hierarchyOf(level.scene.objects), namesIn(level));
}

function orElse(faults: Fault[], at: JsonPath, why: () => string | null): Fault[] {
  const message = faults.length === 0 && why();
  return message ? [{ at, message }] : faults;
}

/** A rule's broken references, and each part of it that can have no effect in this scene. */
export function ruleFaults(rule: Rule, scene: Scene, nameOf: Namer = quoteId): Fault[] {
  const { when, then: effects } = rule;
  const broken = (references: Reference[]): Fault[] =>
    references.flatMap((reference) => referenceFaults(reference, hierarchyOf(scene.objects), nameOf));
  const ofTrigger = orElse(broken(triggerReferences(when)), ['when'], () =>
    whyNeverFires(when, scene, nameOf),
  );
  const ofConditions = (rule.if ?? []).flatMap((condition, index) =>
    orElse(broken(conditionReferences(condition, index)), ['if', index], () =>
      whyNeverHolds(condition, scene),
    ),
  );
  const ofEffects = effects.flatMap((effect, index) => {
    const at = ['then', index];
    const faults = broken(effectReferences(rule, index));
    if (effect.do === 'queue_action' && !effect.action) faults.push({ at, message: 'needs an action' });
    return orElse(faults, at, () => whyNoEffect(rule, index, scene));
  });
  const empty = effects.length === 0 ? [{ at: ['then'], message: 'has nothing to do' }] : [];
  return [...ofTrigger, ...ofConditions, ...ofEffects, ...empty];
}
