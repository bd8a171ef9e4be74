import type { DragEvent, HTMLAttributes } from 'react';

/** While it is being dragged, only a file's type is known. */
export function isOneImage({ items }: DataTransfer): boolean {
  const files = Array.from(items).filter(({ kind }) => kind === 'file');
  return files.length === 1 && files[0]!.type.startsWith('image/');
}

/** Handlers that let an element take a dropped file, and give it `data-dropping` while one is over it. */
export function takingFile(take: (file: File) => unknown): HTMLAttributes<HTMLElement> {
  const mark = ({ currentTarget }: DragEvent, on: boolean): boolean =>
    currentTarget.toggleAttribute('data-dropping', on);
  return {
    onDragOver: (event) => mark(event, event.dataTransfer.types.includes('Files')),
    onDragLeave: (event) => mark(event, false),
    onDrop(event) {
      mark(event, false);
      const [file] = Array.from(event.dataTransfer.files);
      if (!file) return;
      // The window would make a prop of it.
      event.preventDefault();
      event.stopPropagation();
      take(file);
    },
  };
}
