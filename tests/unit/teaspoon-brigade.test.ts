import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { SCENE } from '../../src-main/documents/formats.ts';
import { canonicalText } from '../../src-main/documents/write.ts';
import { createStarterProject } from '../../src-main/project/starter.ts';
import { forgivenessOf, STEADY_FROM } from '../../src-shared/analysis/forgiveness.ts';
import { proofFreshness, starsInForce } from '../../src-shared/analysis/proof.ts';
import { CAST_GROUPS, isBuiltIn } from '../../src-shared/model/built-in-cast.ts';
import { objectsOfType } from '../../src-shared/model/scene.ts';
import { offeredEntries } from '../../src-shared/model/tuning.ts';
import { blueprintOf } from '../../src-shared/sim/blueprint.ts';
import { CAMPAIGN, loadCampaign, TEASPOON_BRIGADE } from '../support/campaign.ts';
import { topple, toppleJson } from '../support/cli.ts';
import { contentsOf, jsonOf, put, scratchFolder, textOf } from '../support/files.ts';
import { play, work } from '../support/runs.ts';

const episodes = await loadCampaign(TEASPOON_BRIGADE);
const levels = episodes.flatMap((episode) => episode.levels);
const scenes = levels.map(({ scene }) => scene);

test('its twelve levels are as the editor writes them, with a hint, a current proof and stars', () => {
  expect(episodes.map((episode) => episode.levels.length)).toEqual([6, 6]);
  for (const level of levels) {
    const { file, scene, warnings } = level;
    expect([proofFreshness(level), warnings], file).toEqual(['current', []]);
    expect(starsInForce(level), file).toHaveLength(3);
    expect(scene.hint, file).toBeTruthy();
    expect(textOf(join(TEASPOON_BRIGADE, file))).toBe(canonicalText(SCENE, scene));
  }
});

test('it offers only a cast of its own', () => {
  for (const group of CAST_GROUPS) {
    const offered = offeredEntries(levels[0]!.tuning, group).map(({ id }) => id);
    expect(offered.length).toBeGreaterThanOrEqual(3);
    expect(offered.filter((id) => isBuiltIn(group, id))).toEqual([]);
  }
});

test('it uses all four goals, contraptions, a counter, "all of" and orders', () => {
  const goals = scenes.flatMap((scene) => scene.goals ?? []).map(({ goal }) => goal);
  expect(new Set(goals)).toEqual(new Set(['destroy', 'deliver', 'collect', 'protect']));
  const joints = scenes.flatMap((scene) => objectsOfType(scene, 'joint'));
  const triggers = scenes.flatMap(({ rules }) => rules.map(({ when }) => when));
  const uses = {
    rope: joints.some(({ kind }) => kind === 'rope'),
    hinge: joints.some(({ kind }) => kind === 'hinge'),
    motor: joints.some(({ motor }) => motor),
    mover: scenes.some((scene) => objectsOfType(scene, 'prop').some(({ path }) => path)),
    wind: scenes.some((scene) => objectsOfType(scene, 'area').some(({ force }) => force)),
    counter: triggers.some(({ on }) => on === 'counter'),
    allOf: triggers.some(({ all }) => all),
    orders: scenes.some(({ proof }) => proof!.orders),
  };
  expect(Object.entries(uses).filter(([, isUsed]) => !isUsed)).toEqual([]);
});

describe('its proofs', { tags: 'slow' }, () => {
  test('pass verify, and no file has a warning', () => {
    const { status, json } = toppleJson('verify', TEASPOON_BRIGADE);
    expect(json.levels).toMatchObject(
      levels.map(({ file }) => ({ file, at_rest: true, proof: 'valid', idle_outcome: null, warnings: [] })),
    );
    expect(status).toBe(0);
    const { files } = toppleJson('validate', TEASPOON_BRIGADE).json;
    expect(files.flatMap(({ warnings }: { warnings: unknown[] }) => warnings)).toEqual([]);
  });

  test('forgive a slightly different aim', async () => {
    for (const level of levels) {
      const { shots, orders } = level.scene.proof!;
      const forgiveness = await forgivenessOf(blueprintOf(level), shots, work, 10, 1, orders);
      expect(forgiveness, level.file).toBeGreaterThanOrEqual(STEADY_FROM);
    }
  });

  test.each(['Raspberry Ripple', 'Sherbet Fountain', 'Round Trip'])(
    'need the tap that %s teaches',
    (name) => {
      const level = levels.find(({ scene }) => scene.name === name)!;
      const untapped = level.scene.proof!.shots.map((shot) => ({ ...shot, ability_at: null }));
      expect(play(level, untapped).outcome).not.toBe('won');
    },
  );
});

test('its page is under 5 MB', { tags: 'slow' }, () => {
  const out = join(scratchFolder(), 'game.html');
  expect(toppleJson('export', TEASPOON_BRIGADE, '--format', 'html', '--out', out).json.warnings).toEqual([]);
  expect(statSync(out).size).toBeLessThan(5_000_000);
});

describe('a project that starts from a game', () => {
  test('has its own name and id, no logo of the old name, and current proofs', async () => {
    const { root } = await createStarterProject(join(scratchFolder(), 'mine'), 'Mine', 'teaspoon-brigade');
    const [manifest, original] = [root, TEASPOON_BRIGADE].map((at) => jsonOf(join(at, 'levels.json')));
    expect(manifest).toEqual({ ...original, name: 'Mine', id: expect.stringMatching(/^pack_/) });
    expect(manifest.id).not.toBe(original.id);
    const artwork = jsonOf(join(TEASPOON_BRIGADE, 'artwork.json'));
    expect(jsonOf(join(root, 'artwork.json'))).toEqual({ ...artwork, logo: undefined });
    const copies = (await loadCampaign(root)).flatMap((episode) => episode.levels);
    expect(copies.map(proofFreshness)).toEqual(levels.map(() => 'current'));
  });

  test('never replaces a file that is in the folder', async () => {
    const folder = scratchFolder();
    put(join(folder, 'words.json'), 'mine');
    const before = contentsOf(folder);
    await expect(createStarterProject(folder, 'Mine', 'teaspoon-brigade')).rejects.toThrow(
      /words\.json already exists/,
    );
    expect(contentsOf(folder)).toEqual(before);
  });

  test('is made by topple new --from, once, and only from a known start', { tags: 'slow' }, () => {
    const folder = join(scratchFolder(), 'classic');
    expect(topple(['new', folder, '--from', 'chess'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('blank, campaign, teaspoon-brigade'),
    });
    expect(existsSync(folder)).toBe(false);
    expect(toppleJson('new', folder, '--from', 'campaign').json.levels).toHaveLength(63);
    const [mine, original] = [folder, CAMPAIGN].map((at) => jsonOf(join(at, 'levels.json')));
    expect([mine.name, mine.id === original.id]).toEqual(['classic', false]);
    expect(topple(['new', folder, '--from', 'campaign']).stderr).toContain('already a Topple project');
  });
});
