import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { MANUAL_CONTENTS, MANUAL_LICENCES, MANUAL_SECTIONS } from '../../src-shared/api/help.ts';
import { chaptersOf, contentsPage } from './contents.ts';
import { layOut } from './layout.ts';
import { escapeHtml, renderPage, sectionsOf, type Page } from './pages.ts';

function licencesPage(text: string): Page {
  const html = `<h1>Licences</h1><pre class="licence">${escapeHtml(text)}</pre>`;
  return { path: MANUAL_LICENCES, title: 'Licences', html, headings: [] };
}

/** Makes a page of each Markdown file under `docs`, and copies the other files. */
export function writeManual(docs: string, out: string, licences: string): void {
  const write = (path: string, content: string | Buffer): void => {
    mkdirSync(dirname(join(out, path)), { recursive: true });
    writeFileSync(join(out, path), content);
  };
  const files = readdirSync(docs, { recursive: true, encoding: 'utf8' })
    .filter((file) => statSync(join(docs, file)).isFile())
    .map((file) => file.replaceAll('\\', '/'));
  const pages: Page[] = [];
  for (const file of files) {
    const bytes = readFileSync(join(docs, file));
    if (file.endsWith('.md')) pages.push(renderPage(file, new TextDecoder().decode(bytes), files));
    else write(file, bytes);
  }
  const chapters = chaptersOf(pages);
  write(MANUAL_SECTIONS, JSON.stringify(pages.flatMap(sectionsOf)));
  if (!pages.some(({ path }) => path === MANUAL_CONTENTS)) pages.push(contentsPage(chapters));
  for (const page of [...pages, licencesPage(licences)]) write(page.path, layOut(page, chapters));
}
