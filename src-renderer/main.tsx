import '@fontsource-variable/inter/wght.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './App.tsx';
import { startEditor } from './start.ts';
import './styles/index.css';
import { applyTheme } from './ui/apply-theme.ts';
import { ErrorScreen } from './ui/ErrorScreen.tsx';

applyTheme();
const root = createRoot(document.querySelector('#root')!);
try {
  startEditor();
  root.render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
} catch (error) {
  root.render(<ErrorScreen error={error} />);
}
