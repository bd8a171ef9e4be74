import MiniSearch, { type SearchResult } from 'minisearch';
import { MANUAL_PATH, MANUAL_SECTIONS, type ManualSection } from '../../src-shared/api/help.ts';

const MAX_RESULTS = 20;

/** Characters shown before and after the first word that matches. */
const [BEFORE, AFTER] = [25, 75];

async function loadIndex(): Promise<MiniSearch<ManualSection>> {
  const fields = ['page', 'heading', 'text'];
  const index = new MiniSearch<ManualSection>({
    fields,
    storeFields: fields,
    searchOptions: { prefix: true, fuzzy: 0.15, combineWith: 'AND', boost: { heading: 4, page: 2 } },
  });
  index.addAll((await (await fetch(MANUAL_PATH + MANUAL_SECTIONS)).json()) as ManualSection[]);
  return index;
}

function element(tag: string, textContent: string): HTMLElement {
  return Object.assign(document.createElement(tag), { textContent });
}

function linkTo(result: SearchResult): HTMLElement {
  const { id, page, heading, text, terms } = result as SearchResult & ManualSection;
  const at = text.toLowerCase().indexOf(terms[0]!);
  const start = at > BEFORE ? text.lastIndexOf(' ', at - BEFORE) + 1 : 0;
  const end = text.indexOf(' ', at + AFTER);
  const link = Object.assign(document.createElement('a'), { href: `${MANUAL_PATH}${id}` });
  link.append(
    element('strong', heading === page ? page : `${page} › ${heading}`),
    element('span', `${start > 0 ? '…' : ''}${end < 0 ? text.slice(start) : `${text.slice(start, end)}…`}`),
  );
  return link;
}

/** While the field holds text, its results take the place of the list of pages. */
export function offerSearch(field: HTMLInputElement, results: HTMLElement, pages: HTMLElement): void {
  let loading: ReturnType<typeof loadIndex> | undefined;
  const show = async (): Promise<void> => {
    const index = await (loading ??= loadIndex());
    const links = index.search(field.value).slice(0, MAX_RESULTS).map(linkTo);
    results.replaceChildren(
      ...(links.length > 0 ? links : [element('p', 'Nothing found. Try fewer words.')]),
    );
    results.hidden = field.value.trim() === '';
    pages.hidden = !results.hidden;
  };
  field.addEventListener('input', () => void show());
  field.addEventListener('keydown', ({ key, isComposing }) => {
    if (key === 'Enter' && !isComposing) void show().then(() => results.querySelector('a')?.click());
  });
  addEventListener('keydown', (event) => {
    if (event.key !== '/' || event.target === field) return;
    event.preventDefault();
    field.focus();
    field.select();
  });
}
