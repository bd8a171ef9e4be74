import type { Bundled, Showcase } from '../../src-shared/api/projects.ts';
import { entriesOf } from '../../src-shared/model/manifest.ts';
import { loadArtwork } from '../project/artwork-file.ts';
import { bundledFolder } from '../project/bundled-files.ts';
import { Project } from '../project/project.ts';
import { Resources } from '../project/resources.ts';
import { BUNDLED, copyFolder } from './bundled.ts';

/**
 * Which level to picture, as a fraction of the way through its episode. The campaign's first levels are its plainest.
 */
const PICTURED_AT: Record<Bundled, number> = {
  campaign: 0.6,
  'teaspoon-brigade': 0,
  'first-steps': 0,
  'stick-around': 0.25,
  'feel-and-forces': 0.6,
  contraptions: 0.25,
};

async function showcaseOf(id: Bundled): Promise<Showcase> {
  const project = await Project.open(bundledFolder(id));
  const { value: manifest } = await project.manifest();
  const resources = new Resources(project.root);
  const episodes: Showcase['episodes'] = [];
  for (const { name, backdrop, levels } of manifest.episodes) {
    const entry = levels[Math.floor(levels.length * PICTURED_AT[id])];
    if (!entry) continue;
    const { scene, assets, tuning } = await project.loadLevel(entry.file, resources);
    episodes.push({ name, backdrop, level: { scene, assets, tuning } });
  }
  const { artwork } = await loadArtwork(project.root, manifest);
  const levelCount = entriesOf(manifest).length;
  return { id, name: manifest.name, root: copyFolder(id), levelCount, artwork, episodes };
}

/** A project missing from the installation is left out, so that the welcome screen still offers the rest. */
export async function showcases(): Promise<Showcase[]> {
  const results = await Promise.allSettled(BUNDLED.map(showcaseOf));
  return results.flatMap((result) => (result.status === 'fulfilled' ? result.value : []));
}
