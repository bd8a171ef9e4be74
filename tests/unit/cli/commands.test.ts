import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { topple, toppleJson } from '../../support/cli.ts';
import {
  contentsOf,
  fixture,
  jsonOf,
  put,
  putLevel,
  putProject,
  ROOT,
  scratchFolder,
  textOf,
} from '../../support/files.ts';
import { block, ground, hut, levelOf, prop, sealedPig, sling } from '../../support/levels.ts';

const sample = (name: string) => fixture(`samples/${name}.scene`);
const scratch = (name: string) => join(scratchFolder(), name);

test('new makes a project that validates, and will not make it twice', () => {
  const dir = scratch('my pack');
  expect(topple(['new', dir]).status).toBe(0);
  expect(toppleJson('validate', dir).json).toMatchObject({
    ok: true,
    files: [{ warnings: [] }, { warnings: [] }],
  });
  const before = contentsOf(dir);
  expect(topple(['new', dir])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('already a Topple project'),
  });
  expect(contentsOf(dir)).toEqual(before);
});

test('validate reports each file, of any format, and exits with 2 if one is invalid', () => {
  const files = [
    sample('first-tower'),
    sample('duplicate-id'),
    join(ROOT, 'content/props/pot.prop'),
    scratch('absent.scene'),
  ];
  const { status, json } = toppleJson('validate', ...files);
  expect([status, json.ok]).toEqual([2, false]);
  expect(json.files).toMatchObject([
    { file: files[0], ok: true, errors: [], warnings: [] },
    { ok: false, errors: [{ line: 10, id: 'post_a' }] },
    { ok: true },
    { ok: false, errors: [{ message: expect.stringContaining('does not exist') }] },
  ]);
});

test('migrate prints the canonical document, or writes it', () => {
  const out = scratch('new.scene');
  const { stdout } = topple(['migrate', sample('version-1.1')]);
  expect(JSON.parse(stdout).version).toBe('1.4');
  topple(['migrate', sample('version-1.1'), '--out', out]);
  expect(textOf(out)).toBe(stdout);
  expect(topple(['migrate', out]).stdout).toBe(stdout);
});

test('run reports poses, events and when the level slept', () => {
  const scene = putLevel(
    scratch('a.scene'),
    levelOf([ground(), prop('pot', 'pot', [500, 800], { wobble_on_impact: true })]),
  );
  const { json } = toppleJson('run', scene, '--seconds', '3');
  expect(json).toMatchObject({
    outcome: null,
    score: 0,
    objects: [
      { id: 'ground' },
      { id: 'pot', position: [expect.closeTo(500, 0), expect.closeTo(970, 0)], destroyed: false },
    ],
  });
  expect(json.events).toContainEqual(
    expect.objectContaining({ type: 'wobble', id: 'pot', tick: expect.any(Number) }),
  );
  expect(json.asleep_at).toBeGreaterThan(0.5);
  expect(toppleJson('run', scene, '--seconds', '0.2').json.asleep_at).toBeNull();
});

describe('settle', () => {
  test('writes only with --out, and a second time changes no byte', () => {
    const scene = putLevel(scratch('a.scene'), levelOf([ground(), block('box', [500, 880], [40, 40])]));
    const [before, out, again] = [textOf(scene), scratch('out.scene'), scratch('again.scene')];
    expect(toppleJson('settle', scene, '--out', out)).toMatchObject({
      status: 0,
      json: { at_rest: true, lost: [], moved: [{ id: 'box', distance: expect.closeTo(100, 0) }] },
    });
    expect(textOf(scene)).toBe(before);
    expect(toppleJson('settle', out, '--out', again).json.moved).toEqual([]);
    expect(textOf(again)).toBe(textOf(out));
  });

  test('exits with 1 when something is lost', () => {
    const scene = putLevel(scratch('a.scene'), levelOf([block('box', [500, 880], [40, 40])]));
    expect(toppleJson('settle', scene)).toMatchObject({ status: 1, json: { at_rest: false, lost: ['box'] } });
  });
});

describe('solve and verify', () => {
  test('the first tower settles and is won; its shots replay; --save makes verify pass until an edit', () => {
    const scene = put(scratch('tower.scene'), textOf(sample('first-tower')));
    expect(topple(['settle', scene, '--out', scene]).status).toBe(0);
    expect(toppleJson('verify', scene)).toMatchObject({
      status: 1,
      json: { ok: false, levels: [{ at_rest: true, proof: 'none' }] },
    });

    const { status, json } = toppleJson('solve', scene, '--save');
    expect([status, json.result]).toEqual([0, 'won']);
    const replay = toppleJson(
      'run',
      scene,
      '--shots',
      put(scratch('shots.json'), JSON.stringify(json.shots)),
    );
    expect(replay.json).toMatchObject({ outcome: 'won', score: json.score, hash: json.hash });
    expect(toppleJson('verify', scene)).toMatchObject({
      status: 0,
      json: { ok: true, levels: [{ proof: 'valid' }] },
    });

    put(scene, textOf(scene).replace('[300, 860]', '[301, 860]'));
    expect(toppleJson('verify', scene)).toMatchObject({ status: 1, json: { levels: [{ proof: 'stale' }] } });
  });

  test('no win exits with 1 and saves nothing', () => {
    const scene = putLevel(scratch('a.scene'), levelOf([ground(), sling(['red']), ...sealedPig(900)]));
    expect(toppleJson('solve', scene, '--budget', '20', '--save')).toMatchObject({
      status: 1,
      json: { result: 'not_found', shots_tried: 20 },
    });
    expect(jsonOf(scene).proof).toBeUndefined();
  });

  test("a designer's proof is replaced only with --force", { tags: 'slow' }, () => {
    const proof = {
      by: 'designer' as const,
      shots: [{ angle: 80, power: 0.2, ability_at: null }],
      score: 1,
      hash: '',
      fingerprint: '',
    };
    const scene = putLevel(
      scratch('a.scene'),
      levelOf([ground(), sling(['red', 'red']), ...hut()], { proof }),
    );
    expect(topple(['solve', scene, '--save']).stderr).toContain('--force');
    expect(jsonOf(scene).proof).toEqual(proof);
    topple(['solve', scene, '--save', '--force']);
    expect(jsonOf(scene).proof.by).toBe('bot');
  });

  test('the sample project passes, with every hash as recorded', () => {
    const { status, json } = toppleJson('verify', join(ROOT, 'content/samples/first-steps'));
    expect(status).toBe(0);
    expect(json.levels).toEqual(
      Array.from({ length: 3 }, () =>
        expect.objectContaining({ at_rest: true, proof: 'valid', warnings: [] }),
      ),
    );
  });

  test('shards share out the levels, and drafts are skipped', () => {
    const root = putProject({ a: levelOf([]), b: levelOf([]), c: levelOf([]), d: levelOf([]) });
    put(
      join(root, 'levels.json'),
      textOf(join(root, 'levels.json')).replace('b.scene"', 'b.scene","draft":true'),
    );
    const files = (shard: string) =>
      toppleJson('verify', root, '--shard', shard).json.levels.map(({ file }: { file: string }) => file);
    expect([files('1/2'), files('2/2')]).toEqual([['levels/a.scene', 'levels/d.scene'], ['levels/c.scene']]);
  });
});

test.each([
  [['frobnicate'], /unknown command/],
  [['solve', sample('first-tower'), '--budget', 'many'], /whole number/],
  [['run', sample('truncated')], /ends early/],
  [['run', sample('first-tower'), '--shots', sample('first-tower')], /list of shots/],
  [['verify', 'nowhere'], /does not exist/],
  [['edit', 'nowhere'], /not a Topple project/],
  [['export', '.'], /--out/],
])('bad input exits with 2, a reason, one JSON object and no stack: %j', (args, reason) => {
  const { status, stderr, json } = toppleJson(...args);
  expect([status, json.ok]).toEqual([2, false]);
  expect(stderr).toMatch(reason);
  expect(stderr).not.toMatch(/^\s+at /m);
});
