import '@fontsource-variable/inter/wght.css';
import './manual.css';
import { offerSearch } from './search.ts';

const THEME_KEY = 'manual-theme';

// The editor passes its theme in the first URL. Store it for the pages that follow.
const theme = new URLSearchParams(location.search).get('theme') ?? sessionStorage.getItem(THEME_KEY);
if (theme) sessionStorage.setItem(THEME_KEY, theme);
if (theme === 'light' || theme === 'dark') document.documentElement.style.colorScheme = theme;

const pages = document.querySelector<HTMLElement>('#pages')!;
const current = pages.querySelector('[aria-current]')?.parentElement;
if (current) pages.scrollTop = current.offsetTop + current.offsetHeight - pages.clientHeight * 0.8;
offerSearch(document.querySelector('[type=search]')!, document.querySelector('#results')!, pages);
