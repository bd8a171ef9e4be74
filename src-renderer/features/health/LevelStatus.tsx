import { Anchor, CircleDashed, Star, TriangleAlert, Trophy } from 'lucide-react';
import type { ReactElement } from 'react';
import type { LevelSummary } from '../../../src-shared/api/project-view.ts';
import { isSlingshot } from '../../../src-shared/model/objects/slingshot.ts';
import { savesLiveWin, useLiveVerdicts } from '../../editor/background/live-verdicts.ts';
import { castFaultOf } from '../../editor/documents/level-cast.ts';
import { documentFor, useWorkspace } from '../../editor/documents/workspace.ts';
import { AT_REST, CHECKING, NOT_AT_REST, NOT_CHECKED, PROOF_BADGES, type BadgeLook } from './Badge.tsx';
import { useHealth } from './health.ts';
import { versionOf } from './level-versions.ts';
import { healthFrom, surveyedVersion, useSurvey } from './survey.ts';

const BROKEN: BadgeLook = { text: 'Cannot be opened', tone: 'bad', icon: TriangleAlert };
const IN_CONFLICT: BadgeLook = { text: 'Merge conflict', tone: 'bad', icon: TriangleAlert };
const MISSING_PROPS: BadgeLook = { text: 'Missing props', tone: 'bad', icon: TriangleAlert };
const WRONG_FIGURES: BadgeLook = { text: 'Wrong figures', tone: 'bad', icon: Star };
const UNCHECKED: BadgeLook = { text: 'Open it to check', tone: 'muted', icon: CircleDashed };

const WORST_FIRST: BadgeLook['tone'][] = ['bad', 'warning', 'muted', 'good'];

function useBadges({ file, error, isGame, missingAssets }: LevelSummary): BadgeLook[] {
  const current = useWorkspace(({ currentFile }) => currentFile === file);
  const found = useSurvey((survey) => survey.get(file));
  // For the level on the stage, show the last survey's result until its own check finishes.
  const holds = useWorkspace((workspace) => current || found?.version === versionOf(file, workspace));
  const pending = useWorkspace((workspace) => current || (!holds && !!surveyedVersion(file, workspace)));
  const needsProof = useWorkspace(
    (workspace) => documentFor(file, workspace)?.scene.objects.some(isSlingshot) ?? isGame,
  );
  const atRest =
    useHealth((health) => (current ? health.atRest : null)) ?? (holds ? found?.atRest : null) ?? null;
  const proof =
    useHealth((health) => (current ? health.proof : null)) ?? (holds ? found?.proof : null) ?? null;
  // Each hook draws the row again for a change in its own store.
  const isWon = [
    useLiveVerdicts(() => savesLiveWin(file)),
    useWorkspace((workspace) => savesLiveWin(file, workspace)),
  ].every(Boolean);
  const figures = useHealth((health) => (current ? healthFrom(health).figures : holds && found?.figures));
  const hasStandIns = useWorkspace((workspace) => castFaultOf(file, workspace) !== null);

  const status = isWon ? 'valid' : proof;

  if (error) return [error.fix === 'resolve' ? IN_CONFLICT : BROKEN];
  if (hasStandIns) return [NOT_CHECKED];
  if (atRest === null) return [pending ? CHECKING : UNCHECKED];
  return [
    atRest ? { ...AT_REST, icon: Anchor } : NOT_AT_REST,
    ...(needsProof ? [status === null ? CHECKING : { ...PROOF_BADGES[status], icon: Trophy }] : []),
    ...(figures === 'error' ? [WRONG_FIGURES] : []),
    ...(missingAssets.length > 0 ? [MISSING_PROPS] : []),
  ];
}

/** An icon for each check, and the text of the one that most needs attention. */
export function LevelStatusBadge({ level, id }: { level: LevelSummary; id: string }): ReactElement {
  const badges = useBadges(level);
  const worst = WORST_FIRST.flatMap((tone) => badges.findLast((badge) => badge.tone === tone) ?? [])[0]!;
  return (
    <span id={id} className="level-status">
      {badges.map(({ text, tone, icon: Icon }) => (
        <span key={text} className={tone} role="img" aria-label={text} title={text}>
          <Icon aria-hidden />
        </span>
      ))}
      <span className="truncated" aria-hidden>
        {worst.text}
      </span>
    </span>
  );
}
