import { useState, type ReactElement } from 'react';
import type { About } from '../../../src-shared/api/help.ts';
import { attempt } from '../../editor/attempt.tsx';
import { api } from '../../editor/host/api.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/dialogs.tsx';
import { FigureList } from '../../ui/FigureList.tsx';
import logo from '../../ui/logo.svg';

interface Props {
  about: About;
  showLicences: () => void;
  close: () => void;
}

export function AboutDialog({ about, showLicences, close }: Props): ReactElement {
  const { version, runtime, system, dataFolder, logFile } = about;
  const [copied, setCopied] = useState(false);
  const copy = async (): Promise<void> => {
    await navigator.clipboard.writeText(`Topple ${version}\n${runtime}\n${system}\n${navigator.userAgent}`);
    setCopied(true);
  };
  return (
    <Dialog
      title="About Topple"
      onDismiss={close}
      onSubmit={close}
      buttons={
        <>
          <Button look="quiet" onClick={showLicences}>
            Licences
          </Button>
          <span className="spacer" />
          <Button onClick={() => void attempt('The details could not be copied', copy)}>
            {copied ? 'Copied' : 'Copy details'}
          </Button>
          <Button onClick={() => void attempt('The log could not be shown', api.showLog)}>
            Show the log
          </Button>
          <Button type="submit" look="primary">
            Close
          </Button>
        </>
      }
    >
      <div className="about-heading">
        <img src={logo} alt="" />
        <div>
          <strong>Topple {version}</strong>
          <p className="muted">Build a level, settle it, and prove that it can be won.</p>
        </div>
      </div>
      <FigureList
        className="about-details"
        figures={{ 'Runs on': runtime, System: system, 'Data folder': dataFolder, Log: logFile }}
      />
      <p className="help">To report a fault, send the log with it. Topple itself sends nothing anywhere.</p>
    </Dialog>
  );
}
