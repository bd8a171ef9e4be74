// Exports two versions in turn until it is killed.
import { join } from 'node:path';
import { SCENE } from '../../src-main/documents/formats.ts';
import { loadDocument } from '../../src-main/documents/store.ts';
import { canonicalText } from '../../src-main/documents/write.ts';
import { writeFolder } from '../../src-main/exchange/folder-target.ts';
import { ZIP_TARGET } from '../../src-main/exchange/zip-target.ts';

const [folder = ''] = process.argv.slice(2);
const file = join(folder, 'level.scene');
const { value: scene } = await loadDocument(SCENE, file);

for (let turn = 0; ; turn++) {
  // The first write is slow, and on a busy machine every kill would come before it.
  if (turn === 1) process.stdout.write('ready\n');
  const version = { ...scene, hint: turn % 2 ? 'A' : 'B' };
  const files = new Map(
    ['level-001.json', 'level-002.json', 'level-003.json'].map((name) => [
      name,
      canonicalText(SCENE, version),
    ]),
  );
  await Promise.all([
    writeFolder(join(folder, 'pack'), files),
    ZIP_TARGET.write(join(folder, 'pack.zip'), files),
  ]);
}
