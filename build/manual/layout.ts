import theme from '../../content/theme.json' with { type: 'json' };
import { MANUAL_CONTENTS, MANUAL_LICENCES, MANUAL_PATH } from '../../src-shared/api/help.ts';
import type { Chapter } from './contents.ts';
import { escapeHtml, type Page } from './pages.ts';

const tokensOf = ({ colours, mode_colours: modes }: typeof theme.light): Record<string, string> => ({
  ...colours,
  accent: modes.edit,
});

const COLOURS = Object.entries(tokensOf(theme.light))
  .map(([name, light]) => `--${name.replaceAll('_', '-')}: light-dark(${light}, ${tokensOf(theme)[name]});`)
  .join(' ');

function linkTo({ path, title, headings }: Page, shown: Page): string {
  const href = escapeHtml(MANUAL_PATH + path);
  if (path !== shown.path) return `<li><a href="${href}">${escapeHtml(title)}</a></li>`;
  const parts = headings.map(
    ({ id, text }) => `<li><a href="#${escapeHtml(id)}">${escapeHtml(text)}</a></li>`,
  );
  const list = parts.length > 0 ? `<ul>${parts.join('')}</ul>` : '';
  return `<li><a href="${href}" aria-current="page">${escapeHtml(title)}</a>${list}</li>`;
}

/** A whole HTML file: the page, beside the search and the list of pages. */
export function layOut(page: Page, chapters: Chapter[]): string {
  const lists = chapters.map(
    ({ title, pages }) =>
      `<h2>${escapeHtml(title)}</h2><ul>${pages.map((each) => linkTo(each, page)).join('')}</ul>`,
  );
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(page.title)} – Topple manual</title>
<link rel="icon" href="${MANUAL_PATH}assets/icon.png">
<link rel="stylesheet" href="${MANUAL_PATH}assets/manual.css">
<style>:root { ${COLOURS} --family: ${theme.type.family}; }</style>
<script type="module" blocking="render" src="${MANUAL_PATH}assets/manual.js"></script>
</head>
<body>
<header>
<a class="home" href="${MANUAL_PATH}${MANUAL_CONTENTS}"><img src="${MANUAL_PATH}assets/icon.png" alt="">Topple manual</a>
<input type="search" placeholder="Search" aria-label="Search the manual" autocomplete="off">
<nav id="results" aria-label="Search results" aria-live="polite" hidden></nav>
<nav id="pages" aria-label="Pages">${lists.join('')}<a class="licences" href="${MANUAL_PATH}${MANUAL_LICENCES}">Licences</a></nav>
</header>
<main>${page.html.replaceAll('<pre>', '<pre tabindex="0">')}</main>
</body>
</html>
`;
}
