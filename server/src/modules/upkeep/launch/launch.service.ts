import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Request } from 'express';
import { firm } from '#common/firm/current';
import { MINUTE_MS } from '#common/limits';
import { formatDateTime } from '#common/time';
import type { Viewer } from '../../../graphql/context';
import type { Finding } from '../../../platform/doctor';
import type { Platform } from '../../../platform/platform';
import { Refusal, refuseIf } from '../../../platform/refusal';
import { RECOVERY_SHEET } from '../../../platform/secrets';
import { settingsToFix } from '../../firm';
import { toPerson } from '../../identity';
import { type Mail, mailKind, MailPriority, type MailService, MailStatus } from '../../mail';
import type { BackupService } from '../backups/backup.service';
import { type LaunchChecklist, type LaunchItem, LaunchState } from './launch.types';
import { inPlainWords, panelPath } from './plain-words';
import { proxyItems } from './proxy';

const { TO_DO, CONSIDER, DONE } = LaunchState;

const TEST_MAIL = mailKind({ name: 'test', priority: MailPriority.PROMPT, judge: toPerson });
// An open portal asks every 25 seconds, and a mail server should not be signed in to that often.
const SERVICES_FRESH_MS = 5 * MINUTE_MS;

/** By the section of Settings. */
const SAMPLES: Record<string, string> = {
  details: 'name and contacts',
  office: 'office address',
  billing: 'tax numbers and ways to pay',
};

function titleOf(kind: string, path: string): string {
  if (kind !== 'sample') return kind === 'price' ? 'Correct a price' : 'Check the prices';
  return `Put in your own ${SAMPLES[new URLSearchParams(path).get('section') ?? ''] ?? 'details'}`;
}

/** One item for each kind of problem on each screen, so that each has one link. */
function settingsItems(): LaunchItem[] {
  const found = settingsToFix(firm);
  const items = found.flatMap(({ kind, path }, at): LaunchItem[] => {
    const alike = found.filter((other) => other.kind === kind && other.path === path);
    if (alike[0] !== found[at]) return [];
    const title = titleOf(kind, path);
    return [{ state: kind === 'doubt' ? CONSIDER : TO_DO, title, details: alike.map(({ problem }) => problem), path }];
  });
  if (items.length > 0) return items;
  return [
    { state: DONE, title: 'Your details and prices', details: ['No sample is left, and the prices look plausible.'] },
  ];
}

function testMailItem(mail: Mail | null): LaunchItem {
  const title = 'Send a test mail';
  if (mail?.status === MailStatus.SENT) {
    const said = `The mail server took one for ${mail.recipient}. Check that it arrived, and not as junk.`;
    return { state: DONE, title, details: [said] };
  }
  if (!mail) return { state: TO_DO, title, details: ['Invitations and password resets all go by mail.'] };
  return {
    state: TO_DO,
    title,
    details: [`The last one has not gone. ${mail.lastError ?? ''}`.trim()],
    path: panelPath('mail'),
  };
}

function sheetItems(): LaunchItem[] {
  if (!existsSync(RECOVERY_SHEET)) return [];
  const details = ['It holds the key to every document and backup, and is still on the server.'];
  const howTo = `Print ${resolve(RECOVERY_SHEET)}, lock the paper away, and delete the file.`;
  return [{ state: TO_DO, title: 'Print the recovery sheet', details, howTo }];
}

export class LaunchService {
  private services?: { at: number; findings: Promise<Finding[]> };

  constructor(
    private readonly platform: Platform,
    private readonly use: { mail: MailService; backups: BackupService },
  ) {}

  async checklist(request: Request, withServices: boolean): Promise<LaunchChecklist> {
    const { config, doctor } = this.platform;
    const testMail = await this.use.mail.latestAbout(TEST_MAIL.name);
    const proxy = proxyItems(config, request);
    const findings = [...(await doctor.installation()), ...(withServices ? await this.serviceFindings() : [])];
    const items = [
      ...settingsItems(),
      ...findings.filter(({ subject }) => subject !== 'TRUSTED_PROXIES' || proxy.length === 0).map(inPlainWords),
      ...proxy,
      testMailItem(testMail),
      await this.backupItem(),
      ...sheetItems(),
    ];
    return { items, testMail };
  }

  forgetServices(): void {
    this.services = undefined;
  }

  /** Only to the person who asks, so that it cannot be used to write to strangers. */
  sendTestMail(viewer: Viewer): Promise<Mail> {
    const { db, mailTransport, appUrl } = this.platform;
    if (!mailTransport) throw new Refusal({ code: 'NO_MAIL_SERVER', message: 'No mail server is set up yet.' });
    return db.transaction(async (tx) => {
      const tooSoon = await this.use.mail.justWritten(tx, TEST_MAIL.name);
      refuseIf(tooSoon && { ...tooSoon, message: tooSoon.message.replace(', and it still works', '') });
      const subject = `A test from ${firm.name}`;
      return this.use.mail.queue(tx, {
        kind: TEST_MAIL,
        to: viewer,
        about: TEST_MAIL.name,
        subject,
        heading: subject,
        blocks: [
          { paragraph: 'Mail from your portal reaches this mailbox, and looks like this to your clients.' },
          { paragraph: 'If it came as junk, ask your mail provider to set up SPF and DKIM for your domain.' },
          { button: 'Back to the checklist', url: appUrl + panelPath('launch') },
        ],
      });
    });
  }

  private serviceFindings(): Promise<Finding[]> {
    const at = +this.platform.clock.now();
    if (!this.services || at - this.services.at > SERVICES_FRESH_MS) {
      this.services = { at, findings: this.platform.doctor.services() };
    }
    return this.services.findings;
  }

  private async backupItem(): Promise<LaunchItem> {
    const { lastVerified, failure } = await this.use.backups.status();
    const title = 'A verified backup';
    if (lastVerified && !failure) {
      return { state: DONE, title, details: [`One came back whole on ${formatDateTime(lastVerified.createdAt)}`] };
    }
    const details = [failure?.detail ?? 'None has been made and tested yet.'];
    return { state: TO_DO, title, details, path: panelPath('backups') };
  }
}
