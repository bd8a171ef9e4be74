import { slingshotOf, type Level, type Proof } from '../model/scene.ts';
import { basisOf, type DifficultyMetrics } from './difficulty.ts';

/** The figures that are saved with the level's proof, unless the level or the shots have changed since. */
export function storedFigures(level: Level, basis?: string): DifficultyMetrics | undefined {
  const { proof } = level.scene;
  if (!proof?.figures || proof.figures.basis !== (basis ?? basisOf(level))) return undefined;
  return {
    forgiveness: proof.figures.forgiveness,
    randomWinRate: proof.figures.random_win_rate,
    birdsUsed: proof.shots.length,
    birds: slingshotOf(level.scene)?.birds.length ?? 0,
  };
}

/** A proof of this level, with the figures that were measured for it. */
export function withFigures(
  proof: Proof,
  level: Level,
  { forgiveness, randomWinRate }: DifficultyMetrics,
): Proof {
  const basis = basisOf({ ...level, scene: { ...level.scene, proof } });
  return { ...proof, figures: { forgiveness, random_win_rate: randomWinRate, basis } };
}
