import { THEME } from '../art/theme.ts';

/** Makes each token of content/theme.json a CSS variable. */
export function applyTheme(): void {
  const groups = { '': THEME.colours, 'mode-': THEME.mode_colours, 'type-': THEME.type };
  for (const [prefix, tokens] of Object.entries(groups)) {
    for (const [name, value] of Object.entries(tokens)) {
      document.documentElement.style.setProperty(`--${prefix}${name.replaceAll('_', '-')}`, value);
    }
  }
}
