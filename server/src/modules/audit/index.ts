import { defineModule, type ServicesOf } from '../../platform/module';
import type { Platform } from '../../platform/platform';
import { AuditEvent } from './audit.entity';
import { AuditService } from './audit.service';
import { EditService } from './edit.service';
import { SecurityEvent } from './security/security-event.entity';
import { SecurityEventService } from './security/security-event.service';
import { SecurityReportService } from './security/security-report.service';
import { SecurityResolver } from './security/security.resolver';

export { AuditEvent } from './audit.entity';
export type { Actor, AuditService, Subject } from './audit.service';
export { AuditChangeType, AuditEventConnection, AuditEventType, AuditFilter } from './audit.types';
export { csvExport } from './csv-export';
export type { EditService } from './edit.service';
export type { SecurityEvent } from './security/security-event.entity';
export type { SecurityEventService } from './security/security-event.service';
export { SecurityEventType } from './security/security.types';

/** Who did what, by plain ids: the audit log, security events, and the merging of edits. */
export const auditModule = defineModule({
  entities: [AuditEvent, SecurityEvent],
  resolvers: [SecurityResolver],
  create(platform: Platform) {
    const securityEvents = new SecurityEventService(platform);
    platform.rateLimits.onBlock = (detail, who, tx) => securityEvents.record('rate_limited', { ...who, detail }, tx);
    const [audit, edits] = [new AuditService(platform), new EditService(platform)];
    return {
      services: { audit, edits, securityEvents, securityReports: new SecurityReportService(platform) },
      timed: { 'old security events': () => securityEvents.removeExpired() },
    };
  },
});

export type AuditServices = ServicesOf<typeof auditModule>;
