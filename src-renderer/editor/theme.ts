import { create } from 'zustand';
import { THEME } from '../drawing/theme.ts';

export type ThemeTokens = Pick<typeof THEME, 'colours' | 'mode_colours'>;

/** The colours of the theme in use, for what is painted on a canvas. Styles have them as CSS variables. */
export const useTheme = create<ThemeTokens>(() => ({
  colours: THEME.colours,
  mode_colours: THEME.mode_colours,
}));
