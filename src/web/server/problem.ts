import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type { Problem, ProblemCode } from '../protocol.ts';

/** Any other code is a refusal by the rules. */
const STATUSES: Partial<Record<ProblemCode, ContentfulStatusCode>> = {
  'bad-request': 400,
  'bad-action': 400,
  'bad-backup': 400,
  'bad-board': 400,
  'bad-preset': 400,
  'bad-haunt': 400,
  'bad-setup': 400,
  unpaired: 401,
  forbidden: 403,
  'not-yours': 403,
  'not-found': 404,
  'wrong-method': 405,
  stale: 409,
  exists: 409,
  'in-use': 409,
  'not-saved': 409,
  'too-large': 413,
  unconfirmed: 428,
  'too-many': 429,
  fault: 500,
};

/** Thrown by a route or a guard, and sent as the reply. */
export class Refused extends Error {
  readonly status: ContentfulStatusCode;
  readonly body: Problem;

  constructor(code: ProblemCode, error: string, more: object = {}) {
    super(error);
    this.status = STATUSES[code] ?? 422;
    this.body = { ...more, code, error };
  }
}
