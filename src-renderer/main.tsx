import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/App.tsx';
import { rememberPreferences } from './app/remembering.ts';
import { startApp } from './app/start.ts';
import { keepThemeApplied } from './editor/apply-theme.ts';
import { ErrorScreen } from './ui/ErrorScreen.tsx';
import '@fontsource-variable/inter/wght.css';
import './app/styles/index.css';

keepThemeApplied();
const root = createRoot(document.querySelector('#root')!);
try {
  startApp();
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
