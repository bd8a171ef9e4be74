import { DOCUMENT_KINDS, type RecoveryRequests } from '../../../src-shared/api/recovery.ts';
import type { Api } from '../../../src-shared/api/requests.ts';
import type { OpenProject } from '../open-project.ts';
import { flag, oneOf, orNull, record, scene, text, type Check } from './argument-checks.ts';

const anyDocument = record({ kind: oneOf(DOCUMENT_KINDS), file: text, name: text, revision: orNull(text) });
const isLevel = record({ kind: oneOf(['level']) });
const holdsScenes = record({ value: scene, base: orNull(scene) });
const unsavedDocument: Check = (value) => anyDocument(value) && (!isLevel(value) || holdsScenes(value));

export const RECOVERY_ARGUMENTS: Record<keyof RecoveryRequests, Check[]> = {
  keepRecovery: [text, unsavedDocument],
  dropRecovery: [text, text, flag],
  recoveryCopies: [text],
  setAsideRecovery: [text, text],
};

export function recoveryRequests(opened: (root: string) => OpenProject): Pick<Api, keyof RecoveryRequests> {
  const nothing = (): null => null;
  return {
    keepRecovery: async (root, document) => opened(root).recovery.keep(document).then(nothing),
    dropRecovery: async (root, file, setAside) => opened(root).recovery.drop(file, setAside).then(nothing),
    recoveryCopies: async (root) => opened(root).recovery.offer(),
    setAsideRecovery: async (root, id) => opened(root).recovery.setAside(id).then(nothing),
  };
}
