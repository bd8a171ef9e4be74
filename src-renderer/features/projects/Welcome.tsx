import type { ReactElement } from 'react';
import logo from '../../ui/logo.svg';
import { Notices } from '../../ui/Notices.tsx';
import { useWelcome } from './welcome-state.ts';
import { WelcomeScreen } from './WelcomeScreen.tsx';

/** The window with no project: the logo while the first one loads, and the welcome screen if it fails to. */
export function Welcome(): ReactElement {
  const failure = useWelcome((welcome) => welcome.startFailure);
  return (
    <main className="splash">
      {failure === null ? (
        <>
          <img src={logo} alt="" width={64} height={64} />
          <h1>Topple</h1>
        </>
      ) : (
        <div className="dialog welcome-frame">
          <WelcomeScreen title={<h1>Welcome to Topple</h1>} failure={failure} />
        </div>
      )}
      <Notices />
    </main>
  );
}
