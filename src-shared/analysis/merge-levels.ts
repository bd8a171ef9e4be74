import { mergeDocuments, type Conflict, type Side, type Versions } from '../model/merge.ts';
import type { Level, Scene } from '../model/scene.ts';
import { blueprintOf } from '../sim/blueprint.ts';
import type { Work } from './pool.ts';
import { solve } from './solve.ts';

type Proved = Pick<Scene, 'proof' | 'stars'>;

function unproved({ proof: _proof, stars: _stars, ...scene }: Scene): Scene {
  return scene;
}

/** A designer's own comes first, so that the bot's never displaces it. */
function proofsOf({ ours, theirs }: Versions<Scene>): Proved[] {
  const rank = ({ proof }: Scene): number => (proof?.by === 'designer' ? 0 : 1);
  return [ours, theirs]
    .filter(({ proof }) => proof)
    .sort((a, b) => rank(a) - rank(b))
    .map(({ proof, stars }) => ({ proof, stars }));
}

/** Nobody is asked about proofs or stars: they are measurements, and `recheckProofs` takes them again. */
export function mergeScenes(
  versions: Versions<Scene>,
  choices: Record<string, Side>,
): { merged: Scene; conflicts: Conflict[] } {
  const { base, ours, theirs } = versions;
  const { merged, conflicts } = mergeDocuments(
    { base: base && unproved(base), ours: unproved(ours), theirs: unproved(theirs) },
    choices,
  );
  return { merged: { ...merged, ...proofsOf(versions)[0] }, conflicts };
}

/** The merged scene with a side's proof that still wins it, brought up to date; or else with the proof that it has. */
export async function recheckProofs(level: Level, versions: Versions<Scene>, work: Work): Promise<Scene> {
  for (const proved of proofsOf(versions).filter(({ proof }) => proof?.by === level.scene.proof?.by)) {
    const { outcome } = await work.pool.run(
      'replay',
      { blueprint: blueprintOf(level), shots: proved.proof!.shots },
      work.signal,
    );
    const solution =
      outcome === 'won' && (await solve({ ...level, scene: { ...level.scene, ...proved } }, work));
    if (solution && solution.result === 'won')
      return { ...level.scene, proof: solution.proof, stars: solution.stars };
  }
  return level.scene;
}
