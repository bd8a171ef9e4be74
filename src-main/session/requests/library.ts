import type { LibraryRequests } from '../../../src-shared/api/library.ts';
import type { Api } from '../../../src-shared/api/requests.ts';
import { checkPngPixels } from '../../documents/png.ts';
import { Library } from '../../project/library.ts';
import type { OpenProject } from '../open-project.ts';
import { anyObject, listOf, name, orNull, record, text, type Check } from './argument-checks.ts';

/** The rest of a prop is validated against its schema before it is written. */
const asset = record({ name: text }, { image: text });

export const LIBRARY_ARGUMENTS: Record<keyof LibraryRequests, Check[]> = {
  viewLibrary: [text],
  openProp: [text, text],
  saveProp: [text, orNull(text), asset, orNull(text)],
  usesOfProp: [text, text],
  viewLevel: [text, text],
  checkImage: [text, text],
  saveStructure: [
    text,
    name,
    record(
      { objects: listOf(anyObject), rules: listOf(anyObject) },
      { goals: listOf(record({ objects: listOf(text) })) },
    ),
  ],
  deleteFromLibrary: [text, text],
};

/** The requests that act on the props, images and structures of an open project. */
export function libraryRequests(openedAt: (root: string) => OpenProject): Pick<Api, keyof LibraryRequests> {
  const library = (root: string): Library => new Library(openedAt(root).project);
  return {
    viewLibrary: async (root) => library(root).view(),
    openProp: async (root, id) => library(root).openProp(id),
    saveProp: async (root, id, prop, revision) => library(root).saveProp(id, prop, revision),
    usesOfProp: async (root, id) => library(root).usesOfProp(id),
    viewLevel: async (root, file) => library(root).viewLevel(file),
    checkImage: async (file, base64) => {
      await checkPngPixels(Buffer.from(base64, 'base64'), file);
      return null;
    },
    saveStructure: async (root, title, content) => library(root).saveStructure(title.trim(), content),
    deleteFromLibrary: async (root, id) =>
      library(root)
        .delete(id)
        .then(() => null),
  };
}
