import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeManual } from '../../../build/manual/write.ts';
import { MANUAL_PATH } from '../../../src-shared/api/help.ts';
import { contentsOf, jsonOf, put, ROOT, scratchFolder, textOf } from '../../support/files.ts';

function manualOf(files: Record<string, string>): string {
  const [docs, out] = [scratchFolder(), scratchFolder()];
  for (const [file, text] of Object.entries(files)) put(join(docs, file), text);
  writeManual(docs, out, 'By <somebody>');
  return out;
}

const partOf = (html: string, tag: string) =>
  html.slice(html.lastIndexOf(`<${tag}`), html.lastIndexOf(`</${tag}>`));
const wordsOf = (html: string) => [...html.matchAll(/>([^<]+)</g)].map(([, words]) => words);

test('pages are listed by folder, in the order of the contents page, with those that it leaves out last', () => {
  const out = manualOf({
    'README.md': '# Manual\n[B](guide/b.md), [A](./guide/a.md), [Formats](reference/formats.md)',
    'guide/a.md': '# Aiming',
    'guide/b.md': '# Building & breaking',
    'guide/c.md': '# Afterword',
    'reference/formats.md': '# Formats',
  });
  expect(wordsOf(partOf(textOf(join(out, 'index.html')), 'nav'))).toEqual([
    'Guide',
    'Building &#38; breaking',
    'Aiming',
    'Afterword',
    'Reference',
    'Formats',
    'Licences',
  ]);
  expect(textOf(join(out, 'licences.html'))).toContain('By &#60;somebody&#62;');
});

test('links lead to pages and anchors, pictures are copied, and a link out of the manual is left as text', () => {
  const out = manualOf({
    'README.md': '# Manual',
    'guide/a.md':
      '# A\n[up](../README.md) [there](#the-prop-file) [code](../../build/run.mjs) ![view](../images/a.png)\n## The `.prop` file\nSome *keys*.',
    'images/a.png': 'bytes',
  });
  expect(partOf(textOf(join(out, 'guide/a.html')), 'main')).toContain(
    '<a href="../index.html">up</a> <a href="#the-prop-file">there</a> code <img src="../images/a.png" alt="view">',
  );
  expect(textOf(join(out, 'images/a.png'))).toBe('bytes');
  expect(jsonOf(join(out, 'sections.json'))).toContainEqual({
    id: 'guide/a.html#the-prop-file',
    page: 'A',
    heading: 'The .prop file',
    text: 'Some keys.',
  });
});

test('without a README the contents page is made from the pages', () => {
  const main = partOf(textOf(join(manualOf({ 'a.md': '# Aiming' }), 'index.html')), 'main');
  expect(main).toContain('<a href="a.html">Aiming</a>');
});

test('every link and picture in the real manual leads to something in it', () => {
  const out = scratchFolder();
  writeManual(join(ROOT, 'docs'), out, '');
  const pages = Object.keys(contentsOf(out)).filter((file) => file.endsWith('.html'));
  const broken = pages.flatMap((page) =>
    [
      ...textOf(join(out, page)).matchAll(
        /<(?:a|img) [^>]*?(?:href|src)="(?!https?:|\/manual\/assets)([^"]+)"/g,
      ),
    ]
      .map(([, href]) => new URL(href!, `app://topple${MANUAL_PATH}${page}`))
      .filter(({ pathname, hash }) => {
        const file = join(out, decodeURI(pathname).slice(MANUAL_PATH.length));
        return (
          !existsSync(file) || (hash !== '' && !textOf(file).includes(`id="${decodeURI(hash.slice(1))}"`))
        );
      })
      .map(({ pathname, hash }) => `${page}: ${pathname}${hash}`),
  );
  expect(pages.length).toBeGreaterThan(10);
  expect(broken).toEqual([]);
});
