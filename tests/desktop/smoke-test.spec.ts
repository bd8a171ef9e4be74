import { cpSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { contentsOf, put, ROOT } from '../support/files.ts';
import { expect, test } from './fixtures.ts';

const [PAGE, PRELOAD] = ['out/renderer/index.html', 'out/preload/preload.cjs'];

const FAULTS: [reason: string, files: Record<string, string>][] = [
  [
    'The page says: Not at rest',
    { [PAGE]: '<button>Settle</button><p aria-label="Not at rest">Not at rest</p>' },
  ],
  ['Content Security Policy', { [PAGE]: '<script>"not allowed"</script>' }],
  ['preload script', { [PAGE]: '', [PRELOAD]: 'throw new Error("oh")' }],
  ["The page's process ended", { [PAGE]: '', [PRELOAD]: 'onload = () => setTimeout(process.crash, 100)' }],
];

for (const [reason, files] of FAULTS) {
  test(`a broken build fails the smoke test with 1, no dialog and no data left: ${reason}`, async ({
    runToEnd,
    env,
    home,
  }) => {
    const [build, temporary] = [join(home, 'build'), join(home, 'temporary')];
    for (const part of ['package.json', 'content', 'out'])
      cpSync(join(ROOT, part), join(build, part), { recursive: true });
    for (const [file, text] of Object.entries(files)) put(join(build, file), text);
    mkdirSync(temporary);
    env['TMPDIR'] = temporary;

    const { code, stdout } = await runToEnd(build, '--smoke-test');
    expect(stdout).toContain(reason);
    expect(code).toBe(1);
    expect(contentsOf(join(home, '.topple'))).toEqual({});
    // Chromium writes a few settings of its own as it ends, after the folder has been removed.
    expect(
      Object.keys(contentsOf(temporary)).filter((file) => /projects|logs?\/|\.json$/.test(file)),
    ).toEqual([]);
  });
}
