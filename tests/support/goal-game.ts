import type { Level } from '../../src-shared/model/scene.ts';
import { block, ground, levelOf, motion, pig, sling } from './levels.ts';

/** It has a goal of each kind. A level shot at full draw collects the gem, and then destroys the princess. */
export function rescueLevel(): Level {
  const idol = (id: string, x: number) => block(id, [x, 980], [40, 40], 'metal', { name: 'Idol' });
  return levelOf(
    [
      ground(),
      sling(['red', 'red']),
      block('gem', [450, 865], [30, 30], 'ice', { name: 'Gem', ...motion('fixed') }),
      block('shelf', [700, 955], [80, 90], 'metal', motion('fixed')),
      { ...pig('princess', [700, 890]), name: 'Princess' },
      block('wall', [800, 800], [40, 400], 'metal', motion('fixed')),
      pig('guard', [900, 980]),
      { type: 'area', stage_object_id: 'pit', name: 'Pit', position: [1100, 940], size: [200, 120] },
      ...[1050, 1150, 1300].map((x, index) => idol(`idol${index}`, x)),
    ],
    {
      size: [1500, 1080],
      goals: [
        { goal: 'deliver', objects: ['idol0', 'idol1', 'idol2'], area: 'pit' },
        { goal: 'collect', objects: ['gem'] },
        { goal: 'destroy', objects: ['guard'] },
        { goal: 'protect', objects: ['princess'] },
      ],
    },
  );
}
