import { parse } from 'cookie';
import type { CookieOptions, Request, Response } from 'express';

/** The long-lived half of a session. It never rotates: iOS copies it once into an installed app, and both must keep working. */
export class SessionCookie {
  private readonly name: string;
  private readonly options: CookieOptions;

  constructor(appUrl: string) {
    const secure = appUrl.startsWith('https:');
    this.name = secure ? '__Host-portal_session' : 'portal_session';
    this.options = { httpOnly: true, sameSite: 'strict', secure, path: '/' };
  }

  read(request: Request): string | undefined {
    return parse(request.headers.cookie ?? '')[this.name];
  }

  write(response: Response, token: string, lifetimeMs: number): void {
    response.cookie(this.name, token, { ...this.options, maxAge: lifetimeMs });
  }

  clear(response: Response): void {
    response.clearCookie(this.name, this.options);
  }
}
