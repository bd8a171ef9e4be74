// Plays an exported pack with no window: node play-pack.mjs <folder or zip>
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { loadPack, TICKS_PER_SECOND } from 'topple-editor/runtime';

const path = process.argv[2] ?? 'pack';
// In a browser: loadPack((file) => fetch(`pack/${file}`))
const pack = await loadPack(
  path.endsWith('.zip') ? await readFile(path) : (file) => readFile(join(path, file)),
);

for (const level of pack.levels) {
  console.log(level.name);

  // As a player would: fire, use the bird's ability half a second later, and wait until all is still.
  const game = level.start();
  game.fire({ angle: 20, power: 0.9 });
  while (game.phase === 'flying') {
    if (game.tick === TICKS_PER_SECOND / 2) game.useAbility();
    for (const event of game.step()) {
      if (event.type === 'destroyed') console.log(`  ${event.id} is destroyed, for ${event.points} points`);
    }
  }

  // A game would draw these on every frame.
  for (const { kind, id, shape, position, rotation } of game.bodies()) {
    const place = position.map(Math.round).join(', ');
    if (kind === 'pig')
      console.log(`  ${id}, a ${shape.type}, is at ${place}, turned ${Math.round(rotation)}°`);
  }
  game.free();

  // The recorded win, which ends the same way on every machine.
  if (!level.proof) continue;
  const replay = level.start(level.proof.shots, level.proof.orders);
  while (replay.replaying) replay.step();
  console.log(
    `  Proof: ${replay.outcome}, score ${replay.score}, stars ${replay.stars}, hash ${replay.hash()}`,
  );
  replay.free();
}
