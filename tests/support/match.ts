import { onTestFinished } from 'vitest';
import { viewFeel } from '../../src-main/project/feel-files.ts';
import { courseOf } from '../../src-renderer/player/progress/course.ts';
import { Speaker } from '../../src-renderer/player/sound/speaker.ts';
import { Match, type MatchSetting } from '../../src-renderer/player/stage/match.ts';
import { bookOf } from '../../src-shared/api/feel.ts';
import type { Level } from '../../src-shared/model/scene.ts';
import { scratchFolder } from './files.ts';

export async function matchOf(level: Level, reducedMotion = false, kind: MatchSetting['kind'] = 'again') {
  const [stop] = courseOf({ episodes: [{ name: '', levels: [{ ...level, key: '', file: '' }] }] });
  const book = bookOf(await viewFeel(scratchFolder()));
  const match = new Match({
    stop: stop!,
    book,
    speaker: new Speaker(() => true),
    kind,
    isMotionReduced: () => reducedMotion,
  });
  onTestFinished(() => match.free());
  return match;
}
