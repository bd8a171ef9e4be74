import type { Surroundings } from '../../src-shared/analysis/merge-levels.ts';
import { unknownNames } from '../../src-shared/model/cast-uses.ts';
import type { Versions } from '../../src-shared/model/merge-versions.ts';
import type { Scene } from '../../src-shared/model/scene.ts';
import { Resources } from './resources.ts';

/** Loads the tuning and both sides' props. A proof can be judged only if `isWhole`: nothing is missing or broken. */
export async function surroundingsOf(
  root: string | null,
  { ours, theirs }: Versions<Scene>,
): Promise<{ surroundings: Surroundings; isWhole: boolean }> {
  const resources = new Resources(root, 'forgiving');
  const [mine, other] = [await resources.assetsOf(ours), await resources.assetsOf(theirs)];
  const tuning = await new Resources(root).tuning().catch(() => undefined);
  const surroundings = { assets: { ...other.assets, ...mine.assets }, tuning: tuning ?? {} };
  const unknown = [ours, theirs].flatMap((scene) => unknownNames({ ...surroundings, scene }));
  return {
    surroundings,
    isWhole: tuning !== undefined && mine.missing.length + other.missing.length + unknown.length === 0,
  };
}
