import { spawn } from 'node:child_process';
import { EventEmitter, on, once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import type { Readable, Writable } from 'node:stream';
import { setTimeout as pause } from 'node:timers/promises';
import { SWITCHES } from '../desktop/electron.ts';

/** A reply or an event of the DevTools protocol, as far as it is read here. */
interface Message {
  id?: number;
  params?: { targetInfo?: { targetId: string; type: string; url: string } };
  result?: { sessionId?: string; result?: { value?: unknown }; exceptionDetails?: unknown };
  error?: unknown;
}

function readProc(pid: string, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    // The process has ended since it was listed.
    return '';
  }
}

/**
 * An Electron application on Linux, reached through a bare DevTools pipe. Playwright would turn on reporting in
 * the page and its workers, and that work would be timed too.
 */
export class DesktopProcess {
  readonly startedAt = Date.now();
  private readonly child;
  private readonly messages = new EventEmitter();
  private lastId = 0;
  private sessionId: string | undefined;

  constructor(executable: string, args: string[], env: Record<string, string>) {
    this.child = spawn(executable, [...SWITCHES, '--remote-debugging-pipe', ...args], {
      env,
      // Its own process group, by which its processes are found.
      detached: true,
      stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'],
    });
    let unread = '';
    (this.child.stdio[4] as Readable).setEncoding('utf8').on('data', (text: string) => {
      const whole = (unread + text).split('\0');
      unread = whole.pop()!;
      for (const message of whole.map((json): Message => JSON.parse(json)))
        this.messages.emit(String(message.id ?? 'event'), message);
    });
  }

  private async send(method: string, params: object) {
    const id = ++this.lastId;
    (this.child.stdio[3] as Writable).write(
      `${JSON.stringify({ id, method, params, sessionId: this.sessionId })}\0`,
    );
    const [{ result, error }] = (await once(this.messages, String(id))) as [Message];
    const failure = error ?? result?.exceptionDetails;
    if (failure) throw new Error(`${method} failed: ${JSON.stringify(failure)}`);
    return result!;
  }

  /** Waits for the page at this address. */
  async attach(address: RegExp) {
    const events = on(this.messages, 'event', { signal: AbortSignal.timeout(60_000) });
    await this.send('Target.setDiscoverTargets', { discover: true });
    for await (const [{ params }] of events as AsyncIterable<[Message]>) {
      const target = params?.targetInfo;
      if (target?.type !== 'page' || !address.test(target.url)) continue;
      const attached = await this.send('Target.attachToTarget', { targetId: target.targetId, flatten: true });
      this.sessionId = attached.sessionId;
      break;
    }
    // The target has its address while the blank page before it is still there.
    while (!address.test(String(await this.evaluate('location.href').catch(() => '')))) await pause(5);
  }

  async evaluate(expression: string): Promise<unknown> {
    return (await this.send('Runtime.evaluate', { expression, awaitPromise: true })).result?.value;
  }

  /** Over all its processes. The memory is Linux's PSS, which counts a shared page once. */
  usage(): { bytes: number; processorTicks: number } {
    const total = { bytes: 0, processorTicks: 0 };
    for (const pid of readdirSync('/proc').filter((name) => /^\d+$/.test(name))) {
      const fields = readProc(pid, 'stat').split(') ').at(-1)!.split(' ').map(Number);
      const [group, userTicks, systemTicks] = [fields[2], fields[11]!, fields[12]!];
      if (group !== this.child.pid) continue;
      total.processorTicks += userTicks + systemTicks;
      total.bytes += 1024 * Number(/^Pss:\s+(\d+)/m.exec(readProc(pid, 'smaps_rollup'))?.[1] ?? 0);
    }
    return total;
  }

  /** At once, because quitting would stop to ask about unsaved work. */
  async kill() {
    process.kill(-this.child.pid!, 'SIGKILL');
    await once(this.child, 'exit');
  }
}
