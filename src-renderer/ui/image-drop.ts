import type { DragEvent, HTMLAttributes, SyntheticEvent } from 'react';

/** While it is being dragged, only a file's type is known. */
export function isOneImage({ items }: DataTransfer): boolean {
  const files = Array.from(items).filter(({ kind }) => kind === 'file');
  return files.length === 1 && files[0]!.type.startsWith('image/');
}

type Take = (file: File) => unknown;

/** The `takingFile` elements that have had the pointer or the focus, with their handlers. */
const takers = new WeakMap<Element, Take>();

/** Where a pasted file goes: to the element that takes files under the pointer, or else to the one with the focus. */
export function fileTakerInUse(): Take | undefined {
  const elements = [':hover', ':focus-within'].flatMap((state) => [...document.querySelectorAll(state)]);
  return elements.map((element) => takers.get(element)).find((take) => take !== undefined);
}

/** Handlers that let an element take a dropped file, and give it `data-dropping` while one is over it. */
export function takingFile(take: Take): HTMLAttributes<HTMLElement> {
  const mark = ({ currentTarget }: DragEvent, on: boolean): boolean =>
    currentTarget.toggleAttribute('data-dropping', on);
  const register = ({ currentTarget }: SyntheticEvent): unknown => takers.set(currentTarget, take);
  return {
    onPointerOver: register,
    onFocus: register,
    onDragOver: (event) => mark(event, event.dataTransfer.types.includes('Files')),
    onDragLeave: (event) => mark(event, false),
    onDrop(event) {
      mark(event, false);
      const [file] = Array.from(event.dataTransfer.files);
      if (!file) return;
      // Keep the drop from reaching the window, which would import the image as a prop.
      event.preventDefault();
      event.stopPropagation();
      take(file);
    },
  };
}
