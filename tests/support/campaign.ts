import { join } from 'node:path';
import { Project } from '../../src-main/project/project.ts';
import { Resources } from '../../src-main/project/resources.ts';
import { ROOT } from './files.ts';

export const CAMPAIGN = join(ROOT, 'content/campaign');
export const TEASPOON_BRIGADE = join(ROOT, 'content/teaspoon-brigade');

export async function loadCampaign(folder = CAMPAIGN) {
  const project = await Project.open(folder);
  const resources = new Resources(folder);
  const { episodes } = (await project.manifest()).value;
  return Promise.all(
    episodes.map(async (episode) => ({
      ...episode,
      levels: await Promise.all(
        episode.levels.map(async ({ file }) => ({ file, ...(await project.loadLevel(file, resources)) })),
      ),
    })),
  );
}
