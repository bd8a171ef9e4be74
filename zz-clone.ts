import { loadPhysics, Run } from './src-shared/sim/run.ts';
import { seededRandom } from './src-shared/math/random.ts';
import { blueprintOf } from './src-shared/sim/blueprint.ts';
import { ShotPlayer } from './src-shared/sim/slingshot/shot-player.ts';
import { randomLevel, randomShot } from './tests/support/random-level.ts';
import { soak } from './tests/support/soak.ts';
await loadPhysics();
for (const seed of process.argv.slice(2).map(Number)) {
  const r = soak(seed);
  console.log(r);
  if (!r.fault?.includes('clone')) continue;
  const random = seededRandom(seed);
  const level = randomLevel(random);
  const bp = blueprintOf(level);
  const shots = bp.sling!.birds.map(() => randomShot(random));
  const run = Run.start(bp);
  const player = new ShotPlayer(run, shots, false);
  console.log(
    JSON.stringify({
      j: bp.joints.map((j) => [j.kind, j.a, j.b, j.motor]),
      m: bp.movers.map((m) => m.id),
      z: bp.zones,
    }),
  );
  outer: for (let t = 0; t < 400; t++) {
    const c = run.clone();
    ShotPlayer.resuming(c, shots).step();
    const ev = player.step();
    if (c.hash() !== run.hash()) {
      console.log('tick', run.tick, ev);
      const [x, y] = [run.bodies(), c.bodies()];
      x.forEach((b, i) => {
        const f = (b) => JSON.stringify([b.position, b.rotation, b.velocity]);
        if (f(b) !== f(y[i])) console.log(b.spec.id, b.spec.motion, f(b), f(y[i]));
      });
      break outer;
    }
    c.free();
  }
}
