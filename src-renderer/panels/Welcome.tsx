import type { ReactElement } from 'react';
import { useStartFailure } from '../actions/projects.tsx';
import { CommandButton } from '../commands/CommandButton.tsx';
import logo from '../ui/logo.svg';
import { Notices } from '../ui/Notices.tsx';

/** Seen while the first project loads, and after it has failed to. */
export function Welcome(): ReactElement {
  const failure = useStartFailure();
  return (
    <main className="splash">
      <img src={logo} alt="" width={64} height={64} />
      <h1>Topple</h1>
      {failure !== null && (
        <>
          <p className="verbatim" role="alert">
            {failure}
          </p>
          <div className="row">
            <CommandButton id="openProject" look="primary">
              Open a project
            </CommandButton>
            <CommandButton id="newProject">New project</CommandButton>
            <CommandButton id="openSample">Open a sample…</CommandButton>
          </div>
        </>
      )}
      <Notices />
    </main>
  );
}
