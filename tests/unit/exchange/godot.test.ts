import { appendFileSync, existsSync, readdirSync, renameSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { layersOf } from '../../../src-main/exchange/godot/parts.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import { CAMPAIGN, TEASPOON_BRIGADE } from '../../support/campaign.ts';
import { topple } from '../../support/cli.ts';
import {
  exported,
  gapsFromTopple,
  godot,
  godotScript,
  hasGodot,
  machines,
  moverAndWater,
} from '../../support/engines.ts';
import { contentsOf, put, putLevel, putProject, ROOT, scratchFolder, textOf } from '../../support/files.ts';
import { coin } from '../../support/goal-levels.ts';
import { block, ground, levelOf, pig, sling } from '../../support/levels.ts';
import { shotAt } from '../../support/runs.ts';

const CONTRAPTIONS = join(ROOT, 'content/samples/contraptions');

const crate = (x: number) => levelOf([ground(), block('crate', [x, 980], [40, 40])]);

test('two bodies’ masks agree exactly when both accept the other in Topple', () => {
  const filters = [
    { category: 1, mask: 15 },
    { category: 8, mask: 7 },
    ...Array.from({ length: 16 }, (_, mask) => ({ category: 2, mask })),
  ];
  for (const a of filters)
    for (const b of filters)
      expect((layersOf(a).mask & layersOf(b).layer) !== 0).toBe(
        (a.mask & b.category) !== 0 && (b.mask & a.category) !== 0,
      );
});

describe('exporting again', { tags: 'slow' }, () => {
  const again = (out: string, levels: Record<string, Level>) =>
    topple(['export', putProject(levels), '--out', out, '--format', 'godot']);

  test('keeps a developer’s files and edits, and updates the rest', () => {
    const out = exported('godot', { a: crate(500), b: crate(600), c: crate(700), d: crate(800) });
    const scene = (number: number) => join(out, `levels/level-00${number}.tscn`);
    put(join(out, 'mine/player.gd'), 'extends Node');
    put(join(out, '.godot/cache'), 'x');
    put(join(out, '.git/HEAD'), 'x');
    for (const edited of [join(out, 'topple/sling.gd'), scene(2), scene(4)])
      appendFileSync(edited, '; Mine\n');
    put(scene(1), textOf(scene(1)).replaceAll('\n', '\r\n'));

    const { status, stderr } = again(out, { a: crate(510), b: crate(610) });
    expect(status).toBe(0);
    expect(textOf(scene(1))).toContain('Vector2(510, 980)');
    expect(textOf(scene(2))).toMatch(/Vector2\(600, 980\)[^]*; Mine/);
    expect(textOf(`${scene(2)}.new`)).toContain('Vector2(610, 980)');
    expect([existsSync(scene(3)), existsSync(scene(4))]).toEqual([false, true]);
    expect(textOf(join(out, 'topple/sling.gd'))).toContain('; Mine');
    expect(
      ['mine/player.gd', '.godot/cache', '.git/HEAD'].map((file) => existsSync(join(out, file))),
    ).toEqual([true, true, true]);
    expect(stderr.match(/^warning: \S+/gm)).toEqual([
      'warning: levels/level-002.tscn',
      'warning: levels/level-004.tscn',
    ]);

    renameSync(`${scene(2)}.new`, scene(2));
    expect(again(out, { a: crate(510), b: crate(620) }).stderr).not.toContain('warning');
    expect(textOf(scene(2))).toContain('Vector2(620, 980)');
  });

  test('it goes into a developer’s own project, but into no other folder, and through no link', () => {
    const [own, other, elsewhere] = [scratchFolder(), scratchFolder(), scratchFolder()];
    put(join(own, 'project.godot'), 'config_version=5\n');
    expect(again(own, { a: crate(500) }).status).toBe(0);
    expect(textOf(join(own, 'project.godot'))).toBe('config_version=5\n');
    put(join(other, 'letter.txt'), 'Dear');
    expect(again(other, { a: crate(500) }).status).toBe(2);
    expect(contentsOf(other)).toEqual({ 'letter.txt': 'Dear' });
    put(join(other, 'project.godot'), '');
    symlinkSync(elsewhere, join(other, 'sprites'));
    expect(again(other, { a: crate(500) }).status).toBe(2);
    expect(readdirSync(elsewhere)).toEqual([]);
  });
});

describe.skipIf(!hasGodot)('in real Godot', { tags: 'slow', timeout: 900_000 }, () => {
  function imported(from: string) {
    const out = exported('godot', from);
    expect(godot(out, '--import')).toMatchObject({ status: 0, complaints: [] });
    return out;
  }

  test('the campaign imports with no error, and at least 90% of its levels stand for 5 s', () => {
    const { complaints, results } = godotScript(imported(CAMPAIGN), 'stand.gd');
    expect(complaints).toEqual([]);
    expect(results).toHaveLength(63);
    expect(
      results.filter(({ farthest, destroyed }) => farthest < 20 && destroyed === 0).length / 63,
    ).toBeGreaterThanOrEqual(0.9);
  });

  test.each([TEASPOON_BRIGADE, CONTRAPTIONS])(
    'own art, bridges and lifts run with no error or harm (%#)',
    (root) => {
      const { complaints, results } = godotScript(imported(root), 'stand.gd');
      expect(complaints).toEqual([]);
      expect(results.filter(({ destroyed }) => destroyed > 0)).toEqual([]);
    },
  );

  test('joints move as in Topple, a dragged shot wins, and names stay text', () => {
    const nasty = 'a"]\n[node name="x" type="Node"]\\ %/.:@ é😀 ${b}';
    const ghost = block('ghost', [2000, 300], [40, 40], 'metal', {
      roles: { motion: 'moving', collides_with: ['terrain'] },
    });
    const moving = machines([...moverAndWater(), ghost, block('under', [2000, 980], [60, 40], 'metal')]);
    const range = levelOf(
      [
        ground(),
        sling(['red', 'red']),
        {
          ...pig('pig', [1200, 980]),
          name: nasty,
          parent: 'gang',
          properties: { [nasty]: [1, { a: nasty }] },
        },
        { type: 'group', stage_object_id: 'gang', name: nasty },
        ...[2000, 2100].map((x) => block(`twin${x}`, [x, 980], [40, 40], 'metal', { name: 'Twin' })),
      ],
      { name: nasty },
    );
    const coins = levelOf([ground(), sling(['red']), coin('coin', [900, 700])], {
      goals: [{ goal: 'collect', objects: ['coin'] }],
    });
    const root = putProject({ moving, range, coins });
    putLevel(join(root, 'levels/range.scene'), range);
    const out = imported(root);

    const traced = godotScript(out, 'trace.gd', 'res://levels/level-001.tscn');
    expect(traced.complaints).toEqual([]);
    const gaps = Object.entries(gapsFromTopple(moving, traced.results));
    expect(gaps).toHaveLength(17);
    expect(gaps.filter(([, gap]) => gap > 20)).toEqual([]);

    const shoot = (number: number, { angle, power }: { angle: number; power: number }) => {
      const { complaints, results } = godotScript(
        out,
        'shoot.gd',
        String(number),
        String(angle),
        String(power),
      );
      expect(complaints).toEqual([]);
      return results[0];
    };
    const ending = shoot(1, shotAt(range, [1200, 980]));
    expect(ending).toMatchObject({
      outcome: 'won',
      score: 15_000,
      title: nasty,
      left: ['ground', 'twin2000', 'twin2100'],
    });
    expect(ending.nodes).toContainEqual({
      name: nasty,
      groups: expect.arrayContaining(['targets', nasty]),
      properties: { [nasty]: [1, { a: nasty }] },
    });
    expect(shoot(2, shotAt(coins, [900, 700])).outcome).toBe('won');
    expect(shoot(2, { angle: 80, power: 0.3 }).outcome).toBe('lost');
  });
});
