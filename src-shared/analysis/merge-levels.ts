import { sameData } from '../model/json.ts';
import { mergeSceneContent } from '../model/merge-scene.ts';
import { mapVersions, type Choices, type Merged, type Versions } from '../model/merge-versions.ts';
import type { Level, Scene } from '../model/scene.ts';
import { blueprintOf } from '../sim/blueprint.ts';
import { matchesFingerprint } from './fingerprint.ts';
import type { Work } from './pool.ts';
import { DEFAULT_BUDGET, solve } from './solve.ts';
import { typedStars, withWin } from './stars.ts';

/** The props and the tuning of the project that the scenes are in. */
export type Surroundings = Omit<Level, 'scene'>;

type Measured = Pick<Scene, 'proof' | 'stars'>;

function measuredIn(scene: Scene): Measured {
  return { proof: scene.proof, stars: typedStars(scene) ? undefined : scene.stars };
}

/** Removes the proof and measured stars. Stars that the designer typed are content, and stay. */
function unmeasured(scene: Scene): Scene {
  const { proof: _proof, stars: _stars, stars_by: _by, ...content } = scene;
  return typedStars(scene) ? { ...content, stars: scene.stars } : content;
}

export function levelAmong({ assets, tuning }: Surroundings, scene: Scene): Level {
  return { scene, assets: { ...assets, ...scene.assets }, tuning };
}

/** Each side's proof and stars, best first: one that fits the merged level, then a new one, then a designer's. */
function candidates({ base, ours, theirs }: Versions<Scene>, merged: Level): Measured[] {
  const sides = [ours, theirs].map(measuredIn);
  const isNew = (measured: Measured): boolean => !base || !sameData(measured, measuredIn(base));
  if (sameData(sides[0], sides[1])) return sides.slice(1);
  // Honour one side's removal of the proof, unless the other side has made a new one.
  const removal = base?.proof && sides.find(({ proof }) => !proof);
  if (removal && !sides.every(isNew)) return [removal];
  const rank = (measured: Measured): number =>
    [
      measured.proof,
      measured.proof && matchesFingerprint(merged, measured.proof.fingerprint),
      isNew(measured),
      measured.proof?.by === 'designer',
      measured.stars,
    ].reduce<number>((sum, holds) => sum * 2 + (holds ? 1 : 0), 0);
  return sides.sort((a, b) => rank(b) - rank(a));
}

/** Proofs and measured stars never conflict: the best are kept, and `recheckProofs` can update them afterwards. */
export function mergeScenes(
  versions: Versions<Scene>,
  choices: Choices,
  surroundings: Surroundings = { assets: {}, tuning: {} },
): Merged<Scene> {
  const { merged, conflicts } = mergeSceneContent(
    mapVersions(versions, unmeasured),
    choices,
    surroundings.assets,
    surroundings.tuning,
  );
  const [{ proof, stars }] = candidates(versions, levelAmong(surroundings, merged)) as [Measured];
  const starred = merged.stars ? { stars_by: 'designer' as const } : stars && { stars };
  return { merged: { ...merged, ...starred, ...(proof && { proof }) }, conflicts };
}

/**
 * If either side's proof still wins the merged level, returns the scene with it updated; otherwise the scene as it is.
 */
export async function recheckProofs(level: Level, versions: Versions<Scene>, work: Work): Promise<Scene> {
  const { scene } = level;
  if (!scene.proof || matchesFingerprint(level, scene.proof.fingerprint)) return scene;
  for (const { proof } of candidates(versions, level)) {
    if (!proof) continue;
    const job = { blueprint: blueprintOf(level), shots: proof.shots, orders: proof.orders };
    if ((await work.pool.run('replay', job, work.signal)).outcome !== 'won') continue;
    const solution = await solve({ ...level, scene: { ...scene, proof } }, work, DEFAULT_BUDGET, undefined, {
      keepProof: true,
    });
    if (solution.result === 'won') return withWin(scene, solution);
  }
  return scene;
}
