import '@fontsource-variable/inter/wght.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { rememberPreferences } from './actions/remembering.ts';
import { App } from './App.tsx';
import { startEditor } from './start.ts';
import './styles/index.css';
import { keepThemeApplied } from './ui/apply-theme.ts';
import { ErrorScreen } from './ui/ErrorScreen.tsx';

keepThemeApplied();
const root = createRoot(document.querySelector('#root')!);
try {
  startEditor();
  // Before the first paint, so that the panels and the theme do not jump.
  await rememberPreferences();
  root.render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
} catch (error) {
  root.render(<ErrorScreen error={error} />);
}
