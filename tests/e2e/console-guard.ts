import type { BrowserContext, ConsoleMessage, WebError } from '@playwright/test';

/** Adds to the list all that any page or worker of the context throws, or logs as an error or a warning. */
export function collectComplaints(context: BrowserContext, complaints: string[]): () => void {
  const onError = (error: WebError) => complaints.push(error.error().message);
  const onMessage = (message: ConsoleMessage) => {
    // The browser logs the broken event stream when a test kills the host.
    const fromDeadHost =
      message.location().url.endsWith('/api/events') && message.text().includes('net::ERR_');
    if (['error', 'warning', 'assert'].includes(message.type()) && !fromDeadHost)
      complaints.push(message.text());
  };
  context.on('weberror', onError).on('console', onMessage);
  return () => context.off('weberror', onError).off('console', onMessage);
}
