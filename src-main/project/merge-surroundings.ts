import type { Surroundings } from '../../src-shared/analysis/merge-levels.ts';
import type { Versions } from '../../src-shared/model/merge-versions.ts';
import type { Scene } from '../../src-shared/model/scene.ts';
import { Resources } from './resources.ts';

/** Loads the tuning and both sides' props. A proof can be judged only if `isWhole`: none is missing or in conflict. */
export async function surroundingsOf(
  root: string | null,
  { ours, theirs }: Versions<Scene>,
): Promise<{ surroundings: Surroundings; isWhole: boolean }> {
  const resources = new Resources(root);
  const [mine, other] = [await resources.assetsOf(ours), await resources.assetsOf(theirs)];
  const tuning = await resources.tuning().catch(() => undefined);
  return {
    surroundings: { assets: { ...other.assets, ...mine.assets }, tuning: tuning ?? {} },
    isWhole: tuning !== undefined && mine.missing.length + other.missing.length === 0,
  };
}
