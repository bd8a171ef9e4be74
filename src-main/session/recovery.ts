import type { RecoveryCopy } from '../../src-shared/api/levels.ts';
import type { Scene } from '../../src-shared/model/scene.ts';
import { SCENE } from '../documents/formats.ts';
import { readText } from '../documents/read.ts';
import { backUp } from '../documents/store.ts';
import { canonicalText } from '../documents/write.ts';
import { readBytes, revisionOf } from '../files/bytes.ts';
import type { Project } from '../project/project.ts';
import { Shelf } from './shelf.ts';

/** Copies of a project's unsaved levels. Each is the text of a scene, so that a later version can migrate it. */
export class Recovery {
  private readonly shelf: Shelf<{ revision: string | null; text: string }>;
  /** The copies that the open page is keeping up to date. Any other is from a page that died. */
  private readonly live = new Set<string>();

  constructor(private readonly project: Project) {
    this.shelf = new Shelf('recovery', project.root);
  }

  async keep(file: string, scene: Scene, revision: string | null): Promise<void> {
    if (!this.live.has(file)) await backUp(this.shelf.pathOf(file));
    this.live.add(file);
    await this.shelf.put(file, { revision, text: canonicalText(SCENE, scene) });
  }

  async drop(file: string): Promise<void> {
    if (!this.live.delete(file)) await backUp(this.shelf.pathOf(file));
    await this.shelf.remove(file);
  }

  /** For when the designer closes without saving. */
  async dropLive(): Promise<void> {
    for (const file of this.live) await this.drop(file);
  }

  /** Asked by a page that has just opened the project. A copy that was saved after all is not offered. */
  async offer(): Promise<RecoveryCopy[]> {
    this.live.clear();
    const copies: RecoveryCopy[] = [];
    for (const { key: file, time, revision, text } of await this.shelf.list()) {
      const onDisk = await this.project
        .pathOf(file)
        .then(readBytes)
        .then(revisionOf, () => null);
      try {
        if (onDisk === revisionOf(text)) await this.shelf.remove(file);
        else copies.push({ file, time, revision, scene: readText(SCENE, text, file).value });
      } catch {
        // One unreadable copy must not hide the others.
      }
    }
    return copies;
  }
}
