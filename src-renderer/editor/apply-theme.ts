import { THEME } from '../drawing/theme.ts';
import { disposeAll, listenTo, type Dispose } from '../ui/dispose.ts';
import { usePreferences } from './preferences.ts';
import { useTheme } from './theme.ts';

const SYSTEM_IS_LIGHT = '(prefers-color-scheme: light)';

function applyTheme(): void {
  const { theme, textSize } = usePreferences.getState();
  const isLight = theme === 'system' ? matchMedia(SYSTEM_IS_LIGHT).matches : theme === 'light';
  const { colours, mode_colours: modeColours } = isLight ? THEME.light : THEME;
  useTheme.setState({ colours, mode_colours: modeColours });
  const { style } = document.documentElement;
  for (const [prefix, tokens] of Object.entries({ '': colours, 'mode-': modeColours, 'type-': THEME.type })) {
    for (const [name, value] of Object.entries(tokens)) {
      style.setProperty(`--${prefix}${name.replaceAll('_', '-')}`, value);
    }
  }
  style.colorScheme = isLight ? 'light' : 'dark';
  style.setProperty('--text-size', `${textSize}%`);
}

/** Makes each token of content/theme.json a CSS variable, in the theme that the designer or the system chose. */
export function keepThemeApplied(): Dispose {
  applyTheme();
  return disposeAll(
    listenTo(matchMedia(SYSTEM_IS_LIGHT), 'change', applyTheme),
    usePreferences.subscribe(applyTheme),
  );
}
