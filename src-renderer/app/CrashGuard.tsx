import { Component, type ReactNode } from 'react';
import { select, undo } from '../editor/documents/edits.ts';
import { nextStep } from '../editor/documents/history.ts';
import { unsavedDocuments, useWorkspace } from '../editor/documents/workspace.ts';
import { api } from '../editor/host/api.ts';
import { logError } from '../editor/host/error-log.ts';
import { cancelGesture } from '../editor/tools/controller.ts';
import { stopPlay } from '../features/play/index.ts';
import { saveAll } from '../features/saving/index.ts';
import { Button } from '../ui/Button.tsx';
import { ErrorScreen } from '../ui/ErrorScreen.tsx';

interface State {
  crash: { error: unknown } | null;
}

/** Catches rendering errors and offers ways to resume. The documents live outside React, so nothing is lost. */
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
