import { Eye } from 'lucide-react';
import type { ReactElement } from 'react';
import { slingshotOf } from '../../src-shared/model/scene.ts';
import { CommandButton } from '../editor/commands/CommandButton.tsx';
import { CommandItems } from '../editor/commands/CommandMenu.tsx';
import { currentCastFault } from '../editor/documents/level-cast.ts';
import { currentDocument, useWorkspace } from '../editor/documents/workspace.ts';
import { usePlay } from '../editor/play-state.ts';
import { useCamera } from '../editor/stage/camera.ts';
import { useReadouts } from '../editor/stage/readouts.ts';
import { toolFor } from '../editor/tools/controller.ts';
import { useEditor } from '../editor/tools/tool-state.ts';
import { AT_REST, Badge, CHECKING, NOT_AT_REST, NOT_CHECKED, useHealth } from '../features/health/index.ts';
import { OVERLAYS } from '../features/menus/index.ts';
import { ProblemsButton } from '../features/problems/index.ts';
import { UnsavedBadge } from '../features/saving/index.ts';
import { VerdictBadges } from '../features/winnable/index.ts';
import { Button } from '../ui/Button.tsx';
import { Menu } from '../ui/Menu.tsx';

function PointerPosition(): ReactElement {
  const text = useReadouts(({ pointer }) => pointer?.map(Math.round).join(', ') ?? '');
  return <span className="pointer-position">{text}</span>;
}

function LevelBadges(): ReactElement {
  const document = useWorkspace(currentDocument);
  const atRest = useHealth((health) => health.atRest);
  const hasStandIns = useWorkspace(currentCastFault) !== null;
  return (
    <div className="bar-group badges" role="status" aria-label="Level status">
      {document && hasStandIns && <Badge {...NOT_CHECKED} />}
      {document && !hasStandIns && (
        <Badge {...(atRest === null ? CHECKING : atRest ? AT_REST : NOT_AT_REST)} />
      )}
      {document && !hasStandIns && slingshotOf(document.scene) && <VerdictBadges />}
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
