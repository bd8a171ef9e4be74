import type { Level } from '../../src-shared/model/scene.ts';
import { ground, GROUND_Y, levelOf, sling } from '../support/levels.ts';
import { film, ledge, man, runTo, walkTo } from '../support/behaviours.ts';
import type { Strip } from './strip-page.ts';

const FRAMES = 10;

/** So many ticks apart, from a tick on. The view follows him, but keeps the ground in sight when he is near it. */
function stripOf(
  title: string,
  level: Level,
  run: ReturnType<typeof film>,
  from: number,
  apart: number,
): Strip {
  const frames = Array.from({ length: FRAMES }, (_, index): Strip['frames'][number] => {
    const tick = from + index * apart;
    const stickman = run.frames[tick]!;
    const [x, y] = stickman.position;
    const present = run.bodies[tick]!.filter(({ gone, spec }) => !gone && spec.kind !== 'limb');
    return {
      tick,
      centre: [x, Math.min(GROUND_Y - 90, stickman.mode === 'ragdoll' ? y - 10 : y - 90)],
      stickman,
      poses: Object.fromEntries(
        present.map(({ spec, position, rotation }) => [spec.id, { position, rotation }]),
      ),
    };
  });
  return { title: `${title}, every ${apart} ticks`, level, frames };
}

export function motionStrips(): Strip[] {
  const walk = levelOf([ground(), man(300, [walkTo(2000)])]);
  const run = levelOf([ground(), man(300, [runTo(2000)])]);
  const drop = levelOf([ledge(500, 380), man([400, GROUND_Y - 380], [walkTo(900)])]);
  const shot = levelOf([ground(), sling(['red']), man(800, [], { facing: 'left' })]);
  const fall = film(drop, 4);
  const hit = film(shot, 9, [{ angle: 12, power: 0.62, ability_at: null }]);
  return [
    stripOf('Walk', walk, film(walk, 3), 90, 4),
    stripOf('Run', run, film(run, 3), 90, 3),
    stripOf('Fall', drop, fall, fall.tickOf('airborne') - 6, 6),
    stripOf('Landing', drop, fall, fall.tickOf('landed') - 2, 2),
    stripOf('Ragdoll', shot, hit, hit.tickOf('ragdoll') - 3, 5),
    stripOf('Get-up', shot, hit, hit.tickOf('got_up') - 81, 9),
  ];
}
