import type { Request, Response } from 'express';
import type { Named } from '#common/text';

/** Who is asking, as read from the database for this request. Nothing the client says about itself goes in here. */
export interface Viewer extends Named {
  id: string;
  isAdmin: boolean;
  /** Staff who have yet to set up two-step sign-in. Until they do, `isAdmin` is false and they can only enrol. */
  mustEnrol: boolean;
  sessionId: string;
  /** The network address of the request, for the audit log. */
  address: string;
}

export interface Context {
  viewer: Viewer | null;
  address: string;
  request: Request;
  response: Response;
}
