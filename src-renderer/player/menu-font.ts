import inter from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?inline';

/** For a page other than the editor, which has the font already. */
export function addMenuFont(): void {
  document.fonts.add(new FontFace('Inter Variable', `url(${inter})`, { weight: '100 900' }));
}
