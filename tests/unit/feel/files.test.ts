import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { exportProject } from '../../../src-main/exchange/export.ts';
import { viewFeel } from '../../../src-main/project/feel-files.ts';
import { Project } from '../../../src-main/project/project.ts';
import { eventChoices } from '../../../src-shared/feel/book.ts';
import { describeProblem } from '../../../src-shared/model/problem.ts';
import { toppleJson } from '../../support/cli.ts';
import { recipeOf } from '../../support/feel.ts';
import { jsonOf, put, putProject, scratchFolder, textOf } from '../../support/files.ts';
import { ground, levelOf } from '../../support/levels.ts';
import { work } from '../../support/runs.ts';
import { openSession } from '../../support/session.ts';

const GOOD = '{"steps": [{"type": "Shake", "trauma": 0.25}]}';
const BAD = '{\n  "steps": [\n    {"type": "hitstop", "ticks": 2.5}\n  ]\n}';

function projectWith(files: Record<string, string>, level = levelOf([ground()])) {
  const root = putProject({ level });
  for (const [file, text] of Object.entries(files)) put(join(root, file), text);
  return root;
}

test('every event that plays something by default has its preset', async () => {
  const { builtIn, settings, errors } = await viewFeel(projectWith({}));
  expect(errors).toEqual([]);
  expect(new Set(eventChoices(settings).flatMap(([, name]) => name ?? []))).toEqual(
    new Set(Object.keys(builtIn)),
  );
});

test('a bad file gets a located error, and the rest are still read', async () => {
  const root = projectWith({
    'feel/blast.feel': BAD,
    'feel/far.feel': '{"near": 500, "far": 100, "steps": []}',
    'feel/typo.feel': '{"steps": [{"type": "shake", "truama": 1}]}',
    'feel/größe.feel': GOOD,
    'feel.json': '{"events": {"win": 3}}',
  });
  const { own, builtIn, settings, errors, warnings } = await viewFeel(root);
  expect(errors.map(describeProblem)).toEqual([
    expect.stringMatching(/^feel\/blast.feel:3:\d+: steps\[0\].ticks: Expected a whole number, found 2.5.$/),
    expect.stringMatching(/^feel\/far.feel:1:\d+: far: Expected "far" to be at least "near"/),
    expect.stringMatching(/^feel.json:1:\d+: events.win: Expected text in quotes or null, found 3.$/),
  ]);
  expect(warnings).toMatchObject([{ file: 'feel/typo.feel', message: expect.stringContaining('"trauma"') }]);
  expect(Object.keys(own)).toEqual(['größe', 'typo']);
  expect(own['größe']!.steps).toMatchObject([{ type: 'shake', trauma: 0.25, clock: 'unscaled' }]);
  expect([builtIn['blast']!.steps.length > 0, settings.events.win]).toEqual([true, 'win']);
});

test('topple validate checks recipes, and the names that events and rules play', () => {
  const then = ['good', 'blast', 'gone'].map((recipe) => ({ do: 'feel' as const, recipe }));
  const root = projectWith(
    {
      'feel/good.feel': GOOD,
      'feel/bad.feel': BAD,
      'feel.json': '{"events": {"win": "nope", "lose": "good"}}',
    },
    levelOf([ground()], { rules: [{ when: { on: 'start' }, then, repeat: 'once' }] }),
  );
  const { status, json } = toppleJson('validate', root);
  expect(status).toBe(2);
  expect(json.files).toMatchObject([
    { ok: true },
    { ok: true, warnings: [{ path: 'rules[0].then[2].recipe', line: expect.any(Number) }] },
    { ok: false, errors: [{ line: 3, path: 'steps[0].ticks' }] },
    { ok: true, warnings: [] },
    { ok: true, warnings: [{ path: 'events.win', message: expect.stringContaining('"nope"') }] },
  ]);
});

test('saving never overwrites unseen, writes nothing invalid, and stays in the folder', async () => {
  const root = projectWith({ 'feel/bad.feel': BAD });
  const { ask } = await openSession(root);
  const [path, recipe] = [join(root, 'feel/thud.feel'), recipeOf([{ type: 'shake' }])];
  const revision = await ask('saveRecipe', root, 'thud', recipe, '');
  expect((await ask('viewFeel', root)).own).toEqual({ thud: recipe });

  put(path, GOOD);
  await expect(ask('saveRecipe', root, 'thud', recipe, revision)).rejects.toMatchObject({
    code: 'changed_on_disk',
  });
  await expect(ask('saveRecipe', root, 'bad', recipe, '')).rejects.toMatchObject({ code: 'changed_on_disk' });
  await expect(ask('saveRecipe', root, 'thud', { ...recipe, cooldown: -1 }, null)).rejects.toThrow(
    'at least 0',
  );
  expect([textOf(path), textOf(join(root, 'feel/bad.feel'))]).toEqual([GOOD, BAD]);
  for (const name of ['../levels/x', 'a/b', '.hidden', 'nul'])
    await expect(ask('saveRecipe', root, name, recipe, null)).rejects.toMatchObject({ code: 'refused' });

  await ask('deleteRecipe', root, 'thud');
  expect(existsSync(path)).toBe(false);
});

test.each(['pack', 'zip'] as const)(
  'a %s carries recipes and choices, and can be replaced',
  async (format) => {
    const root = projectWith({
      'feel/good.feel': GOOD,
      'feel.json': '{"events": {"win": "good", "hit": null}}',
    });
    const destination = join(scratchFolder(), format === 'zip' ? 'out.zip' : 'out');
    const run = async (force = false) =>
      exportProject(await Project.open(root), { destination, format, force }, work);
    await run();
    put(join(root, 'feel/bad.feel'), BAD);
    await expect(run()).rejects.toThrow('feel/bad.feel:3');
    expect((await run(true)).report.written).toBe(true);
    if (format === 'zip') return expect(textOf(destination)).toContain('feel/good.feel');

    put(join(destination, 'feel/notes.txt'), 'mine');
    await expect(run(true)).rejects.toThrow('left alone');
    rmSync(root, { recursive: true });
    expect(await viewFeel(destination)).toMatchObject({
      own: { good: { steps: [{ trauma: 0.25 }] } },
      settings: { events: { win: 'good', hit: null, blast: 'blast' } },
      errors: [],
    });
    expect(jsonOf(join(destination, 'levels.json')).exported).toBe(true);
  },
);
