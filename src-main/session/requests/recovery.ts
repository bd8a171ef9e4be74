import { DOCUMENT_KINDS, type RecoveryRequests, type WorkFile } from '../../../src-shared/api/recovery.ts';
import type { Api } from '../../../src-shared/api/requests.ts';
import { decodeText } from '../../documents/decode.ts';
import { SCENE } from '../../documents/formats.ts';
import { parseJson } from '../../documents/parse.ts';
import { readText } from '../../documents/read.ts';
import { canonicalText } from '../../documents/write.ts';
import { invalid } from '../../failure.ts';
import type { OpenProject } from '../open-project.ts';
import { flag, listOf, oneOf, orNull, passes, record, scene, text, type Check } from './argument-checks.ts';

const anyDocument = record({ kind: oneOf(DOCUMENT_KINDS), file: text, name: text, revision: orNull(text) });
const isLevel = record({ kind: oneOf(['level']) });
const holdsScenes = record({ value: scene, base: orNull(scene) });
const unsavedDocument: Check = { ...anyDocument, anyOf: [{ not: isLevel }, holdsScenes] };

export const RECOVERY_ARGUMENTS: Record<keyof RecoveryRequests, Check[]> = {
  keepRecovery: [text, unsavedDocument],
  dropRecovery: [text, text, flag],
  recoveryCopies: [text],
  setAsideRecovery: [text, text],
  takeInWorkFile: [text, record({ name: text, base64: text })],
};

const workFile = record({ topple_unsaved_work: oneOf([1]), documents: listOf(unsavedDocument) });

function readWorkFile(name: string, bytes: Uint8Array): WorkFile {
  const { value, error } = parseJson(decodeText(bytes, name));
  if (error) throw invalid([{ file: name, ...error }]);
  if (!passes(workFile, value))
    throw invalid([{ file: name, message: 'This is not unsaved work downloaded from Topple.' }]);
  const work = value as unknown as WorkFile;
  for (const { kind, file, value: edited, base } of work.documents) {
    if (kind !== 'level') continue;
    for (const level of base ? [edited, base] : [edited])
      readText(SCENE, canonicalText(SCENE, level), `${name}: ${file}`);
  }
  return work;
}

export function recoveryRequests(opened: (root: string) => OpenProject): Pick<Api, keyof RecoveryRequests> {
  const nothing = (): null => null;
  return {
    keepRecovery: async (root, document) => opened(root).recovery.keep(document).then(nothing),
    dropRecovery: async (root, file, setAside) => opened(root).recovery.drop(file, setAside).then(nothing),
    recoveryCopies: async (root) => opened(root).recovery.offer(),
    setAsideRecovery: async (root, id) => opened(root).recovery.setAside(id).then(nothing),
    takeInWorkFile: async (root, { name, base64 }) =>
      opened(root)
        .recovery.takeIn(readWorkFile(name, Buffer.from(base64, 'base64')).documents)
        .then(nothing),
  };
}
