import { join } from 'node:path';
import { parseAst } from 'vite';
import { expect, test } from 'vitest';
import { BROWSER_SETTING, findBrowser } from '../../build/find-browser.ts';
import plugin, { layerFault } from '../../build/lint-rules.mjs';
import { put, ROOT, scratchFolder } from '../support/files.ts';

test('the browser is the one in the setting, or else the first in the usual places', () => {
  const folder = scratchFolder();
  const [edge, mine] = [put(join(folder, 'microsoft-edge'), ''), put(join(folder, 'mine'), '')];
  expect(findBrowser({ PATH: folder })).toBe(edge);
  expect(findBrowser({ PATH: folder, [BROWSER_SETTING]: mine })).toBe(mine);
  expect(() => findBrowser({ [BROWSER_SETTING]: join(folder, 'absent') })).toThrow(/no such file/);
});

test.each([
  ['src-renderer/app/App.tsx', '../../src-main/failure.ts', false],
  ['src-renderer/app/App.tsx', '../features/play/index.ts', true],
  ['src-renderer/app/App.tsx', '../features/play/play.ts', false],
  ['src-renderer/features/settle/settle.ts', '../play/play.ts', false],
  ['src-renderer/features/settle/settle.ts', './commands.ts', true],
  ['src-renderer/features/settle/settle.ts', '../../app/features.ts', false],
  ['src-renderer/objects/prop/feature.ts', '../../features/play/index.ts', false],
  ['src-renderer/editor/start.ts', '../objects/prop/index.ts', false],
  ['src-renderer/ui/Button.tsx', '../editor/preferences.ts', false],
  ['src-renderer/drawing/pen.ts', '../ui/Button.tsx', false],
  ['src-renderer/player/mount.tsx', '../editor/play-state.ts', false],
  ['src-renderer/player/mount.tsx', '../ui/Button.tsx', false],
  ['src-renderer/player/mount.tsx', '../drawing/runs/session.ts', true],
  ['src-renderer/features/play/play.ts', '../../player/mount.tsx', false],
  ['src-shared/model/scene.ts', '../sim/run.ts', false],
  ['src-shared/sim/run.ts', '@dimforge/rapier2d-deterministic-compat', false],
  ['src-main/session/session.ts', 'electron', false],
  ['src-shared/api/requests.ts', 'node:fs', false],
  ['src-shared/analysis/rest.ts', '../sim/run.ts', true],
  ['src-main/electron/main.ts', 'electron', true],
])('lint: may %s import %s? %s', (file, specifier, allowed) => {
  expect(layerFault(join(ROOT, file), specifier) === null).toBe(allowed);
});

test.each([
  ['src-renderer/editor/tools/picking.ts', "object?.type !== 'area'", false],
  ['src-main/exchange/tiled.ts', "switch (object.type) { case 'prop': }", false],
  ['src-shared/model/forces.ts', "['prop', 'pig'].includes(type)", false],
  ['src-renderer/objects/stickman/waypoints.ts', "object.type === 'prop'", false],
  ['src-renderer/objects/prop/use-spots.ts', "object.type === 'prop'", true],
  ['src-shared/model/objects/prop.ts', "object.type === 'prop'", true],
  ['src-shared/model/geometry.ts', "outline.type === 'circle'", true],
  ['src-shared/analysis/rest.ts', "body.kind === 'pig'", true],
])('lint: may %s test %s? %s', (file, code, allowed) => {
  let reports = 0;
  const visitors = plugin.rules['no-type-tests'].create({
    filename: join(ROOT, file),
    report: () => reports++,
  });
  const statement = parseAst(code).body[0] as Parameters<(typeof visitors)[string]>[0];
  const node = statement.expression ?? statement;
  visitors[node.type]!(node);
  expect(reports === 0).toBe(allowed);
});
