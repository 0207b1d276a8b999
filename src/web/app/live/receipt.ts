import type { LostTap, Problem, Receipt, Revised } from '../../protocol.ts';
import { call, type Result } from './call.ts';
import { recall, remember } from './memory.ts';
import { tellTapNews } from './tap-news.ts';

const RETRY_MS = 1000;
/** A tap older than this was made at another sitting, and is no news. */
const NEWS_FOR_MS = 30 * 60_000;
const UNANSWERED_TAP = `tap.${location.pathname}`;

const ASKING = 'The link dropped. Finding out whether your tap counted…';
const COUNTED = 'The link dropped, but your tap counted. Do not repeat it.';
const ARRIVED = 'The link dropped, but your tap reached the box. Do not repeat it.';
const FAILURES: Record<'undone' | 'missed' | 'unknown', Problem> = {
  undone: {
    code: 'lost',
    error: 'The link dropped. Your tap counted, but has since been undone on the box.',
  },
  missed: { code: 'lost', error: 'The link dropped, and your tap did not count. Nothing was done.' },
  unknown: {
    code: 'lost',
    error:
      'The link dropped, and the box cannot tell whether your tap counted. Check the game before you repeat it.',
  },
};

/** `crypto.randomUUID` needs HTTPS. */
export function newTapId(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

async function askUntilAnswered(id: string, body: LostTap, token: string | null): Promise<Result<Receipt>> {
  for (;;) {
    const result = await call('POST /api/receipts/:id', { id, body, token });
    if (result.ok || result.code !== 'offline') return result;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/** Waits for the box, however long it is away, and gives the reply that the tap should have had. */
export async function findOut(id: string, lost: LostTap, token: string | null): Promise<Result<Revised>> {
  tellTapNews({ text: ASKING, isFinal: false });
  const receipt = await askUntilAnswered(id, lost, token);
  if (receipt.ok && receipt.fate === 'counted') {
    // A key or a throw can arrive and mean nothing.
    tellTapNews({ text: lost.action ? COUNTED : ARRIVED, isFinal: true });
    return { ok: true, revision: receipt.revision };
  }
  tellTapNews(null);
  if (receipt.ok && receipt.fate === 'refused') return { ok: false, ...receipt.refusal };
  return { ok: false, ...FAILURES[receipt.ok && receipt.fate !== 'counted' ? receipt.fate : 'unknown'] };
}

/** Keeps a tap on the device until its fate is known, in case the page is reloaded first. Gives how to forget it. */
export function keepTap(id: string, lost: LostTap): () => void {
  remember(UNANSWERED_TAP, JSON.stringify({ id, lost, at: Date.now() }));
  return () => remember(UNANSWERED_TAP, null);
}

/** Finds out, and says, what became of a tap that this page made before it was reloaded. */
export function findOutKept(token: string | null): Promise<Result<Revised>> | undefined {
  const { id, lost, at = 0 } = JSON.parse(recall(UNANSWERED_TAP) ?? '{}');
  if (Date.now() - at > NEWS_FOR_MS) return undefined;
  return findOut(id, lost, token).then((result) => {
    remember(UNANSWERED_TAP, null);
    if (!result.ok) tellTapNews({ text: result.error, isFinal: true });
    return result;
  });
}
