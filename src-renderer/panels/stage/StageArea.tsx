import type { ReactElement } from 'react';
import { CommandButton } from '../../commands/CommandButton.tsx';
import { StageCanvas } from '../../stage/StageCanvas.tsx';
import { usePlay } from '../../state/play.ts';
import { useWorkspace } from '../../state/workspace.ts';
import { Notices } from '../../ui/Notices.tsx';
import { AnalysisCard } from './AnalysisCard.tsx';
import { DiskCard } from './DiskCard.tsx';
import { OutcomeCard, ScorePanel } from './PlayHud.tsx';

export function StageArea(): ReactElement {
  const hasLevel = useWorkspace((workspace) => workspace.currentFile !== null);
  const editing = usePlay((play) => play.mode === 'edit');
  return (
    <main className="stage-area">
      <StageCanvas />
      {!hasLevel && (
        <div className="stage-empty">
          <p>No level is open. Choose one in the list, or make a new one.</p>
          <CommandButton id="newLevel" look="primary">
            Make a level
          </CommandButton>
        </div>
      )}
      {hasLevel && editing && (
        <div className="tool-strip" role="group" aria-label="Tools">
          <CommandButton id="selectTool" />
          <CommandButton id="terrainTool" />
          <CommandButton id="panTool" />
        </div>
      )}
      <ScorePanel />
      <div className="cards">
        <DiskCard />
        <AnalysisCard />
        <OutcomeCard />
        <Notices />
      </div>
    </main>
  );
}
