import type { FullResult, Reporter, TestCase, TestResult } from '@playwright/test/reporter';

/** Fails a run in which a test skipped, so that a build machine that has lost Electron cannot pass. */
export default class ForbidSkips implements Reporter {
  private readonly reasons = new Set<string>();

  onTestEnd({ title }: TestCase, { status, annotations }: TestResult) {
    if (status === 'skipped')
      this.reasons.add(annotations.find(({ type }) => type === 'skip')?.description ?? title);
  }

  async onEnd({ status }: FullResult): Promise<Pick<FullResult, 'status'>> {
    for (const reason of this.reasons)
      console.error(`TOPPLE_FORBID_SKIPS is set, but a test skipped: ${reason}`);
    return { status: this.reasons.size > 0 ? 'failed' : status };
  }
}
