import theme from '../../content/theme.json' with { type: 'json' };

export const THEME = theme;

export interface Palette {
  fill: string;
  detail: string;
  edge: string;
}
