import { inflateSync, strFromU8 } from 'fflate';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadPack } from '../../../src-main/runtime/index.ts';
import { packFromText } from '../../../src-shared/game-pack.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import { topple, toppleJson } from '../../support/cli.ts';
import { jsonOf, put, putProject, scratchFolder, textOf } from '../../support/files.ts';
import { coinsOnAnArc, farApart, idolsByAPit, SIEGE } from '../../support/goal-levels.ts';
import { withScene } from '../../support/levels.ts';
import { play } from '../../support/runs.ts';

const GOBLIN = {
  name: 'Goblin',
  shape: { type: 'box', size: [50, 76] },
  material: 'bone',
};

/** A project whose goblins take their shape from a prop of its own. */
function siege(levels: Record<string, Level>): string {
  const root = putProject(levels);
  const pigs = { goblin: { ...SIEGE.pigs!['goblin'], prop: 'res://goblin.prop' } };
  put(join(root, 'tuning.json'), JSON.stringify({ ...SIEGE, pigs }, null, 2));
  put(join(root, 'goblin.prop'), JSON.stringify(GOBLIN, null, 2));
  return root;
}

describe('the command line', { tags: 'slow' }, () => {
  test('takes two idols of three for no win, and for one where two are enough', () => {
    const level = idolsByAPit(true);
    const goals = level.scene.goals!.map((goal) => ({ ...goal, count: 2 }));
    const root = putProject({ all: level, two: withScene(level, { goals }) });
    const [all, two] = [join(root, 'levels/all.scene'), join(root, 'levels/two.scene')];

    const { status, json } = toppleJson('solve', all, '--budget', '40', '--save');
    expect([status, json]).toMatchObject([
      1,
      {
        result: 'not_found',
        pigs_left: 0,
        goals: [{ goal: 'deliver', status: 'open', done: 2, needed: 3 }],
        survivors: [{ id: 'idol2', obstacle: 'fixed', fate: 'not_delivered' }],
      },
    ]);
    const shots = put(join(root, 'shots.json'), JSON.stringify(json.shots));
    expect(topple(['run', all, '--shots', shots]).stdout).toContain('not met, 2 of 3 delivered');

    expect(toppleJson('solve', two, '--budget', '40', '--save').json.result).toBe('won');
    expect(toppleJson('verify', root).json.levels).toMatchObject([
      { ok: false, proof: 'none' },
      { ok: true, goals: [{ status: 'met', done: 2 }], failed_goal: null },
    ]);
  });

  test('exports a cast and goals that verify, and replay to the same hash', async () => {
    const root = siege({ apart: farApart('mortar'), coins: coinsOnAnArc() });
    for (const name of ['apart', 'coins'])
      expect(topple(['solve', join(root, `levels/${name}.scene`), '--save']).status).toBe(0);
    const exported = (format: string): string => {
      const out = join(scratchFolder(), format === 'zip' ? 'pack.zip' : format);
      expect(topple(['export', root, '--format', format, '--out', out]).status).toBe(0);
      return out;
    };

    const [folder, zip] = [exported('pack'), exported('zip')];
    expect([folder, zip].map((path) => topple(['verify', path]).status)).toEqual([0, 0]);
    expect(topple(['validate', folder]).stdout).not.toContain('warning');
    for (const source of [(file: string) => readFileSync(join(folder, file)), readFileSync(zip)]) {
      const { cast, levels, warnings } = await loadPack(source);
      expect(warnings).toEqual([]);
      expect(cast.materials.at(-1)).toMatchObject({
        id: 'bone',
        name: 'Bone',
        colour: '#e8e0c8',
        hitPoints: 2,
      });
      expect(cast.targets.at(-1)).toMatchObject({ id: 'goblin', points: 3000, asset: 'res://goblin.prop' });
      expect(cast.projectiles.at(-1)!.numbers).toEqual({
        blast_radius: 700,
        blast_damage: 40,
        blast_push: 14,
      });
      expect(levels[0]!.objects.at(-1)).toMatchObject({ asset: 'res://goblin.prop', shape: GOBLIN.shape });
      expect(levels[1]!.goals).toMatchObject([{ goal: 'collect', objects: ['a', 'b', 'c'], needed: 3 }]);
      const events = levels.flatMap((level) => {
        const game = level.start(level.proof!.shots);
        const seen = [];
        while (game.replaying) seen.push(...game.step());
        expect([game.hash(), game.goals()[0]!.status, game.failedGoal]).toEqual([
          level.proof!.hash,
          'met',
          null,
        ]);
        game.free();
        return seen;
      });
      expect(events.flatMap((event) => (event.type === 'goal_progress' ? event.done : []))).toEqual([
        1, 2, 3,
      ]);
      expect(events).toContainEqual(expect.objectContaining({ id: 'a', by: 'collected', points: 1000 }));
    }

    const page = textOf(join(exported('html'), 'index.html'));
    const packed = Buffer.from(/id="pack">([^<]*)</.exec(page)![1]!, 'base64');
    const { levels } = packFromText(strFromU8(inflateSync(packed))).episodes[0]!;
    expect(levels).toHaveLength(2);
    for (const level of levels)
      expect(play(level, level.scene.proof!.shots).hash).toBe(level.scene.proof!.hash);

    const maps = exported('tiled');
    const [apart, coins] = [1, 2].map((number) => jsonOf(join(maps, `level-00${number}.tmj`)));
    expect(apart.layers[2].objects[0].properties).toContainEqual({
      name: 'kind',
      type: 'string',
      value: 'goblin',
    });
    const goals = coins.properties.find(({ name }: { name: string }) => name === 'goals');
    expect(JSON.parse(goals.value)).toMatchObject(coinsOnAnArc().scene.goals!);
  });

  test('locates an unknown name in a scene or a prop, and a target’s missing prop', () => {
    const root = siege({ apart: farApart('mortor') });
    put(join(root, 'idol.prop'), JSON.stringify({ ...GOBLIN, material: 'bnoe' }, null, 2));
    put(join(root, 'tuning.json'), textOf(join(root, 'tuning.json')).replace('goblin.prop', 'gone.prop'));
    const { status, json } = toppleJson('validate', root);
    const reportOn = (name: string) => json.files.find(({ file }: { file: string }) => file.endsWith(name));
    const located = (text: string) => [{ line: expect.any(Number), message: expect.stringContaining(text) }];
    expect(status).toBe(2);
    expect(reportOn('apart.scene').errors).toMatchObject(located('no projectile "mortor"'));
    expect(reportOn('idol.prop').errors).toMatchObject(located('no material "bnoe"'));
    expect(reportOn('tuning.json').warnings).toMatchObject(located('res://gone.prop is missing'));
  });
});
