import { DomUtils, parseDocument, Parser } from 'htmlparser2';
import { Marked, type Tokens } from 'marked';
import { getHeadingList, gfmHeadingId } from 'marked-gfm-heading-id';
import { posix } from 'node:path';
import type { ManualSection } from '../../src-shared/api/help.ts';

export interface Page {
  /** From the manual's root, such as `guide/props.html`. */
  path: string;
  title: string;
  html: string;
  headings: { id: string; text: string }[];
}

export const escapeHtml = (text: string): string =>
  text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** A folder's README is its index. The path may end in an anchor. */
export function pagePathOf(markdownPath: string): string {
  return markdownPath.replace(/(^|\/)README(?=\.md(#|$))/, '$1index').replace(/\.md(?=#|$)/, '.html');
}

/** `files` lists all the manual's files. A link to any other file, such as source code, becomes plain text. */
export function renderPage(file: string, markdown: string, files: string[]): Page {
  const marked = new Marked(gfmHeadingId(), {
    renderer: {
      link({ href, tokens }: Tokens.Link) {
        const text = this.parser.parseInline(tokens);
        if (/^https?:/.test(href)) return `<a href="${escapeHtml(href)}" target="_blank">${text}</a>`;
        const target = posix.join(posix.dirname(file), decodeURI(href.split('#')[0]!));
        const isInManual = href.startsWith('#') || files.includes(target);
        return isInManual ? `<a href="${escapeHtml(pagePathOf(href))}">${text}</a>` : text;
      },
    },
  });
  const html = marked.parse(markdown, { async: false });
  const headings = getHeadingList().map(({ id, level, text }) => ({
    id,
    level,
    text: DomUtils.textContent(parseDocument(text)),
  }));
  return {
    path: pagePathOf(file),
    title: headings[0]?.text ?? posix.basename(file, '.md'),
    html,
    headings: headings.filter(({ level }) => level === 2),
  };
}

/** A page's plain text, cut at each heading, for the search. */
export function sectionsOf({ path, title, html }: Page): ManualSection[] {
  const sections: ManualSection[] = [];
  let inHeading = false;
  new Parser({
    onopentag(tag, { id }) {
      if (!/^h\d$/.test(tag) || id === undefined) return;
      inHeading = true;
      sections.push({ id: `${path}#${id}`, page: title, heading: '', text: '' });
    },
    onclosetag(tag) {
      if (/^h\d$/.test(tag)) inHeading = false;
    },
    ontext(text) {
      const section = sections.at(-1);
      if (section) section[inHeading ? 'heading' : 'text'] += text;
    },
  }).end(html);
  return sections.map((section) => ({ ...section, text: section.text.replace(/\s+/g, ' ').trim() }));
}
