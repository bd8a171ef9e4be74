// Prints what hits do under the damage table, for whoever changes a mass, gravity, the tick or the table.
import { PIG_WIDTH } from '../../src-shared/model/objects/pig.ts';
import { type SceneObject, PIG_SIZES } from '../../src-shared/model/scene.ts';
import { loadPhysics } from '../../src-shared/sim/run.ts';
import { block, ground, GROUND_Y, levelOf, pig, sling } from '../support/levels.ts';
import { shot, simulate } from '../support/runs.ts';
import { printTable } from './report.ts';

const POWERS = [0.2, 0.4, 0.6, 0.8, 1];
const DROPS = [20, 60, 120, 240, 480];

function cell({ events, body }: ReturnType<typeof simulate>) {
  const peak = Math.max(
    0,
    ...events.map((event) =>
      event.type === 'hit' && [event.id, event.other].includes('it') ? event.momentum : 0,
    ),
  );
  return `${peak.toFixed(1)} → ${Math.round(body('it').health * 100)}%`;
}

const struck = (target: SceneObject, power: number) =>
  cell(simulate(levelOf([sling(['red'], [300, 500]), target], { gravity: [0, 0] }), 0.8, [shot(0, power)]));

await loadPhysics();
const posts = (['cardboard', 'ice', 'wood', 'stone'] as const).map(
  (material) => [`${material} post`, block('it', [500, 500], [24, 120], material)] as const,
);
const pigs = PIG_SIZES.map((size) => [`${size} pig`, pig('it', [500, 500], size)] as const);

console.log('Each cell is the peak momentum in kg·m/s, and the health left.');
printTable('A red bird, head-on', [
  ['Target', ...POWERS.map((power) => `power ${power}`)],
  ...[...posts, ...pigs].map(([name, target]) => [name, ...POWERS.map((power) => struck(target, power))]),
]);
printTable('A fall to the ground', [
  ['Body', ...DROPS.map((drop) => `${drop} units`)],
  ...[...posts, ...pigs].map(([name, target]) => {
    const half = target.type === 'pig' ? PIG_WIDTH[target.size] / 2 : 60;
    return [
      name,
      ...DROPS.map((drop) =>
        cell(simulate(levelOf([ground(), { ...target, position: [500, GROUND_Y - half - drop] }]), 2)),
      ),
    ];
  }),
]);
printTable('A wooden plank dropped on a pig', [
  ['Pig', ...DROPS.map((drop) => `${drop} units`)],
  ...PIG_SIZES.map((size) => {
    const under = pig('it', [500, GROUND_Y - PIG_WIDTH[size] / 2], size);
    return [
      size,
      ...DROPS.map((drop) =>
        cell(
          simulate(
            levelOf([
              ground(),
              under,
              block('plank', [500, GROUND_Y - PIG_WIDTH[size] - 10 - drop], [160, 20]),
            ]),
            2,
          ),
        ),
      ),
    ];
  }),
]);
