import type { Request, Response } from 'express';
import type { Role } from '#common/permissions';
import type { Named } from '#common/text';

/** The clients that a login acts for. */
export interface Reach {
  clientIds: string[];
  /** The first that it was given, which an omitted `clientId` means. It stays so after that access has ended. */
  ownClientId: string | null;
}

/** Who is asking, as read from the database for this request. Nothing the client says about itself goes in here. */
export interface Viewer extends Named, Reach {
  id: string;
  /** Any member of staff. */
  isAdmin: boolean;
  role: Role | null;
  /** Staff who have yet to set up two-step sign-in. Until they do, they have no role and can only enrol. */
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
