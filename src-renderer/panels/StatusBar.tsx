import { Eye } from 'lucide-react';
import type { ReactElement } from 'react';
import { slingshotOf } from '../../src-shared/model/scene.ts';
import { CommandButton } from '../commands/CommandButton.tsx';
import { CommandItems } from '../commands/CommandMenu.tsx';
import { OVERLAYS } from '../commands/menu-layout.ts';
import { useCamera } from '../state/camera.ts';
import { useEditor } from '../state/editor.ts';
import { useHealth } from '../analysis/health.ts';
import { usePlay } from '../state/play.ts';
import { useReadouts } from '../state/readouts.ts';
import { currentDocument, useWorkspace } from '../state/workspace.ts';
import { toolFor } from '../tools/controller.ts';
import { Button } from '../ui/Button.tsx';
import { Menu } from '../ui/Menu.tsx';
import { AT_REST, Badge, CHECKING, NOT_AT_REST, PROOF_BADGES } from './Badge.tsx';
import { ProblemsButton } from './problems/ProblemsPanel.tsx';
import { UnsavedBadge } from './UnsavedBadge.tsx';

function PointerPosition(): ReactElement {
  const text = useReadouts(({ pointer }) => pointer?.map(Math.round).join(', ') ?? '');
  return <span className="pointer-position">{text}</span>;
}

function LevelBadges(): ReactElement {
  const document = useWorkspace(currentDocument);
  const { atRest, proof } = useHealth();
  return (
    <div className="bar-group badges" role="status" aria-label="Level status">
      {document && <Badge {...(atRest === null ? CHECKING : atRest ? AT_REST : NOT_AT_REST)} />}
      {document && slingshotOf(document.scene) && (
        <Badge {...(proof === null ? CHECKING : PROOF_BADGES[proof])} />
      )}
      <UnsavedBadge />
    </div>
  );
}

export function StatusBar(): ReactElement {
  const zoom = useCamera((camera) => Math.round(camera.zoom * 100));
  const mode = usePlay((play) => play.mode);
  const tool = useEditor((editor) => editor.tool);
  return (
    <footer className="status-bar" data-region="status">
      <span className="mode-label">{mode.toUpperCase()}</span>
      <PointerPosition />
      <CommandButton id="fitLevel" look="quiet" className="zoom-button">{`${zoom}%`}</CommandButton>
      <CommandButton id="snap" look="quiet">
        Snap
      </CommandButton>
      <CommandButton id="grid" look="quiet">
        Grid
      </CommandButton>
      <Menu
        trigger={
          <Button look="quiet" icon={Eye}>
            Overlays
          </Button>
        }
      >
        <CommandItems groups={[OVERLAYS]} />
      </Menu>
      <span className="truncated hint">{toolFor(mode, tool).hint}</span>
      <ProblemsButton />
      <LevelBadges />
      <CommandButton id="sidebar" />
      <CommandButton id="inspector" />
      <CommandButton id="shortcuts" />
    </footer>
  );
}
