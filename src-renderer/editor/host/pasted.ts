import { isImageFile } from './image-files.ts';

export interface Pasted {
  text: string;
  images: File[];
}

/** Stands in for the file name of pixels or markup that were copied. */
const PASTED_NAME = 'Pasted image';

/** What a browser calls copied pixels. */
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

/** The same without an event. A browser asks the user first, and fails if it is refused. */
export async function readClipboard(): Promise<Pasted> {
  const [item] = await navigator.clipboard.read();
  const read = async (type: string): Promise<Blob | null> =>
    item?.types.includes(type) ? item.getType(type) : null;
  const [text, image] = await Promise.all([read('text/plain'), read('image/png')]);
  return pastedOf((await text?.text()) ?? '', image ? [new File([image], PASTED_NAME)] : []);
}
