import { Component, type ReactNode } from 'react';
import { saveAll } from '../actions/saving.ts';
import { api } from '../host/api.ts';
import { logError } from '../host/error-log.ts';
import { select, undo } from '../state/edits.ts';
import { nextStep } from '../state/history.ts';
import { stopPlay } from '../state/play.ts';
import { unsavedDocuments, useWorkspace } from '../state/workspace.ts';
import { cancelGesture } from '../tools/controller.ts';
import { Button } from '../ui/Button.tsx';
import { ErrorScreen } from '../ui/ErrorScreen.tsx';

interface State {
  crash: { error: unknown } | null;
}

/** The documents live outside React, so an error in drawing them loses nothing. This offers the ways back. */
export class CrashGuard extends Component<{ children: ReactNode }, State> {
  override state: State = { crash: null };

  static getDerivedStateFromError(error: unknown): State {
    return { crash: { error } };
  }

  override componentDidCatch(error: unknown): void {
    logError(error);
  }

  private resume(first?: () => void): void {
    cancelGesture();
    stopPlay();
    select([]);
    first?.();
    this.setState({ crash: null });
  }

  override render(): ReactNode {
    if (!this.state.crash) return this.props.children;
    return (
      <ErrorScreen error={this.state.crash.error}>
        <p>Your levels and your edits are safe.</p>
        <div className="row">
          <Button look="primary" onClick={() => this.resume()}>
            Back to the editor
          </Button>
          {nextStep('undo') && <Button onClick={() => this.resume(undo)}>Undo the last edit</Button>}
          <Button onClick={() => this.resume(() => useWorkspace.setState({ currentFile: null }))}>
            Leave this level
          </Button>
          {unsavedDocuments().length > 0 && (
            <Button onClick={() => void saveAll().then(() => this.forceUpdate())}>Save all</Button>
          )}
          <Button onClick={() => void api.showLog()}>Show the log</Button>
        </div>
      </ErrorScreen>
    );
  }
}
