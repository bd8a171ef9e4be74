import { digest } from '../math/digest.ts';
import { hierarchyOf } from '../model/groups.ts';
import type { Level } from '../model/scene.ts';
import { blueprintOf } from '../sim/blueprint.ts';
import { diagnose, type Diagnosis } from './diagnose.ts';
import { describeFault, figureFaults } from './figure-faults.ts';
import { fingerprintOf } from './fingerprint.ts';
import { idleFault, idleHarm } from './idle-text.ts';
import { checkIdle, type IdleEnding } from './idle.ts';
import type { Attempt } from './jobs/play.ts';
import { describeOverloads } from './overloads.ts';
import type { Work } from './pool.ts';
import { missingForGame, proofFreshness, replayProof, type ProofStatus } from './proof.ts';
import { checkRest, type RestReport } from './rest.ts';
import { findSinking } from './sinking.ts';

/** A level that ends by itself is not winnable, whatever its proof does. */
export type GameStatus = ProofStatus | 'wins_by_itself' | 'loses_by_itself';

const BY_ITSELF = { won: 'wins_by_itself', lost: 'loses_by_itself' } as const;

/** A level's results in the export checks. A null field is not known yet. */
export interface Review {
  atRest: boolean | null;
  proof: GameStatus | null;
  /** Also null for a level that is not a game. */
  idle: IdleEnding | null;
  /** The replay of a valid proof. */
  win: Attempt | null;
  diagnoses: Diagnosis[];
  /** No run is left that could change the answers. */
  complete: boolean;
}

/** The cache's size: enough for a large pack and a long day of edits, at a few hundred bytes an entry. */
const REMEMBERED = 10_000;

function remember<Answer>(answers: Map<string, Answer>, key: string, answer: Answer): void {
  if (answers.size >= REMEMBERED) answers.delete(answers.keys().next().value!);
  answers.set(key, answer);
}

/** The problems that only a simulation can find. */
function runDiagnoses(level: Level, idle: IdleEnding | null, win: Attempt | null): Diagnosis[] {
  const endsAlone = idle && idleFault(idle, level);
  if (endsAlone) return [{ kind: 'idle', severity: 'error', message: endsAlone, ids: [] }];
  return (win ? figureFaults(level, win) : []).map((fault) => ({
    kind: 'figures',
    severity: fault.severity,
    message: describeFault(fault),
    ids: [],
  }));
}

/** Harm is put down to the contraptions only in a level that is otherwise at rest. */
function contraptionDiagnoses(
  level: Level,
  rest: Omit<RestReport, 'restless'> | undefined,
  idle: IdleEnding | null,
): Diagnosis[] {
  const { byId } = hierarchyOf(level.scene.objects);
  // The result may be that of a level with the same physical content, but with other ids.
  const harmed = rest?.atRest ? idle?.harmed?.filter((id) => byId.has(id)) : undefined;
  const message = harmed?.length && idleHarm({ ...idle!, harmed }, level);
  return message
    ? [{ kind: 'self_harm', severity: 'warning', message, ids: harmed }]
    : describeOverloads(rest?.overloads ?? [], level);
}

/** In a level at rest, bodies overlap only under a load, so sinking warnings replace the overlap warnings. */
function withSinking(seen: Diagnosis[], sinking: Diagnosis[]): Diagnosis[] {
  return sinking.length > 0 ? [...seen.filter(({ kind }) => kind !== 'overlap'), ...sinking] : seen;
}

/** Caches results by physical content, so that a rename, a save or an undo never simulates a level again. */
export class Reviewer {
  private readonly rests = new Map<string, Omit<RestReport, 'restless'>>();
  private readonly idles = new Map<string, IdleEnding>();
  private readonly proofs = new Map<string, Awaited<ReturnType<typeof replayProof>>>();

  /** Yields what is known at once, and again after each answer that took a run. */
  async *review(level: Level, work: Work): AsyncGenerator<Review> {
    const fingerprint = fingerprintOf(level);
    // The report gives a rule's index, but the fingerprint omits rules that only play a recipe, so add those here.
    const { rules } = level.scene;
    const idleKey = digest([fingerprint, rules.map((rule) => rule.then.map((effect) => effect.do))]);
    const proofKey = digest([fingerprint, level.scene.proof?.shots, level.scene.proof?.orders]);
    const freshness = proofFreshness(level);
    const isGame = missingForGame(level) === null;
    const seen = diagnose(level);
    let sinking: Diagnosis[] | undefined;
    const soFar = (): Review => {
      const rest = this.rests.get(fingerprint);
      const atRest = rest?.atRest ?? null;
      const idle = (isGame && this.idles.get(idleKey)) || null;
      const idleIsKnown = !isGame || idle !== null;
      const replay = idleIsKnown ? this.proofs.get(proofKey) : undefined;
      const status = freshness === 'current' ? (replay?.status ?? null) : freshness;
      const win = (freshness === 'current' && replay?.win) || null;
      const proof = idle?.outcome ? BY_ITSELF[idle.outcome] : status;
      const complete = atRest !== null && idleIsKnown && proof !== null;
      if (atRest) sinking ??= findSinking(level);
      const diagnoses = [
        ...runDiagnoses(level, idle, win),
        ...withSinking(seen, sinking ?? []),
        ...contraptionDiagnoses(level, rest, idle),
      ];
      return { atRest, proof, idle, win, diagnoses, complete };
    };
    yield soFar();

    if (!this.rests.has(fingerprint)) {
      const { restless: _many, ...rest } = await checkRest(blueprintOf(level), work);
      remember(this.rests, fingerprint, rest);
      yield soFar();
    }
    if (isGame && !this.idles.has(idleKey)) {
      const { moving: _many, ...ending } = await checkIdle(blueprintOf(level), work);
      remember(this.idles, idleKey, ending);
      yield soFar();
    }
    if (freshness === 'current' && !this.proofs.has(proofKey)) {
      remember(this.proofs, proofKey, await replayProof(level, work));
      yield soFar();
    }
  }
}
