import { Router } from 'express';
import { everyPage } from '../../graphql/pagination';
import { type Columns, sendCsv } from '../../platform/csv';
import type { AuditService } from '../audit/audit.service';
import { exportRoute } from '../sessions/admin-route';
import type { SessionService } from '../sessions/session.service';
import type { Enquiry } from './enquiry.entity';
import type { EnquiryService } from './enquiry.service';

const COLUMNS: Columns<Enquiry> = {
  Received: (row) => row.createdAt,
  Kind: (row) => row.kind,
  'First name': (row) => row.firstName,
  'Last name': (row) => row.lastName,
  Email: (row) => row.email,
  Phone: (row) => row.phone,
  Company: (row) => row.company,
  Service: (row) => row.service,
  Message: (row) => row.message,
  Handled: (row) => row.handledAt,
};

export function enquiryRoutes({
  audit,
  sessions,
  enquiries,
}: {
  audit: AuditService;
  sessions: SessionService;
  enquiries: EnquiryService;
}): Router {
  return Router().get('/exports/enquiries.csv', ...exportRoute(sessions, audit), (_request, response) =>
    sendCsv(
      response,
      'enquiries.csv',
      COLUMNS,
      everyPage((page) => enquiries.list(null, page)),
    ),
  );
}
