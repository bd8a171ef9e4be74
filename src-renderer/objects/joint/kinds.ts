import {
  AudioWaveform,
  Bridge,
  CircleDot,
  Combine,
  GitCommitHorizontal,
  LifeBuoy,
  Link,
  Slash,
  Spline,
  type LucideIcon,
} from 'lucide-react';
import { JOINT_LABELS } from '../../../src-shared/model/objects/joint.ts';
import type { JointKind } from '../../../src-shared/model/scene.ts';

export type JointToolName = JointKind | 'chain' | 'bridge';

interface ToolKind {
  label: string;
  icon: LucideIcon;
  key?: string;
  /** What it does, for the Inspector and for a search of the library. */
  help: string;
}

export const TOOL_KINDS: Record<JointToolName, ToolKind> = {
  hinge: {
    label: JOINT_LABELS.hinge,
    icon: CircleDot,
    key: 'J',
    help: 'A pin or pivot that the first end turns on.',
  },
  wheel: {
    label: JOINT_LABELS.wheel,
    icon: LifeBuoy,
    key: 'O',
    help: 'An axle on a spring, which gives along its axis.',
  },
  slider: {
    label: JOINT_LABELS.slider,
    icon: GitCommitHorizontal,
    key: 'D',
    help: 'A rail or piston that the first end slides along.',
  },
  weld: {
    label: JOINT_LABELS.weld,
    icon: Combine,
    help: 'Glues its ends together, so that they move as one.',
  },
  rope: {
    label: JOINT_LABELS.rope,
    icon: Spline,
    key: 'U',
    help: 'A string that can go slack, but cannot stretch.',
  },
  rod: {
    label: JOINT_LABELS.rod,
    icon: Slash,
    key: 'I',
    help: 'A bar that keeps its ends the same distance apart.',
  },
  spring: {
    label: JOINT_LABELS.spring,
    icon: AudioWaveform,
    key: 'Q',
    help: 'Pulls or pushes its ends towards its length.',
  },
  chain: { label: 'Chain', icon: Link, key: 'C', help: 'Metal links on hinges.' },
  bridge: { label: 'Bridge', icon: Bridge, key: 'B', help: 'A walkway of planks on hinges.' },
};

export const JOINT_TOOL_NAMES = Object.keys(TOOL_KINDS) as JointToolName[];
