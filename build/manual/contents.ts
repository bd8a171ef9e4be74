import { posix } from 'node:path';
import { MANUAL_CONTENTS } from '../../src-shared/api/help.ts';
import { escapeHtml, type Page } from './pages.ts';

export interface Chapter {
  title: string;
  pages: Page[];
}

/** A chapter for each folder. Chapters and pages come in the order in which the contents page links to them. */
export function chaptersOf(pages: Page[]): Chapter[] {
  const contents = pages.find(({ path }) => path === MANUAL_CONTENTS);
  const linked = [...(contents?.html ?? '').matchAll(/href="([^"#]+)"/g)].map(([, href]) =>
    posix.normalize(decodeURI(href!)),
  );
  const rank = ({ path }: Page): number => (linked.includes(path) ? linked.indexOf(path) : linked.length);
  const ordered = pages
    .filter((page) => page !== contents)
    .sort((a, b) => rank(a) - rank(b) || a.title.localeCompare(b.title, 'en'));
  const folderOf = ({ path }: Page): string => posix.dirname(path);
  const folders = [...new Set(ordered.map(folderOf))];
  const titleOf = (folder: string): string =>
    folder !== '.' ? folder[0]!.toUpperCase() + folder.slice(1) : folders.length > 1 ? 'More' : 'Pages';
  return folders.map((folder) => ({
    title: titleOf(folder),
    pages: ordered.filter((page) => folderOf(page) === folder),
  }));
}

/** Generates a contents page, for when docs/ has no README. */
export function contentsPage(chapters: Chapter[]): Page {
  const lists = chapters.map(({ title, pages }) => {
    const items = pages.map(
      (page) => `<li><a href="${escapeHtml(page.path)}">${escapeHtml(page.title)}</a></li>`,
    );
    return `<h2>${escapeHtml(title)}</h2><ul>${items.join('')}</ul>`;
  });
  return {
    path: MANUAL_CONTENTS,
    title: 'Contents',
    html: `<h1>Contents</h1>${lists.join('')}`,
    headings: [],
  };
}
