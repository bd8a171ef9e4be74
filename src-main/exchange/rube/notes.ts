import { nameSome } from '../../../src-shared/model/naming.ts';
import type { Problem } from '../../../src-shared/model/problem.ts';

/** Gathers an import's warnings, so that each is said once, with all that it concerns. */
export class Notes {
  private readonly about = new Map<string, Set<string>>();

  constructor(private readonly file: string) {}

  /** With a `subject`, the message is the start of a sentence that the names end. */
  add(message: string, subject?: { called: string }): void {
    const names = this.about.get(message) ?? new Set();
    this.about.set(message, subject ? names.add(subject.called) : names);
  }

  warnings(): Problem[] {
    return [...this.about].map(([message, names]) => ({
      file: this.file,
      message: names.size > 0 ? `${message} ${nameSome([...names])}.` : message,
    }));
  }
}
