import type { PropAsset, Scene } from '../../src-shared/model/scene.ts';
import { ARTWORK, FEEL, MANIFEST, PROP, SCENE, type Format } from '../documents/formats.ts';
import { saveDocument } from '../documents/store.ts';
import { backUpBytes } from '../files/backups.ts';
import { readBytes, readBytesIfPresent } from '../files/bytes.ts';
import { realPath } from '../files/paths.ts';
import { writeUserFile } from '../files/user-files.ts';
import { carryProp, carryScene, type Carried } from '../project/carry.ts';
import { projectOf } from '../project/find.ts';
import { Resources } from '../project/resources.ts';
import { warn } from './command.ts';

interface Output<Document> {
  format: Format<Document>;
  document: Document;
  /** The file that it was read from, and its revision as for `saveDocument`. */
  source: string;
  revision: string | null;
  /** Nothing was changed, so the source's own layout and comments are to be kept. */
  verbatim?: boolean;
}

async function carried<Document>(
  { format, document, source }: Output<Document>,
  out: string,
): Promise<Carried<Document>> {
  const [fromRoot, toRoot] = [await projectOf(source), await projectOf(out)];
  if (fromRoot === toRoot) return { document, warnings: [] };
  const [from, to] = [new Resources(fromRoot, 'forgiving'), new Resources(toRoot, 'forgiving')];
  const is = (other: unknown): boolean => format === other;
  if (is(SCENE)) return (await carryScene(document as Scene, from, to)) as Carried<Document>;
  if (is(PROP)) return (await carryProp(document as PropAsset, from, to)) as Carried<Document>;
  const namesFiles = fromRoot !== null && [MANIFEST, ARTWORK, FEEL].some(is);
  return { document, warnings: namesFiles ? [`The files that it names stay in ${fromRoot}.`] : [] };
}

/**
 * Writes a command's `--out`. Warns of what was inlined from the project, and says where a replaced file is backed up.
 */
export async function writeOut<Document>(output: Output<Document>, out: string): Promise<void> {
  const { format, source, revision, verbatim } = output;
  if ((await realPath(source)) === (await realPath(out))) {
    if (!verbatim) await saveDocument(format, out, output.document, revision);
    return;
  }
  const { document, warnings } = await carried(output, out);
  const old = await readBytesIfPresent(out).catch(() => null);
  if (verbatim && document === output.document) await writeUserFile(out, await readBytes(source));
  else await saveDocument(format, out, document, null);
  // The write has already made this backup. Requesting it again just returns its path.
  if (old && Buffer.compare(old, await readBytes(out)) !== 0)
    warnings.push(`The file that was there is kept as ${await backUpBytes(out, old, 'replaced')}`);
  warn(warnings.map((message) => ({ file: out, message })));
}
