import { wordsOf, type Words } from '../../src-shared/words/words.ts';

let current: Words | undefined;

/** The words of what is written on a canvas: a game's while it is mounted, and else the built-in ones. */
export function canvasWords(): Words {
  return (current ??= wordsOf());
}

export function setCanvasWords(words: Words | undefined): void {
  current = words;
}
