import { LIMITS } from '../../../src-shared/model/limits.ts';

/** The page reads the files and sends main their bytes, so main needs no access to their paths. */
export function base64Of(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    if (file.size > LIMITS.fileBytes)
      throw new Error(`The file is too large: the limit is ${LIMITS.fileBytes / 1024 / 1024} MB.`);
    const reader = new FileReader();
    reader.addEventListener('load', () => resolve((reader.result as string).split(',')[1] ?? ''));
    reader.addEventListener('error', () =>
      reject(new Error('It cannot be read. If it is a folder, drop the files in it instead.')),
    );
    reader.readAsDataURL(file);
  });
}

/** The system's dialog. Empty when it is dismissed. */
export function chooseFiles(accept: string, multiple = true): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept, multiple });
  return new Promise((resolve) => {
    input.addEventListener('change', () => resolve(Array.from(input.files ?? [])));
    input.addEventListener('cancel', () => resolve([]));
    input.click();
  });
}
