import { isImageFile } from './image-files.ts';

export interface Pasted {
  text: string;
  images: File[];
}

/** The file name given to pasted pixels or SVG markup. */
const PASTED_NAME = 'Pasted image';

/** The file name that browsers give to pasted pixels. */
const UNNAMED = 'image.png';

/** Drawing programs copy an SVG as text. */
const SVG_MARKUP = /^\s*(<[?!][^]*)?<svg[\s>]/;

function pastedOf(text: string, images: File[]): Pasted {
  if (images.length === 0 && SVG_MARKUP.test(text)) return { text, images: [new File([text], PASTED_NAME)] };
  return {
    text,
    images: images.map((file) => (file.name === UNNAMED ? new File([file], PASTED_NAME) : file)),
  };
}

/** What a paste event holds. Its images are copied pixels, SVG markup, or files copied in a file manager. */
export function pastedIn(data: DataTransfer | null): Pasted {
  return pastedOf(data?.getData('text/plain') ?? '', Array.from(data?.files ?? []).filter(isImageFile));
}

/** Like `pastedIn`, but without an event. A browser asks the user first, and this rejects if they refuse. */
export async function readClipboard(): Promise<Pasted> {
  const [item] = await navigator.clipboard.read();
  const read = async (type: string): Promise<Blob | null> =>
    item?.types.includes(type) ? item.getType(type) : null;
  const [text, image] = await Promise.all([read('text/plain'), read('image/png')]);
  return pastedOf((await text?.text()) ?? '', image ? [new File([image], PASTED_NAME)] : []);
}
