import { readBytes } from '../../../lib/outbox/bytes';
import { createStore } from '../../../lib/store';
import { develop, type Developed, type Survey, survey } from './picture/develop';
import { type Corners, WHOLE_PHOTO } from './picture/geometry';
import type { Shot } from './shot';

/** What has been made of a shot so far. It is in memory only, and is made again after a reload. */
export interface Print {
  survey?: Survey;
  page?: Developed & { corners: Corners };
  failed?: boolean;
}

export const cornersOf = (shot: Shot, print?: Print): Corners => shot.corners ?? print?.survey?.found ?? WHOLE_PHOTO;

/** The straightened page, unless its corners have moved since. */
export function pageOf(shot: Shot, print?: Print): Developed | undefined {
  return String(print?.page?.corners) === String(cornersOf(shot, print)) ? print?.page : undefined;
}

/** Works through a scan's shots one at a time, because a decoded photo takes 50 MB or more. */
export class Darkroom {
  readonly prints = createStore<Record<string, Print>>({});
  private shots: Shot[] = [];
  private working?: Promise<void>;

  /** Says which shots there are, the most wanted first. Resolves when each has its page, or has failed. */
  workOn(shots: Shot[]): Promise<void> {
    this.shots = shots;
    return (this.working ??= Promise.resolve().then(() => this.work()));
  }

  /** A failure may have been for want of memory. */
  tryAgain(shot: Shot): void {
    this.note(shot, { failed: false });
    void this.workOn(this.shots);
  }

  private printOf({ id }: Shot): Print | undefined {
    return this.prints.get()[id];
  }

  private note(shot: Shot, news: Print): void {
    this.prints.set({ ...this.prints.get(), [shot.id]: { ...this.printOf(shot), ...news } });
  }

  private async work(): Promise<void> {
    for (;;) {
      const shot = this.shots.find((each) => !this.printOf(each)?.failed && !pageOf(each, this.printOf(each)));
      if (!shot) break;
      await this.print(shot).catch(() => this.note(shot, { failed: true }));
    }
    this.working = undefined;
  }

  private async print(shot: Shot): Promise<void> {
    const bytes = await readBytes(shot, 0, shot.size);
    if (!bytes) throw new Error('The photo is gone.');
    const photo = await createImageBitmap(bytes);
    try {
      if (!this.printOf(shot)?.survey) this.note(shot, { survey: await survey(photo) });
      const corners = cornersOf(shot, this.printOf(shot));
      this.note(shot, { page: { ...(await develop(photo, corners)), corners } });
    } finally {
      photo.close();
    }
  }
}
