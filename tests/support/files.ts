import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { SCENE } from '../../src-main/documents/formats.ts';
import { canonicalText } from '../../src-main/documents/write.ts';
import type { Level } from '../../src-shared/model/scene.ts';

export const ROOT = join(import.meta.dirname, '../..');

export const fixture = (name: string) => join(ROOT, 'tests/fixtures', name);

const scratch: string[] = [];

export function scratchFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'topple-test-')));
  scratch.push(folder);
  return folder;
}

export function removeScratch() {
  for (const folder of scratch.splice(0)) rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}

export function put(path: string, content: string | Uint8Array): string {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

export const textOf = (path: string) => readFileSync(path, 'utf8');
export const jsonOf = (path: string) => JSON.parse(textOf(path));

export function putLevel(path: string, level: Level): string {
  return put(path, canonicalText(SCENE, level.scene));
}

/** A project with a `levels/<key>.scene` for each level. */
export function putProject(levels: Record<string, Level>, root = join(scratchFolder(), 'project')): string {
  const entries = Object.entries(levels).map(([name, level]) => {
    putLevel(join(root, 'levels', `${name}.scene`), {
      ...level,
      scene: { ...level.scene, name, id: `level_${name}` },
    });
    return { file: `levels/${name}.scene` };
  });
  put(
    join(root, 'levels.json'),
    JSON.stringify({ version: '1.0', name: 'Test pack', episodes: [{ name: 'One', levels: entries }] }),
  );
  return root;
}

/** Every file under a folder, by its path there. */
export function contentsOf(folder: string): Record<string, string> {
  if (!existsSync(folder)) return {};
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const paths = files.map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(
    paths.map((path) => [path.slice(folder.length + 1).replaceAll('\\', '/'), textOf(path)]),
  );
}
