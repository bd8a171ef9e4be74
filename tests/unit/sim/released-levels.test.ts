import { expect, test } from 'vitest';
import { Project } from '../../../src-main/project/project.ts';
import { proofFreshness } from '../../../src-shared/analysis/proof.ts';
import { fixture, jsonOf } from '../../support/files.ts';
import { play, simulate } from '../../support/runs.ts';

/** As the first release gave them: after the proof, or after 20 s for a level with none. */
const HASHES = jsonOf(fixture('frozen-projects/hashes.json'));

/** In that release a sliding block was stopped dead by a seam inside the terrain. Both proofs win without it. */
const HAD_A_SNAG = ['campaign/levels/handle-with-care.scene', 'campaign/levels/iced-cake.scene'];

test.each(Object.keys(HASHES))(
  '%s plays as it was released, and any proof is current and wins',
  async (path) => {
    const [name, ...file] = path.split('/');
    const level = await (await Project.open(fixture(`frozen-projects/${name}`))).loadLevel(file.join('/'));
    const { proof } = level.scene;
    const { hash, outcome } = proof ? play(level, proof.shots) : simulate(level, 20);
    if (proof) expect([proofFreshness(level), outcome]).toEqual(['current', 'won']);
    expect(hash === HASHES[path]).toBe(!HAD_A_SNAG.includes(path));
  },
);
