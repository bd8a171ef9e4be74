import { digest } from '../math/digest.ts';
import type { Level } from '../model/scene.ts';
import { blueprintOf } from '../sim/blueprint.ts';
import { diagnose, type Diagnosis } from './diagnose.ts';
import { fingerprintOf } from './fingerprint.ts';
import type { Work } from './pool.ts';
import { checkProof, proofFreshness, type ProofStatus } from './proof.ts';
import { checkRest } from './rest.ts';

/** How a level stands with the export gate. Null while that is being found out. */
export interface Review {
  atRest: boolean | null;
  proof: ProofStatus | null;
  diagnoses: Diagnosis[];
}

/** Enough for every level of a large pack and a long day of edits, at about 100 bytes each. */
const REMEMBERED = 10_000;

function remember<Answer>(answers: Map<string, Answer>, key: string, answer: Answer): Answer {
  if (answers.size >= REMEMBERED) answers.delete(answers.keys().next().value!);
  answers.set(key, answer);
  return answer;
}

/** Remembers by physical content, so that a rename, a save or an undo never runs a level again. */
export class Reviewer {
  private readonly rests = new Map<string, boolean>();
  private readonly proofs = new Map<string, ProofStatus>();

  /** Yields what is known at once, and again after each answer that took a run. */
  async *review(level: Level, work: Work): AsyncGenerator<Review> {
    const fingerprint = fingerprintOf(level);
    const proofKey = digest([fingerprint, level.scene.proof?.shots]);
    const freshness = proofFreshness(level);
    const diagnoses = diagnose(level);
    let atRest = this.rests.get(fingerprint) ?? null;
    let proof = freshness === 'current' ? (this.proofs.get(proofKey) ?? null) : freshness;
    yield { atRest, proof, diagnoses };

    if (atRest === null) {
      atRest = remember(this.rests, fingerprint, (await checkRest(blueprintOf(level), work)).atRest);
      yield { atRest, proof, diagnoses };
    }
    if (proof === null) {
      proof = remember(this.proofs, proofKey, (await checkProof(level, work)).status);
      yield { atRest, proof, diagnoses };
    }
  }
}
